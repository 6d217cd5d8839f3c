#include "scene/portrait.h"

#include "gfx/camera.h"
#include "gfx/color.h"

enum { FINER = 2 }; // It is drawn this much larger and reduced, to smooth its edges.

typedef struct {
    Image image;
    float *depths;
} Raster;

static float side_of(Vec3 a, Vec3 b, float x, float y) {
    return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
}

// The corners are in pixels, with the depth as z.
static void fill(Raster *raster, const Vec3 c[3], uint32_t color) {
    float area = side_of(c[0], c[1], c[2].x, c[2].y);
    int left = int_max((int)real_min(c[0].x, real_min(c[1].x, c[2].x)), 0);
    int right = int_min((int)real_max(c[0].x, real_max(c[1].x, c[2].x)), raster->image.width - 1);
    int top = int_max((int)real_min(c[0].y, real_min(c[1].y, c[2].y)), 0);
    int bottom = int_min((int)real_max(c[0].y, real_max(c[1].y, c[2].y)), raster->image.height - 1);
    for (int y = top; y <= bottom && fabsf(area) > 1e-3f; y++) {
        for (int x = left; x <= right; x++) {
            float first = side_of(c[1], c[2], (float)x, (float)y) / area;
            float second = side_of(c[2], c[0], (float)x, (float)y) / area;
            float depth = first * c[0].z + second * c[1].z + (1 - first - second) * c[2].z;
            int at = y * raster->image.width + x;
            if (first >= 0 && second >= 0 && first + second <= 1.0001f &&
                depth < raster->depths[at]) {
                raster->depths[at] = depth;
                raster->image.pixels[at] = color;
            }
        }
    }
}

static Vec3 into_view(const Camera *camera, Vec3 point) {
    return (Vec3){vec3_dot(point, camera->right), -vec3_dot(point, camera->up),
                  vec3_dot(point, camera->forward)};
}

// A picture gives a face the colour at its middle.
static uint32_t shade(const Face *face, uint32_t team) {
    uint32_t color =
        color_light(face->colors[0], color_rgb(face->skin.is_team ? team : 0xFFFFFFFF));
    float light = 0.62f + 0.6f * real_max(vec3_dot(face->normal, vec3_from_angles(20, 55)), 0);
    if (face->skin.own && face->skin.own->picture) {
        Image image = face->skin.own->picture->image;
        float middle[2];
        for (int i = 0; i < 2; i++)
            middle[i] = real_cycle(
                real_clamp((face->uv[0][i] + face->uv[1][i] + face->uv[2][i]) / 3, -1e6f, 1e6f));
        color = color_light(
            color,
            color_rgb(
                image.pixels[(int)(middle[1] * (float)image.height) % image.height * image.width +
                             (int)(middle[0] * (float)image.width) % image.width]));
    }
    return face->skin.finish == FINISH_GLOW ? color : color_scale(color, light);
}

static Image reduce(Image fine, Arena *arena) {
    Image image = image_make(arena, fine.width / FINER, fine.height / FINER);
    for (int i = 0; i < image.width * image.height; i++) {
        const uint32_t *first =
            &fine.pixels[FINER * (i / image.width * fine.width + i % image.width)];
        Vec3 sum = {0};
        for (int k = 0; k < FINER * FINER; k++)
            sum = vec3_add(sum, color_rgb(first[k / FINER * fine.width + k % FINER]));
        image.pixels[i] = color_make(vec3_scale(sum, 1.0f / (FINER * FINER)), 1);
    }
    return image;
}

Image portrait_draw(const Model *model, int width, int height, uint32_t team, uint32_t background,
                    Arena *arena) {
    const FaceList *list = &model->levels[0];
    Camera camera = camera_make((Vec3){0}, -128, -22, 1, 1);
    Vec3 low = {1e9f, 1e9f, 0};
    Vec3 high = {-1e9f, -1e9f, 0};
    for (int i = 0; i < 3 * list->count; i++) {
        Vec3 at = into_view(&camera, list->faces[i / 3].corners[i % 3]);
        low = (Vec3){real_min(low.x, at.x), real_min(low.y, at.y), 0};
        high = (Vec3){real_max(high.x, at.x), real_max(high.y, at.y), 0};
    }
    Raster raster = {.image = image_make(arena, FINER * width, FINER * height),
                     .depths = ARENA_NEW(arena, float, FINER *FINER *width *height)};
    for (int i = 0; i < FINER * FINER * width * height; i++) {
        raster.image.pixels[i] = background;
        raster.depths[i] = 1e9f;
    }
    Vec3 middle = {(float)raster.image.width / 2, (float)raster.image.height / 2, 0};
    float scale = 1.8f * real_min(middle.x / real_max(high.x - low.x, 0.01f),
                                  middle.y / real_max(high.y - low.y, 0.01f));
    FOR_EACH(const Face, face, list->faces, list->count) {
        if (vec3_dot(face->normal, camera.forward) >= 0 || face->skin.finish == FINISH_DECAL)
            continue;
        Vec3 corners[3];
        for (int i = 0; i < 3; i++)
            corners[i] = vec3_along(
                middle, vec3_sub(into_view(&camera, face->corners[i]), vec3_lerp(low, high, 0.5f)),
                scale);
        fill(&raster, corners, shade(face, team));
    }
    return reduce(raster.image, arena);
}
