// Starting, the order of a frame, and stopping.
#include "app/window/state.h"

#include "base/str.h"
#include "os/os.h"

enum { MENU_FPS = 60 };

static void load_user(App *app) {
    const Options *options = app->options;
    Settings settings = app->program->settings;
    // What --print names must not depend on who last used the menu.
    if (options->callsign || options->printed)
        str_copy(settings.callsign, CALLSIGN_SIZE,
                 options->callsign ? options->callsign : USUAL_SETTINGS.callsign);
    settings.is_fullscreen |= options->is_fullscreen;
    if (OS_IS_BROWSER) // A page fills the display only when its user asks, and has no others.
        settings.is_fullscreen = settings.has_gauge_displays = false;
    user_load(&app->user, &settings, &app->program->news);
}

static Smoothing choose_smoothing(const Settings *settings) {
    if (settings->detail == DETAIL_AUTO)
        return SMOOTH_WITH_GPU;
    return settings_detail(settings, DETAIL_LOW) == DETAIL_HIGH ? SMOOTH_ALWAYS : SMOOTH_NEVER;
}

// The setting may be left from the Cockpit page, and a second window must still open.
static bool start_tablets(App *app, Error *error) {
    Error *news = &app->program->news;
    if (app_serve_tablets(app, app->user.settings.tablets, error))
        return true;
    if (app->options->tablets)
        return false;
    *news = *error;
    log_line("podbay: %s", news->text);
    return true;
}

static bool open_windows(App *app, Error *error) {
    const Options *options = app->options;
    const Settings *settings = &app->user.settings;
    DisplayDesc display = {.width = options->width,
                           .height = options->height,
                           .is_fullscreen = settings->is_fullscreen,
                           .smoothing = choose_smoothing(settings),
                           .fills_display =
                               settings->has_gauge_displays && settings->main_display != NONE,
                           .display = settings->main_display,
                           .renderer = (Renderer)options->renderer};
    HardwareDesc hardware = {
        .display = &app->display, .settings = settings, .own_windows = options->own_windows};
    return display_open(&app->display, display, error) &&
           hardware_open(&app->hardware, &hardware, &app->program->news, error) &&
           start_tablets(app, error);
}

static bool is_mission_moving(const App *app) {
    return (app_is_on_page(app, PAGE_FLIGHT) || app_is_flying_in_bay(app)) &&
           !app_is_paused_by_host(app);
}

static void write_outputs(App *app) {
    Stage *stage = &app->stage;
    if (!is_mission_moving(app) || stage->show != SHOW_FLIGHT)
        telemetry_rest(&app->hardware.telemetry);
    if (!hardware_has_outputs(&app->hardware))
        return;
    app_view_seat(app, stage->seat);
    hardware_write(&app->hardware, stage->show == SHOW_FLIGHT ? &stage->view : NULL,
                   is_mission_moving(app), &app->ui.notice);
}

// On the standby thread: it keeps a pod in its mission, and touches no page and no window.
static void stand_in(void *context) {
    App *app = context;
    if (!app_pod(app))
        return;
    events_read_panels(app);
    talk_keep_up(app);
    flight_keep_up(app, &app->bay.client.remote.session, os_clock_s());
    talk_listen(app);
    write_outputs(app);
}

// Whatever is open.
static void close_parts(App *app) {
    speaker_close(&app->speaker);
    bay_leave(app);
    user_end_visit(&app->user);
    theater_close(app);
    arena_free(&app->theater.shelf_arena);
    tv_close(app);
    kill_cam_forget(&app->kill_cam);
    archive_close(&app->scores.archive);
    hardware_close(&app->hardware);
    stage_clear(&app->stage);
    display_close(&app->display);
}

// All that the user may have got wrong is loaded before a window opens.
App *app_init(Program *program, Error *error) {
    App *app = ARENA_NEW(program->arena, App, 1);
    app->program = program;
    app->options = program->options;
    app->controls = (ControlsFile){.arena = program->arena,
                                   .joysticks = &app->input.devices.joysticks,
                                   .substitute = app->options->controls};
    ui_open(&app->ui, program->arena);
    os_catch_stop_requests();
    load_user(app);
    if (!controls_file_load(&app->controls, &program->news, error) || !missions_list(app, error) ||
        !launch_first_mission(app, error) ||
        !speaker_load(&app->speaker, &program->mounts, error) || !launch_first_replay(app, error) ||
        !open_windows(app, error)) {
        close_parts(app);
        return NULL;
    }
    app->picture.governor = governor_start(gfx_is_software(app->display.gfx));
    overlay_open(&app->picture.overlay, app->display.gfx);
    user_input_open(&app->input, app->controls.bindings[app->stage.mission->defs.game]);
    speaker_set_volumes(&app->speaker, &app->user.settings);
    speaker_keep_open(&app->speaker);
    if (*program->news.text)
        notice_show(&app->ui.notice, program->news.text);
    scorekeeper_open(&app->scores, app->options->results, app->user.settings.replay_limit_mb,
                     &app->ui.notice);
    app->must_quit =
        !launch_first_page(app, error) || !standby_start(&app->standby, stand_in, app, error);
    if (app->must_quit)
        app->failure = *error;
    standby_allow(&app->standby);
    return app;
}

// A page that is not drawn, as in a minimised window, cannot act.
static void work_page(App *app, double now_s) {
    if (!app->picture.was_drawn || app->options->is_tv)
        return;
    UiModel model = app_model(app);
    model.now_s = now_s;
    ui_update(&app->ui, &model);
    actions_carry_out(app);
}

static PageId page_before_flight(const Profile *profile) {
    if (*profile->cup)
        return PAGE_CUP;
    return *profile->mission ? PAGE_BRIEFING : PAGE_SETUP;
}

