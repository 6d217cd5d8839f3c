// mech/move.h: carrying a mech over the ground: what blocks it, what it rams, and its footfalls.
#pragma once

#include "mech/step.h"

// Moves it by one tick of its speed.
void mech_move_step(const MechUnit *unit);

// The same for what has no legs to swing.
void mech_move_on_ground(const MechUnit *unit);
