// A fine world's pixel.
//
// Content gives colours as a display shows them, and the canvas keeps them so. Light adds up in
// between, where they are squared. What faces the sun, or is in shade, is then as bright as in a
// plain world.
uniform sampler2D u_texture, u_second, u_noise;
uniform sampler2DArrayShadow u_shadows;
uniform vec4 u_numbers[2]; // Gloss, relief, wear and own light; second_scale and whether it glows.

in vec2 v_uv;
in vec3 v_position;
centroid in vec3 v_color, v_normal;
centroid in vec4 v_baked, v_edges;
out vec4 o_color;

struct Surface {
    vec3 color, normal, glow;
    float gloss, alpha;
};

vec3 squared(vec3 color) {
    return color * color;
}

// Tilts a normal by how much a height changes to the next pixel across, and to the next up.
vec3 bumped(vec3 normal, vec2 rise) {
    vec3 across = dFdx(v_position), up = dFdy(v_position);
    vec3 first = cross(up, normal), second = cross(normal, across);
    float area = dot(across, first);
    vec3 slope = (rise.x * first + rise.y * second) * sign(area) / max(abs(area), 1e-12);
    return normalize(normal - slope / max(length(slope), 1.0));
}

vec2 rise_of(sampler2D picture, vec2 uv, float here) {
    return vec2(texture(picture, uv + dFdx(uv)).g, texture(picture, uv + dFdy(uv)).g) - here;
}

#if defined(TERRAIN)
// Soil at three sizes, so that it neither repeats nor blurs; and strata where it is steep.
Surface surface() {
    vec3 place = v_position + eye;
    vec3 normal = normalize(v_normal);
    vec4 broad = texture(u_noise, place.xy / 310.0);
    vec4 patches = texture(u_noise, place.xy / 37.0);
    vec2 close_uv = mat2(0.8, 0.6, -0.6, 0.8) * v_uv * 4.7;
    vec3 soil = texture(u_texture, v_uv).rgb;
    vec3 close = texture(u_texture, close_uv).rgb;
    vec3 level = v_color * soil * (0.25 + 0.85 * close) * (0.8 + 0.22 * broad.r + 0.18 * patches.g);
    vec2 rise = 0.5 * rise_of(u_texture, v_uv, soil.g) + 0.12 * rise_of(u_texture, close_uv, close.g);

    float scale = u_numbers[1].x;
    float height = -(place.z + 5.0 * broad.g) * scale;
    float eastward = ramp(-0.3, 0.3, abs(normal.x) - abs(normal.y));
    vec2 east_uv = vec2(place.y, place.z * 1.7) / 41.0, north_uv = vec2(place.x, place.z * 1.7) / 41.0;
    float crag = mix(texture(u_noise, north_uv).g, texture(u_noise, east_uv).g, eastward);
    vec3 cliff = mix(texture(u_second, vec2(place.x * scale, height)).rgb,
                     texture(u_second, vec2(place.y * scale, height)).rgb, eastward);
    vec2 cliff_rise = mix(rise_of(u_noise, north_uv, texture(u_noise, north_uv).g),
                          rise_of(u_noise, east_uv, texture(u_noise, east_uv).g), eastward);
    float steep = ramp(0.86, 0.78, normal.z + 0.12 * (patches.g - 0.5));
    return Surface(mix(level, cliff * (0.8 + 0.4 * crag), steep),
                   bumped(normal, mix(rise * u_numbers[0].y, 2.2 * cliff_rise, steep)), vec3(0.0),
                   u_numbers[0].x, 1.0);
}
#elif defined(WATER)
// Two sets of ripples that drift across each other.
Surface surface() {
    vec2 place = v_position.xy + eye.xy;
    vec2 large = texture(u_noise, place / 47.0 + time * vec2(0.011, 0.016)).gb - 0.5;
    vec2 small = texture(u_noise, place / 11.0 + large * 0.1 - time * vec2(0.03, 0.02)).bg - 0.5;
    vec3 normal = normalize(normalize(v_normal) + vec3(0.22 * large + 0.3 * small, 0.0));
    return Surface(v_color * (0.72 + 0.25 * large.x), normal, vec3(0.0), 1.0, 1.0);
}
#else
// Paint chips off along edges, and a large plate has a groove just inside them.
void wear(inout Surface it, vec4 noise, float amount) {
    float edge = min(min(v_edges.x, v_edges.y), min(v_edges.z, v_edges.w));
    float pixel = length(fwidth(v_position)) * 0.6;
    float width = mix(0.065, 0.006, is_cabin) * (0.15 + 1.5 * noise.b * noise.g + noise.a * 0.5);
    float chipped = ramp(width + pixel, width - pixel, edge) * width / (width + pixel);
    it.color = mix(it.color, vec3(0.36) + 0.45 * it.color, 0.85 * chipped * amount);
    it.gloss += 0.3 * chipped * amount;
    float is_large = step(0.75, min(v_edges.x + v_edges.z, v_edges.y + v_edges.w));
    float groove = ramp(0.012 + pixel, 0.0, abs(edge - 0.15)) * 0.02 / (0.02 + pixel);
    it.color *= 1.0 - 0.7 * groove * is_large * step(0.9, amount);
}

