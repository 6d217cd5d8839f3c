// The window as a session's client: the player's input, what is heard, and what is kept.
#include "app/window/state.h"

#include <string.h>

#include "app/network/final_hash.h"
#include "base/str.h"
#include "desktop/coach.h"
#include "game/scenario/scenario.h"
#include "game/values.h"
#include "store/pilot_file.h"

enum { PRINT_EVERY_TICKS = TICKS_PER_SECOND / 10 };
enum { GRACE_TICKS = 20 * TICKS_PER_SECOND }; // For a new pilot to read the hints in peace.
#define LAST_WORD_S 1.5 // When the time runs out the pilot is still flying, and Q is also a twist.

bool flight_print_values(const App *app, FILE *out, Error *error) {
    const Mission *mission = app->stage.mission;
    for (const char *rest = app->options->printed; rest;) {
        char name[128];
        Answer answer;
        rest = str_split(rest, ',', name, sizeof name);
        if (!value_query(&mission->world, &mission->defs, name, &answer, error))
            return FAIL(error, "--print: %s", error->text);
        if (out)
            fprintf(out, "%s=%s%c", name, answer.text, rest ? ' ' : '\n');
    }
    if (out)
        fflush(out);
    return true;
}

static bool is_in_grace(App *app) {
    const Mission *mission = app->stage.mission;
    return app->options->command == COMMAND_MENU && app->user.settings.has_hints &&
           game_of(mission->defs.game)->bots->wait_for_beginners && !mission->defs.scenario &&
           user_plan(&app->user)->learned == 0 && mission->world.sim.tick < GRACE_TICKS;
}

// A pilot's input goes to every pod, and into the replay.
static void keep_pin_at_home(PilotInput *input) {
    uint8_t kept = 0;
    for (int i = 0; i < input->event_count; i++)
        if (!source_is_on_keypad(input->events[i].source, KEYPAD_EXTERNAL))
            input->events[kept++] = input->events[i];
    input->event_count = kept;
}

static void read_input(void *context, PilotInput *out) {
    App *app = context;
    Stage *stage = &app->stage;
    const Mission *mission = stage->mission;
    BinderVehicle vehicle =
        game_of(mission->defs.game)->describe(&mission->world, &mission->defs, stage->seat);
    binder_tick(&app->input.binder, &vehicle, out);
    if (app_is_kiosk(app))
        keep_pin_at_home(out);
    talk_take_input(app, out);
    stage->local.bots_wait = is_in_grace(app);
}

// What is done to a lesson's own vehicle is not kept.
static bool is_lent(const Defs *defs, int pilot) {
    return defs->scenario && defs->scenario->members[pilot].is_vehicle_fixed;
}

static void save_preset_edits(App *app) {
    const Mission *mission = app->stage.mission;
    const uint32_t *edits = mission->world.sim.pilots[app->stage.seat].controls.edits;
    Join *player = &app->stage.player;
    if (!game_of(mission->defs.game)->saves_presets || is_lent(&mission->defs, app->stage.seat) ||
        memcmp(edits, player->edits, sizeof player->edits) == 0)
        return;
    Join before = *player;
    Error error;
    memcpy(player->edits, edits, sizeof player->edits);
    if (!pilot_file_save(user_pilot_file(&app->user), &mission->defs.vehicles[player->vehicle],
                         before.edits, player, &error))
        app_tell(app, &error);
}

// Not while the pilot is fighting, as writing a file can hold up a frame.
static void save_panels(App *app, const World *world, int pilot) {
    const Defs *defs = &app->stage.mission->defs;
    Join *player = &app->stage.player;
    if (!game_of(world->game)->saves_panels || !app_keeps_panels(app) || pilot == NONE)
        return;
    if (is_lent(defs, pilot))
        return;
    const PanelMemory *now = &world->mech.mechs[pilot].cockpit.panels;
    FOR_EACH(const PanelSettings, panel, now->panels, now->count) {
        PanelMemory saved = player->panels;
        Error error;
        if (memcmp(panel_memory_use(&saved, panel->vehicle), panel, sizeof *panel) != 0 &&
            !pilot_file_save_panel(user_pilot_file(&app->user), &defs->mech.mechs[panel->vehicle],
                                   panel, &error))
            app_tell(app, &error);
    }
    player->panels = *now;
}

static void after_tick(void *context, const PilotInput *input) {
    App *app = context;
    Stage *stage = &app->stage;
    const View *view = &stage->view;
    session_view_tick(stage->session, stage->seat, &stage->view);
    speaker_follow(&app->speaker, view);
    if (stage->show == SHOW_FLIGHT && !stage_is_watched(stage))
        telemetry_post(&app->hardware.telemetry, view);
    if (!stage_is_watched(stage)) {
        if (app->user.settings.has_kill_cam)
            kill_cam_remember(&app->kill_cam, view);
        user_plan(&app->user)->learned |= coach_watch(view, input);
        save_preset_edits(app);
        if (!view_pilot(view)->is_alive)
            save_panels(app, &stage->mission->world, stage->seat);
    }
    Error unknown; // In a bay, a pilot may have yet to join.
    if ((view->shared.tick % PRINT_EVERY_TICKS == 0 || view_is_over(view)) &&
        flight_print_values(app, NULL, &unknown))
        flight_print_values(app, stdout, &unknown);
}

