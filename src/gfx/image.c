#include "gfx/image.h"

#include <stb/stb_image.h>
#include <stb/stb_image_resize.h>
#include <stb/stb_image_write.h>
#include <string.h>

#include "base/bytes.h"
#include "base/scalar.h"
#include "os/os.h"

enum { LONGEST_SIDE = 8192 };

Image image_make(Arena *arena, int width, int height) {
    return (Image){.width = width,
                   .height = height,
                   .pixels = arena_alloc(arena, (size_t)width * (size_t)height, sizeof(uint32_t))};
}

static int texture_side(int side, int longest) {
    int power = 1;
    while (power < side && power < longest)
        power *= 2;
    return power;
}

bool image_decode_texture(Bytes bytes, int longest, int *pixels_left, Arena *arena, Image *out,
                          Error *error) {
    int size = (int)bytes.size;
    int width;
    int height;
    if (size == 0 || !stbi_info_from_memory(bytes.data, size, &width, &height, NULL))
        return FAIL(error, "it is no PNG, JPEG, BMP or TGA picture; save it as one");
    if (width > LONGEST_SIDE || height > LONGEST_SIDE || height < -LONGEST_SIDE)
        return FAIL(error, "it is larger than the limit of %d pixels on a side", LONGEST_SIDE);
    if (*pixels_left <= 0)
        return FAIL(error, "the pictures before it have too many pixels already");
    *pixels_left -= width * (height < 0 ? -height : height); // A damaged one takes as long.
    uint8_t *rgba = stbi_load_from_memory(bytes.data, size, &width, &height, NULL, 4);
    bool ok = rgba && width > 0 && height > 0;
    if (ok) {
        *out = image_make(arena, texture_side(width, longest), texture_side(height, longest));
        uint8_t *fitted = (uint8_t *)out->pixels;
        if (out->width == width && out->height == height)
            memcpy(fitted, rgba, 4 * (size_t)width * (size_t)height);
        else
            ok = stbir_resize_uint8(rgba, width, height, 0, fitted, out->width, out->height, 0, 4);
        for (int i = 0; i < out->width * out->height; i++, fitted += 4)
            out->pixels[i] = (uint32_t)fitted[3] << 24 | (uint32_t)fitted[0] << 16 |
                             (uint32_t)fitted[1] << 8 | fitted[2];
    }
    stbi_image_free(rgba);
    return ok || FAIL(error, "the picture is damaged; save it again");
}

static void append(void *writer, void *data, int size) {
    write_bytes(writer, data, (size_t)size);
}

Bytes image_encode_png(Image image, Arena *arena) {
    size_t count = (size_t)image.width * (size_t)image.height;
    uint8_t *rgb = arena_alloc(arena, count, 3);
    for (size_t i = 0; i < count; i++)
        for (size_t channel = 0; channel < 3; channel++)
            rgb[3 * i + channel] = (uint8_t)(image.pixels[i] >> (16 - 8 * channel));
    Writer png = {.arena = arena};
    stbi_write_png_to_func(append, &png, image.width, image.height, 3, rgb, 0);
    return writer_bytes(&png);
}

bool image_save_png(Image image, const char *path, Error *error) {
    Arena scratch = {0};
    Bytes png = image_encode_png(image, &scratch);
    bool ok = png.size > 0 ? os_replace_file(path, png, error)
                           : FAIL(error, "%s: cannot encode the picture", path);
    arena_free(&scratch);
    return ok;
}