// Soot spreads in patches, and in the end their cracks glow.
void burn(inout Surface it, vec4 noise, float damage) {
    float soot = ramp(0.0, 0.18, 0.25 + 0.52 * damage - noise.g) * step(0.02, damage);
    it.color = mix(it.color, vec3(0.09, 0.08, 0.075), 0.85 * soot);
    it.gloss *= 1.0 - soot;
    float crack = ramp(0.03, 0.0, abs(noise.b - 0.5)) * ramp(0.46, 0.34, noise.g);
    float flicker = 0.8 + 0.2 * sin(7.0 * time + 40.0 * noise.r);
    it.glow += vec3(3.4, 0.55, 0.06) * crack * flicker * ramp(0.4, 0.9, damage);
}

Surface surface() {
    vec4 texel = texture(u_texture, v_uv);
    vec4 noise = texture(u_noise, v_uv * 0.83);
    Surface it = Surface(v_color * texel.rgb, normalize(v_normal), vec3(0.0), u_numbers[0].x, 1.0);
#ifdef CUTOUT
    // Far off, where the alpha is blurred, this keeps leaves from thinning away.
    it.alpha = clamp((texel.a - 0.42) / max(fwidth(texel.a), 0.01) + 0.5, 0.0, 1.0);
#else
    it.normal = bumped(it.normal, 0.1 * u_numbers[0].y * texel.a * rise_of(u_texture, v_uv, texel.g));
    it.gloss = mix(0.95, it.gloss * (0.6 + 0.8 * noise.g), texel.a);
#endif
    it.glow = 2.2 * u_numbers[1].y * squared(texture(u_second, v_uv).rgb);
    wear(it, noise, u_numbers[0].z);
    float own_light = u_numbers[0].w;
    burn(it, noise, v_baked.x * step(own_light, 0.5));
    it.glow += squared(it.color * own_light);
    it.color *= 1.0 - min(own_light, 1.0);
    it.gloss *= 1.0 - min(own_light, 1.0);
    return it;
}
#endif

// How much of the sun one shadow map lets through.
float sunshine_in(int zone, vec3 normal) {
    vec3 lifted = v_position + (1.8 * normal + 1.2 * sun) * texels[zone];
    vec3 at = (shadow_clips[zone] * vec4(lifted, 1.0)).xyz;
    float sum = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 uv = 0.5 + 0.5 * at.xy + (vec2(i & 1, i >> 1) - 0.5) * 1.2 * texels.w;
        sum += textureGrad(u_shadows, vec4(uv, float(zone), 0.5 + 0.5 * at.z), vec2(0.0), vec2(0.0));
    }
    return mix(sum / 4.0, 1.0, ramp(0.85, 1.0, max(max(abs(at.x), abs(at.y)), at.z)));
}

// The near map fades into the far one.
float sunshine(vec3 normal) {
    if (is_cabin > 0.5)
        return sunshine_in(2, normal);
    vec2 near = abs((shadow_clips[0] * vec4(v_position, 1.0)).xy);
    float farness = ramp(0.72, 0.85, max(near.x, near.y));
    float sum = 0.0;
    if (farness < 1.0)
        sum += (1.0 - farness) * sunshine_in(0, normal);
    if (farness > 0.0)
        sum += farness * sunshine_in(1, normal);
    return sum;
}

