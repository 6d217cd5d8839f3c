#include "ui/rows/plan.h"

#include "base/str.h"
#include "desktop/hints.h"
#include "game/scenario/scenario.h"

static const char *const LIGHTS[DAYLIGHTS] = {"Day", "Dusk", "Night"};
static const char *const SKILLS[BOT_SKILLS + 1] = {"Mixed", "Easy", "Fair", "Hard"};

Profile *reply_edit_profile(Reply *reply, const UiModel *model) {
    reply->action = (UiAction){.kind = UI_SET_PROFILE, .profile = *model->profile};
    return &reply->action.profile;
}

static GamePlan *edit_plan(Reply *reply, const UiModel *model) {
    return &reply_edit_profile(reply, model)->plans[model->profile->game];
}

// In a bay, the place that is on show follows the host instead.
static Reply showing_new_place(const UiModel *model) {
    return (Reply){.show = model->bay.pod ? SHOW_NONE : SHOW_VEHICLE};
}

static bool shows_chosen_game(const UiModel *model) {
    return (int)model->defs->game == model->profile->game;
}

static Reply step_game(const RowPress *press) {
    Reply reply = showing_new_place(press->model);
    Profile *profile = reply_edit_profile(&reply, press->model);
    profile->game = row_cycle(press, profile->game, GAME_COUNT);
    return reply;
}

void rows_add_game(Menu *menu, const UiModel *model) {
    menu_add_choice(menu, "Game", model_game(model)->words->title, "", step_game);
}

Reply reply_choose_map(const UiModel *model, const char *map) {
    Reply reply = showing_new_place(model);
    str_copy(edit_plan(&reply, model)->map, RESOURCE_MAX_NAME, map);
    return reply;
}

static Reply step_map(const RowPress *press) {
    const UiModel *model = press->model;
    if (press->move == MOVE_CHOOSE && model_game(model)->has_runs)
        return (Reply){.open = PAGE_COURSES};
    Arena scratch = {0};
    Names maps = mounts_list(model->mounts, model_game(model)->map_type, &scratch);
    Reply reply = reply_choose_map(model, names_step(maps, model_plan(model)->map, press->step));
    arena_free(&scratch);
    return reply;
}

static Reply step_light(const RowPress *press) {
    Reply reply = showing_new_place(press->model);
    Profile *profile = reply_edit_profile(&reply, press->model);
    profile->light = row_cycle(press, profile->light, DAYLIGHTS);
    return reply;
}

// A map that could not be loaded has only its name.
void rows_add_place(Menu *menu, const UiModel *model) {
    const MapCard *place = &model->defs->place;
    const char *map = model_plan(model)->map;
    bool is_shown = shows_chosen_game(model) && str_same(place->name, map);
    menu_add_choice(menu, model_game(model)->words->map, is_shown ? place->title : map,
                    is_shown ? place->about : "", step_map);
    menu_add_choice(menu, "Light", LIGHTS[model->profile->light], "", step_light);
}

static Reply step_rules(const RowPress *press) {
    Reply reply = {0};
    GamePlan *plan = edit_plan(&reply, press->model);
    plan->rules = row_cycle(press, plan->rules, model_game(press->model)->rules.count);
    return reply;
}

// There is no such thing as one team.
static Reply step_teams(const RowPress *press) {
    Reply reply = {0};
    GamePlan *plan = edit_plan(&reply, press->model);
    int teams = 1 + row_cycle(press, int_max(plan->teams, 1) - 1, MAX_TEAMS);
    plan->teams = teams > 1 ? teams : 0;
    return reply;
}

void rows_add_rules(Menu *menu, const UiModel *model) {
    const GamePlan *plan = model_plan(model);
    ChoiceWords rules = model_game(model)->words->rules[plan->rules];
    menu_add_choice(menu, "Rules", rules.title, rules.about, step_rules);
    if (game_may_have_teams(model_game(model), plan->rules))
        menu_add_choice(menu, "Teams",
                        plan->teams > 1 ? arena_format(menu->arena, "%d", plan->teams) : "None",
                        "With none, it is everyone for themselves.", step_teams);
}

static Reply step_bots(const RowPress *press) {
    Reply reply = {0};
    GamePlan *plan = edit_plan(&reply, press->model);
    plan->bots = int_clamp(plan->bots + press->step, 0, MAX_PILOTS - 1);
    return reply;
}

static Reply step_skill(const RowPress *press) {
    Reply reply = {0};
    Profile *profile = reply_edit_profile(&reply, press->model);
    profile->skill = row_cycle(press, profile->skill, COUNT_OF(SKILLS));
    return reply;
}

// To the next whole minute.
static Reply step_time(const RowPress *press) {
    Reply reply = {0};
    GamePlan *plan = edit_plan(&reply, press->model);
    int minutes = (plan->time_s + (press->step < 0 ? 59 : 0)) / 60;
    plan->time_s = int_clamp(60 * (minutes + press->step), 0, MAX_MISSION_S);
    return reply;
}

