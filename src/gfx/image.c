#include "gfx/image.h"

#include <stb/stb_image_write.h>

#include "base/bytes.h"
#include "os/os.h"

Image image_make(Arena *arena, int width, int height) {
    return (Image){.width = width,
                   .height = height,
                   .pixels = arena_alloc(arena, (size_t)width * (size_t)height, sizeof(uint32_t))};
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
