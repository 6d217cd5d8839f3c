// mech/spawn.h: putting pilots into fresh mechs, at the start and after a death.
#pragma once

#include "mech/step.h"

// The pilot is in control at once, with no protection.
void mech_spawn_join(MechStep *step, const Join *join);

// The same with no vehicle yet, for a pilot whom the rules will drop in. Gives the index, or NONE.
int mech_spawn_enlist(MechStep *step, const Join *join);

// Gives a pilot a whole mech. The first is at a place, and keeps the cockpit as it is. The second
// drops the pilot's next choice at a spawn point, with protection, and brings `unit` up to date.
void mech_spawn_build(const MechUnit *unit, Spawn place);
void mech_spawn_drop(MechUnit *unit);

// Makes a living mech whole where it is, without breaking its stride.
void mech_spawn_repair(const MechUnit *unit);

// The place itself, or if someone stands there, the nearest that is free.
Spawn mech_spawn_free_spot(const MechUnit *unit, Spawn spawn);

// Counts down a dead pilot's wait, and a new mech's protection.
// If the pilot drops in another vehicle, `unit` is brought up to date.
void mech_spawn_step(MechUnit *unit);

// Steps through the vehicles that a dead pilot may drop in next, and allows time to choose.
void mech_spawn_step_choice(const MechUnit *unit, int step);

// Not at once: a thumb that was on the hat at the moment of death must not choose.
bool mech_spawn_may_choose(const Battle *battle, int pilot);
