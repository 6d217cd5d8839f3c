// Walls, and the fronts of buildings in a city that is being fought over. Glass is left clear.
#include "scene/paint/painters.h"

// Rain stains, and the pits that bullets leave.
static float weathering(float u, float v, int pit_cells) {
    Scatter pit = scatter_at(u, v, pit_cells, 4);
    bool is_pitted =
        pit.chance < 0.5f * wave(u, v, 4, 6) && pit.nearest < 0.14f + 0.4f * pit.chance;
    return 0.055f * waves(u, v, 4, 1) + 0.05f * (speckle(u, v, 512, 512, 2) - 0.5f) -
           0.14f * real_fraction(wave(8 * u, v, 8, 3) + wave(u, v, 4, 5), 0, 1.1f) -
           (is_pitted ? 0.25f : 0);
}

uint32_t paint_concrete(float u, float v, const Look *look MAYBE_UNUSED) {
    bool is_joint = real_cycle(2 * u) < 0.014f || real_cycle(4 * v) < 0.028f;
    return grey(0.89f + 0.06f * speckle(u, v, 2, 4, 0) + weathering(u, v, 32) -
                (is_joint ? 0.16f : 0));
}

uint32_t paint_brick(float u, float v, const Look *look MAYBE_UNUSED) {
    float along = u + (real_cycle(16 * v) < 0.5f ? 1.0f / 32 : 0);
    bool is_mortar = real_cycle(32 * v) < 0.2f || real_cycle(16 * along) < 0.1f;
    return grey((is_mortar ? 0.68f : 0.82f + 0.18f * speckle(real_cycle(along), v, 16, 32, 0)) +
                weathering(u, v, 16));
}

// One window's share of a front.
typedef struct {
    float x, y;   // From 0 to 1.
    float chance; // Its own number, from 0 to 1.
    float soot;   // From a fire in the room, or in the one below.
    bool is_burnt;
} Bay;

static bool is_burnt_out(float u, float v, float share) {
    return speckle(u, real_cycle(v), FRONT_WINDOWS, FRONT_WINDOWS, 7) < share;
}

static Bay bay_at(float u, float v, float burnt_share) {
    Bay bay = {.x = real_cycle(u * FRONT_WINDOWS),
               .y = real_cycle(v * FRONT_WINDOWS),
               .chance = speckle(u, v, FRONT_WINDOWS, FRONT_WINDOWS, 1),
               .is_burnt = is_burnt_out(u, v, burnt_share)};
    float plume = real_fraction(fabsf(bay.x - 0.5f) + 0.12f * wave(u, v, 64, 9), 0.5f, 0.15f);
    if (bay.is_burnt)
        bay.soot = plume * real_fraction(bay.y, 0.3f, 0.8f);
    if (is_burnt_out(u, v - 1.0f / FRONT_WINDOWS, burnt_share))
        bay.soot = real_max(bay.soot, plume * real_fraction(bay.y, 0.9f, 0));
    return bay;
}

// Whole glass, a blind, boards, or a hole with a few shards left.
static uint32_t paint_window(Bay bay, float u, float v, float top, Vec3 glass) {
    float shade = 1 - 0.55f * real_fraction(bay.y, top - 0.14f, top);
    bool is_shard = wave(2 * u, 2 * v, 64, 11) + 2 * fabsf(bay.x - 0.5f) > 0.62f;
    if (bay.is_burnt || (bay.chance < 0.24f && !is_shard))
        return grey(0.07f * shade);
    if (is_between(bay.chance, 0.24f, 0.3f))
        return color_make(
            vec3_scale((Vec3){0.7f, 0.58f, 0.42f}, real_cycle(7 * bay.y) < 0.2f ? 0.4f : shade), 1);
    if (bay.chance > 0.62f && bay.y > top - 2.2f * (real_cycle(9 * bay.chance) * 0.2f))
        return color_make(rgb_grey(0.52f * shade), 0.3f);
    return color_make(vec3_scale(glass, shade * (0.75f + 0.5f * bay.chance)), 0);
}

static uint32_t paint_wall(Bay bay, float u, float v, float shade) {
    return grey((shade + weathering(u, v, 96)) * (1 - 0.72f * bay.soot));
}

