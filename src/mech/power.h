// mech/power.h: four generators feed the subsystems and charge the weapons.
#pragma once

#include "mech/step.h"

// Charges for one tick, and settles each subsystem's online, ready and status.
void power_step(const MechUnit *unit);

// The time constant of a weapon's charging curve on the generator that it has now. Heat in the
// generator lengthens it, and so does damage to either.
float power_tau_s(const Mech *mech, const MechDef *def, const MechDefs *defs, int subsystem);
