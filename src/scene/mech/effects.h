// scene/mech/effects.h: which effects a battle is showing: shots, hits, deaths, smoke and dust.
#pragma once

#include "scene/particles.h"
#include "view/view.h"

typedef enum {
    MECH_EFFECT_DEATH,
    MECH_EFFECT_ZONE_LOST,
    MECH_EFFECT_LANDING,
    MECH_EFFECT_FOOTFALL,
    MECH_EFFECT_WRECK,
    MECH_EFFECT_DAMAGE,
    MECH_EFFECT_JETS,
    MECH_EFFECT_RAM,
    MECH_EFFECT_CRUSH,
    MECH_EFFECT_EJECT,
    MECH_EFFECT_COUNT,
} MechEffect;

typedef struct {
    Effect *weapons; // By weapon.
    Effect stock[MECH_EFFECT_COUNT];
} MechEffects;

bool mech_effects_load(Content *content, const Catalog *catalog, MechEffects *out, Error *error);

// From inside a mech, `is_inside` leaves out its own smoke.
void mech_effects_show(const MechEffects *effects, const View *view, bool is_inside,
                       Particles *particles);
