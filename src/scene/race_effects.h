// scene/race_effects.h: which effects a race is showing: flames, shots, sparks and flying dust.
#pragma once

#include "game/moment.h"
#include "scene/particles.h"
#include "scene/pose.h"

typedef enum {
    RACE_EXHAUST,
    RACE_BOOSTER,
    RACE_WAKE,
    RACE_SMOKE,
    RACE_SCRAPE,
    RACE_CRASH,
    RACE_WRECK,
    RACE_EJECT,
    RACE_LASER, // These three are in the order of GearKind.
    RACE_GUN,
    RACE_DEMO,
    RACE_EFFECTS,
} RaceEffect;

typedef struct {
    Effect all[RACE_EFFECTS];
} RaceEffects;

bool race_effects_load(Content *content, RaceEffects *out, Error *error);

// Flames come from the model's joints whose names have `exhaust` or `booster` in them.
void race_effects_of_vtv(const RaceEffects *effects, const Moment *moment, int pilot,
                         const Model *model, const Transform *place, Particles *particles);

// All that belongs to no one vehicle.
void race_effects_of_course(const RaceEffects *effects, const Moment *moment, Particles *particles);
