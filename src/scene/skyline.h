// scene/skyline.h: what the nearer buildings hide, so that it need not be drawn.
//
// It errs only one way: something hidden may be taken to show.
#pragma once

#include "scene/pose.h"
#include "sim/terrain.h"

enum { SKYLINE_MAX_COVERS = 32 };

// Between two bearings, nothing shows that is past `beyond_m` and below `slope`.
typedef struct {
    float from_deg, to_deg;
    float beyond_m, slope;
} Cover;

typedef struct {
    Vec3 eye;
    float heading_deg; // Bearings are measured from this.
    Cover covers[SKYLINE_MAX_COVERS];
    int cover_count;
} Skyline;

// Add the nearest first: once it is full, the rest hide nothing.
void skyline_add(Skyline *skyline, const Terrain *terrain, const Model *model, Transform place,
                 float scale);

// Whether all of a model that stands upright at `position` is hidden.
bool skyline_hides(const Skyline *skyline, const Model *model, Vec3 position, float scale);
