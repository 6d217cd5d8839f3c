// The window in a bay: hosting, joining and leaving, and following the host between missions.
#include "app/window/state.h"

#include "base/str.h"
#include "ui/cards/lobby_cards.h"

#define RETRY_S 2.0
#define LAST_TICK_S 3.0 // For a host in this window to end its mission.

// A kiosk has one page for both the lobby and the network. An operator who is at it is left alone,
// since it may be trying to rejoin for as long as it takes to quit it.
static void go_to(App *app, PageId page) {
    bool is_attended = ui_first_page(&app->ui) == PAGE_KIOSK &&
                       (!kiosk_is_locked(app) || app_is_on_page(app, PAGE_KEYPAD));
    if (!app_is_kiosk(app))
        app_go(app, page);
    else if (!is_attended && !app_is_on_page(app, PAGE_KIOSK))
        app_go(app, PAGE_KIOSK);
}

static bool is_on_lobby_page(const App *app) {
    return app_is_on_page(app, app_is_kiosk(app) ? PAGE_KIOSK : PAGE_LOBBY);
}

static void be_refused(App *app, const Error *error) {
    log_line("podbay: %s", error->text);
    ui_show_network_trouble(&app->ui, error->text);
    app->bay.trouble = *error;
    app->bay.retry_at_s = app->options->stays ? os_clock_s() + RETRY_S : 0;
}

void bay_join(App *app) {
    Bay *bay = &app->bay;
    const char *callsign = app->user.settings.callsign;
    Error error;
    endpoint_close(&bay->search);
    ui_show_network_trouble(&app->ui, "");
    bay->retry_at_s = 0;
    bay->chat_seen = bay->plans_seen = 0;
    bay->held_notice[0] = '\0';
    // A bay file may have a better name for one who has chosen none.
    bool is_unnamed = !app->options->callsign && !app->options->printed &&
                      str_same(callsign, USUAL_SETTINGS.callsign);
    str_copy(bay->login.callsign, CALLSIGN_SIZE, is_unnamed ? "" : callsign);
    if (client_open(&bay->client, &bay->login, app->program, &error)) {
        go_to(app, PAGE_LOBBY);
        return;
    }
    client_close(&bay->client);
    be_refused(app, &error);
    go_to(app, PAGE_NETWORK);
}

bool bay_host(App *app, Error *error) {
    Bay *bay = &app->bay;
    if (OS_IS_BROWSER)
        return FAIL(error, "a browser cannot host a bay");
    HostDesc desc = {.password = bay->login.password,
                     .plan = missions_own_plan(app),
                     .wait_for = NONE,
                     .operator_key = os_random() | 1};
    bay->retry_at_s = 0;
    if (!server_start_thread(&bay->server, desc, app->program, error)) {
        server_close(&bay->server);
        return false;
    }
    Address place = bay->server.endpoint.own;
    if (address_is_any(&place))
        place = address_ipv4(0x7F000001, place.port);
    address_text(&place, bay->login.address);
    bay->login.operator_key = desc.operator_key;
    return true;
}

// Those of a host in this window.
static void follow_score_sheets(App *app) {
    SheetNews news;
    if (!server_take_news(&app->bay.server, &news))
        return;
    scorekeeper_note_sheet(&app->scores, news.path);
    if (*news.trouble.text)
        app_tell(app, &news.trouble);
}

// The operator's leaving ends the mission, and its result is the operator's too.
static void await_last_tick(App *app) {
    Pod *pod = app_pod(app);
    app->bay.server.must_stop = true;
    for (double give_up_s = os_clock_s() + LAST_TICK_S;
         pod->flight == FLIGHT_OPEN && os_clock_s() < give_up_s; os_sleep(TICK_S / 4)) {
        pod_update(pod, os_clock_s());
        pod_flush(pod);
    }
}

void bay_leave(App *app) {
    Bay *bay = &app->bay;
    talk_stop(app);
    if (app_pod(app) && app_is_operator(app))
        await_last_tick(app);
    if (app_pod(app)) {
        flight_leave(app, &bay->client.remote.session);
        archive_close(&app->scores.archive); // Of a flight that had no result.
    }
    client_close(&bay->client);
    visit_end(app);
    if (!OS_IS_BROWSER)
        server_close(&bay->server);
    follow_score_sheets(app);
    endpoint_close(&bay->search);
    bay->login.operator_key = 0;
    bay->retry_at_s = 0;
}

// A debrief, or its replay, stays up for as long as the pilot likes.
static void be_gone(App *app) {
    const Pod *pod = app_pod(app);
    bool stays = app->options->stays;
    bool lacks_password = pod->wants_password && !*app->bay.login.password && !stays;
    bool was_flying = app_is_flying_in_bay(app);
    Error reason = pod->reason;
    bay_leave(app);
    if (was_flying && *app->scores.debrief.sheet)
        error_set(&reason, "%s. What was flown has a score sheet.", reason.text);
    be_refused(app, &reason);
    if ((app_is_on_page(app, PAGE_DEBRIEF) || app_is_on_page(app, PAGE_REVIEW)) && !stays) {
        notice_show(&app->ui.notice, reason.text);
        return;
    }
    go_to(app, PAGE_NETWORK);
    if (app->stage.show != SHOW_DEMO)
        stage_want(&app->stage, SHOW_DEMO);
    if (lacks_password)
        app_open_page(app, PAGE_TEXT, TEXT_FOR_PASSWORD_TO_JOIN);
}

