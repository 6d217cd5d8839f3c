// The skins of machines: plates, armour, camouflage, rust, and a cockpit's switches.
#include "scene/paint/painters.h"

// Dirt that has run down from above.
static float streaks(float u, float v, int seed) {
    return real_fraction(wave(8 * u, v, 8, seed) + 0.7f * wave(u, v, 4, seed + 1), 0.1f, 1.1f);
}

// Riveted plates of slightly different shades.
uint32_t paint_metal(float u, float v, const Look *look MAYBE_UNUSED) {
    float across = real_cycle(u * 2);
    float down = real_cycle(v * 2);
    bool is_seam = across < 0.016f || down < 0.016f;
    bool is_rivet = fabsf(down - 0.07f) < 0.012f && real_cycle(across * 8) > 0.8f;
    return grey(0.89f + 0.08f * speckle(u, v, 2, 2, 0) + 0.04f * waves(u, v, 4, 13) -
                0.11f * streaks(u, v, 3) - (is_seam || is_rivet ? 0.22f : 0));
}

// One of the panels that a tile is cut into, and a point on it.
typedef struct {
    float x, y, width, height;
    float chance;
} Panel;

static Panel panel_at(float u, float v) {
    Panel panel = {.x = u, .y = v, .width = 1, .height = 1};
    for (int number = 1, cuts = 0;; cuts++) {
        panel.chance = speckle(0, 0, 1, 1, number);
        if (cuts == 6 || (cuts > 3 && panel.chance < 0.3f))
            return panel;
        float *along = panel.width > panel.height ? &panel.x : &panel.y;
        float *size = panel.width > panel.height ? &panel.width : &panel.height;
        float cut = *size * (0.35f + 0.3f * speckle(0, 0, 1, 1, -number));
        bool is_beyond = *along > cut;
        *along -= is_beyond ? cut : 0;
        *size = is_beyond ? *size - cut : cut;
        number = 2 * number + is_beyond;
    }
}

// A few panels have louvres, and a few a hatch.
static float fittings(Panel panel, float from_side, float from_end) {
    float inside = real_min(from_side, from_end);
    float bolt = vec3_length((Vec3){from_side - 0.013f, from_end - 0.013f, 0});
    if (bolt < 0.0045f)
        return panel.chance > 0.25f ? -0.3f : 0;
    if (panel.chance > 0.9f && inside > 0.026f)
        return real_cycle(panel.y * 70) < 0.45f ? -0.42f : 0.03f;
    return is_between(panel.chance, 0.72f, 0.84f) && is_between(inside, 0.028f, 0.032f) ? -0.26f
                                                                                        : 0;
}

static float armor(float u, float v) {
    Panel panel = panel_at(u, v);
    float from_side = real_min(panel.x, panel.width - panel.x);
    float from_end = real_min(panel.y, panel.height - panel.y);
    float inside = real_min(from_side, from_end);
    float chips = real_fraction(wave(2 * u, 2 * v, 64, 8) + 0.8f * wave(u, v, 16, 9), 0.85f, 1);
    return 0.88f + 0.1f * real_cycle(17 * panel.chance) + 0.035f * waves(u, v, 8, 7) +
           fittings(panel, from_side, from_end) - 0.4f * real_fraction(inside, 0.003f, 0.001f) -
           0.07f * real_fraction(inside, 0.016f, 0) - 0.17f * streaks(u, v, 5) - 0.25f * chips;
}

uint32_t paint_armor(float u, float v, const Look *look MAYBE_UNUSED) {
    return grey(armor(u, v));
}

// Blotches of two darker tones of the paint: one cool and one earthy.
uint32_t paint_camo(float u, float v, const Look *look MAYBE_UNUSED) {
    float slant = u + v;
    float cool = wave(slant, v, 4, 60) + 0.3f * wave(u, v, 16, 61) + 0.08f * wave(u, v, 64, 62);
    float earthy = wave(slant, v, 4, 67) + 0.35f * wave(u, v, 16, 64) + 0.08f * wave(u, v, 64, 65);
    Vec3 tone =
        vec3_lerp(rgb_grey(1.12f), (Vec3){0.9f, 0.82f, 0.72f}, real_fraction(earthy, 0.1f, 0.14f));
    tone = vec3_lerp(tone, (Vec3){0.62f, 0.66f, 0.65f}, real_fraction(cool, 0.2f, 0.24f));
    return color_make(vec3_scale(tone, armor(u, v)), 1);
}

