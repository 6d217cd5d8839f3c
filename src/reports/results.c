#include "reports/results.h"

#include <string.h>

#include "game/scenario/scenario.h"

Results results_gather(Outcome outcome, const char *date, Arena *arena) {
    Results results = {.arena = arena,
                       .outcome = outcome,
                       .defs = outcome.defs,
                       .world = outcome.world,
                       .sim = &outcome.world->sim,
                       .chronicle = outcome.chronicle,
                       .game = game_of(outcome.defs->game),
                       .date = date};
    results.ranked_count = ranking_order(results.sim, results.order);
    for (int i = 0; i < results.sim->pilot_count; i++)
        results.ranks[results.order[i]] = i + 1;
    return results;
}

const char *results_callsign_then(const Results *results, const ChronicleEntry *entry, int pilot) {
    const FormerPilot *former = chronicle_former(results->chronicle, entry, pilot);
    return former ? former->callsign : results_callsign(results, pilot);
}

static int team_then(const Results *results, const ChronicleEntry *entry, int pilot) {
    const FormerPilot *former = chronicle_former(results->chronicle, entry, pilot);
    return former ? former->team : results->sim->pilots[pilot].team;
}

// As the killer's own panel calls it, but without the number: any of its kind may have fired.
static const char *tell_weapon(const Results *results, const ChronicleEntry *entry) {
    if (entry->weapon == NONE || entry->other == NONE || !results->game->weapon_label)
        return "";
    const char *label =
        results->game->weapon_label(results->world, results->defs, entry->other, entry->weapon);
    if (!label)
        return "";
    const char *space = strrchr(label, ' ');
    bool is_numbered = space && space[1] >= '1' && space[1] <= '9' && !space[2];
    return arena_format(results->arena, " (%.*s)", is_numbered ? (int)(space - label) : INT32_MAX,
                        label);
}

static const char *tell_kill(const Results *results, const ChronicleEntry *entry) {
    Arena *arena = results->arena;
    const GameWords *words = results->game->words;
    const char *victim = results_callsign_then(results, entry, entry->pilot);
    if (entry->other == NONE)
        return arena_format(arena, "%s %s.", victim, words->died_alone);
    const char *killer = results_callsign_then(results, entry, entry->other);
    int team = team_then(results, entry, entry->pilot);
    bool is_friend =
        sim_has_teams(results->sim) && team && team == team_then(results, entry, entry->other);
    return arena_format(arena, "%s %s %s%s%s.", killer, words->killed,
                        is_friend ? "team-mate " : "", victim, tell_weapon(results, entry));
}

static const char *tell_round(const Results *results, const ChronicleEntry *entry) {
    int team = team_then(results, entry, entry->pilot);
    if (outcome_is_shared(results->outcome))
        return arena_format(results->arena, "Wave %d was beaten.", entry->points);
    if (sim_has_teams(results->sim) && team)
        return arena_format(results->arena, "Team %d won round %d.", team, entry->points);
    return arena_format(results->arena, "%s won round %d.",
                        results_callsign_then(results, entry, entry->pilot), entry->points);
}

const char *results_tell(const Results *results, const ChronicleEntry *entry) {
    static const char *const DEEDS[ENTRY_KINDS] = {
        [ENTRY_EJECT] = "ejected",      [ENTRY_COOK_OFF] = "ran so hot that ammunition exploded",
        [ENTRY_LEAD] = "took the lead", [ENTRY_JOIN] = "joined",
        [ENTRY_LEAVE] = "dropped out",  [ENTRY_RETURN] = "came back"};
    const char *callsign = results_callsign_then(results, entry, entry->pilot);
    if (entry->kind == ENTRY_KILL)
        return tell_kill(results, entry);
    if (entry->kind == ENTRY_EJECT && entry->other != NONE)
        return arena_format(results->arena, "%s forced %s to eject.",
                            results_callsign_then(results, entry, entry->other), callsign);
    if (entry->kind == ENTRY_DONE || entry->kind == ENTRY_FAILED)
        return arena_format(results->arena, "%s: %s.",
                            entry->kind == ENTRY_DONE ? "Done" : "Failed",
                            results->defs->scenario->objectives[entry->points].text);
    if (entry->kind == ENTRY_TAKEN)
        return arena_format(results->arena, "%s took the %s.", callsign,
                            names_at(results->game->rules, results->sim->rules));
    if (entry->kind == ENTRY_ROUND)
        return tell_round(results, entry);
    if (entry->kind == ENTRY_RUN)
        return arena_format(results->arena, "%s finished a run in %.1f s, for %d points.", callsign,
                            (double)entry->seconds, entry->points);
    return arena_format(results->arena, "%s %s.", callsign, DEEDS[entry->kind]);
}
