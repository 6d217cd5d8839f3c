#include "gfx/batch.h"

#include <string.h>

GfxVertex *batch_extend(Batch *batch, int count) {
    if (batch->count + count > batch->capacity) {
        batch->capacity = int_max(2 * (batch->count + count), 1024);
        GfxVertex *larger = ARENA_NEW(batch->arena, GfxVertex, batch->capacity);
        if (batch->count)
            memcpy(larger, batch->vertices, (size_t)batch->count * sizeof *larger);
        batch->vertices = larger;
    }
    batch->count += count;
    return batch->vertices + batch->count - count;
}

void batch_quad(Batch *batch, const GfxVertex corners[4]) {
    static const int ORDER[] = {0, 1, 2, 0, 2, 3};
    GfxVertex *vertices = batch_extend(batch, COUNT_OF(ORDER));
    for (int i = 0; i < COUNT_OF(ORDER); i++)
        vertices[i] = corners[ORDER[i]];
}

void batch_flush(Batch *batch, Gfx *gfx, GfxDraw states) {
    if (batch->count == 0)
        return;
    if (!batch->buffer.id)
        batch->buffer = gfx_buffer_make(gfx, NULL, 0);
    gfx_buffer_fill(gfx, batch->buffer, batch->vertices, batch->count);
    states.buffer = batch->buffer;
    states.count = batch->count;
    gfx_draw(gfx, &states);
    batch->count = 0;
}

void batch_free(Batch *batch, Gfx *gfx) {
    gfx_buffer_free(gfx, batch->buffer);
    batch->buffer = (GfxBuffer){0};
}