// A set-up that cannot be flown goes back to its page, with the reason.
static void refresh_stage(App *app) {
    Error error;
    if (!app->stage.wanted || missions_load(app, &error))
        return;
    app_tell(app, &error);
    if (app_is_on_page(app, PAGE_FLIGHT)) {
        app_go(app, page_before_flight(&app->user.profile));
        stage_want(&app->stage, SHOW_VEHICLE);
    }
}

static void run_local_session(App *app, bool is_paused) {
    Stage *stage = &app->stage;
    double now_s = os_clock_s();
    if (is_paused || stage->is_fresh)
        session_skip_to(stage->session, now_s);
    flight_run(app, stage->session, now_s);
    if (stage->show != SHOW_FLIGHT || !stage->session->is_running)
        return;
    if (world_is_trial(&stage->mission->world)) // It has no sheet until it is finished.
        trial_keep_time(app);
    else
        scorekeeper_draft(&app->scores, mission_outcome(stage->mission), &app->ui.notice);
}

static bool is_on_the_podium(const App *app) {
    const Cup *cup = circuit_cup(&app->circuit, app->user.profile.cup);
    CupRun run = profile_cup_run(&app->user.profile, &app->user.career.racing);
    return cup && feat_of_cup_run(cup, &run, &(Feat){0});
}

static Music choose_music(const App *app) {
    if (app->options->is_tv)
        return app->tv.programme == TV_WAITING || tv_shows_table(&app->tv) ? MUSIC_MENU
                                                                           : MUSIC_NONE;
    if (app->theater.viewer || (app->stage.show == SHOW_FLIGHT && app->stage.session->is_running))
        return MUSIC_NONE;
    const Debrief *debrief = &app->scores.debrief;
    if (app_is_on_page(app, PAGE_DEBRIEF) && debrief->has_review) // A watcher has no side.
        return debrief->is_good_news ? MUSIC_VICTORY : MUSIC_DEFEAT;
    if (app_is_on_page(app, PAGE_CUP) && is_on_the_podium(app))
        return MUSIC_VICTORY;
    return app_is_on_page(app, PAGE_BRIEFING) ? MUSIC_BRIEFING : MUSIC_MENU;
}

static bool is_mission_heard(const App *app) {
    return app->theater.viewer ? viewer_is_audible(app->theater.viewer) : is_mission_moving(app);
}

// The stage's view must be the one that was just drawn.
static void shake_pad(App *app, double now_s) {
    bool is_felt = app_is_on_page(app, PAGE_FLIGHT) && is_mission_moving(app) &&
                   app->picture.was_drawn && !stage_shows_another(&app->stage);
    Rumble rumble = is_felt ? rumble_of(&app->stage.view) : (Rumble){0};
    float share = (float)app->user.settings.rumble / 100;
    rumble_play(&app->motors, &app->input,
                (Rumble){.heavy = share * rumble.heavy, .light = share * rumble.light}, now_s);
}

static void run_frame(App *app) {
    Stage *stage = &app->stage;
    double began_s = os_clock_s();
    bool was_flying = app_is_on_page(app, PAGE_FLIGHT); // So the last input before a pause counts.
    events_read(app);
    work_page(app, began_s);
    if (*app->failure.text)
        return;
    kiosk_update(app);
    talk_update(app);
    bay_update(app);
    standby_note_done(&app->standby);
    refresh_stage(app);

    double ticked_s = os_clock_s();
    if (!stage_is_from_bay(stage))
        run_local_session(app, app->theater.viewer || (stage->show == SHOW_FLIGHT && !was_flying));
    if (app->options->is_tv)
        tv_run(app, ticked_s);
    if (app->theater.viewer)
        theater_run(app, ticked_s);
    if (!is_mission_heard(app))
        speaker_rest(&app->speaker);
    speaker_keep_open(&app->speaker);
    speaker_play_music(&app->speaker, choose_music(app));
    write_outputs(app);
    notice_update(&app->ui.notice, ticked_s);

    draw_frame(app, ticked_s);
    shake_pad(app, ticked_s);
    if (stage->is_fresh) // A mission's first frame is slow, so its clock starts after that.
        session_skip_to(stage->session, os_clock_s());
    stage->is_fresh = false;
    bool is_hurried =
        app->picture.was_drawn && app_is_on_page(app, PAGE_FLIGHT) && !app->options->is_tv;
    int fps = is_hurried ? app->options->max_fps : int_min(app->options->max_fps, MENU_FPS);
    app->next_frame_s = ticked_s + 1.0 / fps;
}

static bool goes_on(const App *app) {
    bool has_lost_its_reader = app->options->printed && ferror(stdout); // As with `| head`.
    return !app->must_quit && !os_is_asked_to_stop() && !has_lost_its_reader;
}

bool app_frame(App *app) {
    standby_forbid(&app->standby);
    if (goes_on(app))
        run_frame(app);
    bool has_more = goes_on(app);
    if (has_more) // Otherwise nothing is left for the standby to keep going.
        standby_allow(&app->standby);
    return has_more;
}

// In whole milliseconds, rounded down: a sleep overshoots, and a late frame misses the display's.
double app_spare_s(const App *app) {
    return floor(fmax(app->next_frame_s - os_clock_s(), 0) * 1000) / 1000;
}

bool app_quit(App *app, Error *error) {
    standby_stop(&app->standby);
    if (app->stage.mission)
        flight_leave(app, &app->stage.local.session);
    app_save_profile(app);
    user_input_close(&app->input);
    overlay_close(&app->picture.overlay);
    close_parts(app);
    *error = app->failure;
    return !*error->text && archive_has_all(&app->scores.archive, error) &&
           archive_has_all(&app->bay.server.archive, error);
}
