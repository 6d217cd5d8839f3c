// app/bench/tablets.h: what tablets cost: six of them on loopback, in real time, during a fight.
#pragma once

#include "game/plan.h"

typedef struct {
    double worst_touch_ms; // From the socket until the world has the press or the release.
    double most_kb_s;      // Of the costliest screen, both ways.
    double frame_ms;       // That they add to the game's own thread.
} TabletCosts;

bool bench_tablets(const Mounts *mounts, const Plan *plan, TabletCosts *out, Error *error);
