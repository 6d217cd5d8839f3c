// sim/ranking.h: who is ahead. The HUD, the debrief, the log, the score sheet and the pilots'
// records all go by this one ranking.
//
// It is by score alone. A pilot who has left keeps the score and its rank, and may still win.
#pragma once

#include "sim/pilots.h"

// Fills `order` with all the pilots, best first. Of equals, the lower index is first. Gives how
// many are ranked: the rest come after them.
int ranking_order(const SimState *sim, int order[MAX_PILOTS]);

typedef struct {
    int team, score;
} TeamScore;

// The teams that have pilots, best first; none in a free-for-all or a mission from a file.
// Gives their number.
int ranking_teams(const SimState *sim, TeamScore out[MAX_TEAMS]);

// A team if there are teams, and otherwise a pilot. In a tie it is neither.
typedef struct {
    int pilot; // Or NONE.
    int team;  // Or 0.
} Leader;

Leader ranking_leader(const SimState *sim);
