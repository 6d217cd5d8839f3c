// mech/bots/lazy.h: the pilot whom a good bot must beat: one with perfect aim and no thought.
//
// It keeps the crosshair on one part of the enemy, or as far ahead as its heaviest weapon needs,
// with no error and no delay. It holds all four fire buttons while they are in sight and in range,
// and never touches the panel.
#pragma once

#include "mech/state.h"

// A fixed torso cannot circle and aim.
typedef enum { LAZY_STAND, LAZY_BACK, LAZY_CIRCLE, LAZY_CHARGE, LAZY_HABITS } LazyHabit;
extern const char *const LAZY_HABIT_NAMES[LAZY_HABITS];

// Call once a tick, for a pilot in the advanced control mode. It keeps no memory.
void mech_lazy_think(LazyHabit habit, int aim_zone, const Battle *battle, int pilot, int enemy,
                     PilotInput *out);
