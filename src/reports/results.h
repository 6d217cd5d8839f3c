// reports/results.h: a mission's score sheet, as a page to print and as JSON.
// See docs/score-sheets.md.
#pragma once

#include "game/outcome.h"

// What both forms are made from.
typedef struct {
    Arena *arena;
    Outcome outcome;
    const Defs *defs; // These four are the outcome's.
    const World *world;
    const SimState *sim;
    const Chronicle *chronicle;
    const Game *game;
    const char *date;
    int order[MAX_PILOTS], ranks[MAX_PILOTS];
    int ranked_count; // The first so many pilots. A mission's other forces are only in its log.
} Results;

Results results_gather(Outcome outcome, const char *date, Arena *arena);

// Of the pilot whom an entry of the log means, who may since have given up that place.
const char *results_callsign_then(const Results *results, const ChronicleEntry *entry, int pilot);

// One sentence.
const char *results_tell(const Results *results, const ChronicleEntry *entry);

void results_write_page(const Results *results, Writer *page);
void results_write_json(const Results *results, Writer *out);

static inline const char *results_callsign(const Results *results, int pilot) {
    return results->sim->pilots[pilot].callsign;
}

static inline bool results_is_bot(const Results *results, int pilot) {
    return results->chronicle->records[pilot].is_bot || results->sim->pilots[pilot].bot_skill > 0;
}

static inline const VehicleCard *results_vehicle(const Results *results, int pilot) {
    return world_vehicle(results->world, results->defs, pilot);
}

// NULL for one who has none.
static inline const char *results_role(const Results *results, int pilot) {
    return game_uses_roles(results->game, results->sim->rules)
               ? ROLE_NAMES[results->game->role(results->world, pilot)]
               : NULL;
}

// Of a trial it is the highest that the run used, and otherwise the one that it ended in.
static inline int results_mode(const Results *results, int pilot) {
    return world_is_trial(results->world) ? results->game->runs(results->world, pilot).mode
                                          : results->game->mode(results->world, pilot);
}

// These two are empty if they are not known.
static inline const char *results_site(const Results *results) {
    return results->outcome.venue ? results->outcome.venue->site : "";
}

static inline const char *results_pod(const Results *results, int pilot) {
    return results->outcome.venue ? results->outcome.venue->pods[pilot] : "";
}

static inline Runs results_runs(const Results *results, int pilot) {
    return results->game->runs(results->world, pilot);
}
