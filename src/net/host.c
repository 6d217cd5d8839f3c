// The host's round of phases.
#include "net/host_state.h"

#include <sodium.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/str.h"

enum { DATAGRAMS_PER_UPDATE = 2048 };
#define COUNTDOWN_S 15.0
#define LOADING_S 20.0 // Then it starts without the slow ones, who join late.
#define DEBRIEF_S 10.0
#define DESERTED_S 60.0
#define LONGEST_STALL_S 1.0
#define RETURN_S 8.0 // A pod tries for six silent seconds, and then has to shake hands.

void host_log(const Host *host, const char *format, ...) {
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (host->desc.log)
        host->desc.log(host->desc.context, line);
}

void host_announce(Host *host, const char *format, ...) {
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    host_log(host, "%s", line);
    FOR_EACH_SEAT(host, seat)
        seat_tell(seat, line);
}

void host_tell_all(Host *host, Message *message) {
    uint8_t storage[MESSAGE_MAX];
    Bytes bytes = message_write(message, storage);
    FOR_EACH_SEAT(host, seat)
        connection_post(&seat->connection, bytes);
}

Phase host_phase(const Host *host) {
    return host->phase;
}

static bool is_manned(const Host *host, const BayPod *pod) {
    FOR_EACH_SEAT(host, seat)
        if (seat->listed == pod && !seat->member.is_vacant)
            return true;
    return false;
}

Lobby host_lobby(const Host *host) {
    Lobby lobby = {.plan = host->phase == PHASE_LOBBY ? host->next_plan : host->plan,
                   .phase = host->phase,
                   .most_pilots = host->desc.most_pilots,
                   .wait_for = host->desc.wait_for,
                   .countdown_s = NONE,
                   .has_password = *host->desc.password,
                   .is_paused = host->is_paused,
                   .takes_votes = host_takes_votes(host),
                   .has_intercom = !host->is_intercom_off};
    str_copy(lobby.name, sizeof lobby.name, host->name);
    if (host->start_at_s > 0)
        lobby.countdown_s = int_max((int)ceil(host->start_at_s - host->now_s), 0);
    FOR_EACH_SEAT(host, seat) {
        lobby.pilots += member_flies(&seat->member);
        lobby.watchers += seat->member.is_watcher;
    }
    int missing = 0;
    for (int i = 0; host->waits_for_list && i < host->pod_count; i++)
        missing += !is_manned(host, &host->pods[i]);
    if (missing > 0)
        lobby.wait_for = int_min(lobby.pilots + missing, MAX_PILOTS);
    return lobby;
}

void host_wait_for(Host *host, int pilots) {
    host->desc.wait_for = int_min(pilots, host->desc.most_pilots);
    host->waits_for_list = false;
}

const Mission *host_mission(const Host *host) {
    return host->mission;
}

Outcome host_outcome(const Host *host) {
    Outcome outcome = mission_outcome(host->mission);
    outcome.venue = &host->venue;
    return outcome;
}

void host_set_leaders(Host *host, GameId game, const LeagueLeaders *leaders) {
    host->leaders[game] = *leaders;
    FOR_EACH_SEAT(host, seat)
        seat_tell_leaders(host, seat);
}

static void flush(Host *host) {
    seating_update(host);
    Message message = message_of(MESSAGE_LOBBY, 0);
    uint8_t storage[MESSAGE_MAX];
    message.lobby = host_lobby(host);
    Bytes bytes = message_write(&message, storage);
    if (memcmp(bytes.data, host->told_lobby, bytes.size) != 0)
        host_tell_all(host, &message);
    memcpy(host->told_lobby, bytes.data, bytes.size);
    seats_tell_changes(host);
    FOR_EACH_SEAT(host, seat) {
        if (line_gauge_ping(&seat->line, &seat->connection, host->now_s))
            message_post_number(&seat->connection, MESSAGE_PING, 0);
        connection_flush(&seat->connection, host->transport, host->now_s);
    }
    host->next_flush_s = host->now_s + CONNECTION_FLUSH_S;
}

