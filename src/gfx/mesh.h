// gfx/mesh.h: indexed triangles that live on the device, and their materials.
//
//     MeshBuilder builder = {.arena = &scratch};
//     mesh_builder_add(&builder, &material, corners); // For each triangle.
//     GfxMesh mesh = gfx_mesh_make(gfx, &builder);
//
// A mesh has parts, each of which is placed and tinted by itself: see gfx/world.h.
#pragma once

#include "base/arena.h"
#include "gfx/gfx.h"

enum { GFX_MAX_PARTS = 256 };
#define GFX_NO_EDGE_M 100.0f

// A plain world ignores `edges_m`, `sunshine` and `lamplight`.
typedef struct {
    Vec3 position, normal;
    uint32_t color;
    float uv[2];
    float edges_m[4];  // To each side of its plate, in order, where paint wears; or GFX_NO_EDGE_M.
    uint8_t part;      // The same at all of a triangle's corners.
    uint8_t openness;  // Each of these is out of 255: how much of the sky it sees,
    uint8_t sunshine;  // how much of the sun,
    uint8_t lamplight; // and how much of the atmosphere's `lamp` colour falls on it.
} GfxMeshVertex;

typedef enum {
    SHADING_LIT,
    SHADING_BAKED, // Its colours have their light in them already.
    SHADING_GLOW,  // The same, and bright enough to bloom.
    SHADING_WATER,
    SHADING_TERRAIN, // Only for a fine world: `texture` where it is level, and `second` on cliffs.
} GfxShading;

typedef struct {
    GfxShading shading;
    GfxTexture texture; // Multiplies the colour. Where it is clear it is glass, or is cut out.
    GfxTexture glow;    // Is added to it.
    GfxTexture second;  // A terrain's cliffs; or on what is baked, a grain that may be left out.
    float second_scale; // Its repeats in a metre of cliff, or in one of the first texture's.
    bool cuts_out;

    // Only a fine world shows these.
    float gloss;  // From 0 to 1.
    float relief; // How far the texture's black lies below its white, in tenths of a metre.
    float wear;   // Of the paint at edges, from 0 to 1.
} GfxMaterial;

// The triangles of one part that have one material.
typedef struct {
    GfxMaterial material;
    int part;
    uint32_t *indexes;
    int count;
} MeshPiece;

// Zero all but the arena. Equal vertices are kept once.
typedef struct {
    Arena *arena;
    GfxMeshVertex *vertices;
    MeshPiece *pieces;
    int vertex_count, piece_count, last_piece;
    int *table; // A hash table of indexes, plus 1.
    int table_size;
} MeshBuilder;

// The corners go anticlockwise, as only the front is drawn.
void mesh_builder_add(MeshBuilder *builder, const GfxMaterial *material,
                      const GfxMeshVertex corners[3]);

typedef struct {
    int id;
} GfxMesh;

// None if the builder is empty. The materials' textures must last as long as it does.
GfxMesh gfx_mesh_make(Gfx *gfx, const MeshBuilder *builder);
void gfx_mesh_free(Gfx *gfx, GfxMesh mesh);
