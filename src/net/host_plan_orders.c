// The operator's commands that set up the next mission.
#include "net/host_state.h"

#include "base/str.h"

// The pilot of a host's own window sees the plan, and a bay file needs no echo.
static bool confirm_plan(const OrderSender *sender) {
    const Plan *plan = &sender->host->next_plan;
    const WorldSetup *setup = &plan->setup;
    if ((sender->seat && sender->seat->member.is_operator) || sender->is_quiet)
        return true;
    if (plan_has_scenario(plan))
        return order_answer(sender, "Next: mission %s, %s", setup->mission,
                            difficulty_name(setup->difficulty));
    char teams[32] = "";
    if (setup->teams > 0 && game_may_have_teams(game_of(setup->game), setup->rules))
        str_append(teams, sizeof teams, ", teams %d", setup->teams);
    return order_answer(sender, "Next: %s %s, %s, %s, %g s, bots %d%s", GAME_NAMES[setup->game],
                        plan->map, plan_rules_name(plan), DAYLIGHT_NAMES[setup->light],
                        (double)setup->time_s, plan->bots, teams);
}

// For an order that chooses what a mission's file chooses too.
static bool has_no_scenario(Line *line, const OrderSender *sender) {
    return !plan_has_scenario(&sender->host->next_plan) ||
           LINE_FAIL(line, "a mission has its own %s; order 'mission none' first", line->words[0]);
}

bool order_game(Line *line, void *context) {
    const OrderSender *sender = context;
    int game;
    if (!line_choice(line, "game", NAMES(GAME_NAMES), &game) || !line_end(line))
        return false;
    host_choose_game(sender->host, (GameId)game);
    return confirm_plan(sender);
}

bool order_map(Line *line, void *context) {
    const OrderSender *sender = context;
    const char *map;
    return line_word(line, "map", &map) && line_end(line) &&
           host_choose_map(sender->host, map, line->error) && confirm_plan(sender);
}

bool order_rules(Line *line, void *context) {
    Plan *plan = &((OrderSender *)context)->host->next_plan;
    if (!line_choice(line, "rules", game_of(plan->setup.game)->rules, &plan->setup.rules))
        return false;
    plan_drop_scenario(plan);
    return confirm_plan(context);
}

bool order_teams(Line *line, void *context) {
    WorldSetup *setup = &((OrderSender *)context)->host->next_plan.setup;
    return has_no_scenario(line, context) && setup_read_teams(line, &setup->teams) &&
           confirm_plan(context);
}

bool order_mission(Line *line, void *context) {
    Host *host = ((OrderSender *)context)->host;
    const char *name;
    if (line_take(line, "none"))
        plan_drop_scenario(&host->next_plan);
    else if (!line_word(line, "mission", &name) || !line_end(line) ||
             !host_choose_mission(host, name, line->error))
        return false;
    return confirm_plan(context);
}

bool order_difficulty(Line *line, void *context) {
    WorldSetup *setup = &((OrderSender *)context)->host->next_plan.setup;
    return difficulty_read(line, &setup->difficulty) && confirm_plan(context);
}

bool order_light(Line *line, void *context) {
    WorldSetup *setup = &((OrderSender *)context)->host->next_plan.setup;
    return has_no_scenario(line, context) &&
           line_choice(line, "light", NAMES(DAYLIGHT_NAMES), &setup->light) &&
           confirm_plan(context);
}

bool order_time(Line *line, void *context) {
    WorldSetup *setup = &((OrderSender *)context)->host->next_plan.setup;
    return line_real(line, "time", 0, MAX_MISSION_S, &setup->time_s) && confirm_plan(context);
}

bool order_bots(Line *line, void *context) {
    return has_no_scenario(line, context) &&
           line_int(line, "bots", 0, MAX_PILOTS, &((OrderSender *)context)->host->next_plan.bots) &&
           confirm_plan(context);
}

bool order_skill(Line *line, void *context) {
    return line_int(line, "skill", 0, BOT_SKILLS,
                    &((OrderSender *)context)->host->next_plan.skill) &&
           confirm_plan(context);
}

bool order_rotation(Line *line, void *context) {
    const OrderSender *sender = context;
    if (!line_more(line))
        return LINE_FAIL(line,
                         "say which, as in 'rotation basin city:teams serpent'; or 'rotation off'");
    if (line->count == 2 && line_take(line, "off"))
        return rotation_set(sender->host, line) &&
               (sender->is_quiet || order_answer(sender, "The rotation is off"));
    return rotation_set(sender->host, line) && confirm_plan(sender);
}
