#include "scene/textures.h"

#include "scene/paint/painters.h"

enum { MOST_BITMAPS = 2048 }; // The device must keep room for the game's own.

static const struct {
    Painter *painter;
    int width, height;
    bool grows; // To twice that, when textures are large.
} PAINTINGS[TEXTURE_KINDS] = {
    [TEXTURE_SOIL] = {paint_soil, 256, 256, true},
    [TEXTURE_CLIFF] = {paint_cliff, 256, 256, false},
    [TEXTURE_GRAIN] = {paint_grain, 128, 128, false},
    [TEXTURE_STONE] = {paint_stone, 128, 128, true},
    [TEXTURE_WATER] = {paint_water, 128, 128, false},
    [TEXTURE_CLOUDS] = {paint_clouds, 512, 512, false},
    [TEXTURE_NOISE] = {paint_noise, 256, 256, false},
    [TEXTURE_METAL] = {paint_metal, 128, 128, true},
    [TEXTURE_ARMOR] = {paint_armor, 256, 256, true},
    [TEXTURE_CAMO] = {paint_camo, 256, 256, true},
    [TEXTURE_RUST] = {paint_rust, 128, 128, true},
    [TEXTURE_HAZARD] = {paint_hazard, 64, 64, true},
    [TEXTURE_SWITCHES] = {paint_switches, 256, 256, false},
    [TEXTURE_SWITCHES_LIT] = {paint_switches_lit, 256, 256, false},
    [TEXTURE_CONCRETE] = {paint_concrete, 128, 128, true},
    [TEXTURE_BRICK] = {paint_brick, 128, 128, true},
    [TEXTURE_FLATS] = {paint_flats, 256, 256, true},
    [TEXTURE_FLATS_LIT] = {paint_flats_lit, 256, 256, false},
    [TEXTURE_OFFICES] = {paint_offices, 256, 256, true},
    [TEXTURE_OFFICES_LIT] = {paint_offices_lit, 256, 256, false},
    [TEXTURE_RUIN] = {paint_ruin, 256, 256, true},
    [TEXTURE_FOLIAGE] = {paint_foliage, 128 * FOLIAGE_KINDS, 128, true},
    [TEXTURE_DECALS] = {paint_decals, 32 * DECAL_COLUMNS, 32 * DECAL_ROWS, true},
    [TEXTURE_SPRITES] = {paint_sprites, 64 * SPRITE_COUNT, 64, true},
    [TEXTURE_MARKS] = {paint_marks, 64 * MARK_KINDS, 64, true},
};

static GfxTexture send(const Textures *textures, Image image) {
    return gfx_texture_make(textures->gfx, &(GfxTextureDesc){.width = image.width,
                                                             .height = image.height,
                                                             .pixels = image.pixels,
                                                             .repeats = true,
                                                             .has_mipmaps = true,
                                                             .is_thrifty = !textures->are_large});
}

GfxTexture textures_get(Textures *textures, TextureKind kind) {
    if (kind == TEXTURE_NONE || textures->painted[kind].id)
        return textures->painted[kind];
    Arena scratch = {0};
    int scale = textures->are_large && PAINTINGS[kind].grows ? 2 : 1;
    Image image =
        image_make(&scratch, scale * PAINTINGS[kind].width, scale * PAINTINGS[kind].height);
    waves_prepare();
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            image.pixels[y * image.width + x] =
                PAINTINGS[kind].painter(((float)x + 0.5f) / (float)image.width,
                                        ((float)y + 0.5f) / (float)image.height, textures->look);
    textures->painted[kind] = send(textures, image);
    arena_free(&scratch);
    return textures->painted[kind];
}

GfxTexture textures_of_bitmap(Textures *textures, Bitmap *bitmap) {
    if (!bitmap)
        return (GfxTexture){0};
    if (!bitmap->texture.id && textures->bitmap_count < MOST_BITMAPS &&
        (bitmap->texture = send(textures, bitmap->image)).id) {
        bitmap->next = textures->bitmaps;
        textures->bitmaps = bitmap;
        textures->bitmap_count++;
    }
    return bitmap->texture;
}

void textures_free(Textures *textures) {
    for (int kind = 0; textures->gfx && kind < TEXTURE_KINDS; kind++)
        gfx_texture_free(textures->gfx, textures->painted[kind]);
    for (Bitmap *bitmap = textures->bitmaps; bitmap; bitmap = bitmap->next) {
        gfx_texture_free(textures->gfx, bitmap->texture);
        bitmap->texture = (GfxTexture){0};
    }
    *textures = (Textures){0};
}
