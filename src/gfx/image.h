// gfx/image.h: pictures in memory, reading them, and writing them as PNG.
#pragma once

#include "base/arena.h"
#include "base/error.h"

typedef struct {
    int width, height;
    uint32_t *pixels; // Rows from the top.
} Image;

Image image_make(Arena *arena, int width, int height);

// From a PNG, JPEG, BMP or TGA file. Each side is brought to a power of two, of at most `longest`.
// The file's own pixels are taken from `pixels_left`. An error gives only the cause.
bool image_decode_texture(Bytes bytes, int longest, int *pixels_left, Arena *arena, Image *out,
                          Error *error);

// Without its alpha. The bytes are empty if it cannot be encoded.
Bytes image_encode_png(Image image, Arena *arena);
bool image_save_png(Image image, const char *path, Error *error);