// The share of a light from `toward` that is mirrored to the eye.
float highlight(Surface it, vec3 toward, vec3 to_eye) {
    vec3 halfway = normalize(toward + to_eye);
    float sharpness = exp2(3.0 + 7.0 * it.gloss);
    float grazing = pow(1.0 - clamp(dot(halfway, to_eye), 0.0, 1.0), 5.0);
    return pow(max(dot(it.normal, halfway), 0.0), sharpness) * (sharpness + 8.0) / 8.0 *
           mix(0.055, 0.3, grazing) * it.gloss;
}

vec3 mirrored_sky(Surface it, vec3 to_eye) {
    float up = reflect(-to_eye, it.normal).z;
#ifdef WATER
    up = abs(up);
#endif
    vec3 sky = mix(horizon.rgb, zenith.rgb, sqrt(clamp(1.3 * up, 0.0, 1.0)));
    float grazing = pow(1.0 - clamp(dot(it.normal, to_eye), 0.0, 1.0), 4.0);
    return squared(mix(ground.rgb, sky, ramp(-0.25, 0.05, up))) *
           mix(0.1, 0.7, grazing) * it.gloss * it.gloss;
}

vec3 local_lights(Surface it, vec3 albedo, vec3 to_eye) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < int(light_count); i++) {
        vec4 start = lights[3 * i], span = lights[3 * i + 1];
        vec3 offset = v_position - start.xyz;
        float along = clamp(dot(offset, span.xyz) / max(dot(span.xyz, span.xyz), 1e-6), 0.0, 1.0);
        offset -= span.xyz * along * (1.0 - span.w);
        float far = length(offset) / start.w;
        float fading = max(1.0 - far * far, 0.0);
        float strength = span.w > 0.5 ? fading * spot_strength(offset, span.xyz, start.w)
                                      : fading * fading / (1.0 + 14.0 * far * far);
        vec3 toward = -offset / max(length(offset), 0.01);
        float facing = max(dot(it.normal, toward), 0.0);
        sum += squared(lights[3 * i + 2].rgb) * strength *
               (albedo * mix(facing, 1.0, span.w > 0.5 ? spot.w : 0.12) +
                facing * highlight(it, toward, to_eye));
    }
    return sum;
}

// Mist thins out with height, so its depth along the ray has a closed form.
vec3 fogged(vec3 color, vec3 to_eye) {
    const float THINNING_M = 14.0;
    float low = clamp((mist_top - min(v_position.z, 0.0)) / THINNING_M, -30.0, 1.0);
    float high = clamp((mist_top - max(v_position.z, 0.0)) / THINNING_M, -30.0, 1.0) - 0.01;
    float depth = length(v_position) * mist_density * (exp(low) - exp(high)) / (low - high);
    float mist = 0.75 * (1.0 - exp(-depth));
    float fog = clamp((dot(v_position, ahead) - fog_start) * fog_rate, 0.0, 1.0);
    vec3 glare = 0.16 * sun_color * pow(max(-dot(to_eye, sun), 0.0), 6.0);
    return mix(mix(color, fog_color + glare, mist), fog_color + glare * (1.0 - fog), fog);
}

void main() {
    Surface it = surface();
    vec3 to_eye = normalize(-v_position);
    vec3 albedo = squared(it.color);
    float openness = v_baked.y * mix(1.0, 0.75, is_cabin);

    // The sky lights from above, and the ground from below.
    vec3 around = mix(0.55 * ambient + 0.45 * ground.rgb, 1.04 * ambient, 0.5 + 0.5 * it.normal.z);
    vec3 shade = around + fill_color * max(dot(it.normal, fill), 0.0);
    float facing = max(dot(it.normal, sun), 0.0);
    vec3 direct = (squared(shade + sun_color * 0.86) - squared(shade)) * facing * v_baked.z *
                  sunshine(normalize(v_normal));

    vec3 steady = squared(shade * sqrt(openness) + lamp_color.rgb * v_baked.w);
    vec3 light = albedo * (steady + direct * mix(openness, 1.0, 0.6)) +
                 direct * highlight(it, sun, to_eye) +
                 mirrored_sky(it, to_eye) * openness * mix(0.35, 1.0, v_baked.z) +
                 local_lights(it, albedo, to_eye) * mix(openness, 1.0, 0.5) + it.glow;
    o_color = vec4(fogged(sqrt(light), to_eye) * exposure, it.alpha);
}
