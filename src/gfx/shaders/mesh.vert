// Puts a mesh's vertex where its part is placed. In a plain world it is lit here too.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_color;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec3 a_normal;
layout(location = 4) in vec4 a_edges;
layout(location = 5) in vec4 a_baked; // Its part, openness, sunshine and lamplight.

uniform mat4 u_clip;
uniform ivec2 u_range; // The group's first placement, and how many each use has.
uniform sampler2D u_placements;

out vec2 v_uv;
#ifdef PLAIN
out vec4 v_color; // With the fog as its alpha.
flat out float v_alpha;
#endif
#ifdef FINE
// At the edge of a multisampled triangle, these must not be carried on beyond it.
centroid out vec3 v_color, v_normal;
centroid out vec4 v_baked; // Its damage, openness, sunshine and lamplight.
centroid out vec4 v_edges;
out vec3 v_position;
#endif

// The vec4 of that number in its GfxPlacement.
vec4 placed(int number) {
    int index = u_range.x + gl_InstanceID * u_range.y + int(a_baked.x * 255.0 + 0.5);
    return texelFetch(u_placements, ivec2((index & 255) * 5 + number, index >> 8), 0);
}

vec3 plain_light(vec3 position, vec3 normal, float sunshine) {
    vec3 light = ambient + sun_color * sunshine * max(dot(normal, sun), 0.0) +
                 fill_color * max(dot(normal, fill), 0.0);
#ifdef SPOTS
    for (int i = 0; i < int(light_count); i++) {
        vec3 offset = position - lights[3 * i].xyz;
        float reach = lights[3 * i].w;
        light += lights[3 * i + 2].rgb * spot_strength(offset, lights[3 * i + 1].xyz, reach) *
                 step(length(offset), reach) *
                 mix(max(-dot(normal, normalize(offset)), 0.0), 1.0, spot.w);
    }
#endif
    return light;
}

void main() {
    vec4 x = placed(0), y = placed(1), z = placed(2), origin = placed(3), tint = placed(4);
    vec3 position = mat3(x.xyz, y.xyz, z.xyz) * a_position + origin.xyz;
    // By the cofactors, as a part may be squashed, or flattened into its shadow.
    vec3 normal = mat3(cross(y.xyz, z.xyz), cross(z.xyz, x.xyz), cross(x.xyz, y.xyz)) * a_normal;
    normal *= inversesqrt(dot(normal, normal) + 1e-30);
    gl_Position = u_clip * vec4(position, 1.0);
    v_uv = a_uv + vec2(z.w, origin.w);

#ifdef PLAIN
#ifdef ALPHA
    vec3 color = vec3(1.0);
#else
    vec3 color = a_color.bgr * (0.45 + 0.55 * a_baked.y);
#endif
#ifdef LIGHT
    color = min(color * plain_light(position, normal, x.w), 1.0);
#endif
    v_color = vec4(color * tint.rgb * exposure, (gl_Position.w - fog_start) * fog_rate);
    v_alpha = tint.a;
#endif

#ifdef FINE
    v_position = position;
    v_normal = normal;
    v_color = a_color.bgr * tint.rgb;
    v_baked = vec4(y.w, a_baked.y, a_baked.z * x.w, a_baked.w);
    v_edges = a_edges;
#endif
}
