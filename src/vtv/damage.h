// vtv/damage.h: losing armour, and the points that others make of it.
#pragma once

#include "vtv/step.h"

// `attacker` may be NONE. With no armour left, the vehicle is lost.
void vtv_damage_take(const VtvUnit *unit, int attacker, float amount);
