// Unlit triangles: see GfxDraw.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_color;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec2 a_uv2;

uniform mat4 u_clip;
uniform vec4 u_numbers[3]; // Each texture's scale and offset; then the exposure, near and far.

out vec4 v_color;
out vec2 v_uv, v_uv2;

void main() {
    gl_Position = u_clip * vec4(a_position, 1.0);
    v_color = a_color.bgra;
    v_uv = a_uv * u_numbers[0].xy + u_numbers[0].zw;
#ifdef SOFT
    v_color.rgb += 0.7 * max(v_color.rgb - v_color.a, 0.0);
    v_uv2 = vec2(a_uv2.x, gl_Position.w);
#else
    v_uv2 = a_uv2 * u_numbers[1].xy + u_numbers[1].zw;
#endif
    v_color.rgb *= u_numbers[2].x;
}
