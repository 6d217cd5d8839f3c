// game/plan.h: a mission before it has pilots: what flags, menus and an operator's orders choose.
#pragma once

#include "game/games.h"

typedef struct {
    char map[RESOURCE_MAX_NAME];
    WorldSetup setup;
    int bots, skill;
} Plan;

// Whether it is of a mission's file, which has its own map, light, rules and forces.
static inline bool plan_has_scenario(const Plan *plan) {
    return *plan->setup.mission != '\0';
}

// Of that file, or else of the map.
static inline const char *plan_name(const Plan *plan) {
    return plan_has_scenario(plan) ? plan->setup.mission : plan->map;
}

static inline const char *plan_rules_name(const Plan *plan) {
    return names_at(game_of(plan->setup.game)->rules, plan->setup.rules);
}

// Whether a pilot chooses a team.
static inline bool plan_has_teams(const Plan *plan) {
    return setup_team_count(&plan->setup) > 0;
}

static inline bool plan_uses_roles(const Plan *plan) {
    return !plan_has_scenario(plan) &&
           game_uses_roles(game_of(plan->setup.game), plan->setup.rules);
}

static inline bool plan_is_trial(const Plan *plan) {
    return !plan_has_scenario(plan) && game_is_trial(game_of(plan->setup.game), plan->setup.rules);
}

// Makes it a plan of that file, with no bots and no shorter time. It keeps the seed, the
// difficulty, and the kind of damage for a later plain one.
bool plan_choose_scenario(Plan *plan, const Mounts *mounts, const char *name, Error *error);

// Makes it a plain one again, on the same map, with the game's usual bots and time.
void plan_drop_scenario(Plan *plan);