void rows_add_opposition(Menu *menu, const UiModel *model) {
    const GamePlan *plan = model_plan(model);
    bool is_trial = game_is_trial(model_game(model), plan->rules);
    const char *time = arena_format(menu->arena, "%s", str_clock(plan->time_s).text);
    if (!is_trial) {
        menu_add_choice(menu, "Bots", arena_format(menu->arena, "%d", plan->bots), "", step_bots);
        menu_add_choice(menu, "Bots' skill", SKILLS[model->profile->skill], "Mixed is mostly easy.",
                        step_skill);
    }
    if (!is_trial || model->bay.pod) // Alone, a trial lasts as long as it takes.
        menu_add_choice(menu, "Time", plan->time_s ? time : "No limit", "", step_time);
}

bool model_vehicle_suits_map(const UiModel *model) {
    Error unused;
    return game_of(model->defs->game)->check_vehicle(model->defs, model->vehicle, &unused);
}

Reply reply_choose_vehicle(const UiModel *model, int vehicle) {
    const char *name = model->defs->vehicles[vehicle].name;
    Reply reply = {.show = SHOW_VEHICLE};
    if (model_scenario(model) && !model->bay.pod)
        str_copy(reply_edit_profile(&reply, model)->mission_vehicle, RESOURCE_MAX_NAME, name);
    else if (shows_chosen_game(model))
        str_copy(edit_plan(&reply, model)->vehicle, RESOURCE_MAX_NAME, name);
    return reply;
}

static Reply step_vehicle(const RowPress *press) {
    const UiModel *model = press->model;
    Names vehicles = NAMES_IN(model->defs->vehicles, model->defs->vehicle_count);
    bool is_of_mission = model_scenario(model) && !model->bay.pod;
    const char *now =
        is_of_mission ? names_at(vehicles, model->vehicle) : model_plan(model)->vehicle;
    if (press->move == MOVE_CHOOSE && model->defs->vehicles->family)
        return (Reply){.open = PAGE_VEHICLES};
    return reply_choose_vehicle(model,
                                names_find(vehicles, names_step(vehicles, now, press->step)));
}

void rows_add_vehicle(Menu *menu, const UiModel *model) {
    const Scenario *scenario = model_scenario(model);
    const VehicleCard *vehicles = model->defs->vehicles;
    const char *help = vehicles->family ? "Choose it to see them all, by family." : "";
    if (!model_vehicle_suits_map(model))
        help = "It cannot climb this course's steps.";
    if (scenario && scenario->members->is_vehicle_fixed)
        return;
    if (scenario)
        help = arena_format(menu->arena, "%s. This mission suits the %s.",
                            vehicles[model->vehicle].about,
                            vehicles[scenario->members->vehicle].title);
    menu_add_choice(menu, "Vehicle", vehicles[model->vehicle].title, help, step_vehicle);
}

static Reply step_role(const RowPress *press) {
    Reply reply = {0};
    Profile *profile = reply_edit_profile(&reply, press->model);
    profile->role = ROLE_RUNNER +
                    row_cycle(press, profile_role(profile) - ROLE_RUNNER, ROLE_COUNT - ROLE_RUNNER);
    return reply;
}

void rows_add_role(Menu *menu, const UiModel *model, const Game *game, int rules) {
    if (!game_uses_roles(game, rules))
        return;
    ChoiceWords role = game->words->roles[profile_role(model->profile)];
    menu_add_choice(menu, "Role", role.title, role.about, step_role);
}

static Reply step_mode(const RowPress *press) {
    Reply reply = {0};
    GamePlan *plan = edit_plan(&reply, press->model);
    plan->mode = row_cycle(press, plan->mode, model_game(press->model)->modes.count);
    return reply;
}

static Reply step_experience(const RowPress *press) {
    Reply reply = {0};
    Profile *profile = reply_edit_profile(&reply, press->model);
    profile->experience = row_cycle(press, profile->experience, EXPERIENCE_COUNT);
    return reply;
}

// A mission may impose either, and so may a site's operator.
void rows_add_handling(Menu *menu, const UiModel *model) {
    const Scenario *scenario = model_scenario(model);
    const GameWords *words = model_game(model)->words;
    int mode = model_plan(model)->mode;
    const Booking *booking = &model->bay.booking;
    bool is_mode_booked = names_find(model_game(model)->modes, booking->mode) != NONE;
    bool is_level_booked = booking->id != 0 && booking->experience != NONE;
    if (!is_mode_booked && (!scenario || scenario->members->mode == NONE))
        menu_add_choice(menu, "Control mode", words->modes[mode],
                        hint_mode_words((GameId)model->profile->game, mode), step_mode);
    if (!is_level_booked && (!scenario || scenario->members->experience == NONE))
        menu_add_choice(menu, "Experience", EXPERIENCE_TITLES[model->profile->experience],
                        words->experience_about, step_experience);
}

static Reply step_callsign(const RowPress *press) {
    if (press->move == MOVE_CHOOSE && press->step > 0)
        return (Reply){.open = PAGE_CALLSIGN, .argument = TEXT_FOR_CALLSIGN};
    return (Reply){.action = {.kind = UI_STEP_PILOT, .number = press->step}, .show = SHOW_VEHICLE};
}

void rows_add_callsign(Menu *menu, const UiModel *model) {
    menu_add_choice(menu, "Callsign", model->settings->callsign,
                    "Choose it to type a new one. Left and right go through the saved pilots.",
                    step_callsign);
}
