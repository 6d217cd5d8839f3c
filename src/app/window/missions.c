// Loading what is to be on the stage: the pilot's own set-up, or a bay's.
#include "app/window/state.h"

#include "base/str.h"

Plan missions_own_plan(const App *app) {
    Plan plan = profile_plan(&app->user.profile, &app->program->mounts);
    plan.setup.seed = app->stage.seed;
    plan.setup.has_simple_damage = app->options->has_simple_damage;
    if (ceilf(app->options->time_s) == plan.setup.time_s) // The flag may have a fraction.
        plan.setup.time_s = app->options->time_s;
    if (app->program->mission && str_same_folded(plan.setup.mission, app->program->mission))
        plan.setup.time_s = real_max(app->options->time_s, 0);
    return plan;
}

bool missions_list(App *app, Error *error) {
    Program *program = app->program;
    app->circuit = circuit_list(&program->mounts, &program->mounts_arena);
    return scenario_cards_list(&program->mounts, &program->mounts_arena, &app->missions, error);
}

// The bots behind the title play no mission and no trial. Alone, only a flag limits a trial's time.
static Plan choose_own_plan(const App *app, Show show) {
    Plan plan = missions_own_plan(app);
    if (show == SHOW_DEMO)
        plan_drop_scenario(&plan);
    if (plan_is_trial(&plan))
        plan.setup.time_s = real_max(app->options->time_s, 0);
    if (plan_is_trial(&plan) && show == SHOW_DEMO)
        plan.setup.rules = RULES_RACE;
    return plan;
}

static StageOrder choose_own_order(const App *app, Show show) {
    const Profile *profile = &app->user.profile;
    StageOrder order = {.mounts = &app->program->mounts,
                        .plan = choose_own_plan(app, show),
                        .recalls_panels = app_keeps_panels(app),
                        .cup = show == SHOW_DEMO ? NULL : circuit_cup(&app->circuit, profile->cup)};
    if (order.cup) {
        order.cup_run = profile_cup_run(profile, &app->user.career.racing);
        order.plan = cup_plan(order.cup, &order.cup_run);
        order.plan.setup.seed = app->stage.seed;
    }
    return order;
}

static StageOrder choose_order(const App *app, Show show) {
    const Pod *pod = app_pod(app);
    if (!pod || !pod->has_been_in)
        return choose_own_order(app, show);
    return (StageOrder){.mounts = &pod->mounts,
                        .plan = pod->phase == POD_LOADING ? pod->plan : pod->lobby.plan,
                        .is_for_bay = true,
                        .recalls_panels = app_keeps_panels(app)};
}

// A map that the pilot is stepping past, which should stay chosen even if it is broken.
static bool is_choosing_map(const App *app) {
    const Stage *stage = &app->stage;
    return stage->mission && (int)stage->mission->defs.game == app->user.profile.game &&
           stage->show == SHOW_VEHICLE && app_is_on_page(app, PAGE_SETUP);
}

// A map that was saved with the pilot may have gone, or be broken. Then the usual one is shown.
static bool build(App *app, Show show, Error *error) {
    StageOrder order = choose_order(app, show);
    GameId game = order.plan.setup.game;
    if (stage_build(&app->stage, show, &order, &app->user, error))
        return true;
    if (show == SHOW_FLIGHT || order.is_for_bay || order.cup || plan_has_scenario(&order.plan) ||
        is_choosing_map(app))
        return false;
    app_tell(app, error);
    user_substitute_map(&app->user, game, game_of(game)->usual_map);
    order = choose_order(app, show);
    return stage_build(&app->stage, show, &order, &app->user, error);
}

bool missions_load(App *app, Error *error) {
    Stage *stage = &app->stage;
    Show show = stage->wanted;
    stage_want(stage, SHOW_NONE);
    if (stage->mission && stage->show == SHOW_FLIGHT)
        flight_leave(app, &stage->local.session);
    if (!build(app, show, error))
        return false;
    trial_begin(app);
    flight_run(app, stage->session, os_clock_s()); // It begins, before any time passes.
    return true;
}

// All that was loaded points into the mounts, so it goes first.
bool missions_remount(App *app, Error *error) {
    Program *program = app->program;
    stage_clear(&app->stage);
    program_unmount(program);
    stage_want(&app->stage, SHOW_DEMO);
    return program_mount(program, error) && speaker_load(&app->speaker, &program->mounts, error) &&
           missions_list(app, error) && missions_load(app, error);
}
