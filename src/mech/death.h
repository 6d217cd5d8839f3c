// mech/death.h: the end of a mech: dying or ejecting, the blast, and the wreck.
#pragma once

#include "mech/step.h"

// `attacker` may be NONE. It queues the blast's hits.
void death_kill(const Unit *victim, int attacker);

// Counts how long the eject button has been held, and then acts on it.
void death_watch_eject(const Unit *unit);

// Ages the wrecks, and clears away those that have sunk.
void wrecks_step(MechWorld *world);
