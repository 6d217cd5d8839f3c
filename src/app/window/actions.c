// Doing what the pages ask.
#include "app/window/state.h"

#include "app/browser/calls.h"
#include "base/str.h"
#include "os/os.h"

void app_go(App *app, PageId page) {
    UiModel model = app_model(app);
    ui_go(&app->ui, &model, page);
    actions_carry_out(app);
}

void app_open_page(App *app, PageId page, int argument) {
    UiModel model = app_model(app);
    ui_push(&app->ui, &model, page, argument);
    actions_carry_out(app);
}

bool app_serve_tablets(App *app, const char *address, Error *error) {
    for (int button = 0; button < BUTTON_COUNT; button++)
        if (app->input.is_panel_down[PANEL_TABLETS][button])
            user_input_panel_event(&app->input, PANEL_TABLETS,
                                   (InputEvent){.source = (uint8_t)button});
    if (!hardware_serve_tablets(&app->hardware, address, error))
        return false;
    for (int i = 0; i < app->hardware.tablet_links.count; i++)
        printf("Tablets are at %s\n", names_at(app->hardware.tablet_links, i));
    fflush(stdout);
    return true;
}

void app_change_settings(App *app, const Settings *settings) {
    Error error;
    if (settings->is_fullscreen != app->user.settings.is_fullscreen)
        display_set_fullscreen(&app->display, settings->is_fullscreen);
    if (!user_change_settings(&app->user, settings, &error))
        app_tell(app, &error);
    speaker_set_volumes(&app->speaker, settings);
    app->scores.archive.replay_limit_mb = app->program->settings.replay_limit_mb =
        settings->replay_limit_mb;
}

void app_save_profile(App *app) {
    Error error;
    if (!user_save_profile(&app->user, &error))
        app_tell(app, &error);
}

void app_follow_bindings(App *app) {
    if (app->controls_in_use != app->controls.changes)
        user_input_rebind(&app->input, app->controls.bindings[app->stage.mission->defs.game]);
    app->controls_in_use = app->controls.changes;
}

// The window and the mission.

static void follow_page(App *app, const UiAction *action) {
    user_input_set_idle(&app->input, action->page != PAGE_FLIGHT);
    app->kiosk.touched_s = os_clock_s();
    if (action->page == PAGE_TITLE) // Whatever is chosen from there starts afresh.
        app->user.profile.mission[0] = app->user.profile.cup[0] = '\0';
    if (ui_page_takes_text(action->page))
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
    if (action->page == PAGE_REPLAYS)
        theater_list(app);
    if (app->options->is_tv)
        return;
    if (!app_is_on_page(app, PAGE_REVIEW))
        theater_close(app);
    if (app->options->prints_pages) {
        printf("page=%s\n", ui_page_name(action->page));
        fflush(stdout);
    }
}

static void play_sound(App *app, const UiAction *action) {
    static const Sound SOUNDS[] = {[UI_SOUND_MOVE] = SOUND_MENU_MOVE,
                                   [UI_SOUND_CHOOSE] = SOUND_MENU_CHOOSE,
                                   [UI_SOUND_BACK] = SOUND_MENU_BACK};
    speaker_play(&app->speaker, SOUNDS[action->sound]);
}

static void show(App *app, const UiAction *action) {
    stage_want(&app->stage, action->show);
}

static void end_mission(App *app, const UiAction *action MAYBE_UNUSED) {
    session_stop_clock(app->stage.session);
}

static void open_sheet(App *app, const UiAction *action MAYBE_UNUSED) {
    const char *sheet = app->scores.debrief.sheet;
    char url[3 * OS_MAX_PATH];
    Error news;
    if (OS_IS_BROWSER) {
        page_show_sheet(sheet);
        return;
    }
    os_file_url(sheet, url, sizeof url);
    error_set(&news, SDL_OpenURL(url) == 0 ? "Opened %s" : "No browser would open %s", sheet);
    notice_show(&app->ui.notice, news.text);
}

static void open_replay(App *app, const UiAction *action) {
    Error error;
    if (!theater_open(app, action->replay.path, &error)) {
        app_tell(app, &error);
        return;
    }
    if (action->replay.is_for_highlights)
        viewer_obey(app->theater.viewer, (ViewerOrder){.kind = ORDER_HIGHLIGHTS});
    app_open_page(app, PAGE_REVIEW, 0);
}

