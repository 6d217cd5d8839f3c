// mech/sensors.h: whom a pilot knows about, and what is flying at them.
#pragma once

#include "mech/state.h"

// From 0 to 1, which is also what having no power does.
float sensors_harm(const Battle *battle, int pilot);

// Shrinks to the reach of the eye when the sensors are out.
float sensors_range_m(const Battle *battle, int pilot);

bool sensors_detect(const Battle *battle, int pilot, int other);

// Of the range at which others notice this pilot.
float sensors_visibility(const Battle *battle, int pilot);

// The nearest salvo that steers for this pilot or will pass close by. NULL if there is none, or if
// the sensors are out.
const MechProjectile *sensors_find_missiles(const Battle *battle, int pilot);

// A bit for each contact whom a team-mate among the contacts has as target. The radar marks them.
uint64_t sensors_team_targets(const Battle *battle, int pilot);

// Or NONE.
int sensors_closest_enemy(const Battle *battle, int pilot);

// On the level.
float sensors_distance_m(const Battle *battle, int pilot, int other);
