// game/outcome.h: how a mission came out, or how it stands: what a score sheet is made from.
#pragma once

#include "game/mission.h"
#include "sim/ranking.h"

// It points at things that others own.
typedef struct {
    const Defs *defs;
    const World *world;
    const Chronicle *chronicle;
    bool is_unfinished; // Only the part that was flown is known.
} Outcome;

static inline Outcome mission_outcome(const Mission *mission) {
    return (Outcome){.defs = &mission->defs,
                     .world = &mission->world,
                     .chronicle = &mission->chronicle,
                     .is_unfinished = !sim_is_over(&mission->world.sim)};
}

// The leader; but no one wins an unfinished mission, or one flown alone.
Leader outcome_winner(Outcome outcome);
bool outcome_is_won_by(Outcome outcome, int pilot);

// "Ace wins", "Team 2 wins", or why no one does.
typedef struct {
    char text[CALLSIGN_SIZE + 16];
} Verdict;

Verdict outcome_verdict(Outcome outcome);
