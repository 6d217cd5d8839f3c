#include "scene/sky.h"

#include "base/random.h"
#include "gfx/batch.h"
#include "gfx/color.h"

// So far beyond the near plane that its depth is all but the cleared value, behind any ground.
#define DOME_M 1000.0f
#define DOME_NEAR_M 0.01f

static GfxVertex sky_vertex(float heading_deg, float elevation_deg, uint32_t color) {
    return (GfxVertex){.position = vec3_scale(vec3_from_angles(heading_deg, elevation_deg), DOME_M),
                       .color = color};
}

static GfxVertex dome_vertex(const Look *look, float heading_deg, float elevation_deg) {
    uint32_t color =
        color_mix(look->horizon, look->zenith, sqrtf(real_fraction(elevation_deg, 3, 50)));
    float toward_sun =
        real_max(vec3_dot(vec3_from_angles(heading_deg, elevation_deg), look->sun), 0);
    color =
        color_mix(color, look->horizon, 0.6f * toward_sun * toward_sun * toward_sun * toward_sun);
    return sky_vertex(heading_deg, elevation_deg, elevation_deg <= 0 ? look->haze : color);
}

static void add_dome(Batch *batch, const Look *look) {
    static const float RINGS_DEG[] = {-90, 0, 3, 6, 11, 18, 30, 50, 90};
    const float step_deg = 15;
    for (int ring = 0; ring + 1 < COUNT_OF(RINGS_DEG); ring++) {
        for (int i = 0; i < 24; i++) {
            float from = step_deg * (float)i;
            batch_quad(batch, (GfxVertex[]){dome_vertex(look, from, RINGS_DEG[ring]),
                                            dome_vertex(look, from + step_deg, RINGS_DEG[ring]),
                                            dome_vertex(look, from + step_deg, RINGS_DEG[ring + 1]),
                                            dome_vertex(look, from, RINGS_DEG[ring + 1])});
        }
    }
}

// An oval that is solid out to `core` of its size, and fades from there.
typedef struct {
    float heading_deg, elevation_deg;
    float width_deg, height_deg, core;
    uint32_t color;
} Blot;

static GfxVertex blot_vertex(const Blot *blot, float around_deg, float reach) {
    float squash = cos_deg(blot->elevation_deg);
    return sky_vertex(blot->heading_deg +
                          reach * blot->width_deg * cos_deg(around_deg) / real_max(squash, 0.2f),
                      blot->elevation_deg + reach * blot->height_deg * sin_deg(around_deg),
                      color_fade(blot->color, reach < 1 ? 1 : 0));
}

static void add_blot(Batch *batch, Blot blot, int sides) {
    for (int i = 0; i < sides; i++) {
        float a = 360 * (float)i / (float)sides;
        float b = 360 * (float)(i + 1) / (float)sides;
        GfxVertex *fan = batch_extend(batch, 3);
        fan[0] = blot_vertex(&blot, a, 0);
        fan[1] = blot_vertex(&blot, a, blot.core);
        fan[2] = blot_vertex(&blot, b, blot.core);
        batch_quad(batch,
                   (GfxVertex[]){blot_vertex(&blot, a, blot.core), blot_vertex(&blot, a, 1),
                                 blot_vertex(&blot, b, 1), blot_vertex(&blot, b, blot.core)});
    }
}

static void add_clouds(Batch *batch, const Look *look) {
    Random random = random_stream(7, 7);
    for (int i = 0; i < look->cloud_count; i++) {
        float heading_deg =
            360 * ((float)i + random_real(&random, 0, 1)) / (float)look->cloud_count;
        float elevation_deg = random_real(&random, 6, 24);
        float width_deg = random_real(&random, 4, 7) + elevation_deg / 4;
        for (int streak = 0; streak < 3; streak++) {
            Blot blot = {.height_deg = width_deg * 0.07f,
                         .core = 0.35f,
                         .color = color_fade(look->clouds, 0.45f)};
            blot.heading_deg = heading_deg + random_real(&random, -width_deg, width_deg) * 0.7f;
            blot.elevation_deg = elevation_deg + (float)streak * blot.height_deg * 0.8f;
            blot.width_deg = width_deg * random_real(&random, 0.6f, 1.2f);
            add_blot(batch, blot, 8);
        }
    }
}

// A flat layer, which thins toward the horizon and is brightest toward the sun.
static GfxVertex cloud_vertex(const Look *look, float heading_deg, float elevation_deg) {
    Vec3 way = vec3_from_angles(heading_deg, elevation_deg);
    float sunward = real_fraction(vec3_dot(way, look->sun), 0.2f, 1);
    uint32_t color = color_mix(color_mix(look->clouds, look->zenith, 0.18f * (1 - sunward)),
                               look->horizon, 0.7f * real_fraction(elevation_deg, 16, 2));
    GfxVertex vertex = sky_vertex(heading_deg, elevation_deg,
                                  color_fade(color, 0.9f * real_fraction(elevation_deg, 2, 9)));
    vertex.uv[0] = 0.17f * way.x / (way.z + 0.1f);
    vertex.uv[1] = 0.17f * way.y / (way.z + 0.1f);
    return vertex;
}

static void add_cloud_layer(Batch *batch, const Look *look) {
    static const float RINGS_DEG[] = {2, 3.5f, 5, 7, 9, 12, 15, 19, 24, 30, 38, 48, 60, 75, 90};
    const float step_deg = 7.5f;
    for (int ring = 0; ring + 1 < COUNT_OF(RINGS_DEG); ring++) {
        for (int i = 0; i < 48; i++) {
            float from = step_deg * (float)i;
            batch_quad(batch,
                       (GfxVertex[]){cloud_vertex(look, from, RINGS_DEG[ring]),
                                     cloud_vertex(look, from + step_deg, RINGS_DEG[ring]),
                                     cloud_vertex(look, from + step_deg, RINGS_DEG[ring + 1]),
                                     cloud_vertex(look, from, RINGS_DEG[ring + 1])});
        }
    }
}

