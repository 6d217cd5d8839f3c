// scene/ground.h: the terrain as a mesh, with its colours, light and shade baked in.
#pragma once

#include "gfx/camera.h"
#include "scene/textures.h"

#define GROUND_TILE_M 36.0f // Of its texture.

// A square of the map. Its level ground comes first in the buffer, and then its cliffs.
typedef struct {
    Vec3 center;
    float radius_m;
    int first, level_count, cliff_count;
} GroundChunk;

typedef struct {
    GfxBuffer buffer;
    GroundChunk *chunks;
    int chunk_count;
} Ground;

void ground_build(Ground *ground, Gfx *gfx, const Terrain *terrain, const Look *look, Arena *arena);

// Gives the number of triangles drawn.
int ground_draw(Ground *ground, Gfx *gfx, const Camera *camera, const Look *look,
                const Textures *textures);

// 1 in the open, 0 in the shadow of the terrain.
float ground_sunshine(const Terrain *terrain, const Look *look, Vec3 point);
