// mech/damage.h: hits on zones, critical hits, and ammunition that cooks off.
#pragma once

#include "mech/step.h"

#define DAMAGE_MAX 1e6f

void damage_queue(Step *step, Hit hit);

// Lands this tick's hits, and the blasts of those whom they kill.
void damage_land_hits(Step *step);

// Blows up any ammunition that is too hot, in the zone that holds its launcher.
void damage_cook_off(const Unit *unit);

// Whether a weapon has ammunition that is near to cooking off.
bool damage_is_ammo_hot(const Battle *battle, int pilot, int subsystem);

// Gives whether it is crushed. A prop that cannot be broken takes no harm.
bool damage_prop(Step *step, int attacker, int prop, float amount);

// How near a mech is to death: the level of its worst zone that holds something vital.
float damage_peril(const Mech *mech, const MechDef *def);
