// base/vec3.h: points and directions. The world is in metres: x east, y north, z up.
//
// A vehicle's own frame is the same when it faces north: x right, y forward, z up.
#pragma once

#include "base/scalar.h"

typedef struct {
    float x, y, z;
} Vec3;

static inline Vec3 vec3_add(Vec3 a, Vec3 b) {
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b) {
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_scale(Vec3 v, float factor) {
    return (Vec3){v.x * factor, v.y * factor, v.z * factor};
}

// from + direction * distance
static inline Vec3 vec3_along(Vec3 from, Vec3 direction, float distance) {
    return vec3_add(from, vec3_scale(direction, distance));
}

static inline Vec3 vec3_lerp(Vec3 from, Vec3 to, float t) {
    return vec3_along(from, vec3_sub(to, from), t);
}

static inline Vec3 vec3_raise(Vec3 v, float height) {
    return (Vec3){v.x, v.y, v.z + height};
}

static inline Vec3 vec3_flat(Vec3 v) {
    return (Vec3){v.x, v.y, 0};
}

static inline float vec3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float vec3_length(Vec3 v) {
    return sqrtf(vec3_dot(v, v));
}

static inline float vec3_distance(Vec3 a, Vec3 b) {
    return vec3_length(vec3_sub(a, b));
}

// As on a map: height does not count.
static inline float vec3_flat_distance(Vec3 a, Vec3 b) {
    return vec3_length(vec3_flat(vec3_sub(a, b)));
}

// A vector of no length becomes north.
static inline Vec3 vec3_unit(Vec3 v) {
    float length = vec3_length(v);
    return length > 1e-9f ? vec3_scale(v, 1 / length) : (Vec3){0, 1, 0};
}

// The level direction of a heading.
static inline Vec3 vec3_from_heading(float heading_deg) {
    return (Vec3){-sin_deg(heading_deg), cos_deg(heading_deg), 0};
}

static inline Vec3 vec3_no_longer_than(Vec3 v, float limit) {
    float length = vec3_length(v);
    return length > limit ? vec3_scale(v, limit / length) : v;
}

static inline Vec3 vec3_from_angles(float heading_deg, float elevation_deg) {
    return vec3_raise(vec3_scale(vec3_from_heading(heading_deg), cos_deg(elevation_deg)),
                      sin_deg(elevation_deg));
}

static inline float vec3_heading(Vec3 v) {
    return atan2_deg(-v.x, v.y);
}

static inline float vec3_elevation(Vec3 v) {
    return atan2_deg(v.z, vec3_length(vec3_flat(v)));
}

// From the frame of something that faces along the level unit vector `forward`, and into it.
static inline Vec3 vec3_from_frame(Vec3 v, Vec3 forward) {
    return (Vec3){v.x * forward.y + v.y * forward.x, v.y * forward.y - v.x * forward.x, v.z};
}

static inline Vec3 vec3_into_frame(Vec3 v, Vec3 forward) {
    return vec3_from_frame(v, (Vec3){-forward.x, forward.y, 0});
}

static inline Vec3 vec3_turn(Vec3 v, float degrees) {
    return vec3_from_frame(v, vec3_from_heading(degrees));
}
