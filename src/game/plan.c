#include "game/plan.h"

#include "base/str.h"
#include "game/scenario/card.h"

bool plan_choose_scenario(Plan *plan, const Mounts *mounts, const char *name, Error *error) {
    Arena scratch = {0};
    ScenarioCard card;
    bool ok = scenario_card_load(
        &(Content){.cache = cache_open(mounts, &scratch), .arena = &scratch}, name, &card, error);
    if (ok) {
        *plan = (Plan){.setup = {.seed = plan->setup.seed,
                                 .light = card.light,
                                 .has_simple_damage = plan->setup.has_simple_damage,
                                 .game = card.game,
                                 .difficulty = plan->setup.difficulty},
                       .skill = plan->skill};
        str_copy(plan->map, sizeof plan->map, card.map);
        str_copy(plan->setup.mission, sizeof plan->setup.mission, card.name);
    }
    arena_free(&scratch);
    return ok;
}

void plan_drop_scenario(Plan *plan) {
    if (!plan_has_scenario(plan))
        return;
    plan->setup.mission[0] = '\0';
    plan->setup.time_s = game_of(plan->setup.game)->usual_time_s;
    plan->bots = game_of(plan->setup.game)->usual_bots;
}
