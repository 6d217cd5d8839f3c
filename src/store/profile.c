#include "store/profile.h"

#include "base/str.h"

enum { MOST_COUNTED = 1000000000 };

#define PLAN_FIELDS(game, prefix, rule_names, mode_names)                                          \
    {AS_TEXT(Profile, plans[game].map), .name = prefix "map"},                                     \
        {AS_TEXT(Profile, plans[game].vehicle), .name = prefix "vehicle"},                         \
        {AS_WORD(Profile, plans[game].rules, rule_names), .name = prefix "rules"},                 \
        {AS_INT(Profile, plans[game].teams, 0, MAX_TEAMS), .name = prefix "teams"},                \
        {AS_WORD(Profile, plans[game].mode, mode_names), .name = prefix "mode"},                   \
        {AS_INT(Profile, plans[game].bots, 0, MAX_PILOTS - 1), .name = prefix "bots"},             \
        {AS_INT(Profile, plans[game].time_s, 0, MAX_MISSION_S), .name = prefix "time"}, {          \
        AS_COUNT(Profile, plans[game].learned), .name = prefix "learned"                           \
    }

#define RECENT_FIELDS(i)                                                                           \
    {AS_COUNT(Profile, record.recent[i].mark), .name = "recent" #i "_mark"},                       \
        {AS_INT(Profile, record.recent[i].shots, 0, MOST_COUNTED), .name = "recent" #i "_shots"},  \
        {AS_INT(Profile, record.recent[i].hits, 0, MOST_COUNTED), .name = "recent" #i "_hits"}, {  \
        AS_INT(Profile, record.recent[i].kills, 0, MOST_COUNTED), .name = "recent" #i "_kills"     \
    }

static const Field FIELDS[] = {
    {AS_TEXT(Profile, callsign), .name = "callsign"},
    {AS_WORD(Profile, game, GAME_NAMES), .name = "game"},
    PLAN_FIELDS(GAME_MECH, "mech_", MECH_RULES_NAMES, MECH_MODE_NAMES),
    PLAN_FIELDS(GAME_VTV, "vtv_", VTV_RULES_NAMES, VTV_MODE_NAMES),
    {AS_WORD(Profile, role, ROLE_NAMES), .name = "role"},
    {AS_WORD(Profile, experience, EXPERIENCE_NAMES), .name = "experience"},
    {AS_WORD(Profile, light, DAYLIGHT_NAMES), .name = "light"},
    {AS_INT(Profile, skill, 0, BOT_SKILLS), .name = "skill"},
    {AS_WORD(Profile, difficulty, DIFFICULTY_NAMES), .name = "difficulty"},
    {AS_WORD(Profile, cup_class, CUP_CLASS_NAMES), .name = "cup_class"},
    {AS_INT(Profile, record.missions, 0, MOST_COUNTED), .name = "missions"},
    {AS_INT(Profile, record.wins, 0, MOST_COUNTED), .name = "wins"},
    {AS_INT(Profile, record.kills, 0, MOST_COUNTED), .name = "kills"},
    {AS_INT(Profile, record.shots, 0, MOST_COUNTED), .name = "shots"},
    {AS_INT(Profile, record.hits, 0, MOST_COUNTED), .name = "hits"},
    RECENT_FIELDS(0),
    RECENT_FIELDS(1),
    RECENT_FIELDS(2),
    RECENT_FIELDS(3),
};
const FieldTable PROFILE_FIELDS = FIELD_TABLE(Profile, FIELDS);

Profile profile_usual(void) {
    Profile profile = {.game = USUAL_GAME,
                       .role = ROLE_RUNNER,
                       .experience = STANDARD,
                       .difficulty = DIFFICULTY_NORMAL - DIFFICULTY_EASY};
    for (int id = 0; id < GAME_COUNT; id++) {
        const Game *game = game_of((GameId)id);
        GamePlan *plan = &profile.plans[id];
        str_copy(plan->map, sizeof plan->map, game->usual_map);
        str_copy(plan->vehicle, sizeof plan->vehicle, game->usual_vehicle);
        plan->bots = game->usual_bots;
        plan->time_s = (int32_t)game->usual_time_s;
    }
    return profile;
}

Plan profile_plan(const Profile *profile, const Mounts *mounts) {
    const GamePlan *own = &profile->plans[profile->game];
    Plan plan = {.setup = {.rules = own->rules,
                           .time_s = (float)own->time_s,
                           .light = profile->light,
                           .game = (GameId)profile->game,
                           .teams = own->teams > 1 ? own->teams : 0,
                           .difficulty = DIFFICULTY_EASY + profile->difficulty},
                 .bots = own->bots,
                 .skill = profile->skill};
    str_copy(plan.map, sizeof plan.map, own->map);
    Error unused; // A mission that has gone says so when it is loaded.
    if (*profile->mission && !plan_choose_scenario(&plan, mounts, profile->mission, &unused))
        str_copy(plan.setup.mission, sizeof plan.setup.mission, profile->mission);
    return plan;
}

void profile_adopt_plan(Profile *profile, const Plan *plan) {
    GamePlan *own = &profile->plans[plan->setup.game];
    str_copy(profile->mission, sizeof profile->mission, plan->setup.mission);
    profile->game = (int32_t)plan->setup.game;
    profile->difficulty = plan->setup.difficulty - DIFFICULTY_EASY;
    if (plan_has_scenario(plan))
        return;
    str_copy(own->map, sizeof own->map, plan->map);
    own->rules = plan->setup.rules;
    own->teams = plan->setup.teams;
    own->bots = int_min(plan->bots, MAX_PILOTS - 1);
    own->time_s = (int32_t)ceilf(plan->setup.time_s);
    profile->light = plan->setup.light;
    profile->skill = plan->skill;
}

CupRun profile_cup_run(const Profile *profile, const Racing *racing) {
    const CupRun *begun = racing_run(racing, profile->cup);
    CupRun run = {.class_index = profile->cup_class};
    str_copy(run.cup, sizeof run.cup, profile->cup);
    str_copy(run.vehicle, sizeof run.vehicle, profile->plans[GAME_VTV].vehicle);
    return begun ? *begun : run;
}

// Puts it first among the recent ones. Gives it as it was counted before, or zeros.
static CountedFlight remember(Record *record, CountedFlight flight) {
    int place = 0;
    while (place < RECENT_FLIGHTS - 1 && record->recent[place].mark != flight.mark)
        place++;
    CountedFlight before = record->recent[place];
    for (; place > 0; place--)
        record->recent[place] = record->recent[place - 1];
    record->recent[0] = flight;
    return before.mark == flight.mark ? before : (CountedFlight){0};
}

static void count_up(int32_t *total, int now, int before) {
    *total = int_min(*total + int_max(now - before, 0), MOST_COUNTED);
}

Flight flight_of(Outcome outcome, int pilot) {
    const PilotRecord *record = &outcome.chronicle->records[pilot];
    return (Flight){.pilot = pilot,
                    .kills = outcome.world->sim.pilots[pilot].kills,
                    .shots = record->shots,
                    .hits = record->hits,
                    .has_won = outcome_is_won_by(outcome, pilot)};
}

void record_add(Record *record, Flight flight) {
    // Missions' marks are random, so the sum will do for a flight's.
    CountedFlight now = {.mark = flight.bay_mission + flight.pilot,
                         .kills = int_min(flight.kills, MOST_COUNTED),
                         .shots = int_min(flight.shots, MOST_COUNTED),
                         .hits = int_min(flight.hits, MOST_COUNTED)};
    CountedFlight before = flight.bay_mission != 0 ? remember(record, now) : (CountedFlight){0};
    count_up(&record->missions, 1, before.mark != 0);
    count_up(&record->wins, flight.has_won, 0);
    count_up(&record->kills, now.kills, before.kills);
    count_up(&record->shots, now.shots, before.shots);
    count_up(&record->hits, now.hits, before.hits);
}
