#include "scene/textures.h"

#include "base/random.h"
#include "gfx/color.h"
#include "gfx/image.h"
#include "scene/foliage.h"

// Gives a texel from its place in the texture, 0 to 1 each way.
typedef uint32_t Painter(float u, float v, const Look *look);

static float wave(float u, float v, int period, int seed) {
    return noise_tiled(u * (float)period, v * (float)period, period, seed);
}

// The same all over one cell of a grid, from 0 to 1.
static float speckle(float u, float v, float across, float down) {
    Random random = random_stream((uint32_t)(u * across), (uint32_t)(v * down));
    return random_real(&random, 0, 1);
}

static uint32_t grey(float value) {
    return color_make((Vec3){value, value, value}, 1);
}

static uint32_t paint_dust(float u, float v, const Look *look MAYBE_UNUSED) {
    float crack = real_fraction(fabsf(wave(u, v, 8, 5) + 0.3f * wave(u, v, 32, 6)), 0.05f, 0) *
                  real_fraction(wave(u, v, 4, 7), -0.1f, 0.5f);
    float grit = speckle(u, v, 256, 256);
    float pebble = real_fraction(wave(u, v, 128, 8), 0.72f, 0.9f);
    return grey(0.9f + 0.035f * wave(u, v, 4, 1) + 0.035f * wave(u, v, 16, 2) +
                0.03f * wave(u, v, 64, 3) + 0.05f * (grit - 0.5f) - 0.13f * crack - 0.2f * pebble);
}

// Drifts that the wind has combed, for snow and for sand.
static uint32_t paint_ripples(float u, float v, const Look *look MAYBE_UNUSED) {
    float crest =
        real_cycle(14 * v + 3 * u + 1.3f * wave(u, v, 4, 22) + 0.35f * wave(u, v, 16, 23));
    return grey(0.93f + 0.09f * (crest - 0.5f) * real_fraction(wave(u, v, 4, 24), -0.5f, 0.4f) +
                0.03f * wave(u, v, 8, 1) + 0.035f * (speckle(u, v, 256, 256) - 0.5f));
}

static uint32_t paint_grass(float u, float v, const Look *look MAYBE_UNUSED) {
    float value = 0.86f + 0.05f * wave(u, v, 8, 25) + 0.07f * wave(u, v, 64, 26) +
                  0.06f * wave(u, v, 128, 27) + 0.12f * (speckle(u, v, 256, 256) - 0.5f);
    float dryness = 0.06f * wave(u, v, 16, 28);
    return color_make((Vec3){value + dryness, value, value - dryness}, 1);
}

static uint32_t paint_paving(float u, float v, const Look *look MAYBE_UNUSED) {
    bool is_joint = real_cycle(8 * u) < 0.04f || real_cycle(8 * v) < 0.04f;
    return grey(0.9f + 0.05f * speckle(u, v, 8, 8) + 0.04f * wave(u, v, 4, 29) +
                0.05f * (speckle(u, v, 256, 256) - 0.5f) - (is_joint ? 0.12f : 0));
}

static uint32_t paint_grain(float u, float v, const Look *look MAYBE_UNUSED) {
    return grey(0.96f + 0.04f * wave(u, v, 16, 30) + 0.1f * (speckle(u, v, 128, 128) - 0.5f));
}

static uint32_t paint_foliage(float u, float v, const Look *look MAYBE_UNUSED) {
    return foliage_texel(u, v);
}

static uint32_t paint_stone(float u, float v, const Look *look MAYBE_UNUSED) {
    float layer = noise_tiled(0.5f, 16 * v + 0.5f * wave(u, v, 4, 9), 16, 10);
    return grey(0.88f + 0.08f * layer + 0.05f * wave(u, v, 8, 11) + 0.04f * wave(u, v, 32, 12));
}

// Riveted plates of slightly different shades, with seams and some grime.
static uint32_t paint_metal(float u, float v, const Look *look MAYBE_UNUSED) {
    float across = real_cycle(u * 2);
    float down = real_cycle(v * 2);
    bool is_seam = across < 0.02f || down < 0.02f;
    bool is_rivet = fabsf(down - 0.08f) < 0.016f && real_cycle(across * 8) > 0.75f;
    return grey(0.9f + 0.08f * speckle(u, v, 2, 2) + 0.04f * wave(u, v, 4, 13) +
                0.025f * wave(u, v, 32, 14) - (is_seam || is_rivet ? 0.15f : 0));
}

