// The score sheet for programs. Members may be added; any other change raises the version.
#include "reports/results.h"

#include <inttypes.h>

#include "game/scenario/scenario.h"
#include "reports/json.h"

enum { FORMAT_VERSION = 1 };

static double rounded(double value) {
    return round(value * 1000) / 1000;
}

static void add_record(cJSON *json, const Results *results, int pilot) {
    const PilotRecord *record = &results->chronicle->records[pilot];
    cJSON *killed = cJSON_AddObjectToObject(json, "killed");
    for (int i = 0; i < results->sim->pilot_count; i++)
        if (record->kills[i] > 0)
            cJSON_AddNumberToObject(killed, results_callsign(results, i), record->kills[i]);
    Writer scores = {.arena = results->arena}; // cJSON prints its numbers slowly.
    write_text(&scores, "[");
    for (int i = 0; i < results->chronicle->sample_count; i++) {
        write_text(&scores, i > 0 ? ", " : "");
        write_decimal(&scores, record->scores[i]);
    }
    write_string(&scores, "]");
    cJSON_AddRawToObject(json, "scores", (const char *)scores.data);
    if (results->game->has_runs) {
        cJSON_AddNumberToObject(json, "runs", results_runs(results, pilot).count);
        cJSON *runs = cJSON_AddArrayToObject(json, "run_seconds");
        for (int i = 0; i < CHRONICLE_RUNS && record->runs_s[i] > 0; i++)
            cJSON_AddItemToArray(runs, cJSON_CreateNumber(rounded(record->runs_s[i])));
    }
    if (world_is_trial(results->world))
        cJSON_AddStringToObject(json, "medal", MEDAL_NAMES[results_runs(results, pilot).medal]);
    if (results->game->has_damage_zones) {
        cJSON_AddNumberToObject(json, "shots", record->shots);
        cJSON_AddNumberToObject(json, "hits", record->hits);
        cJSON_AddNumberToObject(json, "overheated_seconds", record->overheated_s);
        Names names = results_vehicle(results, pilot)->zones;
        cJSON *zones = cJSON_AddObjectToObject(json, "zone_damage");
        for (int i = 0; i < names.count; i++)
            cJSON_AddNumberToObject(zones, names_at(names, i), rounded(record->zone_damage[i]));
    }
}

static void add_pilot(cJSON *json, const Results *results, int index) {
    const Pilot *pilot = &results->sim->pilots[index];
    cJSON_AddNumberToObject(json, "rank", results->ranks[index]);
    cJSON_AddStringToObject(json, "callsign", pilot->callsign);
    cJSON_AddStringToObject(json, "vehicle", results_vehicle(results, index)->name);
    if (*results_pod(results, index))
        cJSON_AddStringToObject(json, "pod", results_pod(results, index));
    if (results->outcome.venue && results->outcome.venue->guests & pilot_bit(index))
        cJSON_AddTrueToObject(json, "guest");
    cJSON_AddStringToObject(json, "experience", EXPERIENCE_NAMES[pilot->experience]);
    cJSON_AddStringToObject(json, "mode",
                            names_at(results->game->modes, results_mode(results, index)));
    cJSON_AddBoolToObject(json, "bot", results_is_bot(results, index));
    cJSON_AddBoolToObject(json, "left", !pilot->is_present);
    cJSON_AddNumberToObject(json, "team", pilot->team);
    if (results_role(results, index))
        cJSON_AddStringToObject(json, "role", results_role(results, index));
    cJSON_AddNumberToObject(json, "score", pilot->score);
    cJSON_AddNumberToObject(json, "kills", pilot->kills);
    cJSON_AddNumberToObject(json, "deaths", pilot->deaths);
    cJSON_AddNumberToObject(json, "damage_dealt", rounded(pilot->damage_dealt));
    cJSON_AddNumberToObject(json, "damage_taken", rounded(pilot->damage_taken));
    add_record(json, results, index);
}

static void add_entry(cJSON *json, const Results *results, const ChronicleEntry *entry) {
    cJSON_AddNumberToObject(json, "seconds", rounded((double)entry->tick / TICKS_PER_SECOND));
    cJSON_AddStringToObject(json, "kind", ENTRY_NAMES[entry->kind]);
    cJSON_AddStringToObject(json, "pilot", results_callsign_then(results, entry, entry->pilot));
    if (entry->other != NONE)
        cJSON_AddStringToObject(json, "by", results_callsign_then(results, entry, entry->other));
    cJSON_AddStringToObject(json, "text", results_tell(results, entry));
}

