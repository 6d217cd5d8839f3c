// The shell as a pod: it follows the host from the lobby to the mission and the debrief.
#include "app/shell/shell.h"

#include "base/str.h"

#define RETRY_S 2.0
#define LAST_TICK_S 3.0 // For a host in this window to end its mission.

static void refuse(Shell *shell, const Error *error) {
    log_line("podbay: %s", error->text);
    str_copy(shell->bay.trouble, sizeof shell->bay.trouble, error->text);
    shell->bay.retry_at_s = shell->options->stays ? os_clock_s() + RETRY_S : 0;
}

void bay_join(Shell *shell) {
    Bay *bay = &shell->bay;
    Error error;
    outlet_close(&bay->search);
    bay->trouble[0] = '\0';
    bay->retry_at_s = 0;
    bay->chat_seen = bay->plans_seen = 0;
    bay->held_notice[0] = '\0';
    // A bay file may have a better name for one who has chosen none.
    bool is_unnamed = !shell->options->callsign && !shell->options->printed &&
                      str_same(shell->settings.callsign, USUAL_SETTINGS.callsign);
    str_copy(bay->ticket.callsign, CALLSIGN_SIZE, is_unnamed ? "" : shell->settings.callsign);
    if (visit_open(&bay->visit, &bay->ticket, shell->program, &error)) {
        shell_go(shell, PAGE_LOBBY);
        return;
    }
    visit_close(&bay->visit);
    refuse(shell, &error);
    shell_go(shell, PAGE_NETWORK);
}

bool bay_host(Shell *shell, Error *error) {
    Bay *bay = &shell->bay;
    HostDesc desc = {.password = bay->ticket.password,
                     .plan = stage_own_plan(shell),
                     .wait_for = NONE,
                     .operator_key = os_random() | 1};
    if (!server_start_thread(&bay->server, desc, shell->program, error)) {
        server_close(&bay->server);
        return false;
    }
    Address place = bay->server.outlet.own;
    if (address_is_any(&place))
        place = address_ipv4(0x7F000001, place.port);
    address_text(&place, bay->ticket.address);
    bay->ticket.operator_key = desc.operator_key;
    return true;
}

// Gives whether the pod had an outcome, and it is that of a finished mission.
static bool settle(Shell *shell) {
    Pod *pod = shell->bay.visit.pod;
    Outcome outcome;
    if (!pod_take_outcome(pod, &outcome))
        return false;
    results_settle(shell, outcome, pod->prediction.pilot, pod->flight_id);
    if (!outcome.is_unfinished && shell->options->command != COMMAND_MENU) {
        puts(final_hash_line(outcome.world).text);
        fflush(stdout);
    }
    return !outcome.is_unfinished;
}

// The operator's leaving ends the mission, and its result is the operator's too.
static void await_last_tick(Shell *shell) {
    Pod *pod = shell->bay.visit.pod;
    shell->bay.server.must_stop = true;
    for (double give_up_s = os_clock_s() + LAST_TICK_S;
         pod->flight == FLIGHT_OPEN && os_clock_s() < give_up_s; os_sleep(TICK_S / 4)) {
        pod_update(pod, os_clock_s());
        pod_flush(pod);
    }
}

void bay_leave(Shell *shell) {
    Bay *bay = &shell->bay;
    if (bay->visit.pod) {
        if (bay_is_operator(shell))
            await_last_tick(shell);
        pod_leave(bay->visit.pod);
        settle(shell);
    }
    visit_close(&bay->visit);
    server_close(&bay->server);
    results_follow_host(shell);
    outlet_close(&bay->search);
    bay->ticket.operator_key = 0;
    bay->is_entering = bay->is_flying = bay->has_finished = false;
    bay->retry_at_s = 0;
}

// A debrief stays up for as long as the pilot likes.
static void be_gone(Shell *shell) {
    Bay *bay = &shell->bay;
    const Pod *pod = bay->visit.pod;
    Error reason = pod->reason;
    bool lacks_password = pod->wants_password && !*bay->ticket.password && !shell->options->stays;
    bool was_flying = bay->is_flying;
    bay_leave(shell);
    if (was_flying && *shell->sheet)
        error_set(&reason, "%s. What was flown has a score sheet.", reason.text);
    refuse(shell, &reason);
    if (shell->page == PAGE_DEBRIEF && !shell->options->stays) {
        shell_notify(shell, reason.text);
        return;
    }
    shell_go(shell, PAGE_NETWORK);
    if (shell->show != SHOW_DEMO)
        stage_want(shell, SHOW_DEMO);
    if (lacks_password)
        page_network_ask_password(shell, true);
}

// A pilot who is typing or in the options is left there, unless the mission is behind the page.
static void show_lobby(Shell *shell, const Plan *plan) {
    Bay *bay = &shell->bay;
    if (shell->show == SHOW_FLIGHT && shell->page != PAGE_LOBBY)
        shell_go(shell, PAGE_LOBBY);
    if (shell->show != SHOW_VEHICLE ||
        !mission_is_on(shell->mission, &bay->visit.pod->mounts, plan->map, &plan->setup))
        stage_want(shell, SHOW_VEHICLE);
    bay->is_entering = bay->is_flying = false;
    if (!bay_is_operator(shell) || bay->visit.pod->phase == POD_LOADING)
        shell->profile.game = (int32_t)plan->setup.game;
}

static bool build(Shell *shell) {
    Error error;
    if (!shell->is_stale || stage_build(shell, &error))
        return true;
    pod_fail(shell->bay.visit.pod, "%s", error.text);
    return false;
}

static void hold_notice(Shell *shell, const char *text) {
    char *held = shell->bay.held_notice;
    log_line("podbay: %s", text);
    str_append(held, sizeof shell->bay.held_notice, "%s%s", *held ? ". " : "", text);
}