static void order_viewer(App *app, const UiAction *action) {
    viewer_obey(app->theater.viewer, action->order);
}

static void place_window(App *app, const UiAction *action) {
    Monitors *monitors = &app->hardware.monitors;
    Error error;
    monitors->places[action->window.surface] = action->window.place;
    if (!monitors_apply(monitors, action->window.surface, &error))
        app_tell(app, &error);
}

// A place that cannot be had is not saved.
static void serve_tablets(App *app, const UiAction *action) {
    Settings settings = app->user.settings;
    Error error;
    str_copy(settings.tablets, sizeof settings.tablets, action->text);
    if (app_serve_tablets(app, action->text, &error))
        app_change_settings(app, &settings);
    else
        app_tell(app, &error);
}

static void quit(App *app, const UiAction *action MAYBE_UNUSED) {
    app->must_quit = true;
}

// The user's files.

static void set_settings(App *app, const UiAction *action) {
    app_change_settings(app, &action->settings);
}

// What the operator changes of the plan goes to the host.
static void set_profile(App *app, const UiAction *action) {
    Plan before = missions_own_plan(app);
    app->user.profile = action->profile;
    Plan now = missions_own_plan(app);
    if (app_pod(app) && app_is_operator(app))
        remote_session_change_plan(&app->bay.client.remote, &before, &now);
}

static void save_profile(App *app, const UiAction *action MAYBE_UNUSED) {
    app_save_profile(app);
}

static void drop_cup_run(App *app, const UiAction *action MAYBE_UNUSED) {
    CupRun none = {0};
    Error error;
    str_copy(none.cup, sizeof none.cup, app->user.profile.cup);
    if (!user_save_cup_run(&app->user, &none, NULL, &error))
        app_tell(app, &error);
}

static void change_pilot(App *app, const UiAction *action) {
    Error news = {0};
    Error error;
    bool ok = action->kind == UI_BECOME_PILOT
                  ? user_become(&app->user, action->text, &news, &error)
                  : user_become_next(&app->user, action->number, &news, &error);
    if (*news.text)
        notice_show(&app->ui.notice, news.text);
    if (!ok)
        app_tell(app, &error);
}

static void reload_mods(App *app, const UiAction *action MAYBE_UNUSED) {
    Error error;
    if (missions_remount(app, &error))
        return;
    app->failure = error;
    app->must_quit = true;
}

static void switch_mod(App *app, const UiAction *action) {
    Error error;
    if (mod_list_switch(action->mod, !action->mod->is_on, &error))
        reload_mods(app, action);
    else
        app_tell(app, &error);
}

static bool edit_controls_file(ControlsFile *controls, const UiAction *action, Error *news) {
    switch (action->kind) {
    case UI_REBIND:
        return controls_file_rebind(controls, &action->rebinding, news);
    case UI_TUNE_AXIS:
        return controls_file_tune(controls, &action->axis, news);
    case UI_IGNORE_DEVICE:
        return controls_file_ignore(controls, action->ignoring.game, action->ignoring.device,
                                    action->ignoring.is_ignored, news);
    case UI_SET_UP_DEVICE:
        return controls_file_set_up(controls, action->device_plan.device, &action->device_plan.plan,
                                    news);
    default:
        return controls_file_restore(controls, news);
    }
}

static void change_bindings(App *app, const UiAction *action) {
    Error news = {0};
    if (!edit_controls_file(&app->controls, action, &news))
        app_tell(app, &news);
    else if (*news.text)
        notice_show(&app->ui.notice, news.text);
    app_follow_bindings(app);
}

// The bay.

static void host(App *app, const UiAction *action MAYBE_UNUSED) {
    Error error;
    if (bay_host(app, &error))
        bay_join(app);
    else
        ui_show_network_trouble(&app->ui, error.text);
}

static void join_found(App *app, const UiAction *action) {
    str_copy(app->bay.login.address, sizeof app->bay.login.address, action->text);
    bay_join(app);
}

