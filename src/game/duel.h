// game/duel.h: two bot mechs fight until one dies.
#pragma once

#include "game/mission.h"

typedef struct {
    int vehicle;
    bool ignores_heat;
} Duelist;

typedef struct {
    Duelist sides[2];
    int skill;
    uint32_t seed;   // It also chooses the two spawn points.
    bool is_swapped; // The second side takes the first's place and chances.

    int winner;     // A side; or NONE if both died, or neither had in five minutes.
    float length_s; // From the first hit.
} Duel;

// Starts the mission afresh, and fills in the result. Both pilots are experts.
void duel_fight(Mission *mission, Duel *duel);