uint32_t paint_rust(float u, float v, const Look *look MAYBE_UNUSED) {
    bool is_seam = real_cycle(3 * u + (real_cycle(2 * v) < 0.5f ? 0.5f : 0)) < 0.016f ||
                   real_cycle(4 * v) < 0.02f;
    float rust = real_fraction(waves(u, v, 4, 70) + 1.1f * streaks(u, v, 72), 0.05f, 0.8f);
    float shade = 0.93f + 0.07f * waves(u, v, 16, 74) - (is_seam ? 0.22f : 0);
    return color_make(vec3_scale(vec3_lerp(rgb_grey(1), (Vec3){0.74f, 0.48f, 0.33f}, rust), shade),
                      1);
}

uint32_t paint_hazard(float u, float v, const Look *look MAYBE_UNUSED) {
    float wear = 0.3f * real_fraction(waves(u, v, 8, 80), 0.1f, 0.9f);
    return grey(real_cycle(2 * (u + v)) < 0.5f ? 0.13f + 0.4f * wear : 0.95f - wear);
}

// A grid of keys, lamps, toggles and dials, each under a line of lettering. Gives the face's shade.
static float switch_board(float u, float v, Vec3 *glow) {
    enum { CELLS = 8 };
    static const uint32_t LAMPS[] = {0xFF30C060, 0xFFD88A20, 0xFF30C060, 0xFFD83020, 0xFF4090C8};
    float x = fabsf(real_cycle(u * CELLS) - 0.5f);
    float y = real_cycle(v * CELLS) - 0.42f;
    float radius = sqrtf(x * x + y * y);
    float kind = speckle(u, v, CELLS / 4, CELLS, 2);
    float chance = speckle(u, v, CELLS, CELLS, 3);
    Vec3 lamp = color_rgb(LAMPS[(int)(speckle(u, v, CELLS / 2, CELLS, 4) * COUNT_OF(LAMPS))]);
    *glow = (Vec3){0};
    if (is_between(y, 0.38f, 0.48f) && x < 0.2f + 0.15f * chance &&
        speckle(u, v, 128, 8, 5) > 0.25f) {
        *glow = (Vec3){0.1f, 0.16f, 0.12f};
        return 1;
    }
    if (kind < 0.4f && x < 0.38f && fabsf(y) < 0.27f) { // A key.
        bool is_cap = x < 0.3f && fabsf(y) < 0.19f;
        *glow = vec3_scale(lamp, !is_cap ? 0 : (chance > 0.55f ? 0.9f : 0.12f));
        return is_cap ? 0.7f : 0.2f;
    }
    if (is_between(kind, 0.4f, 0.6f) && radius < 0.2f) { // A lamp.
        *glow = vec3_scale(lamp, radius < 0.13f && chance > 0.4f ? 1.1f : 0);
        return radius < 0.13f ? 0.35f : 0.9f;
    }
    if (is_between(kind, 0.6f, 0.82f) &&
        (radius < 0.18f || (x < 0.06f && fabsf(y) < 0.3f))) // A toggle.
        return x < 0.06f && (y > 0) == (chance > 0.5f) ? 1 : 0.25f;
    if (kind > 0.82f && radius < 0.3f) // A dial.
        return x < 0.035f && y > 0 ? 1 : 0.18f + 0.5f * real_fraction(radius, 0.2f, 0.3f);
    return real_cycle(2 * u) < 0.012f || real_cycle(4 * v) < 0.025f ? 0.25f : 0.55f;
}

uint32_t paint_switches(float u, float v, const Look *look MAYBE_UNUSED) {
    return grey(switch_board(u, v, &(Vec3){0}) * (1 + 0.08f * waves(u, v, 8, 6)));
}

uint32_t paint_switches_lit(float u, float v, const Look *look MAYBE_UNUSED) {
    Vec3 glow;
    switch_board(u, v, &glow);
    return color_make(glow, 1);
}