// A host in this window saves the sheet and the replay itself. No one empties a kiosk's disk.
static bool keeps_results(const App *app) {
    return !app_is_operator(app) && (!app_is_kiosk(app) || app->options->results);
}

static void on_step(void *context, const Step *step, int pilot) {
    App *app = context;
    if (!app_pod(app) || keeps_results(app))
        scorekeeper_record(&app->scores, step, pilot, &app->ui.notice);
}

static void on_result(void *context, const SessionResult *result) {
    App *app = context;
    bool is_from_bay = result->bay_mission != 0;
    save_panels(app, result->outcome.world, result->pilot);
    Settlement settlement = {.result = result,
                             .mounts = &app->program->mounts,
                             .saves_sheet = !is_from_bay || keeps_results(app),
                             .ghost = is_from_bay ? NULL : mission_flown_ghost(app->stage.mission),
                             .cup = is_from_bay ? NULL : app->stage.cup,
                             .cup_run = app->stage.cup_run};
    scorekeeper_settle(&app->scores, &settlement, &app->user, &app->ui.notice);
    visit_return_record(app);
    app->visit.is_over |= is_from_bay && app_is_kiosk(app) && app->visit.booking.id == 0;
    if (is_from_bay && !result->outcome.is_unfinished && app->options->command != COMMAND_MENU) {
        puts(final_hash_line(result->outcome.world).text);
        fflush(stdout);
    }
}

// Everything that follows a mission starts afresh with its world.
static void begin(App *app, Session *session) {
    Stage *stage = &app->stage;
    bool is_from_bay = session != &stage->local.session;
    if (is_from_bay)
        stage_show_bay(stage, session);
    const Pilot *pilot = &stage->mission->world.sim.pilots[stage->seat];
    stage->player.vehicle = pilot->vehicle; // A host may have given another.
    memcpy(stage->player.edits, pilot->controls.edits, sizeof stage->player.edits);
    session_view_tick(session, stage->seat, &stage->view);
    if (is_from_bay && app->options->is_tv)
        tv_begin_mission(app);
    if (!app->theater.viewer) // Or else it is that which is heard.
        app->speaker.scape = soundscape_start(&app->speaker.bank, &stage->view);
    app->speaker.scape.is_outside = app->options->is_tv;
    kill_cam_forget(&app->kill_cam);
    hardware_begin_mission(&app->hardware, &stage->view);
    user_input_start_afresh(&app->input, app->controls.bindings[stage->mission->defs.game]);
    app->controls_in_use = app->controls.changes;
    app->picture.drawn_tick = INT32_MAX;
    if (app->display.gfx)
        app->picture.governor = governor_start(gfx_is_software(app->display.gfx));
    if (is_from_bay)
        app_go(app, PAGE_FLIGHT);
}

static void finish(App *app) {
    if (stage_is_from_bay(&app->stage)) { // Its last tick is the host's, and took no input here.
        after_tick(app, &(PilotInput){0});
        app->bay.is_ready = false;
    }
    bool is_expected = app->scores.was_cut_short || app->scores.debrief.is_of_trial;
    ui_be_deaf_until(&app->ui, is_expected ? 0 : os_clock_s() + LAST_WORD_S);
    app->kiosk.debrief_s = os_clock_s();
    app_go(app, PAGE_DEBRIEF);
    if (app->options->is_tv)
        tv_end_mission(app);
}

static void on_event(void *context, Session *session, SessionEvent event) {
    App *app = context;
    if (event == SESSION_NEEDS_MISSION)
        bay_load_mission(app);
    else if (event == SESSION_BEGAN)
        begin(app, session);
    else if (event == SESSION_FINISHED)
        finish(app);
    else if (event == SESSION_INTERRUPTED)
        bay_return_to_lobby(app);
}

static SessionClient client_of(App *app, bool takes_events) {
    return (SessionClient){.context = app,
                           .read_input = read_input,
                           .after_tick = after_tick,
                           .on_step = on_step,
                           .on_result = on_result,
                           .on_event = takes_events ? on_event : NULL};
}

void flight_run(App *app, Session *session, double now_s) {
    SessionClient client = client_of(app, true);
    session_run(session, now_s, &client);
}

void flight_keep_up(App *app, Session *session, double now_s) {
    SessionClient client = client_of(app, false);
    session_run(session, now_s, &client);
}

void flight_leave(App *app, Session *session) {
    SessionClient client = client_of(app, false);
    session_leave(session, &client);
}
