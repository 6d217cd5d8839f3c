// mech/lance.h: the orders that a player gives to the bots of a mission's lance.
#pragma once

#include "mech/step.h"

// Those whom this pilot's orders would reach: the lance's living bots.
PilotSet lance_mates(const SimState *sim, int pilot);

// DUTY_STRIKE is against the pilot's target, and is not given without one. DUTY_FOLLOW is of the
// pilot, and DUTY_HOLD is where each stands.
void lance_order(const MechUnit *unit, DutyKind kind);
