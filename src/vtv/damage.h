// vtv/damage.h: losing armour, losing the vehicle, and the points that others make of both.
#pragma once

#include "vtv/step.h"

// `attacker` may be NONE.
void vtv_damage_take(const VtvUnit *unit, int attacker, float amount);

// A rival who hit it in the last moments gets the credit.
void vtv_death_kill(const VtvUnit *unit);

// It costs half of a crash, or it would be a free way to new boosters. Under fire it is a crash.
void vtv_death_eject(const VtvUnit *unit);
