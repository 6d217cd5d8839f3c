// game/outcome.h: how a mission came out, or how it stands: what a score sheet is made from.
#pragma once

#include "game/mission.h"
#include "sim/ranking.h"
#include "view/tasks.h"

enum { SITE_NAME_SIZE = 48 };

// Where a bay's mission was flown. Only its host knows the pods.
typedef struct {
    char site[SITE_NAME_SIZE];
    char pods[MAX_PILOTS][CALLSIGN_SIZE]; // By pilot; empty for a bot, or a pod that has no name.
    PilotSet guests;                      // Who flew a kiosk without giving a name.
} Venue;

// It points at things that others own.
typedef struct {
    const Defs *defs;
    const World *world;
    const Chronicle *chronicle;
    const Venue *venue; // NULL for a mission alone.
    bool is_unfinished; // Only the part that was flown is known.
} Outcome;

static inline Outcome mission_outcome(const Mission *mission) {
    return (Outcome){.defs = &mission->defs,
                     .world = &mission->world,
                     .chronicle = &mission->chronicle,
                     .is_unfinished = !sim_is_over(&mission->world.sim)};
}

// Whether everyone was on one side, which wins or loses as a whole: in a mission from a file, or in
// waves.
bool outcome_is_shared(Outcome outcome);

bool outcome_is_lesson(Outcome outcome);

// Whether it is a trial that was flown alone, to the finish.
bool outcome_is_lone_time(Outcome outcome);

// The leader; but no one wins an unfinished mission, or one flown alone. If it is shared, it is a
// team from the moment that it is won or lost.
Leader outcome_winner(Outcome outcome);
bool outcome_is_won_by(Outcome outcome, int pilot);

// "Ace wins", "Team 2 wins", a trial's time, or why no one does.
typedef struct {
    char text[TASK_TEXT_SIZE];
} Verdict;

Verdict outcome_verdict(Outcome outcome);

// Winning is bronze, and silver with every optional objective. Gold is silver within the par time.
// There is none outside a mission from a file.
Medal outcome_medal(Outcome outcome);
