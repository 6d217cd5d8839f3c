#include "gfx/backend.h"

#include <assert.h>

void gfx_close(Gfx *gfx) {
    if (!gfx)
        return;
    for (int id = 1; id < GFX_MAX_BUFFERS; id++)
        gfx_buffer_free(gfx, (GfxBuffer){id});
    for (int id = 1; id < GFX_MAX_MESHES; id++)
        gfx_mesh_free(gfx, (GfxMesh){id});
    for (int id = 1; id < GFX_MAX_TEXTURES; id++)
        gfx_texture_free(gfx, (GfxTexture){id});
    if (gfx->backend->close)
        gfx->backend->close(gfx);
    Arena arena = gfx->arena;
    arena_free(&arena);
}

const char *gfx_name(const Gfx *gfx) {
    return gfx->name;
}

bool gfx_is_software(const Gfx *gfx) {
    return gfx->is_software;
}

bool gfx_can_shade(const Gfx *gfx) {
    return gfx->can_shade;
}

GfxCounts gfx_counts(const Gfx *gfx) {
    return gfx->counts;
}

bool gfx_begin_frame(Gfx *gfx, void *window, int width, int height) {
    gfx->window = window;
    gfx->width = width;
    gfx->height = height;
    gfx->counts = (GfxCounts){0};
    if (!gfx->backend->begin_frame(gfx))
        return false;
    gfx_set_viewport(gfx, (Rect){0, 0, width, height});
    return true;
}

void gfx_end_frame(Gfx *gfx) {
    gfx->backend->end_frame(gfx);
}

void gfx_finish(Gfx *gfx) {
    gfx->backend->read_pixels(gfx, (Rect){0, 0, 1, 1}, &(uint32_t){0});
}

void gfx_read_pixels(Gfx *gfx, Rect area, uint32_t *pixels) {
    gfx->backend->read_pixels(gfx, area, pixels);
    for (int i = 0; i < area.width * area.height; i++)
        pixels[i] |= 0xFF000000u;
}

void gfx_set_viewport(Gfx *gfx, Rect area) {
    gfx->backend->set_viewport(gfx, area);
    gfx_set_scissor(gfx, area);
}

void gfx_set_scissor(Gfx *gfx, Rect area) {
    gfx->backend->set_scissor(gfx, area);
}

void gfx_clear(Gfx *gfx, int what, uint32_t color) {
    gfx->backend->clear(gfx, what, color);
}

void gfx_set_camera(Gfx *gfx, const Matrix *projection, const Matrix *view) {
    gfx->backend->set_camera(gfx, projection, view);
}

GfxBuffer gfx_buffer_make(Gfx *gfx, const GfxVertex *vertices, int count) {
    int id = 1;
    while (id < GFX_MAX_BUFFERS - 1 && gfx->buffers[id].is_used)
        id++;
    assert(!gfx->buffers[id].is_used);
    gfx->buffers[id] = (BufferSlot){.is_used = true};
    gfx->backend->buffer_fill(gfx, &gfx->buffers[id], vertices, count, count == 0);
    return (GfxBuffer){id};
}

void gfx_buffer_fill(Gfx *gfx, GfxBuffer buffer, const GfxVertex *vertices, int count) {
    gfx->backend->buffer_fill(gfx, &gfx->buffers[buffer.id], vertices, count, true);
}

void gfx_buffer_free(Gfx *gfx, GfxBuffer buffer) {
    BufferSlot *slot = &gfx->buffers[buffer.id];
    if (slot->is_used)
        gfx->backend->buffer_free(gfx, slot);
    slot->is_used = false;
}

static int power_of_two_from(int size) {
    int power = 1;
    while (power < size)
        power *= 2;
    return power;
}

GfxTexture gfx_texture_make(Gfx *gfx, const GfxTextureDesc *desc) {
    int id = 1;
    while (id < GFX_MAX_TEXTURES && gfx->textures[id].is_used)
        id++;
    if (id == GFX_MAX_TEXTURES)
        return (GfxTexture){0};
    TextureSlot *slot = &gfx->textures[id];
    GfxTextureDesc padded = *desc;
    padded.width = power_of_two_from(desc->width);
    padded.height = power_of_two_from(desc->height);
    assert(!(desc->repeats || desc->has_mipmaps) ||
           (padded.width == desc->width && padded.height == desc->height));
    *slot = (TextureSlot){.is_used = true,
                          .native = 0,
                          .width = desc->width,
                          .height = desc->height,
                          .stored_width = padded.width,
                          .stored_height = padded.height};

    // The padding repeats the edge, so that filtering there brings in nothing new.
    Arena scratch = {0};
    uint32_t *pixels = ARENA_NEW(&scratch, uint32_t, padded.width * padded.height);
    for (int y = 0; desc->pixels && y < padded.height; y++)
        for (int x = 0; x < padded.width; x++)
            pixels[y * padded.width + x] = desc->pixels[int_min(y, desc->height - 1) * desc->width +
                                                        int_min(x, desc->width - 1)];
    padded.pixels = pixels;
    gfx->backend->texture_make(gfx, slot, &padded);
    arena_free(&scratch);
    return (GfxTexture){id};
}

void gfx_texture_free(Gfx *gfx, GfxTexture texture) {
    TextureSlot *slot = &gfx->textures[texture.id];
    if (slot->is_used)
        gfx->backend->texture_free(gfx, slot);
    slot->is_used = false;
}

void gfx_texture_update(Gfx *gfx, GfxTexture texture, Rect area, const uint32_t *pixels) {
    if (texture.id)
        gfx->backend->texture_update(gfx, &gfx->textures[texture.id], area, pixels);
}

void gfx_texture_capture(Gfx *gfx, GfxTexture texture, Rect area) {
    if (texture.id)
        gfx->backend->texture_capture(gfx, &gfx->textures[texture.id], area);
}

void gfx_draw(Gfx *gfx, const GfxDraw *draw) {
    if (gfx->world)
        gfx->counts.triangles += draw->count / 3;
    if (draw->count > 0)
        gfx->backend->draw(gfx, draw);
}
