// What the command line asks to see first.
#include "app/window/state.h"

#include "base/str.h"
#include "sim/vehicles.h"

// Against a friend's ghost it is the same as the friend's, if that is mounted here.
static const char *usual_vehicle(const App *app, const Game *game) {
    GameId own;
    Error unused;
    bool is_known =
        app->guest_ghost &&
        vehicle_find_game(&app->program->mounts, app->guest_ghost->vehicle, &own, &unused) &&
        game_of(own) == game;
    return is_known ? app->guest_ghost->vehicle : game->usual_vehicle;
}

// `play` and `host` fly what their flags say, whatever the pilot chose last in the menu.
static bool follow_flags(App *app, Error *error) {
    const Options *options = app->options;
    Profile *profile = &app->user.profile;
    Plan plan;
    if (!program_plan(app->program, &plan, error) || !trial_read_guest_ghost(app, error))
        return false;
    if (app->guest_ghost)
        str_copy(plan.map, sizeof plan.map, app->guest_ghost->course);
    const Game *game = game_of(plan.setup.game);
    profile_adopt_plan(profile, &plan);
    GamePlan *own = user_plan(&app->user);
    str_copy(own->vehicle, sizeof own->vehicle,
             options->vehicle ? options->vehicle : usual_vehicle(app, game));
    str_copy(profile->mission_vehicle, sizeof profile->mission_vehicle,
             options->vehicle ? options->vehicle : "");
    own->mode = options->mode;
    profile->role = options->role == ROLE_NONE ? ROLE_RUNNER : options->role;
    profile->experience = options->experience;
    user_forget_changes(&app->user);
    return options->role == ROLE_NONE || game_uses_roles(game, own->rules) ||
           FAIL(error, "a role needs the rules 'football'");
}

// A pod keeps the pilot's own choices, except those that flags make.
void launch_follow_pod_flags(App *app) {
    const Options *options = app->options;
    Profile *profile = &app->user.profile;
    GameId game;
    Error unused;
    if (options->vehicle &&
        vehicle_find_game(&app->program->mounts, options->vehicle, &game, &unused))
        str_copy(profile->plans[game].vehicle, RESOURCE_MAX_NAME, options->vehicle);
    if (options->mode_word)
        profile->plans[options->game].mode = options->mode;
    if (options->role != ROLE_NONE)
        profile->role = options->role;
    if (options->has_experience)
        profile->experience = options->experience;
    user_forget_changes(&app->user);
}

// Behind the pages an unknown vehicle gives way to another, but a flag's is an error.
static bool check_vehicle_flag(const App *app, Error *error) {
    int unused;
    return !app->options->vehicle ||
           defs_find_vehicle(&app->stage.mission->defs, app->options->vehicle, &unused, error);
}

bool launch_first_mission(App *app, Error *error) {
    const Options *options = app->options;
    app->stage.seed = options_seed(options);
    app->bay.login = login_from_flags(options);
    app->bay.team = options->team;
    app->bay.is_ready = options->vehicle != NULL;
    stage_want(&app->stage, options->command == COMMAND_PLAY ? SHOW_FLIGHT : SHOW_DEMO);
    if (options->command == COMMAND_PLAY)
        return follow_flags(app, error) && missions_load(app, error) &&
               flight_print_values(app, NULL, error);
    if (options->command == COMMAND_HOST)
        return follow_flags(app, error) && missions_load(app, error) &&
               check_vehicle_flag(app, error) && bay_host(app, error);
    launch_follow_pod_flags(app);
    return missions_load(app, error);
}

bool launch_first_replay(App *app, Error *error) {
    const Options *options = app->options;
    return options->command != COMMAND_REVIEW || options->operand_count == 0 ||
           theater_open_from_flags(app, options->operands[0], error);
}

// A replay that was named is left for the list of the others.
bool launch_first_page(App *app, Error *error) {
    if (app->options->is_tv && !tv_start(app, error))
        return false;
    kiosk_start(app);
    if (*app->bay.login.address) {
        bay_join(app);
    } else if (app->options->command != COMMAND_REVIEW) {
        app_go(app, app->stage.show == SHOW_FLIGHT ? PAGE_FLIGHT : PAGE_TITLE);
    } else if (!app->options->is_tv) {
        UiModel model = app_model(app);
        ui_go(&app->ui, &model, PAGE_REPLAYS);
        if (app->theater.viewer)
            ui_push(&app->ui, &model, PAGE_REVIEW, 0);
        actions_carry_out(app);
    }
    return true;
}