static void add_stars(Batch *batch, const Look *look) {
    Random random = random_stream(9, 9);
    for (int i = 0; i < look->star_count; i++) {
        float heading_deg = random_real(&random, 0, 360);
        float height = random_real(&random, 0, 1);
        float brightness = random_real(&random, 0, 1);
        float elevation_deg = 4 + 70 * height * height;
        float size_deg = 0.07f + 0.07f * brightness * brightness;
        float width_deg = size_deg / cos_deg(elevation_deg);
        uint32_t color = color_fade(i % 3 ? 0xFFDCE8FF : 0xFFFFE8C8, 0.25f + 0.7f * brightness);
        batch_quad(batch, (GfxVertex[]){sky_vertex(heading_deg - width_deg, elevation_deg, color),
                                        sky_vertex(heading_deg, elevation_deg - size_deg, color),
                                        sky_vertex(heading_deg + width_deg, elevation_deg, color),
                                        sky_vertex(heading_deg, elevation_deg + size_deg, color)});
    }
}

static float peak_deg(const Look *look, float heading_deg, int range) {
    Vec3 around = vec3_scale(vec3_from_heading(heading_deg), 3.5f);
    float ridge = 0.5f + 0.55f * noise_at(around.x, around.y, 6, 60 + 7 * range);
    return look->mountain_deg * real_clamp(ridge, 0.1f, 1) * (range ? 0.62f : 1);
}

static void add_mountains(Batch *batch, const Look *look) {
    enum { STEPS = 240 };
    for (int range = 0; range < 2 && look->mountain_deg > 0; range++) {
        uint32_t color = color_mix(look->haze, look->mountains, range ? 1 : 0.55f);
        for (int i = 0; i < STEPS; i++) {
            float a = 360.0f * (float)i / STEPS;
            float b = 360.0f * (float)(i + 1) / STEPS;
            batch_quad(batch,
                       (GfxVertex[]){sky_vertex(a, 0, look->haze), sky_vertex(b, 0, look->haze),
                                     sky_vertex(b, peak_deg(look, b, range), color),
                                     sky_vertex(a, peak_deg(look, a, range), color)});
        }
    }
}

// One that only adds light makes it bright enough to bloom.
static void add_sun(Batch *batch, const Look *look, bool is_glare) {
    Blot disc = {.heading_deg = vec3_heading(look->sun),
                 .elevation_deg = vec3_elevation(look->sun),
                 .width_deg = 1.7f,
                 .height_deg = 1.7f,
                 .core = 0.8f,
                 .color = 0xFFFFFDF0};
    Blot halo = disc;
    halo.width_deg = halo.height_deg = 8;
    halo.core = 0.05f;
    halo.color = color_fade(color_mix(look->sunlight, 0xFFFFF4D8, 0.6f), 0.5f);
    int first = batch->count;
    if (!is_glare)
        add_blot(batch, halo, 16);
    add_blot(batch, disc, 20);
    for (int i = first; is_glare && i < batch->count; i++)
        batch->vertices[i].color = batch->vertices[i].color >> 24 ? look->sunlight & 0xFFFFFF : 0;
}

// What has been added since the last layer.
static void end_layer(Sky *sky, const Batch *batch, GfxBlend blend, GfxTexture texture) {
    const GfxDraw *last = sky->layer_count ? &sky->layers[sky->layer_count - 1] : &(GfxDraw){0};
    int first = last->first + last->count;
    sky->layers[sky->layer_count++] = (GfxDraw){.first = first,
                                                .count = batch->count - first,
                                                .textures = {texture},
                                                .blend = blend,
                                                .is_hidden_by_solids = true};
}

void sky_build(Sky *sky, Textures *textures) {
    const Look *look = textures->look;
    bool has_layer = textures->are_large && look->cloud_count > 0;
    Arena scratch = {0};
    Batch batch = {.arena = &scratch};
    *sky = (Sky){0};
    add_dome(&batch, look);
    end_layer(sky, &batch, BLEND_OPAQUE, (GfxTexture){0});
    add_stars(&batch, look);
    add_sun(&batch, look, false);
    if (!has_layer)
        add_clouds(&batch, look);
    end_layer(sky, &batch, BLEND_ALPHA, (GfxTexture){0});
    if (textures->are_large)
        add_sun(&batch, look, true);
    end_layer(sky, &batch, BLEND_PREMULTIPLIED, (GfxTexture){0});
    if (has_layer)
        add_cloud_layer(&batch, look);
    end_layer(sky, &batch, BLEND_ALPHA,
              textures_get(textures, has_layer ? TEXTURE_CLOUDS : TEXTURE_NONE));
    add_mountains(&batch, look);
    end_layer(sky, &batch, BLEND_OPAQUE, (GfxTexture){0});
    sky->buffer = gfx_buffer_make(textures->gfx, batch.vertices, batch.count);
    arena_free(&scratch);
}

void sky_draw(const Sky *sky, Gfx *gfx, const Camera *camera) {
    Camera centered = *camera;
    centered.eye = (Vec3){0};
    camera_apply(&centered, gfx, DOME_NEAR_M, 2 * DOME_M);
    for (int i = 0; i < sky->layer_count; i++) {
        GfxDraw draw = sky->layers[i];
        draw.buffer = sky->buffer;
        gfx_draw(gfx, &draw);
    }
}
