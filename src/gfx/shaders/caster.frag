// Into a shadow map, which keeps only the depth.
uniform sampler2D u_texture;

in vec2 v_uv;

void main() {
#ifdef CUTOUT
    if (texture(u_texture, v_uv).a < 0.5)
        discard;
#endif
}
