// scene/searchlights.h: what a spotlight needs besides its light: a shaft in the air, and in a
// plain world, whose ground has its light baked in, a pool.
#pragma once

#include "gfx/batch.h"
#include "scene/lights.h"
#include "sim/collide.h"

// It is faint by day.
void searchlights_add(Lights *lights, Ray ray);

// Each is for the world's spotlights. Pools go on ground that has been drawn already.
void searchlights_draw_pools(const GfxWorld *world, const Terrain *terrain, Textures *textures,
                             Batch *batch);
void searchlights_draw_shafts(const GfxWorld *world, Gfx *gfx, Batch *batch);
