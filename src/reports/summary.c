#include "reports/summary.h"

#include <string.h>

#include "base/str.h"
#include "reports/json.h"
#include "sim/pilots.h"

enum { NEWEST_VERSION = 1, LONGEST_TEXT = 200 };

bool date_has_day(const char *text) {
    static const char FORM[] = "0000-00-00";
    for (int i = 0; i < DAY_LENGTH; i++)
        if (FORM[i] == '-' ? text[i] != '-' : text[i] < '0' || text[i] > '9')
            return false;
    return strncmp(text + 5, "01", 2) >= 0 && strncmp(text + 5, "12", 2) <= 0 &&
           strncmp(text + 8, "01", 2) >= 0 && strncmp(text + 8, "31", 2) <= 0;
}

static const cJSON *member(const cJSON *json, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(json, name);
}

// Empty unless it is there, and fit to show.
static const char *text_of(const cJSON *json, const char *name) {
    const char *text = cJSON_GetStringValue(member(json, name));
    return text && strlen(text) <= LONGEST_TEXT && str_is_printable(text) ? text : "";
}

static int int_of(const cJSON *json, const char *name) {
    const cJSON *value = member(json, name);
    return value && cJSON_IsNumber(value) ? value->valueint : 0;
}

static int score_of_team(const cJSON *json, int team) {
    const cJSON *item;
    cJSON_ArrayForEach(item, member(json, "teams")) {
        if (int_of(item, "team") == team)
            return int_of(item, "score");
    }
    return 0;
}

// The first release's sheets name no winner, so that is whoever is alone at the top.
static bool has_won(const cJSON *json, const cJSON *pilot, bool has_teams) {
    int team = int_of(pilot, "team");
    if (member(json, "winner"))
        return int_of(json, "winning_team") != 0
                   ? int_of(json, "winning_team") == team
                   : strcmp(text_of(json, "winner"), text_of(pilot, "callsign")) == 0;
    const cJSON *first = cJSON_GetArrayItem(member(json, has_teams ? "teams" : "pilots"), 0);
    return first && first->next && int_of(first, "score") > int_of(first->next, "score") &&
           (has_teams ? int_of(first, "team") == team : first == pilot);
}

static bool read_person(const cJSON *json, const cJSON *pilot, Arena *arena, Summary *summary,
                        Error *error) {
    const char *callsign = text_of(pilot, "callsign");
    if (!*callsign || !cJSON_IsNumber(member(pilot, "score")))
        return FAIL(error, "one of its pilots has no callsign or no score");
    summary->people[summary->person_count++] =
        (Entrant){.callsign = arena_string(arena, callsign),
                  .folded = arena_fold(arena, callsign),
                  .pod = arena_string(arena, text_of(pilot, "pod")),
                  .rank = int_of(pilot, "rank"),
                  .team = int_of(pilot, "team"),
                  .score = int_of(pilot, "score"),
                  .team_score = score_of_team(json, int_of(pilot, "team")),
                  .kills = int_of(pilot, "kills"),
                  .deaths = int_of(pilot, "deaths"),
                  .has_won = summary->is_finished && has_won(json, pilot, summary->has_teams),
                  .is_guest = cJSON_IsTrue(member(pilot, "guest"))};
    return true;
}

static uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text) + 1);
}

static bool read_pilots(const cJSON *json, Arena *arena, Summary *summary, Error *error) {
    const cJSON *pilots = member(json, "pilots");
    const cJSON *pilot;
    int count = cJSON_GetArraySize(pilots);
    if (!cJSON_IsArray(pilots) || count > MAX_PILOTS)
        return FAIL(error, "it has no list of at most %d pilots", MAX_PILOTS);
    cJSON_ArrayForEach(pilot, pilots) {
        summary->bot_count += cJSON_IsTrue(member(pilot, "bot"));
        summary->identity = hash_word(hash_text(summary->identity, text_of(pilot, "callsign")),
                                      (uint32_t)int_of(pilot, "score"));
    }
    summary->people = ARENA_NEW(arena, Entrant, count - summary->bot_count);
    cJSON_ArrayForEach(pilot, pilots) {
        if (!cJSON_IsTrue(member(pilot, "bot")) && !read_person(json, pilot, arena, summary, error))
            return false;
    }
    return true;
}

static bool read_sheet(const cJSON *json, Arena *arena, Summary *out, Error *error) {
    int game;
    const char *date = text_of(json, "date");
    if (!str_same(text_of(json, "format"), "podbay-score-sheet"))
        return FAIL(error, "it is no score sheet");
    if (int_of(json, "version") > NEWEST_VERSION)
        return FAIL(error, "it is of version %d, which needs a newer Podbay",
                    int_of(json, "version"));
    if (!date_has_day(date))
        return FAIL(error, "it has no date such as 2027-01-31");
    if (!names_choose(NAMES(GAME_NAMES), "game", text_of(json, "game"), &game, error))
        return false;
    *out = (Summary){.date = arena_string(arena, date),
                     .game = (GameId)game,
                     .map = arena_string(arena, text_of(json, "map")),
                     .rules = arena_string(arena, text_of(json, "rules")),
                     .mission = arena_string(arena, text_of(json, "mission")),
                     .seconds = int_of(json, "seconds"),
                     .is_finished = !cJSON_IsFalse(member(json, "finished")),
                     .is_shared = member(json, "outcome"),
                     .has_teams = cJSON_GetArraySize(member(json, "teams")) > 0,
                     .identity = hash_text(hash_bytes(HASH_START, date, DAY_LENGTH),
                                           text_of(json, "final_hash"))};
    return read_pilots(json, arena, out, error);
}

bool summary_read(Bytes json, Arena *arena, Summary *out, Error *error) {
    enum { AS_FAR_AS_A_PILOT = 3 };
    Arena scratch = {0};
    cJSON *tree = json_parse_outline(text_decode(json, &scratch), AS_FAR_AS_A_PILOT, "log");
    bool ok =
        tree ? read_sheet(tree, arena, out, error) : FAIL(error, "it is not JSON, or is cut short");
    cJSON_Delete(tree);
    arena_free(&scratch);
    return ok;
}
