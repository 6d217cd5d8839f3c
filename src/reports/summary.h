// reports/summary.h: what a league and a list of missions need of a score sheet, read back from its
// JSON. It takes those of every release.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "controls/bindings.h"

// A person. Bots are only counted.
typedef struct {
    const char *callsign, *folded; // The second is the same in any letter case.
    const char *pod;               // Or empty.
    int rank, team;
    int score, team_score, kills, deaths;
    bool has_won;
    bool is_guest; // They gave no name, and have the pod's.
} Entrant;

typedef struct {
    const char *date; // As "2027-01-31 20:15".
    GameId game;
    const char *map, *rules;
    const char *mission; // Or empty.
    int seconds;
    bool is_finished;
    bool is_shared; // Everyone was on one side.
    bool has_teams;
    uint64_t identity; // The same in each machine's sheet of one mission.
    Entrant *people;   // Best first.
    int person_count, bot_count;
} Summary;

bool summary_read(Bytes json, Arena *arena, Summary *out, Error *error);

// Whether the text begins with a day, as "2027-01-31".
enum { DAY_LENGTH = 10 };
bool date_has_day(const char *text);
