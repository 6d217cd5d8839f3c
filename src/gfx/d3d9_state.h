// gfx/d3d9_state.h: what the parts of the Direct3D 9 back end share.
//
// Textures and static buffers are in the managed pool, and dynamic buffers in our own memory, so a
// lost device loses only its windows' surfaces and the textures that frames are captured into.
#pragma once

#include <d3d9.h>

#include "gfx/backend.h"

enum { D3D_MAX_WINDOWS = 12 };
enum { VERTEX_FORMAT = D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_DIFFUSE | D3DFVF_TEX2 };

// Each window has a swap chain of its own, so that one can change size without a reset.
typedef struct {
    void *window;
    int width, height;
    IDirect3DSwapChain9 *chain;
    IDirect3DSurface9 *color, *depth;
} D3dWindow;

typedef struct {
    IDirect3DVertexBuffer9 *stored; // If it is static.
    GfxVertex *vertices;
    int capacity;
} D3dBuffer;

typedef struct {
    IDirect3DTexture9 *texture; // NULL once a captured one is lost.
    bool repeats, has_mipmaps, is_crisp, is_captured;
} D3dTexture;

typedef struct {
    Gfx gfx;
    IDirect3D9 *direct3d;
    IDirect3DDevice9 *device;
    D3DCAPS9 caps;
    D3DPRESENT_PARAMETERS own; // Of the device's own chain, which is never shown.
    D3DMULTISAMPLE_TYPE samples;
    bool waits_for_refresh, is_in_scene;
    D3dWindow windows[D3D_MAX_WINDOWS], *current;

    Rect viewport;
    Matrix projection;
    D3dBuffer buffers[GFX_MAX_OBJECTS];
    D3dTexture textures[GFX_MAX_OBJECTS];
} D3d;

#define D3D_RELEASE(object)                                                                        \
    do {                                                                                           \
        if (object)                                                                                \
            (object)->lpVtbl->Release(object);                                                     \
        (object) = NULL;                                                                           \
    } while (0)

static inline RECT d3d_rect(Rect area) {
    return (RECT){.left = area.x,
                  .top = area.y,
                  .right = area.x + area.width,
                  .bottom = area.y + area.height};
}

// d3d9_objects.c
void d3d_buffer_fill(Gfx *gfx, BufferSlot *slot, const GfxVertex *vertices, int count,
                     bool is_dynamic);
void d3d_buffer_free(Gfx *gfx, BufferSlot *slot);
void d3d_texture_make(Gfx *gfx, TextureSlot *slot, const GfxTextureDesc *desc);
void d3d_texture_free(Gfx *gfx, TextureSlot *slot);
void d3d_texture_update(Gfx *gfx, TextureSlot *slot, Rect area, const uint32_t *pixels);
void d3d_texture_capture(Gfx *gfx, TextureSlot *slot, Rect area);

// d3d9_draw.c
void d3d_set_fixed_states(const D3d *d3d);
void d3d_set_viewport(Gfx *gfx, Rect area);
void d3d_set_scissor(Gfx *gfx, Rect area);
void d3d_clear(Gfx *gfx, int what, uint32_t color);
void d3d_set_camera(Gfx *gfx, const Matrix *projection, const Matrix *view);
void d3d_set_atmosphere(Gfx *gfx, const GfxAtmosphere *atmosphere);
void d3d_draw(Gfx *gfx, const GfxDraw *draw);
