// gfx/gfx.h: a small drawing device, kept inside Direct3D 9's fixed-function feature set.
//
// 1. Open a device with a gfx_open function, and make buffers and textures on it.
// 2. In each frame: gfx_begin_frame; set the viewport, clear, and set the camera and atmosphere;
//    gfx_draw for each set of triangles; gfx_end_frame.
// 3. gfx_close.
// gfx/batch.h gathers triangles into one draw, and gfx/overlay.h draws flat things on top.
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
// - Buffers and textures outlast a lost device, except what was captured into a texture.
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
    Vec3 position, normal;
    uint32_t color;
    float uv[2], uv2[2]; // In the first texture, and in the second.
} GfxVertex;

// Handles. Zero is none.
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

typedef enum { RENDERER_GL, RENDERER_D3D9 } Renderer;
#ifdef _WIN32
#define USUAL_RENDERER RENDERER_D3D9
#else
#define USUAL_RENDERER RENDERER_GL
#endif

// For Direct3D, which makes its own surfaces. OpenGL's come with the context.
typedef struct {
    bool is_smooth, waits_for_refresh;
} GfxWishes;

// Only on Windows. It uses the adapter that shows the window. NULL on failure.
Gfx *gfx_open_d3d9(const GfxPlatform *platform, void *window, GfxWishes wishes, Error *error);

// Needs a current OpenGL 2.1 context with a D24S8 buffer. NULL on failure.
Gfx *gfx_open_gl(const GfxPlatform *platform, Error *error);

// It draws nothing.
Gfx *gfx_open_null(void);

// Frees its buffers and textures too.
void gfx_close(Gfx *gfx);

const char *gfx_name(const Gfx *gfx);
bool gfx_is_software(const Gfx *gfx);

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

enum { GFX_LIGHTS = 2 };
typedef struct {
    uint32_t ambient; // A colour, as are `color` and `fog`.
    struct {
        Vec3 toward; // In the world.
        uint32_t color;
    } lights[GFX_LIGHTS];
    uint32_t fog;
    float fog_start, fog_end; // Distances from the eye: clear, and all fog.
} GfxAtmosphere;

// Set the camera first.
void gfx_set_camera(Gfx *gfx, const Matrix *projection, const Matrix *view);
void gfx_set_atmosphere(Gfx *gfx, const GfxAtmosphere *atmosphere);

// A buffer made with no vertices is dynamic, and can be filled anew as often as needed.
GfxBuffer gfx_buffer_make(Gfx *gfx, const GfxVertex *vertices, int count);
void gfx_buffer_fill(Gfx *gfx, GfxBuffer buffer, const GfxVertex *vertices, int count);
void gfx_buffer_free(Gfx *gfx, GfxBuffer buffer);

typedef struct {
    int width, height;
    const uint32_t *pixels; // Or NULL, for transparent black.
    bool repeats, has_mipmaps;
    bool is_crisp; // Unfiltered, for drawing pixel on pixel.
} GfxTextureDesc;

GfxTexture gfx_texture_make(Gfx *gfx, const GfxTextureDesc *desc);
void gfx_texture_free(Gfx *gfx, GfxTexture texture);

// `pixels` holds just the area.
void gfx_texture_update(Gfx *gfx, GfxTexture texture, Rect area, const uint32_t *pixels);

// Copies an area of the frame, of the texture's own size, into it. This is how a view that was
// drawn at a lower resolution gets stretched to its place.
void gfx_texture_capture(Gfx *gfx, GfxTexture texture, Rect area);

typedef enum { BLEND_OPAQUE, BLEND_ALPHA, BLEND_PREMULTIPLIED, BLEND_NO_COLOR } GfxBlend;
typedef enum { DEPTH_OFF, DEPTH_READ, DEPTH_READ_WRITE } GfxDepth;

// With a mark, drawing leaves it in the stencil. Avoiding one, it skips the pixels that have it.
typedef struct {
    uint8_t value;
    bool marks, avoids;
} GfxStencil;

// Triangles. Left zeroed, a state is off.
typedef struct {
    GfxBuffer buffer;
    int first, count;       // Of its vertices, three to a triangle.
    const Matrix *model;    // It may turn and move, but not scale.
    GfxTexture textures[2]; // Each multiplies the colour.
    GfxBlend blend;
    GfxDepth depth;
    GfxStencil stencil;
    bool is_lit, is_fogged;
    bool culls_back;
    bool cuts_out;  // Drops what is less than half opaque.
    bool is_biased; // Wins against a surface at the same depth.
} GfxDraw;

void gfx_draw(Gfx *gfx, const GfxDraw *draw);