void host_begin_phase(Host *host, Phase phase) {
    host->phase = phase;
    host->phase_began_s = host->last_pod_s = host->now_s;
    host->start_at_s = 0;
    host->must_start = host->must_stop = host->is_paused = false;
    host->revision++;
    if (phase == PHASE_LOBBY)
        customers_return_to_lobby(host);
    FOR_EACH_SEAT(host, seat)
        seat_settle_choices(host, seat);
    flush(host);
}

Host *host_open(const HostDesc *desc, Transport *transport, Error *error) {
    Host *host = calloc(1, sizeof *host);
    if (!host) {
        error_set(error, "out of memory");
        return NULL;
    }
    host->desc = *desc;
    host->transport = transport;
    crypto_start();
    randombytes_buf(host->cookie_key, sizeof host->cookie_key);
    host->next_plan = host->plain_plan = desc->plan;
    plan_drop_scenario(&host->plain_plan);
    str_copy(host->operator_password, sizeof host->operator_password,
             desc->operator_password ? desc->operator_password : "");
    host->guests = GUESTS_ANY;
    host->vehicles =
        bloom_filter_of(mounts_list(desc->mounts, "vehicle", &host->own_fingerprint.arena));
    own_fingerprint_clear(&host->own_fingerprint);
    str_copy(host->name, sizeof host->name, desc->name);
    if (host_load(host, &desc->plan, error))
        return host;
    free(host);
    return NULL;
}

void host_close(Host *host, double now_s) {
    if (!host)
        return;
    FOR_EACH_SEAT(host, seat) {
        connection_say_goodbye(&seat->connection, host->transport, "the host has closed", now_s);
        seat_close(host, seat);
    }
    arena_free(&host->bay_arena);
    mission_close(host->mission);
    arena_free(&host->result.arena);
    own_fingerprint_clear(&host->own_fingerprint);
    free(host);
}

static void receive(Host *host) {
    Datagram datagram;
    for (int i = 0; i < DATAGRAMS_PER_UPDATE &&
                    host->transport->receive(host->transport, &datagram, host->now_s);
         i++) {
        listener_answer(host, &datagram);
        FOR_EACH_SEAT(host, seat)
            if (address_equals(&seat->connection.peer, &datagram.peer))
                seat_receive(host, seat, &datagram);
    }
    FOR_EACH_SEAT(host, seat) {
        bool may_be_loading = seat->state == SEAT_LOADING;
        if (seat->connection.has_ended) {
            seat_drop(host, seat, seat->connection.reason);
        } else if (host->now_s - seat->connection.heard_s >
                   (may_be_loading ? LOADING_SILENCE_S : SILENCE_S)) {
            if (seat->state == SEAT_FOLLOWING)
                host->awaited_until_s = seat->connection.heard_s + RETURN_S;
            seat_drop(host, seat, NULL);
        }
    }
}

static bool has_seat_in(const Host *host, SeatState state) {
    FOR_EACH_SEAT(host, seat)
        if (seat->state == state)
            return true;
    return false;
}

static void begin_loading(Host *host) {
    Error error;
    host->plan = host->next_plan;
    seating_begin_mission(host);
    host_begin_phase(host, PHASE_LOADING); // The pods are told to expect silence.
    if (!host_load(host, &host->plan, &error)) {
        host_announce(host, "The mission cannot start: %s", error.text);
        host_wait_for(host, NONE);
        host_begin_phase(host, PHASE_LOBBY);
        return;
    }
    host->mission_number++;
    host->mission_id = 1 + (int)randombytes_uniform(MOST_MISSION_ID);
    host->next_plan.setup.seed++;
    FOR_EACH_SEAT(host, seat) {
        seat->vote[0] = '\0';
        if (!seat->sits_out)
            host_ask_to_load(host, seat);
    }
}

static void run_lobby(Host *host) {
    int pilots = 0;
    int ready = 0;
    FOR_EACH_SEAT(host, seat) {
        pilots += member_flies(&seat->member);
        ready += member_flies(&seat->member) && seat->member.is_ready;
    }
    int wait_for = host_lobby(host).wait_for;
    bool has_enough = wait_for != NONE && pilots >= wait_for && pilots + host->next_plan.bots > 0;
    if (!has_enough)
        host->start_at_s = 0;
    else if (host->start_at_s == 0)
        host->start_at_s = host->now_s + COUNTDOWN_S;
    if (host->must_start || (has_enough && (ready == pilots || host->now_s >= host->start_at_s)))
        begin_loading(host);
}

