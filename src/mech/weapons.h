// mech/weapons.h: firing down the boresight, and the flight of shells and missiles.
#pragma once

#include "mech/step.h"

void mech_weapons_step(const MechUnit *unit);
void mech_projectiles_step(MechStep *step);

// Heat shortens it.
float weapon_range_m(const MechDefs *defs, const WeaponDef *weapon, const MechSubsystem *system);
