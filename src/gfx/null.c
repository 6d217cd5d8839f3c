// A back end that draws nothing, to measure everything but the driver.
#include "gfx/backend.h"

static bool begin_frame(Gfx *gfx MAYBE_UNUSED) {
    return true;
}

// NOLINTBEGIN(misc-unused-parameters,readability-non-const-parameter)
#pragma GCC diagnostic ignored "-Wunused-parameter"
static void do_nothing(Gfx *gfx) {
}
static void read_pixels(Gfx *gfx, Rect area, uint32_t *pixels) {
}
static void set_area(Gfx *gfx, Rect area) {
}
static void clear(Gfx *gfx, int what, uint32_t color) {
}
static void set_camera(Gfx *gfx, const Matrix *projection, const Matrix *view) {
}
static void fill(Gfx *gfx, BufferSlot *slot, const GfxVertex *vertices, int count,
                 bool is_dynamic) {
}
static void free_buffer(Gfx *gfx, BufferSlot *slot) {
}
static void make_texture(Gfx *gfx, TextureSlot *slot, const GfxTextureDesc *desc) {
}
static void free_texture(Gfx *gfx, TextureSlot *slot) {
}
static void update(Gfx *gfx, TextureSlot *slot, Rect area, const uint32_t *pixels) {
}
static void capture(Gfx *gfx, TextureSlot *slot, Rect area) {
}
static void draw(Gfx *gfx, const GfxDraw *what) {
}
static void make_mesh(Gfx *gfx, MeshSlot *slot, const GfxMeshVertex *vertices,
                      const uint32_t *indexes) {
}
static void free_mesh(Gfx *gfx, MeshSlot *slot) {
}
static void draw_layer(Gfx *gfx, GfxLayer layer) {
}
// NOLINTEND(misc-unused-parameters,readability-non-const-parameter)

Gfx *gfx_open_null(void) {
    static const GfxBackend BACKEND = {.begin_frame = begin_frame,
                                       .end_frame = do_nothing,
                                       .read_pixels = read_pixels,
                                       .set_viewport = set_area,
                                       .set_scissor = set_area,
                                       .clear = clear,
                                       .set_camera = set_camera,
                                       .buffer_fill = fill,
                                       .buffer_free = free_buffer,
                                       .texture_make = make_texture,
                                       .texture_free = free_texture,
                                       .texture_update = update,
                                       .texture_capture = capture,
                                       .draw = draw,
                                       .mesh_make = make_mesh,
                                       .mesh_free = free_mesh,
                                       .world_begin = do_nothing,
                                       .world_draw = draw_layer,
                                       .world_end = do_nothing};
    Arena arena = {0};
    Gfx *gfx = ARENA_NEW(&arena, Gfx, 1);
    gfx->arena = arena;
    gfx->backend = &BACKEND;
    gfx->can_shade = true;
    return gfx;
}
