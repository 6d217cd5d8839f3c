// scene/textures.h: the scene's few textures, all made from noise at load.
#pragma once

#include "scene/look.h"

// The shapes that a particle can have. They lie side by side in one texture.
typedef enum { SPRITE_PUFF, SPRITE_GLOW, SPRITE_FLASH, SPRITE_CHIP, SPRITE_COUNT } Sprite;

typedef struct {
    GfxTexture ground, stone, metal; // Grey, to be multiplied by a colour.
    GfxTexture cliff;                // The look's strata, from the top of one repeat down.
    GfxTexture grain, foliage;
    GfxTexture sprites; // Premultiplied.
} Textures;

Textures textures_make(Gfx *gfx, const Look *look);
void textures_free(Textures *textures, Gfx *gfx);
