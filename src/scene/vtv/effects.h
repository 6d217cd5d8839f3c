// scene/vtv/effects.h: which effects a race is showing: flames, shots, sparks and flying dust.
#pragma once

#include "scene/particles.h"
#include "scene/pose.h"
#include "view/view.h"

typedef enum {
    VTV_EFFECT_EXHAUST,
    VTV_EFFECT_BOOSTER,
    VTV_EFFECT_WAKE,
    VTV_EFFECT_SMOKE,
    VTV_EFFECT_SCRAPE,
    VTV_EFFECT_CRASH,
    VTV_EFFECT_WRECK,
    VTV_EFFECT_EJECT,
    VTV_EFFECT_LASER, // These three are in the order of GearKind.
    VTV_EFFECT_GUN,
    VTV_EFFECT_DEMO,
    VTV_EFFECT_COUNT,
} VtvEffect;

typedef struct {
    Effect all[VTV_EFFECT_COUNT];
} VtvEffects;

bool vtv_effects_load(Content *content, VtvEffects *out, Error *error);

// Flames come from the model's joints whose names have `exhaust` or `booster` in them.
void vtv_effects_of_vtv(const VtvEffects *effects, const View *view, int pilot, const Model *model,
                        const Transform *place, Particles *particles);

// All that belongs to no one vehicle.
void vtv_effects_of_course(const VtvEffects *effects, const View *view, Particles *particles);
