// scene/battle_art.h: what stands on a mech map: props, mechs, wrecks, and their fireworks.
#pragma once

#include "scene/figures.h"
#include "scene/particles.h"

typedef struct BattleArt BattleArt;

// `look` says where the sun is, and must outlive it. NULL on failure.
BattleArt *battle_art_load(Content *content, const Defs *defs, const Look *look, Error *error);

// From inside a mech, `is_inside` leaves it out.
void battle_art_add(BattleArt *art, const Moment *moment, bool is_inside, Figures *figures,
                    Particles *particles);
