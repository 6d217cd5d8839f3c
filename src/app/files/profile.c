#include "app/files/profile.h"

#include "base/str.h"

#define PLAN_FIELDS(game, prefix, rule_names, mode_names)                                          \
    {AS_TEXT(Profile, plans[game].map), .name = prefix "map"},                                     \
        {AS_TEXT(Profile, plans[game].vehicle), .name = prefix "vehicle"},                         \
        {AS_WORD(Profile, plans[game].rules, rule_names), .name = prefix "rules"},                 \
        {AS_WORD(Profile, plans[game].mode, mode_names), .name = prefix "mode"},                   \
        {AS_INT(Profile, plans[game].bots, 0, MAX_PILOTS - 1), .name = prefix "bots"},             \
        {AS_INT(Profile, plans[game].time_s, 0, MAX_MISSION_S), .name = prefix "time"}, {          \
        AS_COUNT(Profile, plans[game].learned), .name = prefix "learned"                           \
    }

static const Field FIELDS[] = {
    {AS_TEXT(Profile, callsign), .name = "callsign"},
    {AS_WORD(Profile, game, GAME_NAMES), .name = "game"},
    PLAN_FIELDS(GAME_MECH, "mech_", MECH_RULES_NAMES, MODE_NAMES),
    PLAN_FIELDS(GAME_VTV, "vtv_", VTV_RULES_NAMES, HELM_MODE_NAMES),
    {AS_WORD(Profile, role, ROLE_NAMES), .name = "role"},
    {AS_WORD(Profile, experience, EXPERIENCE_NAMES), .name = "experience"},
    {AS_WORD(Profile, light, DAYLIGHT_NAMES), .name = "light"},
    {AS_INT(Profile, skill, 0, BOT_SKILLS), .name = "skill"},
    {AS_INT(Profile, missions, 0, 1e9), .name = "missions"},
    {AS_INT(Profile, wins, 0, 1e9), .name = "wins"},
    {AS_INT(Profile, kills, 0, 1e9), .name = "kills"},
};
const FieldTable PROFILE_FIELDS = FIELD_TABLE(Profile, FIELDS);

Profile profile_usual(void) {
    Profile profile = {.role = ROLE_RUNNER, .experience = STANDARD};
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
