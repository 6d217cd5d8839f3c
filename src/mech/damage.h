// mech/damage.h: hits on zones, critical hits, and ammunition that cooks off.
#pragma once

#include "mech/step.h"

void mech_damage_queue(MechStep *step, Hit hit);

// A hit on a zone that comes from no one, and from no direction.
void mech_damage_from_inside(const MechUnit *unit, int zone, float amount, Harm cause);

// A mission's doing: each raises a living mech's part to a level of damage, which may kill it.
void mech_damage_harm_zone(const MechUnit *unit, int zone, float level);
void mech_damage_harm_subsystem(const MechUnit *unit, int subsystem, float level);

// Forgets the last attack, once it is too old to earn a kill.
void mech_damage_age_attack(const MechUnit *unit);

// Lands this tick's hits, and the blasts of those whom they kill.
void mech_damage_land_hits(MechStep *step);

// Blows up any ammunition that is too hot, in the zone that holds its launcher.
void mech_damage_cook_off(const MechUnit *unit);

// Whether a weapon has ammunition that is near to cooking off.
bool mech_damage_is_ammo_hot(const Battle *battle, int pilot, int subsystem);

// Gives whether it is crushed. A prop that cannot be broken takes no harm.
bool mech_damage_prop(MechStep *step, int attacker, int prop, float amount);

// How near a mech is to death: the level of its worst zone that holds something vital.
float mech_damage_peril(const Mech *mech, const MechDef *def);