static void add_former(cJSON *json, const Results *results, const FormerPilot *former) {
    cJSON_AddStringToObject(json, "callsign", former->callsign);
    cJSON_AddStringToObject(json, "vehicle", results->defs->vehicles[former->vehicle].name);
    cJSON_AddNumberToObject(json, "team", former->team);
    cJSON_AddNumberToObject(json, "score", former->score);
    cJSON_AddNumberToObject(json, "kills", former->kills);
    cJSON_AddNumberToObject(json, "deaths", former->deaths);
}

static void add_winner(cJSON *json, const Results *results) {
    Leader winner = outcome_winner(results->outcome);
    cJSON_AddBoolToObject(json, "finished", !results->outcome.is_unfinished);
    cJSON_AddItemToObject(json, "winner",
                          winner.pilot == NONE
                              ? cJSON_CreateNull()
                              : cJSON_CreateString(results_callsign(results, winner.pilot)));
    cJSON_AddItemToObject(json, "winning_team",
                          winner.team ? cJSON_CreateNumber(winner.team) : cJSON_CreateNull());
}

static void add_mission(cJSON *json, const Results *results) {
    const Defs *defs = results->defs;
    const SimState *sim = results->sim;
    cJSON_AddStringToObject(json, "format", "podbay-score-sheet");
    cJSON_AddNumberToObject(json, "version", FORMAT_VERSION);
    cJSON_AddStringToObject(json, "date", results->date);
    if (*results_site(results))
        cJSON_AddStringToObject(json, "site", results_site(results));
    cJSON_AddStringToObject(json, "game", GAME_NAMES[defs->game]);
    cJSON_AddStringToObject(json, "map", defs->place.name);
    cJSON_AddStringToObject(json, "rules", names_at(game_of(defs->game)->rules, sim->rules));
    cJSON_AddNumberToObject(json, "seed", sim->seed);
    cJSON_AddNumberToObject(json, "seconds", rounded((double)sim->tick / TICKS_PER_SECOND));
    cJSON_AddStringToObject(
        json, "final_hash",
        arena_format(results->arena, "%016" PRIx64, world_hash(results->world)));
    cJSON_AddNumberToObject(json, "seconds_between_scores",
                            rounded((double)results->chronicle->sample_ticks / TICKS_PER_SECOND));
}

static void add_scenario(cJSON *json, const Results *results) {
    const Scenario *scenario = results->defs->scenario;
    const Progress *progress = &results->sim->progress;
    if (outcome_is_shared(results->outcome))
        cJSON_AddStringToObject(json, "outcome", OUTCOME_NAMES[progress->outcome]);
    if (!scenario)
        return;
    cJSON_AddStringToObject(json, "mission", scenario->card.name);
    cJSON_AddStringToObject(json, "difficulty", difficulty_name(progress->difficulty));
    cJSON_AddStringToObject(json, "medal", MEDAL_NAMES[outcome_medal(results->outcome)]);
    cJSON *objectives = cJSON_AddArrayToObject(json, "objectives");
    for (int i = 0; i < scenario->objective_count; i++) {
        cJSON *objective = json_add_item(objectives);
        cJSON_AddStringToObject(objective, "name", scenario->objectives[i].name);
        cJSON_AddStringToObject(objective, "text", scenario->objectives[i].text);
        cJSON_AddBoolToObject(objective, "optional", scenario->objectives[i].is_optional);
        cJSON_AddStringToObject(objective, "status",
                                OBJECTIVE_STATUS_NAMES[progress->objectives[i].status]);
    }
}

void results_write_json(const Results *results, Writer *out) {
    cJSON *json = cJSON_CreateObject();
    add_mission(json, results);
    add_winner(json, results);
    add_scenario(json, results);
    TeamScore scores[MAX_TEAMS];
    cJSON *teams = cJSON_AddArrayToObject(json, "teams");
    for (int i = 0, count = ranking_teams(results->sim, scores); i < count; i++) {
        cJSON *team = json_add_item(teams);
        cJSON_AddNumberToObject(team, "team", scores[i].team);
        cJSON_AddNumberToObject(team, "score", scores[i].score);
    }
    cJSON *pilots = cJSON_AddArrayToObject(json, "pilots");
    for (int i = 0; i < results->ranked_count; i++)
        add_pilot(json_add_item(pilots), results, results->order[i]);
    cJSON *formers = cJSON_AddArrayToObject(json, "former_pilots");
    for (int i = 0; i < results->chronicle->former_count; i++)
        add_former(json_add_item(formers), results, &results->chronicle->formers[i]);
    cJSON *log = cJSON_AddArrayToObject(json, "log");
    for (int i = 0; i < results->chronicle->entry_count; i++)
        add_entry(json_add_item(log), results, &results->chronicle->entries[i]);
    cJSON_AddNumberToObject(json, "log_entries_left_out", results->chronicle->entries_left_out);
    write_text(out, json_finish(json, out->arena));
    write_text(out, "\n");
}
