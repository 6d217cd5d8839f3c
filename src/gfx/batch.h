// gfx/batch.h: triangles gathered on the processor, to be drawn in one call.
#pragma once

#include "base/arena.h"
#include "gfx/gfx.h"

// Zero all but the arena. Its memory is kept from one frame to the next.
typedef struct {
    Arena *arena;
    GfxVertex *vertices;
    int count, capacity;
    GfxBuffer buffer;
} Batch;

// Room for some more vertices, which the caller fills.
GfxVertex *batch_extend(Batch *batch, int count);

// The corners go round the quad.
void batch_quad(Batch *batch, const GfxVertex corners[4]);

// Draws all that it holds with the given states, and empties it.
void batch_flush(Batch *batch, Gfx *gfx, GfxDraw states);

void batch_free(Batch *batch, Gfx *gfx);
