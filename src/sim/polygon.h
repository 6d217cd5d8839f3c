// sim/polygon.h: cutting a face of any outline into triangles, by clipping its ears.
#pragma once

#include "base/arena.h"
#include "base/vec3.h"

typedef struct {
    int corners[3]; // Indexes into the polygon, turning the same way.
} Ear;

// Gives count - 2 triangles. The outline may be concave, and may reach a hole along a slit. One
// that crosses itself gets triangles too, though not all inside it. Each corner that is looked at
// takes one from `*effort`; when that runs out, the result is NULL.
Ear *polygon_cut(const Vec3 *points, int count, int64_t *effort, Arena *arena);