static void join_typed(App *app, const UiAction *action) {
    Settings settings = app->user.settings;
    str_copy(settings.last_host, sizeof settings.last_host, action->text);
    app_change_settings(app, &settings);
    join_found(app, action);
}

static void set_password(App *app, const UiAction *action) {
    str_copy(app->bay.login.password, sizeof app->bay.login.password, action->text);
}

static void join_with_password(App *app, const UiAction *action) {
    set_password(app, action);
    bay_join(app);
}

static void leave_bay(App *app, const UiAction *action MAYBE_UNUSED) {
    app_save_profile(app);
    bay_leave(app);
}

static void set_watcher(App *app, const UiAction *action) {
    app->bay.login.is_watcher = action->is_on;
}

static void set_ready(App *app, const UiAction *action) {
    app->bay.is_ready = action->is_on;
}

static void set_team(App *app, const UiAction *action) {
    app->bay.team = action->number;
}

static void say(App *app, const UiAction *action) {
    if (app_pod(app))
        pod_say(app_pod(app), action->kind == UI_ORDER ? MESSAGE_ORDER : MESSAGE_CHAT,
                action->text);
}

static void work_intercom(App *app, const UiAction *action) {
    if (action->kind == UI_SWITCH_MUTE)
        intercom_switch_mute(&app->talking.intercom, action->text);
    else
        app->talking.intercom.chosen = (Channel)action->number;
}

static void sign_in(App *app, const UiAction *action) {
    if (app_pod(app))
        pod_sign_in(app_pod(app), action->number);
}

static void enter_pin(App *app, const UiAction *action) {
    kiosk_enter_pin(app, action->text);
}

static void end_kiosk(App *app, const UiAction *action MAYBE_UNUSED) {
    kiosk_end(app);
}

void actions_carry_out(App *app) {
    static void (*const HANDLERS[UI_ACTION_KINDS])(App * app, const UiAction *action) = {
        [UI_PAGE_CHANGED] = follow_page,
        [UI_PLAY_SOUND] = play_sound,
        [UI_SHOW] = show,
        [UI_END_MISSION] = end_mission,
        [UI_OPEN_SHEET] = open_sheet,
        [UI_PLACE_WINDOW] = place_window,
        [UI_SERVE_TABLETS] = serve_tablets,
        [UI_QUIT] = quit,
        [UI_OPEN_REPLAY] = open_replay,
        [UI_ORDER_VIEWER] = order_viewer,
        [UI_SET_SETTINGS] = set_settings,
        [UI_SET_PROFILE] = set_profile,
        [UI_SAVE_PROFILE] = save_profile,
        [UI_DROP_CUP_RUN] = drop_cup_run,
        [UI_BECOME_PILOT] = change_pilot,
        [UI_STEP_PILOT] = change_pilot,
        [UI_SWITCH_MOD] = switch_mod,
        [UI_RELOAD_MODS] = reload_mods,
        [UI_REBIND] = change_bindings,
        [UI_TUNE_AXIS] = change_bindings,
        [UI_IGNORE_DEVICE] = change_bindings,
        [UI_SET_UP_DEVICE] = change_bindings,
        [UI_RESTORE_BINDINGS] = change_bindings,
        [UI_HOST] = host,
        [UI_JOIN_FOUND] = join_found,
        [UI_JOIN_TYPED] = join_typed,
        [UI_JOIN_WITH_PASSWORD] = join_with_password,
        [UI_LEAVE_BAY] = leave_bay,
        [UI_SET_PASSWORD] = set_password,
        [UI_SET_WATCHER] = set_watcher,
        [UI_SET_READY] = set_ready,
        [UI_SET_TEAM] = set_team,
        [UI_CHAT] = say,
        [UI_ORDER] = say,
        [UI_SET_CHANNEL] = work_intercom,
        [UI_SWITCH_MUTE] = work_intercom,
        [UI_SIGN_IN] = sign_in,
        [UI_ENTER_PIN] = enter_pin,
        [UI_END_KIOSK] = end_kiosk,
    };
    UiAction action;
    while (ui_take_action(&app->ui, &action))
        if (kiosk_allows(app, action.kind))
            HANDLERS[action.kind](app, &action);
}
