// vtv/move.h: moving a VTV, and what happens when it meets the course or another VTV.
//
// Only vtv_move_step changes a position, and it does so in pieces shorter than any hull's radius.
// So nothing passes through a wall at any speed, whatever has pushed it.
#pragma once

#include "vtv/step.h"

// Changes the velocities of those that are about to collide, and harms them.
void vtv_move_bump_all(VtvStep *step);

void vtv_move_step(const VtvUnit *unit);

// Works out the published speed, height and place from the attitude.
void vtv_move_measure(const VtvUnit *unit);
