// scene/ground.h: the land or the canal, as chunks on the device, with its shade baked in.
//
// For a plain world its light is baked in too.
#pragma once

#include "scene/figures.h"

#define GROUND_TILE_M 36.0f // Of its texture.

typedef enum {
    SURFACE_GROUND,
    SURFACE_CLIFF,
    SURFACE_TERRAIN, // Either of those, by its slope. Only a fine world has it.
    SURFACE_BUILT,
    SURFACE_PAINTED,
    SURFACE_SIGN, // These two need no light, and only the second blooms.
    SURFACE_LAMP,
    SURFACE_WATER,
    SURFACE_KINDS
} SurfaceKind;

typedef struct {
    GfxShadowZone bounds;
    GfxMesh mesh;
    float distance_m; // From the eye.
} GroundChunk;

// It begins zeroed.
typedef struct {
    Arena arena;
    GroundChunk *chunks;
    int chunk_count;
    bool casts_shadows;
} Ground;

// Set the first four, add each chunk's triangles, and end that chunk.
typedef struct {
    Ground *ground;
    Textures *textures;
    const Detail *detail;
    bool is_fine;
    Arena scratch;
    MeshBuilder mesh;
} GroundBuilder;

void ground_add_triangle(GroundBuilder *builder, SurfaceKind kind, const GfxMeshVertex corners[3]);
void ground_end_chunk(GroundBuilder *builder);

// Adds the chunks in view to the frame's list.
void ground_show(Ground *ground, const Figures *figures);
void ground_free(Ground *ground, Gfx *gfx);
