// vtv/spawn.h: putting a pilot on the course: on the grid, and again after a crash.
#pragma once

#include "vtv/step.h"

// Football takes two teams, each with one runner. `join` must have its team.
bool vtv_spawn_check(const Race *race, const Join *join, Error *error);

// In football, the team and role that a join gets if it names none.
Join vtv_spawn_fill_in(const Race *race, Join join);

void vtv_spawn_join(VtvStep *step, const Join *asked);

// Counts down to a new vehicle.
void vtv_spawn_step(const VtvUnit *unit);

// Whether this pilot left as a runner, and the team now has another.
bool vtv_spawn_is_replaced_runner(const Race *race, int pilot);

// Puts back a pilot who left. A runner who was replaced becomes a crusher.
void vtv_spawn_return(const VtvUnit *unit);
