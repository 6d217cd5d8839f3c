// The cut-out pictures that plants are made of. `v` is 0 at a plant's foot.
#include "scene/paint/painters.h"

// Each gives how far inside the plant a point is, with x from -1 to 1, and sets its brightness.
typedef float Plant(float x, float v, float *shade);

// Single leaves, which thin out toward the edge of the `mass`.
static float leafy(float x, float v, float mass, int cells, float *shade) {
    Scatter leaf = scatter_at(x / 2, v, cells, 5);
    float clumps = wave(x / 2, v, 4, 31) + 0.6f * wave(x / 2, v, 8, 32);
    mass += 0.17f * clumps;
    *shade = 0.5f + 0.22f * v + 0.12f * clumps + 0.26f * leaf.chance - 0.2f * leaf.nearest +
             0.12f * leaf.rise;
    return real_min(mass - 0.16f * leaf.chance, 0.33f + 1.3f * mass - leaf.nearest);
}

static float leaves(float x, float v, float *shade) {
    return leafy(x, v, 0.88f - vec3_length((Vec3){x, 2 * v - 1, 0}), 30, shade);
}

static float bush(float x, float v, float *shade) {
    return leafy(x, v, 0.72f * (1 - vec3_length((Vec3){x / 0.95f, (v - 0.25f) / 0.7f, 0})), 38,
                 shade);
}

// Tiers of boughs that droop toward their tips.
static float pine(float x, float v, float *shade) {
    float tier = real_cycle(10 * v + 1.1f * fabsf(x) + 0.45f * wave(x / 2, v, 8, 35));
    float needles = wave(x, v / 2, 32, 33) + 0.5f * wave(x, v, 64, 34);
    *shade = 0.45f + 0.36f * (1 - tier) + 0.13f * needles + 0.12f * v + 0.15f * fabsf(x);
    return real_min((1 - v) * (0.97f - 0.5f * tier) - fabsf(x) + 0.1f * needles * (1.1f - v),
                    v - 0.03f + 0.03f * needles);
}

// One branch of a conifer, from its trunk out.
static float bough(float x, float v, float *shade) {
    float twig = real_cycle(7 * v - 2.4f * fabsf(x));
    float needles = wave(x, v, 64, 36);
    float half = 0.92f * sin_deg(180 * v * (0.4f + 0.6f * v)) * (1 - 0.5f * twig);
    *shade = 0.5f + 0.25f * v + 0.22f * fabsf(x) + 0.16f * needles;
    return real_min(half + 0.04f + 0.14f * needles - fabsf(x),
                    0.9f + 0.4f * needles - twig * real_min(5 * fabsf(x), 1));
}

static float fern(float x, float v, float *shade) {
    float leaflet = real_cycle(13 * v - 2.2f * fabsf(x));
    *shade = 0.58f + 0.25f * v + 0.2f * leaflet;
    float half = leaflet < 0.62f ? 0.9f * sin_deg(180 * sqrtf(v)) : 0;
    return real_max(half, 0.04f) - fabsf(x);
}

// So many blades, in two layers, which fan out from a foot of this width.
static float blades(float x, float v, int count, float foot, float *shade) {
    for (int layer = 0; layer < 2; layer++) {
        float across =
            (x / real_lerp(foot, 1 - 0.25f * (float)layer, v * (0.5f + 0.5f * v)) + 1) / 2;
        float height = 0.4f + 0.58f * speckle(real_clamp(across, 0, 1), 0, count, 1, layer);
        *shade = 0.5f + 0.4f * v + 0.15f * height - 0.12f * (float)layer;
        if (is_between(across, 0, 1) &&
            fabsf(real_cycle(across * (float)count) - 0.5f) < 0.42f * (1 - v / height))
            return 1;
    }
    return -1;
}

static float grass(float x, float v, float *shade) {
    return blades(x, v, 15, 0.35f, shade);
}

static float reeds(float x, float v, float *shade) {
    return blades(x, v, 17, 0.8f, shade);
}

// Bare branches, which fork twice.
static float twigs(float x, float v, float *shade) {
    float reach = vec3_length((Vec3){x, v, 0});
    float bearing = atan2_deg(x, v + 0.05f) / 180 + 0.035f * wave(x / 2, v, 8, 37);
    int forks = (reach > 0.35f) + (reach > 0.62f);
    float place = fabsf(real_cycle(7 * bearing) - 0.5f);
    float spread = 0.25f * real_fraction(reach, 0.35f, 0.7f);
    float gap = fabsf(fabsf(place - spread) - (forks == 2 ? 0.33f * (reach - 0.62f) : 0));
    *shade = 0.6f + 0.3f * reach;
    return real_min(0.05f * (1.25f - reach) - gap * reach,
                    0.88f + 0.15f * wave(bearing, 0, 32, 38) - reach);
}

uint32_t paint_foliage(float u, float v, const Look *look MAYBE_UNUSED) {
    static Plant *const PLANTS[FOLIAGE_KINDS] = {leaves, pine,  fern,  grass,
                                                 bush,   twigs, reeds, bough};
    float x = 2.1f * (real_cycle(u * FOLIAGE_KINDS) - 0.5f);
    float shade;
    bool is_inside = PLANTS[(int)(u * FOLIAGE_KINDS)](x, v, &shade) > 0 && fabsf(x) < 1 &&
                     is_between(v, 0.01f, 0.99f);
    return color_make(rgb_grey(shade + 0.08f), is_inside ? 1 : 0);
}
