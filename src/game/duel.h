// game/duel.h: two mechs fight until one dies.
#pragma once

#include "game/mission.h"
#include "mech/bots/lazy.h"

typedef struct {
    int vehicle;
    int skill;       // A bot's; or 0 for the lazy pilot,
    LazyHabit habit; // who has this habit,
    int aim_zone;    // and aims here: NONE is the chest.
    bool ignores_heat;
} Duelist;

enum { RANGE_BAND_M = 10, RANGE_BANDS = 100 };

typedef struct {
    Duelist sides[2];
    int experience;
    uint32_t seed; // It also chooses the two spawn points, and the temperament that goes with each.
    bool is_swapped; // The second side takes the first's place and chances.

    int winner;     // A side; or NONE if both died, or neither had in five minutes.
    float length_s; // From the first hit.
    int deaths, knockdowns;
    int hits[RANGE_BANDS]; // By the distance that each shot came from.
} Duel;

// Starts the mission afresh, and fills in the result.
void duel_fight(Mission *mission, Duel *duel);
