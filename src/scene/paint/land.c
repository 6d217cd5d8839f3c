// Soils, rock, water and clouds.
#include "scene/paint/painters.h"

static float grit(float u, float v) {
    return speckle(u, v, 512, 512, 1) - 0.5f;
}

// From 0 to 1 on a web of cracks, which shows only in patches.
static float cracks(float u, float v, int cells, float width) {
    Scatter plates =
        scatter_at(u + 0.008f * wave(u, v, 32, 5), v + 0.008f * wave(u, v, 32, 6), cells, 2);
    return real_fraction(plates.second - plates.nearest, width, 0) *
           real_fraction(wave(u, v, 4, 7), -0.05f, 0.45f);
}

// What stones add to the soil: they stand proud, in a ring of shade.
static float stones(float u, float v, int cells, float share) {
    Scatter stone = scatter_at(u, v, cells, 3);
    float radius = 0.12f + 0.3f * stone.chance / share;
    if (stone.chance > share || stone.nearest > radius + 0.1f)
        return 0;
    return stone.nearest > radius ? -0.1f * real_max(-stone.rise / radius, 0.2f)
                                  : 0.1f - 0.2f * stone.nearest - 0.1f * stone.chance / share;
}

static uint32_t paint_dust(float u, float v) {
    return grey(0.88f + 0.04f * waves(u, v, 4, 1) + 0.03f * wave(u, v, 64, 3) + 0.06f * grit(u, v) -
                0.13f * cracks(u, v, 24, 0.1f) + stones(u, v, 64, 0.12f));
}

// Drifts that the wind has combed, for snow and for sand.
static uint32_t paint_ripples(float u, float v) {
    float crest = real_cycle(22 * v + 5 * u + 1.6f * wave(u, v, 4, 22) + 0.5f * wave(u, v, 16, 23));
    float height = real_min(crest / 0.7f, (1 - crest) / 0.3f) - 0.5f;
    return grey(0.92f + 0.075f * height * real_fraction(wave(u, v, 4, 24), -0.5f, 0.4f) +
                0.025f * waves(u, v, 8, 1) + 0.03f * grit(u, v));
}

static uint32_t paint_grass(float u, float v) {
    float value = 0.84f + 0.05f * wave(u, v, 8, 25) + 0.07f * wave(u, v, 64, 26) +
                  0.07f * wave(2 * u, 2 * v, 64, 27) + 0.12f * grit(u, v);
    float dryness =
        0.025f * wave(u, v, 16, 28) + 0.05f * real_fraction(waves(u, v, 8, 9), 0.35f, 0.8f);
    return color_make((Vec3){value + dryness, value - 0.3f * dryness, value - 0.5f * dryness}, 1);
}

static uint32_t paint_paving(float u, float v) {
    bool is_joint = real_cycle(8 * u) < 0.03f || real_cycle(8 * v) < 0.03f;
    return grey(0.86f + 0.08f * speckle(u, v, 8, 8, 0) + 0.05f * waves(u, v, 4, 29) +
                0.06f * grit(u, v) - (is_joint ? 0.16f : 0) - 0.2f * cracks(u, v, 12, 0.04f));
}

static uint32_t paint_gravel(float u, float v) {
    return grey(0.87f + 0.05f * waves(u, v, 8, 11) + 0.1f * grit(u, v) + stones(u, v, 96, 0.55f) +
                stones(u, v, 32, 0.12f));
}

static uint32_t paint_asphalt(float u, float v) {
    bool is_patched = speckle(u, v, 9, 5, 4) > 0.9f;
    float oil = real_fraction(waves(u, v, 8, 14), 0.45f, 0.9f);
    return grey(0.9f + 0.05f * waves(u, v, 4, 12) + 0.11f * grit(u, v) - (is_patched ? 0.07f : 0) -
                0.14f * oil - 0.3f * cracks(u, v, 10, 0.035f));
}

