// mech/trace.h: what a shot, or a look, would meet.
#pragma once

#include "mech/state.h"

typedef struct {
    bool has_hit;
    float distance_m; // All of the reach if it meets nothing.
    int pilot, zone;  // Or NONE.
} Trace;

// Against the living mechs other than the shooter's. With a spread, a near miss counts, and finds
// no zone.
Trace trace_mechs(const Battle *battle, int shooter, Ray ray, float reach_m, float spread_m);

// Against wrecks, props and the ground as well.
Trace trace_all(const Battle *battle, int shooter, Ray ray, float reach_m, float spread_m);
