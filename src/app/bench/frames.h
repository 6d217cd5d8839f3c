// app/bench/frames.h: what drawing the whole cockpit costs.
#pragma once

#include "app/cli/commands.h"
#include "game/mission.h"

typedef struct {
    char renderer[128];
    const char *detail; // At the end.
    double launch_s;    // From loading the map and the sounds to a finished first frame.
    double mean_ms, p99_ms, triangles;
    double own_ms;    // Of the processor, with a driver that does nothing.
    double expand_ms; // All six screens at their full size.
} FrameCosts;

bool bench_frames(Program *program, const char *map, const WorldSetup *setup, FrameCosts *out,
                  Error *error);
