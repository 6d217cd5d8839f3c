// mech/sensors.h: who a pilot knows about, has as a target, and has locked.
#pragma once

#include "mech/step.h"

void sensors_step(const MechUnit *unit);

// From 0 to 1, which is also what having no power does.
float sensors_harm(const Battle *battle, int pilot);

// Shrinks to the reach of the eye when the sensors are out.
float sensors_range_m(const Battle *battle, int pilot);

bool sensors_detect(const Battle *battle, int pilot, int other);

// The nearest contacts, one for each selector button. They are in the order in which they joined,
// so that names do not hop between buttons as ranges change. Gives their number.
int sensors_list_nearest(const Battle *battle, int pilot, int out[SELECTOR_SLOTS]);

// Or NONE.
int sensors_closest_enemy(const Battle *battle, int pilot);

// On the level.
float sensors_distance_m(const Battle *battle, int pilot, int other);