// Puts the pilot's vehicle on show, on the plan's map; or fails the pod. A pilot who is typing is
// left at that, unless the mission is behind the page.
static bool show_lobby(App *app, const Plan *plan) {
    Stage *stage = &app->stage;
    Pod *pod = app_pod(app);
    Error error;
    if ((stage->show == SHOW_FLIGHT || app_is_on_page(app, PAGE_REVIEW)) && !is_on_lobby_page(app))
        go_to(app, PAGE_LOBBY);
    if (stage->show != SHOW_VEHICLE ||
        !mission_is_on(stage->mission, &pod->mounts, plan->map, &plan->setup))
        stage_want(stage, SHOW_VEHICLE);
    if (!app_is_operator(app) || pod->phase == POD_LOADING)
        app->user.profile.game = (int32_t)plan->setup.game;
    if (!stage->wanted)
        return true;
    talk_stop(app);
    if (missions_load(app, &error))
        return true;
    pod_fail(pod, "%s", error.text);
    return false;
}

void bay_return_to_lobby(App *app) {
    show_lobby(app, &app_pod(app)->lobby.plan);
}

static void hold_notice(Bay *bay, const char *text) {
    log_line("podbay: %s", text);
    str_append(bay->held_notice, sizeof bay->held_notice, "%s%s", *bay->held_notice ? ". " : "",
               text);
}

void bay_load_mission(App *app) {
    Stage *stage = &app->stage;
    visit_follow_host(app, true);
    stage_want(stage, SHOW_VEHICLE); // So that the player is as last chosen.
    if (!show_lobby(app, &app_pod(app)->plan))
        return;
    const char *asked = app->options->vehicle;
    const Defs *defs = &stage->mission->defs;
    int unused;
    Error news;
    if (asked && !app->bay.login.is_watcher && !app->user.has_visitor &&
        !defs_find_vehicle(defs, asked, &unused, &news)) {
        error_set(&news, "%s, so you fly %s", news.text,
                  defs->vehicles[stage->player.vehicle].name);
        hold_notice(&app->bay, news.text);
    }
    remote_session_enter(&app->bay.client.remote, stage->mission, &stage->player);
    scorekeeper_note_sheet(&app->scores, "");
}

static void show_news(App *app) {
    Bay *bay = &app->bay;
    Pod *pod = app_pod(app);
    Notice *notice = &app->ui.notice;
    const Chat *newest = &pod->chat[CHAT_LINES - 1];
    bool is_operators = !*newest->from && str_after(newest->text, "Operator: ");
    if (bay->chat_seen != pod->chat_total &&
        (app->stage.show == SHOW_FLIGHT || (app_is_kiosk(app) && is_operators)))
        notice_show(notice, chat_line(newest).text);
    bay->chat_seen = pod->chat_total;
    if (*pod->notices)
        hold_notice(bay, pod->notices);
    pod->notices[0] = '\0';
    if (*bay->held_notice &&
        (app_is_flying_in_bay(app) || pod->phase == POD_LOBBY || pod->phase == POD_DEBRIEF)) {
        notice_show(notice, bay->held_notice);
        bay->held_notice[0] = '\0';
    }
    if (pod->phase == POD_CONNECTING && pod->has_been_in)
        notice_show(notice, "The host does not answer. Trying again...");
}

static void follow_host(App *app) {
    Bay *bay = &app->bay;
    Pod *pod = app_pod(app);
    flight_run(app, &bay->client.remote.session, os_clock_s());
    talk_listen(app);
    // The operator's rows follow the host's plan, which a bay file or an order may have changed.
    if (bay->plans_seen != pod->lobbies_heard && app_is_operator(app))
        profile_adopt_plan(&app->user.profile, &pod->lobby.plan);
    bay->plans_seen = pod->lobbies_heard;
    follow_score_sheets(app);
    bool is_in_lobby = remote_session_is_between_missions(&bay->client.remote) &&
                       (is_on_lobby_page(app) || app->options->is_tv);
    visit_follow_host(app, is_in_lobby);
    if (is_in_lobby)
        bay_return_to_lobby(app);
    if (app_is_paused_by_host(app))
        binder_forget_taps(&app->input.binder);
    PodHealth health = hardware_health(&app->hardware);
    pod_report_health(pod, &health);
    show_news(app);
    pod_choose(pod, user_plan(&app->user)->vehicle, bay->team, profile_role(&app->user.profile),
               bay->is_ready);
    pod_flush(pod);
    if (pod->phase == POD_GONE)
        be_gone(app);
}

static void search(App *app) {
    Bay *bay = &app->bay;
    Error error;
    if (bay->search.transport ||
        endpoint_open_search(&bay->search, &bay->discovery, app->options, &error))
        discovery_update(&bay->discovery, os_clock_s());
    else
        ui_show_network_trouble(&app->ui, error.text);
}

void bay_update(App *app) {
    double retry_at_s = app->bay.retry_at_s;
    if (app_pod(app))
        follow_host(app);
    else if ((app_is_kiosk(app) || app_is_on_page(app, PAGE_NETWORK)) && retry_at_s > 0 &&
             os_clock_s() > retry_at_s)
        bay_join(app);
    else if (app_is_on_page(app, PAGE_NETWORK) && !app->options->is_tv)
        search(app);
}
