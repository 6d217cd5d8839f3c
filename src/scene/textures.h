// scene/textures.h: the scene's textures. Each is painted from noise when it is first wanted.
#pragma once

#include "gfx/image.h"
#include "scene/look.h"

// Most are grey, to be multiplied by a colour. See scene/paint/ for what each shows.
typedef enum {
    TEXTURE_NONE,
    TEXTURE_SOIL,
    TEXTURE_CLIFF,
    TEXTURE_GRAIN,
    TEXTURE_STONE,
    TEXTURE_WATER,
    TEXTURE_CLOUDS,
    TEXTURE_NOISE,
    TEXTURE_METAL,
    TEXTURE_ARMOR,
    TEXTURE_CAMO,
    TEXTURE_RUST,
    TEXTURE_HAZARD,
    TEXTURE_SWITCHES,
    TEXTURE_SWITCHES_LIT,
    TEXTURE_CONCRETE,
    TEXTURE_BRICK,
    TEXTURE_FLATS,
    TEXTURE_FLATS_LIT,
    TEXTURE_OFFICES,
    TEXTURE_OFFICES_LIT,
    TEXTURE_RUIN,
    TEXTURE_FOLIAGE,
    TEXTURE_DECALS,
    TEXTURE_SPRITES,
    TEXTURE_MARKS,
    TEXTURE_KINDS,
} TextureKind;

// What lies side by side in each of the last four.
typedef enum {
    FOLIAGE_LEAVES,
    FOLIAGE_PINE,
    FOLIAGE_FERN,
    FOLIAGE_GRASS,
    FOLIAGE_BUSH,
    FOLIAGE_TWIGS,
    FOLIAGE_REEDS,
    FOLIAGE_BOUGH,
    FOLIAGE_KINDS
} Foliage;
typedef enum {
    DECAL_NUMBER,
    DECAL_CHEVRONS,
    DECAL_STAR,
    DECAL_WARNING,
    DECAL_ROUNDEL,
    DECAL_BOLT,
    DECAL_STRIPES,
    DECAL_TEXT,
    DECAL_SHIELD,
    DECAL_KINDS
} Decal;
typedef enum {
    SPRITE_PUFF,
    SPRITE_GLOW,
    SPRITE_FLASH,
    SPRITE_CHIP,
    SPRITE_SMOKE,
    SPRITE_FIRE,
    SPRITE_RING,
    SPRITE_DIRT,
    SPRITE_COUNT
} Sprite;
typedef enum { MARK_SHADE, MARK_SCORCH, MARK_CRATER, MARK_FOOT, MARK_KINDS } MarkKind;

// The decals are a grid. Its left half has the numbers from 1, and its right half the rest.
enum { DECAL_ROWS = 8, DECAL_COLUMNS = 16 };

// A picture from a file, which goes to the device when it is first wanted.
typedef struct Bitmap {
    Image image;
    GfxTexture texture;
    struct Bitmap *next; // Of those on the device.
} Bitmap;

// Set the first three, and zero the rest.
typedef struct {
    Gfx *gfx;
    const Look *look;
    bool are_large; // And filtered well, whatever that costs.
    GfxTexture painted[TEXTURE_KINDS];
    Bitmap *bitmaps;
    int bitmap_count;
} Textures;

GfxTexture textures_get(Textures *textures, TextureKind kind);
GfxTexture textures_of_bitmap(Textures *textures, Bitmap *bitmap); // NULL gives none.
void textures_free(Textures *textures);
