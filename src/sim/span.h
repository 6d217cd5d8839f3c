// sim/span.h: clipping a ray to a box, one pair of planes at a time (the slab method).
#pragma once

#include "base/scalar.h"

// The distances along a ray that could still be inside. Once `enter` passes `leave`, it misses.
typedef struct {
    float enter, leave;
} Span;

// On one axis the ray begins at `start`, and gains `rate` for each unit of distance.
static inline void span_clip(Span *span, float start, float rate, float low, float high) {
    if (fabsf(rate) < 1e-9f) { // It runs along the planes.
        if (start < low || start > high)
            span->leave = -1;
        return;
    }
    float a = (low - start) / rate;
    float b = (high - start) / rate;
    span->enter = real_max(span->enter, real_min(a, b));
    span->leave = real_min(span->leave, real_max(a, b));
}
