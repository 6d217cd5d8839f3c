// vtv/weapons.h: the laser, the gun and demolition packs.
#pragma once

#include "vtv/step.h"

// The rival that the laser and the gun swivel to: the best aligned within a few degrees of the
// nose. NONE if there is none, or nothing to aim.
int vtv_weapons_find_target(const VtvUnit *unit);

// One whom nothing can touch touches nothing: its shots are blanks.
void vtv_weapons_fire(const VtvUnit *unit, int gear);

// Call before the vehicles move: it tests against where they are about to go.
void vtv_projectiles_step(VtvStep *step);
