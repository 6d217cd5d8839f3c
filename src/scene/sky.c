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
    float ridge = 0.5f + 0.55f * noise_at(around.x, around.y, 4, 60 + 7 * range);
    return look->mountain_deg * real_clamp(ridge, 0.1f, 1) * (range ? 0.62f : 1);
}

static void add_mountains(Batch *batch, const Look *look) {
    enum { STEPS = 120 };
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

void sky_build(Sky *sky, Gfx *gfx, const Look *look) {
    Arena scratch = {0};
    Batch batch = {.arena = &scratch};
    add_dome(&batch, look);
    sky->solid_count = batch.count;
    add_stars(&batch, look);
    Blot sun = {.heading_deg = vec3_heading(look->sun),
                .elevation_deg = vec3_elevation(look->sun),
                .width_deg = 8,
                .height_deg = 8,
                .core = 0.05f,
                .color = 0x90FFF4D8};
    add_blot(&batch, sun, 16);
    add_blot(&batch,
             (Blot){.heading_deg = sun.heading_deg,
                    .elevation_deg = sun.elevation_deg,
                    .width_deg = 1.7f,
                    .height_deg = 1.7f,
                    .core = 0.8f,
                    .color = 0xFFFFFDF0},
             20);
    add_clouds(&batch, look);
    sky->blended_count = batch.count - sky->solid_count;
    add_mountains(&batch, look);
    sky->mountain_count = batch.count - sky->solid_count - sky->blended_count;
    sky->buffer = gfx_buffer_make(gfx, batch.vertices, batch.count);
    arena_free(&scratch);
}

void sky_draw(const Sky *sky, Gfx *gfx, const Camera *camera) {
    Camera centered = *camera;
    centered.eye = (Vec3){0};
    camera_apply(&centered, gfx, DOME_NEAR_M, 2 * DOME_M);
    int counts[] = {sky->solid_count, sky->blended_count, sky->mountain_count};
    GfxDraw draw = {.buffer = sky->buffer, .depth = DEPTH_READ};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        draw.first += draw.count;
        draw.count = counts[i];
        draw.blend = i == 1 ? BLEND_ALPHA : BLEND_OPAQUE;
        gfx_draw(gfx, &draw);
    }
}
