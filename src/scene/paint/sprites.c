// Particles, and the marks that are left on the ground. In each, x and y run from -1 to 1.
#include "scene/paint/painters.h"

typedef struct {
    float shade, cover;
} Dab;

static Dab billow(float x, float y, float falloff, float raggedness, int seed) {
    float lumps = waves(x / 3, y / 3, 4, seed);
    float lit = lumps - waves(x / 3, y / 3 + 0.03f, 4, seed);
    return (Dab){.shade = 0.82f + 0.1f * lumps + 0.3f * lit,
                 .cover =
                     real_smooth(real_fraction(falloff * (1 + raggedness * lumps), 0.03f, 0.6f))};
}

static Dab dab_sprite(Sprite sprite, float x, float y) {
    float radius = sqrtf(x * x + y * y);
    float falloff = real_fraction(radius, 1, 0);
    switch (sprite) {
    case SPRITE_PUFF:
        return billow(x, y, falloff, 0.7f, 21);
    case SPRITE_SMOKE: {
        Dab dab = billow(x, y, falloff, 1.2f, 25);
        return (Dab){.shade = dab.shade,
                     .cover = dab.cover * (0.72f + 0.3f * waves(x / 3, y / 3, 8, 27))};
    }
    case SPRITE_FIRE: {
        float tongues = 1 - 1.6f * fabsf(waves(x / 3, y / 3, 4, 29));
        float heat = falloff * (0.75f + 0.9f * tongues);
        return (Dab){.shade = 0.5f + 0.7f * heat,
                     .cover = real_smooth(real_fraction(heat, 0.08f, 0.5f))};
    }
    case SPRITE_FLASH: {
        float rays = real_fraction(wave(atan2_deg(y, x) / 360, 0, 16, 30), 0.1f, 0.7f);
        return (Dab){.shade = 1, .cover = falloff * falloff * (1.9f * falloff + 0.9f * rays)};
    }
    case SPRITE_CHIP:
        return (Dab){.shade = x > y / 2 ? 1 : 0.6f,
                     .cover =
                         (float)(fabsf(x + 0.3f * y) + 0.7f * fabsf(y) < 0.6f && y < 0.5f + x)};
    case SPRITE_RING:
        return (Dab){.shade = 1,
                     .cover = real_min(real_fraction(radius, 0.5f, 0.88f),
                                       real_fraction(radius, 0.98f, 0.88f)) *
                              radius * (0.7f + 0.4f * wave(x / 2, y / 2, 8, 31))};
    case SPRITE_DIRT: {
        Scatter clod = scatter_at(x / 2, y / 2, 16, 6);
        bool is_clod = clod.nearest < 0.75f * falloff * (0.4f + clod.chance);
        return (Dab){.shade = 0.7f + 0.3f * clod.chance,
                     .cover = is_clod ? 1 : 0.6f * falloff * falloff};
    }
    default:
        return (Dab){.shade = 1, .cover = falloff * falloff};
    }
}

uint32_t paint_sprites(float u, float v, const Look *look MAYBE_UNUSED) {
    Dab dab = dab_sprite((Sprite)(u * SPRITE_COUNT), 2.1f * (real_cycle(u * SPRITE_COUNT) - 0.5f),
                         2.1f * (v - 0.5f));
    float cover = real_clamp(dab.cover, 0, 1);
    return color_make(rgb_grey(real_min(dab.shade, 1) * cover), cover);
}

// A mark's colour is the ground's, so at a shade of 1 it hardly shows. A foot points along y.
static Dab dab_mark(MarkKind kind, float x, float y) {
    float radius = sqrtf(x * x + y * y);
    float rays = wave(atan2_deg(y, x) / 360, radius / 8, 32, 40);
    float ragged = radius * (1.1f + 0.3f * rays + 0.16f * waves(x / 2, y / 2, 8, 41));
    float blast = real_fraction(ragged, 1, 0.2f) * real_fraction(radius, 1, 0.85f);
    if (kind == MARK_SHADE)
        return (Dab){.cover = real_smooth(real_fraction(radius, 1, 0.1f))};
    if (kind == MARK_SCORCH)
        return (Dab){.shade = 0.12f, .cover = blast};
    if (kind == MARK_CRATER) { // Its rim is lit on the side toward y, and its bowl on the other.
        float round = radius + 0.05f * wave(x / 2, y / 2, 16, 42);
        float rim = real_fraction(fabsf(round - 0.46f), 0.13f, 0);
        float lit = (round > 0.44f ? y : -y) / real_max(radius, 0.3f);
        return (Dab){.shade = 0.16f + rim * (0.42f + 0.34f * lit) + 0.1f * wave(x, y, 32, 43),
                     .cover = real_min(1.6f * blast, 1)};
    }
    float toe = fabsf(real_cycle(x / (0.5f + 0.25f * y) + 0.5f) - 0.5f);
    float inside = real_min(real_min(0.72f + 0.22f * y - fabsf(x), 0.9f - fabsf(y)),
                            y < 0.25f ? 1 : 0.34f - toe);
    return (Dab){.shade = inside < 0.1f ? 0.3f : (real_cycle(4 * y) < 0.4f ? 0.42f : 0.62f),
                 .cover = real_fraction(inside, -0.03f, 0.04f)};
}

uint32_t paint_marks(float u, float v, const Look *look MAYBE_UNUSED) {
    Dab dab = dab_mark((MarkKind)(u * MARK_KINDS), 2.1f * (real_cycle(u * MARK_KINDS) - 0.5f),
                       2.1f * (v - 0.5f));
    return color_make(rgb_grey(dab.shade), dab.cover);
}
