// gfx/backend.h: what a back end provides. gfx.c keeps the handles, and pads the textures.
#pragma once

#include "base/arena.h"
#include "gfx/gfx.h"

enum { GFX_MAX_OBJECTS = 256 };

typedef struct {
    bool is_used;
    uintptr_t native;
} BufferSlot;

typedef struct {
    bool is_used;
    uintptr_t native;
    int width, height;
    int stored_width, stored_height;
    bool is_upside_down;
} TextureSlot;

typedef struct {
    bool (*begin_frame)(Gfx *gfx);
    void (*end_frame)(Gfx *gfx);
    void (*read_pixels)(Gfx *gfx, Rect area, uint32_t *pixels);
    void (*set_viewport)(Gfx *gfx, Rect area);
    void (*set_scissor)(Gfx *gfx, Rect area);
    void (*clear)(Gfx *gfx, int what, uint32_t color);
    void (*set_camera)(Gfx *gfx, const Matrix *projection, const Matrix *view);
    void (*set_atmosphere)(Gfx *gfx, const GfxAtmosphere *atmosphere);
    void (*buffer_fill)(Gfx *gfx, BufferSlot *slot, const GfxVertex *vertices, int count,
                        bool is_dynamic);
    void (*buffer_free)(Gfx *gfx, BufferSlot *slot);
    void (*texture_make)(Gfx *gfx, TextureSlot *slot, const GfxTextureDesc *padded);
    void (*texture_free)(Gfx *gfx, TextureSlot *slot);
    void (*texture_update)(Gfx *gfx, TextureSlot *slot, Rect area, const uint32_t *pixels);
    void (*texture_capture)(Gfx *gfx, TextureSlot *slot, Rect area);
    void (*draw)(Gfx *gfx, const GfxDraw *draw);
    void (*close)(Gfx *gfx); // Optional.
} GfxBackend;

// A back end's own struct begins with one of these, and lives in its arena.
struct Gfx {
    Arena arena;
    const GfxBackend *backend;
    GfxPlatform platform;
    char name[128];
    bool is_software;
    void *window;
    int width, height;
    BufferSlot buffers[GFX_MAX_OBJECTS]; // By handle, so the first is never used.
    TextureSlot textures[GFX_MAX_OBJECTS];
};
