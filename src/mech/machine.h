// mech/machine.h: what fights besides mechs: tanks, turrets, lorries, aircraft and buildings.
//
// A machine has a pilot's place in the world and a Mech, so it is seen, locked, hit and wrecked as
// a mech is. It has no panel, heat or power. A bot works its throttle and steers it with the stick
// (mech/bots/crew.c), and its guns aim and fire by themselves.
#pragma once

#include "mech/step.h"

// Makes it whole, at a place on the ground or above it.
void machine_build(const MechUnit *unit, Spawn place);

void machine_drive_step(const MechUnit *unit, const PilotInput *input);
void machine_guns_step(const MechUnit *unit);
