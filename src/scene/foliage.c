#include "scene/foliage.h"

#include "base/random.h"
#include "gfx/color.h"

// Each gives how far inside the plant a point is, with x from -1 to 1, and sets its brightness.
static float leaves(float x, float v, float *shade) {
    float y = 2 * v - 1;
    float clumps = noise_at(3.2f * x, 3.2f * y, 1, 31);
    float leaf = noise_at(13 * x, 13 * y, 2, 32);
    *shade = 0.74f + 0.16f * y + 0.13f * clumps + 0.2f * leaf;
    return 0.74f - sqrtf(x * x + y * y) + 0.2f * clumps + 0.17f * leaf;
}

// Tiers of boughs that droop toward their tips.
static float pine(float x, float v, float *shade) {
    float tier = real_cycle(7 * v + 0.75f * fabsf(x));
    float needles = noise_at(17 * x, 24 * v, 2, 33);
    *shade = 0.56f + 0.36f * (1 - tier) + 0.12f * needles + 0.12f * v;
    return real_min((1 - v) * (0.97f - 0.42f * tier) - fabsf(x) + 0.09f * needles * (1.2f - v),
                    v - 0.03f + 0.03f * needles);
}

static float fern(float x, float v, float *shade) {
    float leaflet = real_cycle(13 * v - 2.2f * fabsf(x));
    *shade = 0.62f + 0.25f * v + 0.2f * leaflet;
    float half = leaflet < 0.62f ? 0.9f * sin_deg(180 * sqrtf(v)) : 0;
    return real_max(half, 0.04f) - fabsf(x);
}

// Blades that fan out from the foot.
static float grass(float x, float v, float *shade) {
    float across = 7 * x / (0.45f + 0.55f * v) + 7;
    Random random = random_stream((uint32_t)real_floor(across), 34);
    float height = random_real(&random, 0.45f, 0.98f);
    *shade = 0.6f + 0.35f * v + 0.15f * height;
    return across < 0 || across > 14 ? -1
                                     : 0.5f * (1 - v / height) - fabsf(real_cycle(across) - 0.5f);
}

uint32_t foliage_texel(float u, float v) {
    static float (*const PLANTS[FOLIAGE_KINDS])(float, float, float *) = {leaves, pine, fern,
                                                                          grass};
    float x = 2.1f * (real_cycle(u * FOLIAGE_KINDS) - 0.5f);
    float shade;
    bool is_inside = PLANTS[(int)(u * FOLIAGE_KINDS)](x, v, &shade) > 0 && fabsf(x) < 1 &&
                     v > 0.01f && v < 0.99f;
    return color_make((Vec3){shade, shade, shade}, is_inside ? 1 : 0);
}
