// Unlit triangles: see GfxDraw.
uniform sampler2D u_texture, u_second, u_depth;
uniform vec4 u_numbers[3];

in vec4 v_color;
in vec2 v_uv, v_uv2;
out vec4 o_color;

void main() {
    o_color = v_color;
#ifdef TEXTURE
    o_color *= texture(u_texture, v_uv);
#endif
#ifdef SECOND
    o_color *= texture(u_second, v_uv2);
#endif
#ifdef SOFT
    float near = u_numbers[2].y;
    float far = u_numbers[2].z;
    float depth = texelFetch(u_depth, ivec2(gl_FragCoord.xy), 0).r;
    float solid = near * far / (far - depth * (far - near));
    o_color *= clamp((solid - v_uv2.y) / v_uv2.x, 0.0, 1.0);
#endif
}
