// base/scalar.h: arithmetic that gives the same bits on every build.
//
// The C library's sin, exp and the like differ between systems, so the simulation and its loaders
// use these, which are good to about 1e-6. Angles are in degrees, positive counter-clockwise.
#pragma once

#include <math.h> // sqrtf and fabsf only: IEEE 754 fixes their results.

#include "base/common.h"

#define RADIANS_PER_DEGREE 0.017453292519943295f
#define KMH_PER_M_S 3.6f

float sin_deg(float degrees);
float cos_deg(float degrees);
float atan2_deg(float y, float x);
float real_exp(float x);
float real_log(float x); // x must be positive.

// Into (-180, 180].
float wrap_deg(float degrees);

static inline float real_min(float a, float b) {
    return a < b ? a : b;
}

static inline float real_max(float a, float b) {
    return a > b ? a : b;
}

static inline float real_clamp(float x, float low, float high) {
    return real_min(real_max(x, low), high);
}

static inline float real_lerp(float from, float to, float t) {
    return from + (to - from) * t;
}

// Where x lies between two values, from 0 to 1.
static inline float real_fraction(float x, float from, float to) {
    return real_clamp((x - from) / (to - from), 0, 1);
}

// An S-curve through (0, 0) and (1, 1).
static inline float real_smooth(float t) {
    return t * t * (3 - 2 * t);
}

static inline float real_approach(float x, float goal, float step) {
    return real_clamp(goal, x - step, x + step);
}

static inline int real_floor(float x) {
    int whole = (int)x;
    return whole - (x < (float)whole);
}

static inline int real_round(float x) {
    return x < 0 ? -(int)(0.5f - x) : (int)(x + 0.5f);
}

// What is left of x above the next lower whole number.
static inline float real_cycle(float x) {
    return x - (float)real_floor(x);
}

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int x, int low, int high) {
    return int_min(int_max(x, low), high);
}
