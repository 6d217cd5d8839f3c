// mech/reactor.h: an expert's reactor, which shuts down if its subsystems are kept in the red.
//
// Its heat is a measure of abuse, and no part of the flow of heat in mech/heat.h.
#pragma once

#include "mech/step.h"

// It may queue a hit, so call it before the hits land.
void reactor_step(const MechUnit *unit);
