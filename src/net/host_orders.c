// The operator's commands: the table of them all, and those that act at once.
#include "net/host_state.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/str.h"

#define BAN_S 60.0
#define RESUME_S 3.0

bool order_answer(const OrderSender *sender, const char *format, ...) {
    char line[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (sender->seat) {
        seat_tell(sender->seat, line);
    } else if (sender->answer) {
        write_text(sender->answer, line);
        write_text(sender->answer, "\n");
    } else {
        host_log(sender->host, "%s", line);
    }
    return true;
}

static void list_seat(const OrderSender *sender, const Seat *seat) {
    const Member *member = &seat->member;
    const Mission *mission = sender->host->mission;
    char address[ADDRESS_TEXT_SIZE];
    address_text(&seat->connection.peer, address);
    if (seat->state == SEAT_FOLLOWING && seat->pilot != NONE)
        order_answer(sender, "  %s, %s: flying %s, score %d", member->callsign, address,
                     world_vehicle(&mission->world, &mission->defs, seat->pilot)->name,
                     mission->world.sim.pilots[seat->pilot].score);
    else if (member->is_vacant && seat->booking.id == 0 && !member->is_ready)
        order_answer(sender, "  %s, %s: vacant", member->callsign, address);
    else
        order_answer(sender, "  %s, %s: %s", member->callsign, address,
                     member->is_watcher ? "watching" : (member->is_ready ? "ready" : "not ready"));
}

static void list_pod(const OrderSender *sender, const PodStatus *pod) {
    int dead_lamps = 0;
    for (int i = 0; i < BUTTON_COUNT; i++)
        dead_lamps += pod->health.dead_lamps[i];
    if (pod->state == STATUS_MISSING)
        order_answer(sender, "  pod %s is missing", pod->name);
    if (pod->flying)
        order_answer(sender, "  pod %s has %s", pod->name, pod->flying->callsign);
    if (pod->booked)
        order_answer(sender, "  pod %s is booked for %s", pod->name, pod->booked->callsign);
    if (pod->health.board == BOARD_SILENT)
        order_answer(sender, "  pod %s: its board does not answer", pod->name);
    if (dead_lamps > 0)
        order_answer(sender, "  pod %s: dead lamps %d", pod->name, dead_lamps);
}

static bool order_list(Line *line MAYBE_UNUSED, void *context) {
    const OrderSender *sender = context;
    Arena scratch = {0};
    HostStatus status = host_status(sender->host, &scratch);
    const Lobby *lobby = &status.lobby;
    order_answer(sender, "%s: %s, %s %s, pilots %d, watchers %d", lobby->name,
                 PHASE_NAMES[lobby->phase], GAME_NAMES[lobby->plan.setup.game],
                 plan_name(&lobby->plan), lobby->pilots, lobby->watchers);
    if (lobby->phase == PHASE_MISSION)
        order_answer(sender, "  time left: %s%s",
                     status.seconds_left == NONE ? "no limit" : str_clock(status.seconds_left).text,
                     lobby->is_paused ? ", paused" : "");
    FOR_EACH_SEAT(sender->host, seat)
        list_seat(sender, seat);
    FOR_EACH(const PodStatus, pod, status.pods, status.pod_count)
        list_pod(sender, pod);
    for (int i = 0; i < status.queue_count; i++)
        order_answer(sender, "  queue %d: %s", i + 1, status.queue[i].callsign);
    for (int i = 0; i < status.rotation_count; i++)
        order_answer(sender, "  rotation %d: %s%s", i + 1,
                     rotation_entry_word(&status.rotation[i], &scratch),
                     i == status.rotation_turn ? ", next" : "");
    arena_free(&scratch);
    return true;
}

// As it was typed comes first, since a callsign may have quotes itself.
Seat *order_read_seat(const OrderSender *sender, Line *line) {
    const char *callsign;
    if (!line_word(line, "callsign", &callsign) || !line_end(line))
        return NULL;
    Seat *seat = sender->typed ? seat_named(sender->host, sender->typed) : NULL;
    seat = seat ? seat : seat_named(sender->host, callsign);
    if (seat && seat != sender->seat)
        return seat;
    (void)LINE_FAIL(line, "no %spod has the callsign '%s'", seat ? "other " : "", callsign);
    return NULL;
}

static bool order_kick(Line *line, void *context) {
    const OrderSender *sender = context;
    Host *host = sender->host;
    Seat *seat = order_read_seat(sender, line);
    if (!seat)
        return false;
    if (!seat->is_kiosk) // That is wanted back at once, for the next customer.
        host->bans[host->ban_count++ % MAX_BANS] =
            (Ban){.callsign = callsign_shape(seat->member.own_callsign),
                  .credentials = seat->credentials,
                  .until_s = host->now_s + BAN_S};
    seating_turn_out(host, seat);
    seat_drop(host, seat, "removed by the operator");
    return true;
}

static bool order_wait_for(Line *line, void *context) {
    Host *host = ((OrderSender *)context)->host;
    int pilots = NONE;
    if (line_take(line, "pods")) {
        if (host->pod_count == 0)
            return LINE_FAIL(line, "this host has no bay file that lists pods");
        host_wait_for(host, 1);
        host->waits_for_list = true;
        return true;
    }
    if (!line_take(line, "start") &&
        !line_int(line, "wait-for", 0, host->desc.most_pilots, &pilots))
        return false;
    host_wait_for(host, pilots);
    return true;
}

static bool order_start(Line *line, void *context) {
    Host *host = ((OrderSender *)context)->host;
    if (host_is_running(host))
        return LINE_FAIL(line, "a mission is running; stop it first");
    host->must_start = line_end(line);
    return host->must_start;
}

static bool order_stop(Line *line, void *context) {
    Host *host = ((OrderSender *)context)->host;
    if (!host_is_running(host))
        return LINE_FAIL(line, "no mission is running");
    host->must_stop = line_end(line);
    return host->must_stop;
}

static bool order_pause(Line *line, void *context) {
    Host *host = ((OrderSender *)context)->host;
    if (host->phase != PHASE_MISSION)
        return LINE_FAIL(line, "no mission is running");
    if (host->is_paused && host->start_at_s == 0)
        return LINE_FAIL(line, "the mission is paused already");
    if (!line_end(line))
        return false;
    host->is_paused = true;
    host->start_at_s = 0;
    host_announce(host, "The operator has paused the mission");
    return true;
}

// The pilots get a moment to take hold of their sticks.
static bool order_resume(Line *line, void *context) {
    Host *host = ((OrderSender *)context)->host;
    if (!host->is_paused || host->start_at_s > 0)
        return LINE_FAIL(line, "no mission is paused");
    if (!line_end(line))
        return false;
    host->start_at_s = host->now_s + RESUME_S;
    host_log(host, "The mission goes on in %g s", RESUME_S);
    return true;
}

static bool order_quit(Line *line, void *context) {
    Host *host = ((OrderSender *)context)->host;
    host->must_stop = host->must_quit = line_end(line);
    return host->must_quit;
}

// What is too long for one line of chat goes out in several.
static bool order_say(Line *line, void *context) {
    static const char SPEAKER[] = "Operator: ";
    const OrderSender *sender = context;
    char text[TEXT_MAX_LINE + 1] = "";
    while (line_more(line))
        str_append(text, sizeof text, "%s%s", *text ? " " : "", line->words[line->next++]);
    const char *rest = sender->typed ? sender->typed : text;
    if (!line_check_printable(line, rest))
        return false;
    do {
        char piece[CHAT_SIZE - (sizeof SPEAKER - 1)];
        char *space = str_copy(piece, sizeof piece, rest) ? NULL : strrchr(piece, ' ');
        if (space)
            space[1] = '\0';
        host_announce(sender->host, "%s%s", SPEAKER, piece);
        rest += strlen(piece);
    } while (*rest);
    return true;
}

static bool order_help(Line *line MAYBE_UNUSED, void *context) {
    static const char *const HELP[] = {
        "Now: list, start, stop, pause, resume, quit, kick CALLSIGN, say TEXT, wait-for "
        "N|pods|start",
        "For the next mission: game G, map ID, rules R, light L, time S, bots N, skill 0..3, teams "
        "N",
        "Or from a file: mission NAME|none, difficulty easy|normal|hard",
        "The intercom: intercom on|off, mute CALLSIGN, unmute CALLSIGN",
        "In turn: rotation MAP[:RULES]|MISSION..., rotation off",
        "Customers: queue CALLSIGN, seat POD CALLSIGN, unseat POD, unqueue CALLSIGN, forget "
        "CALLSIGN",
        "After queue or seat: vehicle=ID experience=LEVEL mode=MODE team=N role=ROLE"};
    for (int i = 0; i < COUNT_OF(HELP); i++)
        order_answer(context, "%s", HELP[i]);
    return true;
}

bool order_carry_out(Line *line, void *context) {
    static const Statement ORDERS[] = {
        {"list", order_list},     {"kick", order_kick},         {"game", order_game},
        {"map", order_map},       {"rules", order_rules},       {"light", order_light},
        {"time", order_time},     {"bots", order_bots},         {"skill", order_skill},
        {"start", order_start},   {"wait-for", order_wait_for}, {"stop", order_stop},
        {"quit", order_quit},     {"say", order_say},           {"help", order_help},
        {"teams", order_teams},   {"mission", order_mission},   {"difficulty", order_difficulty},
        {"pause", order_pause},   {"resume", order_resume},     {"rotation", order_rotation},
        {"queue", order_queue},   {"unqueue", order_unqueue},   {"seat", order_seat},
        {"unseat", order_unseat}, {"forget", order_forget},     {"intercom", order_intercom},
        {"mute", order_mute},     {"unmute", order_unmute},
    };
    ((OrderSender *)context)->host->revision++;
    return line_dispatch(line, ORDERS, COUNT_OF(ORDERS), context);
}
