// mech/spawn.h: putting pilots into fresh mechs, at the start and after a death.
#pragma once

#include "mech/step.h"

// The pilot is in control at once, with no protection.
void mech_spawn_join(MechStep *step, const Join *join);

// Counts down a dead pilot's wait, and a new mech's protection.
void mech_spawn_step(const MechUnit *unit);
