// scene/finish.h: what a surface is made of, and the material that the device draws that with.
#pragma once

#include "scene/textures.h"

typedef enum {
    FINISH_METAL, // A `paint` line can name these,
    FINISH_STONE,
    FINISH_PLAIN,
    FINISH_ARMOR,
    FINISH_CAMO,
    FINISH_RUST,
    FINISH_HAZARD,
    FINISH_SWITCHES,
    FINISH_GLASS,
    FINISH_WATER,
    FINISH_CONCRETE,
    FINISH_BRICK,
    FINISH_FLATS,
    FINISH_OFFICES,
    FINISH_RUIN,
    FINISH_GLOW,
    FINISH_FOLIAGE, // and these come with their shapes.
    FINISH_DECAL,
    FINISH_COUNT,
    NAMED_FINISHES = FINISH_FOLIAGE,
} Finish;

typedef struct {
    const char *name;
    float tile_m; // How large its texture is.
    TextureKind texture, glow;
    float gloss, relief, wear; // See GfxMaterial.
} FinishFacts;

extern const FinishFacts FINISHES[FINISH_COUNT];

// Whether it has rows of windows, which are fitted to each wall.
static inline bool finish_is_front(Finish finish) {
    return finish >= FINISH_FLATS && finish <= FINISH_RUIN;
}

GfxMaterial finish_material(Finish finish, Textures *textures);
