// mech/damage.h: hits on zones, the loss of subsystems, death, and the wreck.
#pragma once

#include "mech/step.h"

#define DAMAGE_MAX 1e6f

void damage_queue(Step *step, Hit hit);

// Lands this tick's hits, and the blasts of those whom they kill.
void damage_land_hits(Step *step);

// Ages the wrecks, and clears away those that have sunk.
void wrecks_step(MechWorld *world);

// How near a mech is to death: the level of its worst zone that holds something vital.
float damage_peril(const Mech *mech, const MechDef *def);
