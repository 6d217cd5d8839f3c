// vtv/arms.h: the laser, the gun and demolition packs.
#pragma once

#include "vtv/step.h"

// The rival that the laser and the gun swivel to: the best aligned within a few degrees of the
// nose. NONE if there is none, or nothing to aim.
int arms_find_target(const Flier *flier);

// One whom nothing can touch touches nothing: its shots are blanks.
void arms_fire(const Flier *flier, int gear);

// Call before the vehicles move: it tests against where they are about to go.
void ordnance_step(RaceStep *step);
