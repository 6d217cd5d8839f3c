// What all of a world's shaders know. Every shader begins with this, after the features that
// gfx/gl_programs.c defines. Positions are measured from the eye.
#ifndef FLAT
layout(std140) uniform Frame {
    vec3 sun;
    float light_count;
    vec3 sun_color;
    float exposure;
    vec3 fill;
    float is_cabin;
    vec3 fill_color;
    float mist_top;
    vec3 ambient;
    float mist_density;
    vec3 fog_color;
    float fog_start;
    vec3 ahead;
    float fog_rate;
    vec3 eye;
    float time;
    vec4 zenith, horizon, ground, lamp_color;
    vec4 spot;   // The cosines of its edge and its core, where it halves, and how far it wraps.
    vec4 texels; // A texel of each shadow map in metres, and then as a share of the map.
    mat4 shadow_clips[3];
    vec4 lights[3 * MAX_LIGHTS]; // Each has its start and reach; its span and is_spot; its colour.
};

// As smoothstep, which a driver may get wrong when `from` is the greater.
float ramp(float from, float to, float value) {
    return smoothstep(0.0, 1.0, (value - from) / (to - from));
}

// How much of a spotlight falls at `offset` from it.
float spot_strength(vec3 offset, vec3 aim, float reach) {
    float span = max(length(offset), 0.01);
    float far = span / (spot.z * reach);
    return clamp((dot(offset, aim) / span - spot.x) / (spot.y - spot.x), 0.0, 1.0) /
           (1.0 + far * far);
}
#endif
