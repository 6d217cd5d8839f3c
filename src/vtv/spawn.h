// vtv/spawn.h: putting a pilot on the course: on the grid, and again after a crash.
#pragma once

#include "vtv/step.h"

// Gives the pilot, or NONE if the join is not valid.
int vtv_spawn_join(VtvStep *step, const Join *asked);

// Counts down to a new vehicle.
void vtv_spawn_step(const VtvUnit *unit);
