// scene/loft.h: what models are made of: a skin over a row of cross-sections.
#pragma once

#include "scene/faces.h"

enum { LOFT_MAX_RINGS = 16, LOFT_MAX_SIDES = 24 };

typedef struct {
    Vec3 center;
    float size[2];
    float bevel; // Cuts a rectangle's corners.
    Skin skin;   // From the ring before up to this one.
} Ring;

typedef struct {
    Vec3 axes[2]; // What a ring's two sizes are measured along.
    int sides;    // Of an ellipse; 0 is a rectangle.
    float rough;  // Shakes the corners, by this share of the ring's size.
    int seed;
    bool is_faceted; // Otherwise one of seven or more sides is shaded as if it were round.
    Ring rings[LOFT_MAX_RINGS];
    int ring_count;
} Loft;

// Both ends are closed. A coarse loft has fewer faces.
void loft_build(const Loft *loft, bool is_coarse, Arena *arena, FaceList *out);
