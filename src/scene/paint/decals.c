// Stencilled numbers and emblems. In each, x and y run from -1 to 1, and y is up.
#include "scene/paint/painters.h"

// From seven bars, with a stencil's gaps down its middle.
static bool is_in_digit(int digit, float x, float y) {
    static const uint8_t BARS[] = {0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};
    int bars = 0; // Clockwise from the top, and then the middle one.
    if (digit == 1)
        return fabsf(x) < 0.3f && fabsf(y) < 1;
    if (fabsf(x) > 1 || fabsf(y) > 1 || fabsf(x) + 2 * fabsf(y) > 2.65f || fabsf(x) < 0.08f)
        return false;
    if (fabsf(y) > 0.72f)
        bars |= y > 0 ? 0x01 : 0x08;
    if (fabsf(y) < 0.14f)
        bars |= 0x40;
    if (fabsf(x) > 0.42f)
        bars |= y > 0 ? (x > 0 ? 0x02 : 0x20) : (x > 0 ? 0x04 : 0x10);
    return bars & BARS[digit];
}

static bool is_in_star(float x, float y) {
    float degrees = 72 * fabsf(real_cycle(atan2_deg(x, y) / 72 + 0.5f) - 0.5f);
    return vec3_length((Vec3){x, y, 0}) * cos_deg(72 - degrees) < 0.3f;
}

static bool is_in_emblem(Decal decal, float x, float y) {
    float radius = vec3_length((Vec3){x, y, 0});
    float triangle = real_min(y + 0.8f, (0.9f - y) * 0.5f - 0.86f * fabsf(x));
    float shield = real_min(real_min(0.9f - y, 0.75f - fabsf(x)), 0.7f * (y + 0.98f - fabsf(x)));
    switch (decal) {
    case DECAL_CHEVRONS:
        return is_between(y + 0.7f * fabsf(x), -0.3f, 0.9f) &&
               real_cycle((y + 0.7f * fabsf(x) + 0.3f) / 0.72f) < 0.62f;
    case DECAL_STAR:
        return is_in_star(x, y);
    case DECAL_WARNING:
        return is_between(triangle, 0, 0.15f) ||
               (triangle > 0.22f && fabsf(x) < 0.09f && !is_between(y, -0.38f, -0.28f));
    case DECAL_ROUNDEL:
        return radius < 0.36f || is_between(radius, 0.64f, 0.95f);
    case DECAL_BOLT:
        return fabsf(x - 0.45f * y + (y > 0 ? 0.24f : -0.24f) * real_min(8 * fabsf(y), 1)) <
               0.36f * (1 - fabsf(y));
    case DECAL_STRIPES:
        return real_cycle(1.5f * (x + 1) + 0.15f) < 0.65f;
    case DECAL_TEXT:
        return real_cycle(2 * y) < 0.55f && speckle(x + 1, y + 1, 8, 2, 1) > 0.25f &&
               x < 0.2f + speckle(0, y + 1, 1, 2, 2);
    default:
        return shield > 0 && (shield < 0.12f || fabsf(x - y) > 0.25f) &&
               !is_between(shield, 0.12f, 0.2f);
    }
}

uint32_t paint_decals(float u, float v, const Look *look MAYBE_UNUSED) {
    enum { HALF = DECAL_COLUMNS / 2 };
    int column = (int)(u * DECAL_COLUMNS);
    int cell = (int)(v * DECAL_ROWS) * HALF + column % HALF;
    float x = 2.3f * (real_cycle(u * DECAL_COLUMNS) - 0.5f);
    float y = 2.3f * (real_cycle(v * DECAL_ROWS) - 0.5f);
    bool is_inside = fabsf(x) < 1 && fabsf(y) < 1 &&
                     (column < HALF ? is_in_digit(x < 0 ? (cell + 1) / 10 : (cell + 1) % 10,
                                                  (x + (x < 0 ? 0.54f : -0.54f)) / 0.45f, y)
                                    : cell < DECAL_KINDS && is_in_emblem((Decal)cell, x, y));
    return is_inside && wave(4 * u, 2 * v, 64, 3) < 0.62f ? 0xFFE6E6E6 : 0x00E6E6E6;
}
