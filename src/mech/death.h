// mech/death.h: the end of a mech: dying or ejecting, the blast, and the wreck.
#pragma once

#include "mech/step.h"

// Set its `death` first. It queues the blast's hits.
void mech_death_kill(const MechUnit *victim);

// Counts how long the eject button has been held, and then acts on it.
void mech_death_watch_eject(const MechUnit *unit);

// Ages the wrecks, and clears away those that have sunk.
void mech_wrecks_step(MechStep *step);
