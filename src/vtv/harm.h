// vtv/harm.h: losing armour, losing the vehicle, and the points that others make of both.
#pragma once

#include "vtv/step.h"

// `attacker` may be NONE.
void harm_take(const Flier *flier, int attacker, float amount);

// A rival who hit it in the last moments gets the credit.
void harm_destroy(const Flier *flier);

// It costs half of a crash, or it would be a free way to new boosters. Under fire it is a crash.
void harm_eject(const Flier *flier);
