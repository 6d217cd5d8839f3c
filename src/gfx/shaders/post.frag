// The steps of bloom, and the last step, which makes the canvas into the picture.
uniform sampler2D u_texture, u_second, u_noise, u_depth;

in vec2 v_uv;
out vec4 o_color;

#if defined(SHRINK) || defined(SPREAD)
uniform vec4 u_numbers[1]; // The size of a texel, and the least that blooms.

// Light, as opposed to colour; and of that only what is above the threshold, if there is one.
vec3 light_at(vec2 aside) {
    vec3 color = texture(u_texture, v_uv + aside * u_numbers[0].xy).rgb;
    float most = max(color.r, max(color.g, color.b));
    float threshold = u_numbers[0].z;
    return threshold > 0.0 ? color * color * ramp(0.95 * threshold, 1.5 * threshold, most)
                           : color;
}

void main() {
    vec3 corners = light_at(vec2(-1.0, -1.0)) + light_at(vec2(1.0, -1.0)) +
                   light_at(vec2(-1.0, 1.0)) + light_at(vec2(1.0, 1.0));
    o_color = vec4(0.1875 * corners + 0.25 * light_at(vec2(0.0)), 0.62);
}
#else
// The rush, the aspect and the middle; then each shimmer's middle, radius and strength.
uniform vec4 u_numbers[1 + MAX_SHIMMERS];

bool is_cabin_at(vec2 uv) {
    return textureLod(u_depth, uv, 0.0).r < 0.006;
}

vec2 shimmered(vec2 uv) {
    float bend = 0.0;
    for (int i = 1; i <= MAX_SHIMMERS; i++) {
        vec4 heat = u_numbers[i];
        float far = length((uv - heat.xy) * vec2(u_numbers[0].y, 0.7)) / max(heat.z, 1e-4);
        bend = max(bend, heat.w * min(heat.z, 0.2) * ramp(1.0, 0.3, far));
    }
    vec2 waves = textureLod(u_noise, uv * vec2(u_numbers[0].y, 1.4) - vec2(0.0, 0.3 * time), 0.0).gb;
    vec2 bent = uv + 0.09 * bend * (waves - 0.5);
    return is_cabin_at(uv) || is_cabin_at(bent) ? uv : bent;
}

// At speed the edges of the world are smeared outward. The sky is too far off for that.
vec3 rushed(vec2 uv, float dither) {
    vec2 outward = uv - vec2(u_numbers[0].z, 0.5);
    bool is_still = is_cabin_at(uv) || textureLod(u_depth, uv, 0.0).r == 1.0;
    float smear = is_still ? 0.0 : u_numbers[0].x * ramp(0.22, 0.6, length(outward));
    vec4 sum = vec4(textureLod(u_texture, uv, 0.0).rgb, 1.0);
    for (int i = 0; i < 6 && smear > 0.0; i++) {
        vec2 at = uv - outward * smear * 0.014 * (float(i) + dither);
        sum += is_cabin_at(at) ? vec4(0.0) : vec4(textureLod(u_texture, at, 0.0).rgb, 1.0);
    }
    return sum.rgb / sum.a;
}

// Shadows deepen a little, and what is brighter than white bends toward it and pales.
vec3 tone_mapped(vec3 light) {
    const float KNEE = 0.55;
    float most = max(light.r, max(light.g, light.b));
    light = mix(light, vec3(most), 0.3 * ramp(1.0, 4.0, most));
    vec4 both = vec4(light, most);
    both = min(both, KNEE) + (1.0 - KNEE) * (1.0 - exp(-max(both - KNEE, 0.0) / (1.0 - KNEE)));
    vec3 color = sqrt(mix(both.rgb, light * both.a / max(most, 1e-6), 0.45)); // Keeps some hue.
    return mix(color, color * color * (3.0 - 2.0 * color), 0.14 * ramp(0.0, 0.2, most));
}

void main() {
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    vec3 color = rushed(shimmered(v_uv), dither);
    vec3 light = (color * color + 0.4 * textureLod(u_second, v_uv, 0.0).rgb) / (exposure * exposure);
    vec2 outward = v_uv - 0.5;
    light *= 1.06 - 0.55 * dot(outward, outward);
    o_color = vec4(tone_mapped(light) + (dither - 0.5) / 255.0, 1.0);
}
#endif
