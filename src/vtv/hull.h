// vtv/hull.h: moving a VTV, and what happens when it meets the course or another VTV.
//
// Only hull_move changes a position, and it does so in pieces shorter than any hull's radius. So
// nothing passes through a wall at any speed, whatever has pushed it.
#pragma once

#include "vtv/step.h"

// Changes the velocities of those that are about to collide, and harms them.
void hull_bump_all(RaceStep *step);

void hull_move(const Flier *flier);

// Works out the published speed, height and place from the attitude.
void hull_measure(const Flier *flier);