static uint32_t paint_cliff(float u, float v, const Look *look) {
    float height = real_cycle(-v + 0.012f * wave(u, v, 4, 15) + 0.004f * wave(u, v, 32, 16));
    float band = height * (float)look->strata_count;
    int index = int_min((int)band, look->strata_count - 1);
    uint32_t color = color_mix(look->strata[index], look->strata[(index + 1) % look->strata_count],
                               real_fraction(real_cycle(band), 0.8f, 1));
    float layers = noise_tiled(0.5f, 64 * height, 64, 17);
    float streaks = noise_tiled(64 * u, 4 * v, 4, 18) * wave(u, v, 8, 19);
    return color_scale(color,
                       0.95f + 0.09f * layers + 0.08f * streaks + 0.05f * wave(u, v, 64, 20));
}

static uint32_t paint_sprites(float u, float v, const Look *look MAYBE_UNUSED) {
    Sprite sprite = (Sprite)(u * SPRITE_COUNT);
    float x = 2.1f * (real_cycle(u * SPRITE_COUNT) - 0.5f);
    float y = 2.1f * (v - 0.5f);
    float radius = sqrtf(x * x + y * y);
    float falloff = real_fraction(radius, 1, 0);
    float cover = falloff * falloff;
    float shade = 1;
    if (sprite == SPRITE_PUFF) {
        float lumps = noise_at(2.2f * x, 2.2f * y, 3, 21);
        cover = real_smooth(real_fraction(falloff * (1 + 0.7f * lumps), 0.03f, 0.55f));
        shade = 0.85f + 0.17f * lumps;
    } else if (sprite == SPRITE_FLASH) {
        float ray = real_fraction(real_min(fabsf(x), fabsf(y)), 0.16f * falloff + 0.001f, 0);
        cover = real_min(1.8f * cover * falloff + ray * falloff, 1);
    } else if (sprite == SPRITE_CHIP) {
        cover = fabsf(x + 0.3f * y) + 0.7f * fabsf(y) < 0.6f ? 1 : 0;
    }
    return color_make(vec3_scale((Vec3){1, 1, 1}, shade * cover), cover);
}

static GfxTexture paint(Gfx *gfx, const Look *look, Painter *painter, int width, int height) {
    Arena scratch = {0};
    Image image = image_make(&scratch, width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            image.pixels[y * width + x] =
                painter(((float)x + 0.5f) / (float)width, ((float)y + 0.5f) / (float)height, look);
    GfxTexture texture = gfx_texture_make(gfx, &(GfxTextureDesc){.width = width,
                                                                 .height = height,
                                                                 .pixels = image.pixels,
                                                                 .repeats = true,
                                                                 .has_mipmaps = true});
    arena_free(&scratch);
    return texture;
}

Textures textures_make(Gfx *gfx, const Look *look) {
    static Painter *const SOILS[SOIL_KINDS] = {paint_dust, paint_ripples, paint_grass,
                                               paint_paving};
    Textures textures;
    textures.ground = paint(gfx, look, SOILS[look->soil], 256, 256);
    textures.grain = paint(gfx, look, paint_grain, 128, 128);
    textures.foliage = paint(gfx, look, paint_foliage, 128 * FOLIAGE_KINDS, 128);
    textures.stone = paint(gfx, look, paint_stone, 128, 128);
    textures.metal = paint(gfx, look, paint_metal, 128, 128);
    textures.cliff = paint(gfx, look, paint_cliff, 256, 256);
    textures.sprites = paint(gfx, look, paint_sprites, 64 * SPRITE_COUNT, 64);
    return textures;
}

void textures_free(Textures *textures, Gfx *gfx) {
    GfxTexture all[] = {textures->ground,  textures->stone, textures->metal,  textures->cliff,
                        textures->sprites, textures->grain, textures->foliage};
    for (int i = 0; i < COUNT_OF(all); i++)
        gfx_texture_free(gfx, all[i]);
}
