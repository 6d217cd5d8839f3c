// app/bench/frames.h: what drawing the whole cockpit costs.
#pragma once

#include "app/cli/commands.h"
#include "game/plan.h"

typedef struct {
    char renderer[128];
    const char *detail; // At the end.
    double launch_s;    // From loading the map and the sounds to a finished first frame.
    double mean_ms, p99_ms, triangles;
    double own_ms;               // Of the processor, with a driver that does nothing.
    double key_ms, worst_key_ms; // From a key's press to the finished frame that shows it.
    double high_own_ms[2];       // At `high`, with 16 vehicles and with 64.
    int high_draws[2];           // The most in a frame.
    double expand_ms;            // All six screens at their full size.
} FrameCosts;

bool bench_frames(Program *program, const Plan *plan, FrameCosts *out, Error *error);
