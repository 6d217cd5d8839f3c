// gfx/gfx.h: a drawing device, with shaders (OpenGL 3.3 or ES 3) or without (Direct3D 9).
//
// 1. Open a device with a gfx_open function, and make buffers and textures on it.
// 2. In each frame: gfx_begin_frame; set the viewport, clear, and set the camera; gfx_draw for each
//    set of triangles; gfx_end_frame.
// 3. gfx_close.
// What gfx_draw draws is unlit. gfx/batch.h gathers triangles for it, and gfx/overlay.h flat
// things. The lit, solid world is a list of meshes: see gfx/world.h.
//
// These hold on every back end, and any conversion is the back end's job:
// - A colour is 0xAARRGGBB, which is BGRA in memory, in vertices, textures and read-backs alike.
// - Pixels count from the top left, with whole numbers at their corners. (Direct3D 9 has them at
//   the centres, so its back end shifts by half a pixel.)
// - A projection maps depth to -1..1. Matrices are column-major. Front faces wind anticlockwise.
// - Texture coordinates run from 0 to 1 across the size asked for. Storage is padded to a power
//   of two out of sight, so a texture that repeats or has mipmaps must be such a size already.
// - A device leaves the floating-point unit as it found it (D3DCREATE_FPU_PRESERVE), because the
//   simulation shares its thread.
// - Buffers, meshes and textures outlast a lost device, except what was captured into a texture.
#pragma once

#include "base/error.h"
#include "base/vec3.h"

typedef struct Gfx Gfx;

typedef struct {
    int x, y, width, height;
} Rect;

typedef struct {
    float m[16];
} Matrix;

typedef struct {
    Vec3 position;
    uint32_t color;
    float uv[2], uv2[2]; // In the first texture, and in the second.
} GfxVertex;

// Handles. Zero is none, which is also what a device gives once it has thousands.
typedef struct {
    int id;
} GfxBuffer;
typedef struct {
    int id;
} GfxTexture;

// What a back end needs from the window system. A window is whatever the caller says it is.
typedef struct {
    void *(*load_gl_function)(const char *name);
    bool (*make_current)(void *context, void *window);
    void (*present)(void *context, void *window);
    void *context;
    void *(*native_window)(void *window); // An HWND.
} GfxPlatform;

// The usual one is OpenGL, or on Windows Direct3D 9 if that does not start.
typedef enum { RENDERER_USUAL, RENDERER_GL, RENDERER_D3D9 } Renderer;

// Of edges, by multisampling. A driver that cannot is no error.
typedef enum { SMOOTH_NEVER, SMOOTH_WITH_GPU, SMOOTH_ALWAYS } Smoothing;

// For Direct3D, which makes its own surfaces. OpenGL's come with the context.
typedef struct {
    Smoothing smoothing;
    bool waits_for_refresh;
} GfxWishes;

// Only on Windows. It uses the adapter that shows the window. NULL on failure.
Gfx *gfx_open_d3d9(const GfxPlatform *platform, void *window, GfxWishes wishes, Error *error);

// Needs a current OpenGL 3.3 or OpenGL ES 3 context with a D24S8 buffer. NULL on failure.
Gfx *gfx_open_gl(const GfxPlatform *platform, Error *error);

// It draws nothing.
Gfx *gfx_open_null(void);

// Frees all that was made on it too.
void gfx_close(Gfx *gfx);

const char *gfx_name(const Gfx *gfx);
bool gfx_is_software(const Gfx *gfx);

// Whether it can draw a world finely, with shaders.
bool gfx_can_shade(const Gfx *gfx);

typedef struct {
    int draws;
    int triangles; // Of worlds, without what only casts shadows.
} GfxCounts;

// In the frame so far.
GfxCounts gfx_counts(const Gfx *gfx);

// A frame goes to one of any number of windows. False while the device is lost: skip the frame.
bool gfx_begin_frame(Gfx *gfx, void *window, int width, int height);
void gfx_end_frame(Gfx *gfx);

// Within a frame: waits until the device has drawn all that it was given.
void gfx_finish(Gfx *gfx);

// Waits until the frame so far is drawn. `pixels` gets the area's rows from the top, opaque.
void gfx_read_pixels(Gfx *gfx, Rect area, uint32_t *pixels);

// The viewport sets the scissor to the same area. Both drawing and clearing keep inside the
// scissor.
void gfx_set_viewport(Gfx *gfx, Rect area);
void gfx_set_scissor(Gfx *gfx, Rect area);

enum { GFX_CLEAR_COLOR = 1, GFX_CLEAR_DEPTH_STENCIL = 2 };
void gfx_clear(Gfx *gfx, int what, uint32_t color);

void gfx_set_camera(Gfx *gfx, const Matrix *projection, const Matrix *view);

// A buffer made with no vertices is dynamic, and can be filled anew as often as needed.
GfxBuffer gfx_buffer_make(Gfx *gfx, const GfxVertex *vertices, int count);
void gfx_buffer_fill(Gfx *gfx, GfxBuffer buffer, const GfxVertex *vertices, int count);
void gfx_buffer_free(Gfx *gfx, GfxBuffer buffer);

typedef struct {
    int width, height;
    const uint32_t *pixels; // Or NULL, for transparent black.
    bool repeats, has_mipmaps;
    bool is_crisp; // Unfiltered, for drawing pixel on pixel.
    bool
        is_thrifty; // Without a GPU, where filtering is most of a pixel's cost: unfiltered far off.
} GfxTextureDesc;

GfxTexture gfx_texture_make(Gfx *gfx, const GfxTextureDesc *desc);
void gfx_texture_free(Gfx *gfx, GfxTexture texture);

// `pixels` holds just the area.
void gfx_texture_update(Gfx *gfx, GfxTexture texture, Rect area, const uint32_t *pixels);

// Copies an area of the frame, of the texture's own size, into it. This is how a view that was
// drawn at a lower resolution gets stretched to its place.
void gfx_texture_capture(Gfx *gfx, GfxTexture texture, Rect area);

typedef enum { BLEND_OPAQUE, BLEND_ALPHA, BLEND_PREMULTIPLIED } GfxBlend;

// Triangles, both sides of them. Left zeroed, a state is off.
typedef struct {
    GfxBuffer buffer;
    int first, count;       // Of its vertices, three to a triangle.
    GfxTexture textures[2]; // Each multiplies the colour.
    GfxBlend blend;
    bool is_hidden_by_solids; // It tests the depth, which it never writes.
    bool is_biased;           // Wins against a surface at the same depth.

    // Premultiplied sprites of one texture. In a fine world, what only adds light is brighter, and
    // each fades within `uv2[0]` metres of the solid behind it.
    bool is_soft;
} GfxDraw;

void gfx_draw(Gfx *gfx, const GfxDraw *draw);
