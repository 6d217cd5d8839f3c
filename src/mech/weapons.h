// mech/weapons.h: firing down the boresight, and the flight of shells and missiles.
#pragma once

#include "mech/step.h"

void mech_weapons_step(const MechUnit *unit);
void mech_projectiles_step(MechStep *step);

// Heat shortens it.
float weapon_range_m(const MechDefs *defs, const WeaponDef *weapon, const MechSubsystem *system);

// Where the crosshair must be, for a weapon to hit a point that is moving.
Vec3 weapon_lead(const WeaponDef *weapon, Vec3 from, Vec3 point, Vec3 velocity_m_s);

// One shot of a subsystem, as strong as its voltage makes it.
void mech_weapons_fire(const MechUnit *unit, int index);
