// gfx/d3d9_state.h: what the parts of the Direct3D 9 back end share.
//
// Textures, meshes and static buffers are in the managed pool, and dynamic buffers in our own
// memory, so a lost device loses only its windows' surfaces and the textures that frames are
// captured into.
#pragma once

#include <d3d9.h>

#include "gfx/backend.h"

enum { D3D_MAX_WINDOWS = 12 };
enum { VERTEX_FORMAT = D3DFVF_XYZ | D3DFVF_DIFFUSE | D3DFVF_TEX2 };
enum { MESH_FORMAT = D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_DIFFUSE | D3DFVF_TEX1 };
enum { MOST_TRIANGLES = 0xFFFF / 3 }; // That the oldest drivers take at once.

typedef struct {
    Vec3 position, normal;
    uint32_t color;
    float uv[2];
} D3dMeshVertex;

typedef struct {
    IDirect3DVertexBuffer9 *vertices;
    IDirect3DIndexBuffer9 *indexes;
} D3dMesh;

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
    GfxAtmosphere atmosphere; // Of the layer being drawn,
    float sunshine;           // and how much of its sun is switched on.
    D3dBuffer buffers[GFX_MAX_BUFFERS];
    D3dTexture textures[GFX_MAX_TEXTURES];
    D3dMesh meshes[GFX_MAX_MESHES];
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
void d3d_mesh_make(Gfx *gfx, MeshSlot *slot, const GfxMeshVertex *vertices,
                   const uint32_t *indexes);
void d3d_mesh_free(Gfx *gfx, MeshSlot *slot);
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
void d3d_draw(Gfx *gfx, const GfxDraw *draw);
void d3d_set_state(const D3d *d3d, D3DRENDERSTATETYPE state, DWORD value);
void d3d_set_real_state(const D3d *d3d, D3DRENDERSTATETYPE state, float value);
void d3d_set_matrix(const D3d *d3d, int which, const Matrix *matrix);

typedef struct {
    GfxBlend blend;
    bool tests_depth, writes_depth, is_biased;
    bool is_of_world; // It is fogged, and its back is not drawn.
    bool draws_once;
} D3dStates;
void d3d_set_states(const D3d *d3d, D3dStates states);

// The stage combines the colour so far with `argument`: D3DTA_TEXTURE or D3DTA_TFACTOR.
typedef struct {
    DWORD color_operation, alpha_operation, argument;
    GfxTexture texture;
    DWORD uv_set;
    float scale, shift[2];
} D3dStage;
void d3d_set_stage(const D3d *d3d, DWORD stage, D3dStage wanted);

// d3d9_world.c
void d3d_world_draw(Gfx *gfx, GfxLayer layer);
