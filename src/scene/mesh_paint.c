#include "scene/mesh_paint.h"

#include <stb/stb_image.h>

#include "gfx/color.h"
#include "scene/materials.h"

enum { SAMPLES_ON_A_SIDE = 4, LONGEST_SIDE = 8192, MOST_PIXELS = 256 << 20 };

typedef struct {
    int width, height;
    uint8_t *rgba; // Rows from the top.
} Picture;

typedef struct {
    Content *content;
    const Mesh *mesh;
    const Material *materials;
    const MountedFile **files; // Of each material's picture, or NULL.
    uint32_t *colors;
    int pixels_left;
} Painter;

// The picture repeats, and v runs upward. A point on its far edge is still on this copy.
static const uint8_t *pixel_at(const Picture *picture, const float uv[2]) {
    int at[2];
    for (int i = 0; i < 2; i++) {
        int size = i == 0 ? picture->width : picture->height;
        float share = uv[i] == 1 ? 1 : uv[i] - floorf(uv[i]);
        at[i] = int_clamp((int)(share * (float)size), 0, size - 1);
    }
    return picture->rgba +
           4 * ((size_t)(picture->height - 1 - at[1]) * (size_t)picture->width + (size_t)at[0]);
}

// What can be seen through counts for little, so a leaf does not take its background's colour.
static Vec3 mean_over(const Picture *picture, const Material *material, const Triangle *triangle) {
    Vec3 sum = {0};
    float total = 0;
    for (int row = 0; row < SAMPLES_ON_A_SIDE; row++) {
        for (int column = 0; row + column < SAMPLES_ON_A_SIDE; column++) {
            float b = ((float)row + 1.0f / 3) / SAMPLES_ON_A_SIDE;
            float c = ((float)column + 1.0f / 3) / SAMPLES_ON_A_SIDE;
            float uv[2];
            for (int i = 0; i < 2; i++) {
                float first = triangle->uv[0][i];
                float own =
                    first + b * (triangle->uv[1][i] - first) + c * (triangle->uv[2][i] - first);
                uv[i] = own * material->picture_scale[i] + material->picture_offset[i];
            }
            const uint8_t *pixel = pixel_at(picture, uv);
            float weight = 0.01f + (float)pixel[3];
            sum = vec3_along(sum, (Vec3){pixel[0], pixel[1], pixel[2]}, weight);
            total += weight;
        }
    }
    return vec3_scale(sum, 1 / (255 * total));
}

// The caller frees its pixels with stbi_image_free.
static bool decode(Painter *painter, Bytes bytes, Picture *out, Error *error) {
    int size = (int)bytes.size;
    if (!stbi_info_from_memory(bytes.data, size, &out->width, &out->height, NULL))
        return FAIL(error, "it is no PNG, JPEG, BMP or TGA picture; save it as one");
    if (out->width > LONGEST_SIDE || out->height > LONGEST_SIDE || out->height < -LONGEST_SIDE)
        return FAIL(error, "it is larger than the limit of %d pixels on a side", LONGEST_SIDE);
    if (painter->pixels_left <= 0)
        return FAIL(error, "a model's pictures have at most %d million pixels", MOST_PIXELS >> 20);
    out->rgba = stbi_load_from_memory(bytes.data, size, &out->width, &out->height, NULL, 4);
    if (!out->rgba || out->width < 1 || out->height < 1)
        return FAIL(error, "the picture is damaged; save it again");
    painter->pixels_left -= out->width * out->height;
    return true;
}

// For every material that has this picture, so that it is decoded only once.
static bool paint_from(Painter *painter, const Place *place, Error *error) {
    Content *content = painter->content;
    const Mesh *mesh = painter->mesh;
    Bytes bytes;
    Picture picture = {0};
    Error trouble;
    if (!cache_read(content->cache, place, &bytes, error))
        return false;
    bool is_decoded = decode(painter, bytes, &picture, &trouble);
    if (!is_decoded)
        content_warn(content, "%s: %s", place->path, trouble.text);
    for (int i = 0; is_decoded && i < mesh->count; i++) {
        const Triangle *triangle = &mesh->triangles[i];
        if (triangle->has_uv && triangle->material != NONE &&
            painter->files[triangle->material] == place->file)
            painter->colors[i] = color_make(
                mean_over(&picture, &painter->materials[triangle->material], triangle), 1);
    }
    stbi_image_free(picture.rgba);
    return true;
}

static bool paint_from_pictures(Painter *painter, Arena *arena, Error *error) {
    int count = painter->mesh->material_count;
    Place *places = ARENA_NEW(arena, Place, count);
    KeyTable firsts = {.arena = arena};
    for (int i = 0; i < count; i++) {
        const Material *material = &painter->materials[i];
        if (!material->picture)
            continue;
        if (materials_find_file(&painter->content->cache->mounts, &material->library,
                                material->picture, &places[i]))
            painter->files[i] = places[i].file;
        else
            content_warn(painter->content,
                         "%s: its picture '%.200s' is missing; put that file beside it",
                         material->library.path, material->picture);
    }
    for (int i = 0; i < count; i++)
        if (painter->files[i] && keys_claim(&firsts, painter->files[i]->folded, i) == i &&
            !paint_from(painter, &places[i], error))
            return false;
    return true;
}

bool mesh_paint(Content *content, const Place *model, const Mesh *mesh, Arena *arena,
                uint32_t **out, Error *error) {
    Material *materials;
    if (!materials_load(content, model, mesh, arena, &materials, error))
        return false;
    Painter painter = {.content = content,
                       .mesh = mesh,
                       .materials = materials,
                       .files = ARENA_NEW(arena, const MountedFile *, mesh->material_count),
                       .colors = ARENA_NEW(arena, uint32_t, mesh->count),
                       .pixels_left = MOST_PIXELS};
    for (int i = 0; i < mesh->count; i++) {
        const Triangle *triangle = &mesh->triangles[i];
        int material = triangle->material == NONE ? mesh->material_count : triangle->material;
        painter.colors[i] =
            color_make(triangle->has_color ? triangle->color : materials[material].color, 1);
    }
    *out = painter.colors;
    return paint_from_pictures(&painter, arena, error);
}
