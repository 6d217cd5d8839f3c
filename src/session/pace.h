// session/pace.h: turns the time between frames into whole ticks, so that the game's speed does
// not depend on the frame rate.
#pragma once

#include "controls/input.h"

// A longer gap is a suspended program and not a slow frame. The mission waits it out.
#define LONGEST_FRAME_S 2.0

typedef struct {
    double owed_ticks;
} Pace;

// How many ticks to step now.
static inline int pace_advance(Pace *pace, double elapsed_s) {
    pace->owed_ticks += elapsed_s > LONGEST_FRAME_S ? 1 : elapsed_s * TICKS_PER_SECOND;
    int ticks = (int)pace->owed_ticks;
    pace->owed_ticks -= ticks;
    return ticks;
}

// How far into the next tick it is, from 0 to 1.
static inline float pace_blend(const Pace *pace) {
    return (float)pace->owed_ticks;
}
