// scene/loft.h: what models are made of: a skin over a row of cross-sections, and cut-out cards.
#pragma once

#include "scene/foliage.h"
#include "scene/model.h"

enum { LOFT_MAX_RINGS = 16, LOFT_MAX_SIDES = 24 };

typedef struct {
    Vec3 center;
    float size[2];
    float bevel; // Cuts a rectangle's corners.
    Face skin;   // Colour, finish, joint and zone, from the ring before up to this one.
} Ring;

typedef struct {
    Vec3 axes[2]; // What a ring's two sizes are measured along.
    int sides;    // Of an ellipse; 0 is a rectangle.
    float rough;  // Shakes the corners, by this share of the ring's size.
    int seed;
    Ring rings[LOFT_MAX_RINGS];
    int ring_count;
} Loft;

// Both ends are closed. A coarse loft has fewer faces.
void loft_build(const Loft *loft, bool is_coarse, Arena *arena, FaceList *out);

// Pictures of a plant, each with two sides, standing on one foot and turned evenly about it.
typedef struct {
    Foliage picture;
    Vec3 foot;
    float size[2];
    float heading_deg, lean_deg;
    int count;
    Face skin;
} Cards;

void cards_build(const Cards *cards, Arena *arena, FaceList *out);

// Works out the normal and texture of a face from its corners. One with no area is dropped.
void faces_add(FaceList *list, Face face, Arena *arena);