static void enter(Shell *shell) {
    Pod *pod = shell->bay.visit.pod;
    show_lobby(shell, &pod->plan);
    stage_want(shell, SHOW_VEHICLE);
    if (!build(shell))
        return;
    const char *asked = shell->options->vehicle;
    const Defs *defs = &shell->mission->defs;
    Error news;
    if (asked && !shell->bay.ticket.is_watcher &&
        !defs_find_vehicle(defs, asked, &(int){0}, &news)) {
        error_set(&news, "%s, so you fly %s", news.text,
                  defs->vehicles[shell->player.vehicle].name);
        hold_notice(shell, news.text);
    }
    pod_enter(pod, shell->mission, &shell->player);
    shell->bay.is_entering = true;
    shell->sheet[0] = '\0';
}

static void begin_flight(Shell *shell) {
    Bay *bay = &shell->bay;
    bay->is_entering = shell->is_stale = false;
    bay->is_flying = shell->is_from_bay = true;
    bay->is_watching = bay->visit.pod->prediction.pilot == NONE;
    shell->show = shell->wanted_show = SHOW_FLIGHT;
    shell->pilot = int_max(bay->visit.pod->prediction.pilot, 0);
    stage_begin(shell);
    shell_go(shell, PAGE_FLIGHT);
}

static void fly(Shell *shell) {
    Pod *pod = shell->bay.visit.pod;
    while (pod_wants_tick(pod)) {
        PilotInput input = {0};
        stage_read_hands(shell, &input);
        pod_tick(pod, &input);
        stage_follow(shell, &input);
    }
}

static void end_flight(Shell *shell) {
    shell->bay.is_flying = shell->bay.is_ready = false;
    shell->before = (Poses){0};
    stage_follow(shell, &(PilotInput){0});
    results_show_debrief(shell, true);
}

static void show_chat(Shell *shell) {
    Pod *pod = shell->bay.visit.pod;
    const Chat *last = &pod->chat[CHAT_LINES - 1];
    Error line;
    error_set(&line, "%s%s%s", last->from, *last->from ? ": " : "", last->text);
    if (shell->bay.chat_seen != pod->chat_total && shell->show == SHOW_FLIGHT)
        shell_notify(shell, line.text);
    if (*pod->notices)
        hold_notice(shell, pod->notices);
    pod->notices[0] = '\0';
    if (*shell->bay.held_notice && shell->bay.is_flying) {
        shell_notify(shell, shell->bay.held_notice);
        shell->bay.held_notice[0] = '\0';
    }
    if (pod->phase == POD_CONNECTING && pod->has_been_in)
        shell_notify(shell, "The host does not answer. Trying again...");
    shell->bay.chat_seen = pod->chat_total;
}

// The operator's rows follow the host's plan, which a bay file or a command may have changed.
static void follow_plan(Shell *shell) {
    const Lobby *lobby = &shell->bay.visit.pod->lobby;
    if (shell->bay.plans_seen != shell->bay.visit.pod->lobbies_heard && bay_is_operator(shell))
        stage_adopt_plan(shell, &lobby->plan);
    shell->bay.plans_seen = shell->bay.visit.pod->lobbies_heard;
}

static void hear_host(Shell *shell) {
    pod_update(shell->bay.visit.pod, os_clock_s());
    shell->bay.has_finished |= settle(shell);
}

void bay_keep_up(Shell *shell) {
    hear_host(shell);
    if (shell->bay.is_flying)
        fly(shell);
    pod_flush(shell->bay.visit.pod);
}

void bay_update(Shell *shell) {
    Bay *bay = &shell->bay;
    Pod *pod = bay->visit.pod;
    if (!pod) {
        if (bay->retry_at_s > 0 && os_clock_s() > bay->retry_at_s && shell->page == PAGE_NETWORK)
            bay_join(shell);
        return;
    }
    if (!bay->has_finished)
        hear_host(shell);
    bool has_finished = bay->has_finished;
    bay->has_finished = false;
    follow_plan(shell);
    if (pod->phase == POD_LOADING && !has_finished)
        enter(shell);
    if (has_finished ? !bay->is_flying : bay->is_entering && pod->phase == POD_FLYING)
        begin_flight(shell);
    if (has_finished)
        end_flight(shell);
    results_follow_host(shell);
    bool is_between = pod->phase == POD_LOBBY || pod->phase == POD_DEBRIEF;
    if (is_between && (shell->page == PAGE_LOBBY || bay->is_flying)) {
        show_lobby(shell, &pod->lobby.plan);
        build(shell);
    }
    fly(shell);
    show_chat(shell);
    pod_choose(pod, shell_plan(shell)->vehicle, bay->team, bay->is_ready);
    pod_flush(pod);
    if (pod->phase == POD_GONE)
        be_gone(shell);
}

void bay_change_seat(Shell *shell, Touch touch) {
    const SimState *sim = &shell->mission->world.sim;
    if (!shell->bay.is_flying || !shell->bay.is_watching || touch.value <= 0)
        return;
    bool is_key = touch.device == DEVICE_KEYBOARD;
    bool is_pad = touch.device == DEVICE_PAD;
    int step = (is_key && touch.code == SDL_SCANCODE_RIGHT) + (is_pad && touch.code == PAD_RIGHT) -
               (is_key && touch.code == SDL_SCANCODE_LEFT) - (is_pad && touch.code == PAD_LEFT);
    for (int tried = 0; step && tried < sim->pilot_count; tried++) {
        shell->pilot = (shell->pilot + sim->pilot_count + step) % sim->pilot_count;
        if (sim->pilots[shell->pilot].is_present)
            break;
    }
    if (step)
        shell->drawn_tick = INT32_MAX;
}
