// app/bench/board.h: how quick the cockpit's board is, over a pty that is paced like its line.
#pragma once

#include "game/mission.h"

typedef struct {
    double worst_decode_ms; // From the press on the board.
    int most_ticks;         // From being decoded to being held in the world; 1 is the next.
    double readings_per_s, lamps_per_s;
} BoardCosts;

// Every lamp is changing all the while. It takes real time, and restarts the mission.
bool bench_board(Mission *mission, BoardCosts *out, Error *error);