static bool is_flats_window(Bay bay) {
    return is_between(bay.x, 0.24f, 0.76f) && is_between(bay.y, 0.28f, 0.8f) &&
           fabsf(bay.x - 0.5f) > 0.018f;
}

uint32_t paint_flats(float u, float v, const Look *look MAYBE_UNUSED) {
    Bay bay = bay_at(u, v, 0.09f);
    bool is_by_window = is_between(bay.x, 0.2f, 0.8f);
    if (is_flats_window(bay))
        return paint_window(bay, u, v, 0.8f, (Vec3){0.2f, 0.26f, 0.33f});
    if (is_by_window && is_between(bay.y, 0.22f, 0.85f)) // Its sill and its frame.
        return paint_wall(bay, u, v, 1.02f);
    if (is_by_window && bay.y < 0.22f)
        return paint_wall(bay, u, v, 0.86f - 0.2f * real_fraction(bay.y, 0.1f, 0.22f));
    return paint_wall(bay, u, v, is_between(bay.y, 0.9f, 0.94f) ? 0.7f : 0.88f);
}

static bool is_offices_window(Bay bay) {
    return bay.x > 0.1f && is_between(bay.y, 0.3f, 0.92f) &&
           fabsf(real_cycle((bay.x - 0.1f) / 0.3f) - 0.5f) < 0.44f;
}

uint32_t paint_offices(float u, float v, const Look *look MAYBE_UNUSED) {
    Bay bay = bay_at(u, v, 0.06f);
    if (is_offices_window(bay))
        return paint_window(bay, u, v, 0.92f, (Vec3){0.26f, 0.36f, 0.45f});
    return paint_wall(bay, u, v,
                      bay.x < 0.1f ? 0.98f : (is_between(bay.y, 0.26f, 0.96f) ? 0.45f : 0.8f));
}

// Gutted, with its plaster falling off and shell holes through it.
uint32_t paint_ruin(float u, float v, const Look *look MAYBE_UNUSED) {
    Bay bay = bay_at(u, v, 0.55f);
    Scatter shell = scatter_at(u, v, 4, 12);
    float ragged = 0.06f * wave(u, v, 64, 13);
    float hole = shell.chance < 0.4f ? shell.nearest + ragged + 0.08f * wave(u, v, 32, 14) : 1;
    if (hole < 0.2f ||
        (fabsf(bay.x - 0.5f) < 0.28f + ragged && fabsf(bay.y - 0.54f) < 0.27f - ragged))
        return grey(0.06f + 0.1f * real_fraction(bay.y, 0.45f, 0.2f));
    bay.soot = real_max(bay.soot, real_fraction(hole, 0.42f, 0.15f));
    if (waves(u, v, 8, 15) > 0.3f)
        return color_light(paint_wall(bay, u, v, 0.75f), (Vec3){1, 0.74f, 0.62f});
    return paint_wall(bay, u, v, bay.y > 0.93f ? 0.68f : 0.88f);
}

// Few rooms have light, and some of those are on fire.
static uint32_t paint_light(Bay bay, bool is_window, Vec3 lamp, const Look *look) {
    float share = real_cycle(31 * bay.chance);
    if (!is_window || share > 0.3f)
        return grey(0);
    Vec3 light = vec3_scale(lamp, bay.chance > 0.4f && share < 0.17f ? 0.4f + 3 * share : 0);
    if (bay.is_burnt)
        light = vec3_scale((Vec3){0.95f, 0.34f, 0.08f}, 1.25f - bay.y);
    return color_make(vec3_scale(light, real_min(2 * look_darkness(look), 1)), 1);
}

uint32_t paint_flats_lit(float u, float v, const Look *look) {
    Bay bay = bay_at(u, v, 0.09f);
    return paint_light(bay, is_flats_window(bay), (Vec3){0.95f, 0.7f, 0.36f}, look);
}

uint32_t paint_offices_lit(float u, float v, const Look *look) {
    Bay bay = bay_at(u, v, 0.06f);
    return paint_light(bay, is_offices_window(bay), (Vec3){0.62f, 0.76f, 0.72f}, look);
}
