// gfx/backend.h: what a back end provides. The files beside it keep the handles, pad the
// textures and sort the world.
#pragma once

#include "gfx/world.h"

enum { GFX_MAX_BUFFERS = 256, GFX_MAX_TEXTURES = 4096 };

typedef struct {
    bool is_used;
    uintptr_t native[2];
} BufferSlot;

typedef struct {
    bool is_used;
    uintptr_t native;
    int width, height;
    int stored_width, stored_height;
    bool is_upside_down;
} TextureSlot;

// Some of a mesh's indexes.
typedef struct {
    GfxMaterial material;
    int part; // Of a piece.
    int first, count;
} MeshRange;

typedef struct {
    bool is_used;
    uintptr_t native[3];
    MeshRange *pieces, *runs; // A run is all the pieces of one material.
    int piece_count, run_count;
    int vertex_count, index_count;
    int whole_count; // Of the indexes. The rest are of materials that cut out.
} MeshSlot;

typedef struct {
    bool (*begin_frame)(Gfx *gfx);
    void (*end_frame)(Gfx *gfx);
    void (*read_pixels)(Gfx *gfx, Rect area, uint32_t *pixels);
    void (*set_viewport)(Gfx *gfx, Rect area);
    void (*set_scissor)(Gfx *gfx, Rect area);
    void (*clear)(Gfx *gfx, int what, uint32_t color);
    void (*set_camera)(Gfx *gfx, const Matrix *projection, const Matrix *view);
    void (*buffer_fill)(Gfx *gfx, BufferSlot *slot, const GfxVertex *vertices, int count,
                        bool is_dynamic);
    void (*buffer_free)(Gfx *gfx, BufferSlot *slot);
    void (*texture_make)(Gfx *gfx, TextureSlot *slot, const GfxTextureDesc *padded);
    void (*texture_free)(Gfx *gfx, TextureSlot *slot);
    void (*texture_update)(Gfx *gfx, TextureSlot *slot, Rect area, const uint32_t *pixels);
    void (*texture_capture)(Gfx *gfx, TextureSlot *slot, Rect area);
    void (*draw)(Gfx *gfx, const GfxDraw *draw);
    void (*mesh_make)(Gfx *gfx, MeshSlot *slot, const GfxMeshVertex *vertices,
                      const uint32_t *indexes);
    void (*mesh_free)(Gfx *gfx, MeshSlot *slot);
    void (*world_begin)(Gfx *gfx);
    void (*world_draw)(Gfx *gfx, GfxLayer layer);
    void (*world_end)(Gfx *gfx);
    void (*close)(Gfx *gfx); // Optional.
} GfxBackend;

// A back end's own struct begins with one of these, and lives in its arena.
struct Gfx {
    Arena arena;
    const GfxBackend *backend;
    GfxPlatform platform;
    char name[128];
    bool is_software, can_shade;
    void *window;
    int width, height;
    GfxCounts counts;                    // The back end counts its own draws.
    const GfxWorld *world;               // Between its beginning and its end.
    BufferSlot buffers[GFX_MAX_BUFFERS]; // By handle, so the first is never used.
    TextureSlot textures[GFX_MAX_TEXTURES];
    MeshSlot meshes[GFX_MAX_MESHES];
};

// How a layer is seen and lit, and how many of the lights a plain world puts on it.
Matrix gfx_layer_projection(const GfxWorld *world, GfxLayer layer);
GfxAtmosphere gfx_layer_atmosphere(const GfxWorld *world, GfxLayer layer);
int gfx_spotlight_count(const GfxWorld *world, GfxLayer layer);

// Visits each group twice: for its whole materials, and later for those that cut out.
typedef void GfxGroupVisitor(Gfx *gfx, const GfxGroup *group, bool cuts_out);
void gfx_visit_layer(Gfx *gfx, GfxLayer layer, GfxGroupVisitor *visit);

static inline bool gfx_layer_is_painted(GfxLayer layer) {
    return layer == LAYER_CABIN || layer == LAYER_SOLID;
}

static inline bool gfx_layer_is_clear(GfxLayer layer) {
    return layer == LAYER_FLAT_SHADOWS || layer == LAYER_GHOSTS;
}

// A spotlight falls to half at this share of its reach, and this much of it is on every side.
#define SPOT_HALF_REACH 0.4f
#define SPOT_WRAP 0.3f

// In a plain world, how much of the light a vertex keeps.
static inline float gfx_plain_openness(const GfxMeshVertex *vertex) {
    return 0.45f + 0.55f * (float)vertex->openness / 255;
}
