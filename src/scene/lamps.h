// scene/lamps.h: searchlights. The device has only the sun, so their light is worked out here.
#pragma once

#include "gfx/batch.h"
#include "scene/textures.h"
#include "sim/collide.h"

enum { MAX_LAMPS = 4 };

typedef struct {
    Ray rays[MAX_LAMPS]; // The nearest to the eye.
    int count;
    float strength; // They are faint by day.
    Batch batch;
} Lamps;

// Start each frame with none, and add them all. Only the nearest are kept.
void lamps_begin(Lamps *lamps, const Look *look);
void lamps_add(Lamps *lamps, Ray ray, Vec3 eye);

// What they add to a surface, from 0 to 1.
float lamps_light(const Lamps *lamps, Vec3 point, Vec3 normal);

// Their pools on ground that has been drawn already, and their shafts in the air. Each gives the
// number of triangles.
int lamps_draw_pools(Lamps *lamps, Gfx *gfx, const Terrain *terrain, const Look *look,
                     const Textures *textures);
int lamps_draw_shafts(Lamps *lamps, Gfx *gfx, Vec3 eye);
