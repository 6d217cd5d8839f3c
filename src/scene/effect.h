// scene/effect.h: beams and particles, as content describes them.
#pragma once

#include "scene/textures.h"

// When an emitter runs. A weapon's effect uses the first four, and the rest use the last two.
typedef enum { CUE_MUZZLE, CUE_SHOT, CUE_TRAIL, CUE_IMPACT, CUE_BURST, CUE_STEADY, CUE_COUNT } Cue;

// Each pair is a particle's value at birth and at death, or for life and speed the least and most.
typedef struct {
    int cue;
    int sprite;
    Bitmap *picture; // In place of that; or NULL.
    int count;       // At once; for a trail or a steady emitter, alive at any time.
    float period_s;  // A burst's particles are born over this long.
    float life_s[2], speed_m_s[2];
    float spread;   // 0 flies along the effect's direction, and 1 every way alike.
    float radius_m; // Of the ball in which they are born.
    float lift_m_s2, drag;
    float size_m[2];
    float stretch_s; // Drawn as a streak this much of its flight long.
    uint32_t colors[2];
    float alpha[2];
    float warp;      // Colour and alpha follow t^(1/warp).
    float glow[2];   // 0 hides what is behind it, and 1 only adds light.
    float fade_m[2]; // From the eye: where it starts to fade, and is gone. 0 0 is never.
} Emitter;

typedef struct {
    float width_m; // 0 is no beam.
    uint32_t color, core;
    float crackle_m;
} Beam;

typedef struct {
    Beam beam;
    Emitter *emitters;
    int emitter_count;
    float longest_s;
} Effect;

#define EFFECT_LONGEST_S 8.0f

bool effect_load(Content *content, const char *name, Effect *out, Error *error);
