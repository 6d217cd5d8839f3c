// gfx/image.h: pictures in memory, and writing them as PNG.
#pragma once

#include "base/arena.h"
#include "base/error.h"

typedef struct {
    int width, height;
    uint32_t *pixels; // Rows from the top.
} Image;

Image image_make(Arena *arena, int width, int height);

// Without its alpha. The bytes are empty if it cannot be encoded.
Bytes image_encode_png(Image image, Arena *arena);
bool image_save_png(Image image, const char *path, Error *error);
