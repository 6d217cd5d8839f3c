// mech/spawn.h: putting pilots into fresh mechs, at the start and after a death.
#pragma once

#include "mech/step.h"

// The pilot is in control at once, with no protection.
void mech_spawn_join(MechStep *step, const Join *join);

// Counts down a dead pilot's wait, and a new mech's protection.
// If the pilot drops in another vehicle, `unit` is brought up to date.
void mech_spawn_step(MechUnit *unit);

// Steps through the vehicles that a dead pilot may drop in next, and allows time to choose.
void mech_spawn_step_choice(const MechUnit *unit, int step);

// Not at once: a thumb that was on the hat at the moment of death must not choose.
bool mech_spawn_may_choose(const Battle *battle, int pilot);