static uint32_t paint_ice(float u, float v) {
    float frost = real_fraction(waves(u, v, 4, 15), 0, 0.8f);
    return grey(0.85f + 0.1f * frost + 0.02f * grit(u, v) + 0.2f * cracks(u, v, 6, 0.03f) +
                0.08f * cracks(v, u, 16, 0.05f));
}

uint32_t paint_soil(float u, float v, const Look *look) {
    static uint32_t (*const SOILS[SOIL_KINDS])(float u, float v) = {
        paint_dust,   paint_ripples, paint_grass, paint_paving,
        paint_gravel, paint_asphalt, paint_ice};
    return SOILS[look->soil](u, v);
}

uint32_t paint_grain(float u, float v, const Look *look MAYBE_UNUSED) {
    return grey(0.96f + 0.04f * wave(u, v, 16, 30) + 0.1f * (speckle(u, v, 128, 128, 0) - 0.5f));
}

// Beds of rock, broken into blocks.
uint32_t paint_stone(float u, float v, const Look *look MAYBE_UNUSED) {
    float layer = wave(0, v + 0.03f * wave(u, v, 4, 9), 16, 10);
    Scatter block = scatter_at(u + 0.02f * wave(u, v, 16, 2), real_cycle(2 * v), 6, 8);
    float crack = real_fraction(block.second - block.nearest, 0.06f, 0) *
                  real_fraction(wave(u, v, 8, 3), -0.3f, 0.3f);
    return grey(0.83f + 0.07f * layer + 0.07f * waves(u, v, 8, 11) + 0.08f * block.chance +
                0.05f * grit(u, v) - 0.2f * crack);
}

// The look's strata, from the top of one repeat down.
uint32_t paint_cliff(float u, float v, const Look *look) {
    float height = real_cycle(-v + 0.012f * wave(u, v, 4, 15) + 0.004f * wave(u, v, 32, 16));
    float band = height * (float)look->strata_count;
    int index = int_min((int)band, look->strata_count - 1);
    uint32_t color = color_mix(look->strata[index], look->strata[(index + 1) % look->strata_count],
                               real_fraction(real_cycle(band), 0.7f, 1));
    float layers = wave(0, height, 64, 17);
    float streaks = wave(8 * u, v, 8, 18) * (0.5f + wave(u, v, 8, 19));
    return color_scale(color,
                       0.93f + 0.11f * layers + 0.08f * streaks + 0.06f * waves(u, v, 16, 20));
}

uint32_t paint_water(float u, float v, const Look *look MAYBE_UNUSED) {
    float ripple = wave(u, 4 * v, 8, 31) + 0.5f * wave(u, 2 * v, 32, 32);
    return grey(0.82f + 0.05f * wave(u, v, 4, 33) + 0.18f * real_fraction(ripple, 0.2f, 0.9f));
}

// Seen from below, so the thick of a cloud is its darkest part.
uint32_t paint_clouds(float u, float v, const Look *look) {
    float cover = real_min((float)look->cloud_count / 40, 1.3f);
    float warp = 0.02f * wave(u, v, 8, 40);
    float thickness =
        waves(u + warp, v - warp, 4, 41) + 0.06f * wave(2 * u, 2 * v, 64, 42) + 1.1f * cover - 0.5f;
    return color_make(rgb_grey(1 - 0.33f * real_fraction(thickness, 0.2f, 1.1f)),
                      real_smooth(real_fraction(thickness, -0.05f, 0.55f)));
}

// For the shaders: broad, cloudy, fine and finest.
uint32_t paint_noise(float u, float v, const Look *look MAYBE_UNUSED) {
    Vec3 rgb = {wave(u, v, 4, 50) + 0.5f * wave(u, v, 8, 51), waves(u, v, 4, 52),
                waves(u, v, 8, 53)};
    return color_make(vec3_along(rgb_grey(0.5f), rgb, 0.36f), 0.5f + 0.5f * wave(u, v, 64, 54));
}
