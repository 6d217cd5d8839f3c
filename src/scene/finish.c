#include "scene/finish.h"

const FinishFacts FINISHES[FINISH_COUNT] = {
    [FINISH_METAL] = {"metal", 3.2f, TEXTURE_METAL, TEXTURE_NONE, 0.42f, 0.2f, 0.6f},
    [FINISH_STONE] = {"stone", 14, TEXTURE_STONE, TEXTURE_NONE, 0.08f, 5, 0},
    [FINISH_PLAIN] = {"plain", 6, TEXTURE_NONE, TEXTURE_NONE, 0.36f, 0, 0.35f},
    [FINISH_ARMOR] = {"armor", 6.4f, TEXTURE_ARMOR, TEXTURE_NONE, 0.42f, 0.3f, 1},
    [FINISH_CAMO] = {"camo", 6.4f, TEXTURE_CAMO, TEXTURE_NONE, 0.34f, 0.2f, 1},
    [FINISH_RUST] = {"rust", 12, TEXTURE_RUST, TEXTURE_NONE, 0.2f, 0.6f, 0.3f},
    [FINISH_HAZARD] = {"hazard", 1.6f, TEXTURE_HAZARD, TEXTURE_NONE, 0.3f, 0, 0.8f},
    [FINISH_SWITCHES] = {"switches", 0.32f, TEXTURE_SWITCHES, TEXTURE_SWITCHES_LIT, 0.4f, 0.02f,
                         0.5f},
    [FINISH_GLASS] = {"glass", 6, TEXTURE_NONE, TEXTURE_NONE, 0.95f, 0, 0},
    [FINISH_WATER] = {"water", 24, TEXTURE_WATER, TEXTURE_NONE, 1, 0, 0},
    [FINISH_CONCRETE] = {"concrete", 12, TEXTURE_CONCRETE, TEXTURE_NONE, 0.14f, 0.8f, 0.4f},
    [FINISH_BRICK] = {"brick", 6, TEXTURE_BRICK, TEXTURE_NONE, 0.1f, 0.3f, 0.3f},
    [FINISH_FLATS] = {"flats", 30, TEXTURE_FLATS, TEXTURE_FLATS_LIT, 0.12f, 1, 0.4f},
    [FINISH_OFFICES] = {"offices", 32, TEXTURE_OFFICES, TEXTURE_OFFICES_LIT, 0.25f, 1, 0.4f},
    [FINISH_RUIN] = {"ruin", 30, TEXTURE_RUIN, TEXTURE_NONE, 0.06f, 1.5f, 0.4f},
    [FINISH_GLOW] = {"glow", 1, TEXTURE_NONE, TEXTURE_NONE, 0, 0, 0},
    [FINISH_FOLIAGE] = {"", 1, TEXTURE_FOLIAGE, TEXTURE_NONE, 0.05f, 0, 0},
    [FINISH_DECAL] = {"", 1, TEXTURE_DECALS, TEXTURE_NONE, 0.3f, 0, 0},
};

// Windows are dark by day, which spares a texture.
GfxMaterial finish_material(Finish finish, Textures *textures) {
    const FinishFacts *facts = &FINISHES[finish];
    bool is_dark = finish_is_front(finish) && look_darkness(textures->look) < 0.1f;
    GfxShading shading = finish == FINISH_WATER ? SHADING_WATER : SHADING_LIT;
    return (GfxMaterial){.shading = finish == FINISH_GLOW ? SHADING_GLOW : shading,
                         .texture = textures_get(textures, facts->texture),
                         .glow = textures_get(textures, is_dark ? TEXTURE_NONE : facts->glow),
                         .cuts_out = finish >= FINISH_FOLIAGE,
                         .gloss = facts->gloss,
                         .relief = facts->relief,
                         .wear = facts->wear};
}
