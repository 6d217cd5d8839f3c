// mech/weapons.h: firing down the boresight, and the flight of shells and missiles.
#pragma once

#include "mech/step.h"

void weapons_step(const Unit *unit);
void projectiles_step(Step *step);

// Heat shortens it.
float weapon_range_m(const MechDefs *defs, const WeaponDef *weapon, const Subsystem *system);
