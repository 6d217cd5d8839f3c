// gfx/color.h: arithmetic on 0xAARRGGBB colours.
#pragma once

#include "base/vec3.h"

// Red, green and blue as x, y and z, from 0 to 1.
static inline Vec3 color_rgb(uint32_t color) {
    return vec3_scale(
        (Vec3){(float)(color >> 16 & 0xFF), (float)(color >> 8 & 0xFF), (float)(color & 0xFF)},
        1.0f / 255);
}

static inline Vec3 rgb_multiply(Vec3 a, Vec3 b) {
    return (Vec3){a.x * b.x, a.y * b.y, a.z * b.z};
}

static inline Vec3 rgb_grey(float value) {
    return (Vec3){value, value, value};
}

static inline uint32_t color_byte(float value) {
    return (uint32_t)(real_clamp(value, 0, 1) * 255 + 0.5f);
}

static inline uint32_t color_make(Vec3 rgb, float alpha) {
    return color_byte(alpha) << 24 | color_byte(rgb.x) << 16 | color_byte(rgb.y) << 8 |
           color_byte(rgb.z);
}

static inline uint32_t color_fade(uint32_t color, float alpha) {
    return (color & 0xFFFFFF) | color_byte(alpha * (float)(color >> 24) / 255) << 24;
}

// These three give opaque colours.
static inline uint32_t color_mix(uint32_t from, uint32_t to, float t) {
    return color_make(vec3_lerp(color_rgb(from), color_rgb(to), t), 1);
}

static inline uint32_t color_scale(uint32_t color, float factor) {
    return color_make(vec3_scale(color_rgb(color), factor), 1);
}

static inline uint32_t color_light(uint32_t color, Vec3 light) {
    return color_make(rgb_multiply(color_rgb(color), light), 1);
}