// A pod that has found a mission's lance full, or dead, only watches.
static bool has_a_pilot(const Host *host) {
    const SimState *sim = &host->mission->world.sim;
    bool has_player = !sim_has_scenario(sim);
    FOR_EACH(const Pilot, pilot, sim->pilots, sim->progress.lance_count)
        has_player |= pilot->is_player;
    return has_player && host_lobby(host).pilots > 0;
}

// No time passes, so nothing is owed when it ends. To stop the mission takes one more step.
static void run_pause(Host *host) {
    host->next_tick_s = host->last_pod_s = host->now_s;
    if (host->must_stop || (host->start_at_s > 0 && host->now_s >= host->start_at_s)) {
        host->is_paused = false;
        host->start_at_s = 0;
        flush(host);
    }
}

static void run_mission(Host *host) {
    if (host->now_s - host->next_tick_s > LONGEST_STALL_S)
        host->next_tick_s = host->now_s;
    if (host->desc.wait_for == 0 || has_a_pilot(host))
        host->last_pod_s = host->now_s;
    host->must_stop |= host->now_s - host->last_pod_s > DESERTED_S;
    bool is_due = false; // Each datagram has two fresh ticks.
    while (host->phase == PHASE_MISSION && host->now_s >= host->next_tick_s) {
        host_step(host);
        host->next_tick_s += 1.0 / TICKS_PER_SECOND;
        is_due |= host->mission->world.sim.tick % 2 == 0;
    }
    if (is_due)
        flush(host);
}

static bool is_last_mission(const Host *host) {
    return host->mission_number == host->desc.missions;
}

// A host that goes on can give the result later. One that closes must wait for those cut off.
static bool owes_result(const Host *host) {
    bool closes = host->must_quit || is_last_mission(host);
    return has_seat_in(host, SEAT_FOLLOWING) || (closes && host->now_s < host->awaited_until_s);
}

static void run_debrief(Host *host) {
    bool is_last = is_last_mission(host);
    bool is_told = !owes_result(host);
    bool is_read = is_last || host->must_start || !has_seat_in(host, SEAT_DONE);
    host_send_snapshots(host);
    if (!(is_told && is_read) && host->now_s - host->phase_began_s < DEBRIEF_S)
        return;
    FOR_EACH_SEAT(host, seat)
        seat->state = SEAT_WAITING;
    bool must_start = host->must_start;
    host->must_quit |= is_last;
    host_begin_phase(host, PHASE_LOBBY);
    host->must_start = must_start;
}

bool host_update(Host *host, double now_s) {
    host->now_s = now_s;
    receive(host);
    if (host->is_paused)
        run_pause(host);
    else if (host->phase == PHASE_MISSION)
        run_mission(host);
    else if (host->phase == PHASE_DEBRIEF)
        run_debrief(host);
    else if (host->phase == PHASE_LOBBY && !host->must_quit)
        run_lobby(host);
    else if (host->phase == PHASE_LOADING &&
             (!has_seat_in(host, SEAT_LOADING) || now_s - host->phase_began_s > LOADING_S))
        host_start_mission(host);
    bool is_stepping =
        host->phase == PHASE_MISSION && !host->is_paused && host->mission->world.sim.tick > 0;
    if (!is_stepping && now_s >= host->next_flush_s)
        flush(host);
    return !host->must_quit || host->phase == PHASE_MISSION ||
           (host->phase == PHASE_DEBRIEF && owes_result(host));
}

double host_next_due_s(const Host *host) {
    double due_s = host->phase == PHASE_MISSION && !host->is_paused
                       ? fmin(host->next_tick_s, host->now_s + CONNECTION_FLUSH_S)
                       : host->next_flush_s;
    return fmin(due_s, intercom_next_due_s(host));
}
