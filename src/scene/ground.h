// scene/ground.h: the terrain as a mesh, with its colours, light and shade baked in.
#pragma once

#include "gfx/batch.h"
#include "gfx/camera.h"
#include "scene/detail.h"
#include "scene/textures.h"

#define GROUND_TILE_M 36.0f // Of its texture.

// Each has its own texture, and the last has none. They are drawn in this order.
typedef enum {
    SURFACE_CLIFF,
    SURFACE_METAL,
    SURFACE_GROUND,
    SURFACE_PLAIN,
    SURFACE_KINDS
} SurfaceKind;

// A piece of the map. Its kinds of surface follow one another in the buffer.
typedef struct {
    Vec3 center;
    float radius_m;
    int firsts[SURFACE_KINDS + 1];
} GroundChunk;

typedef struct {
    GfxBuffer buffer;
    GroundChunk *chunks;
    int chunk_count;
} Ground;

void ground_build(Ground *ground, Gfx *gfx, const Terrain *coarse, const Look *look,
                  const Detail *detail, Arena *arena);

// For a builder: moves the triangles of `parts` to the end of `whole`, as one more chunk.
void ground_add_chunk(Ground *ground, Batch *whole, Batch parts[SURFACE_KINDS], Arena *arena);

// Gives the number of triangles drawn.
int ground_draw(Ground *ground, Gfx *gfx, const Camera *camera, const Look *look,
                const Textures *textures, const Detail *detail);

// 1 in the open, 0 in the shadow of the terrain.
float ground_sunshine(const Terrain *terrain, const Look *look, Vec3 point);
