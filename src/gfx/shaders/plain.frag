// A plain world's pixel: what Direct3D 9 does with its fixed functions. Without a GPU this is most
// of a frame's cost.
uniform sampler2D u_texture, u_second;

in vec2 v_uv;
in vec4 v_color;
flat in float v_alpha;
out vec4 o_color;

void main() {
    vec3 color = v_color.rgb;
#if defined(TEXTURE) || defined(CUTOUT)
    vec4 texel = texture(u_texture, v_uv);
#endif
#ifdef CUTOUT
    if (texel.a < 0.5)
        discard;
#endif
#ifdef TEXTURE
    color *= texel.rgb;
#endif
#ifdef SECOND
    color += texture(u_second, v_uv).rgb;
#endif
    o_color = vec4(mix(color, fog_color * exposure, clamp(v_color.a, 0.0, 1.0)), 1.0);
#ifdef ALPHA
    o_color.a = v_alpha;
#endif
}
