// A pod's connection, and the lobby.
#include "net/pod.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/str.h"

enum { DATAGRAMS_PER_UPDATE = 1024 };
#define SILENCE_S 3.0 // Then it tries to connect again, for as long.
#define LOADING_SILENCE_S 20.0

Pod *pod_open(const PodDesc *desc, Transport *transport, double now_s) {
    Pod *pod = calloc(1, sizeof *pod);
    if (!pod)
        return NULL;
    pod->desc = *desc;
    pod->transport = transport;
    pod->now_s = now_s;
    pod->request = (JoinRequest){
        .run = desc->run, .is_watcher = desc->is_watcher, .operator_key = desc->operator_key};
    pod->mounts = *desc->mounts;
    own_fingerprint_clear(&pod->own_fingerprint);
    str_copy(pod->request.callsign, CALLSIGN_SIZE, desc->callsign);
    crypto_start();
    pod_begin_connecting(pod);
    return pod;
}

static void hang_up(Pod *pod, const char *reason) {
    if (!pod->connection.has_ended)
        connection_say_goodbye(&pod->connection, pod->transport, reason, pod->now_s);
    connection_close(&pod->connection);
    pod->phase = POD_GONE;
    pod_break_off_flight(pod);
}

void pod_leave(Pod *pod) {
    hang_up(pod, "");
}

void pod_close(Pod *pod) {
    if (!pod)
        return;
    pod_leave(pod);
    own_fingerprint_clear(&pod->own_fingerprint);
    free(pod->blob);
    free(pod);
}

void pod_fail(Pod *pod, const char *format, ...) {
    char cause[sizeof pod->reason.text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    error_set(&pod->reason, "%s: %s", pod->desc.host_name, cause);
    hang_up(pod, cause);
}

static void post_wish(Pod *pod) {
    Message message = message_of(MESSAGE_CHOICE, 0);
    message.member = pod->choice;
    message_post(&pod->connection, &message);
}

// One that has just been given the result that it missed stays in the debrief.
static void take_welcome(Pod *pod, const Message *welcome) {
    pod->seat = welcome->number;
    pod->phase = pod->phase == POD_DEBRIEF ? POD_DEBRIEF : POD_LOBBY;
    pod->has_been_in = true;
    if (welcome->hash != (uint64_t)pod->flight_id)
        pod_break_off_flight(pod);
    str_copy(pod->request.last_callsign, CALLSIGN_SIZE, pod->members[pod->seat].callsign);
    post_wish(pod);
}

// A mission that it has yet to enter may end without it.
static void take_lobby(Pod *pod, const Lobby *lobby) {
    pod->lobby = *lobby;
    pod->lobbies_heard++;
    if ((pod->phase == POD_LOADING || pod->phase == POD_ENTERING || pod->phase == POD_FLYING) &&
        lobby->phase == PHASE_LOBBY) {
        pod->phase = POD_LOBBY;
        pod_break_off_flight(pod);
    }
}

static bool take_message(Pod *pod, const Message *message) {
    switch (message->kind) {
    case MESSAGE_WELCOME:
        take_welcome(pod, message);
        return true;
    case MESSAGE_LOBBY:
        take_lobby(pod, &message->lobby);
        return true;
    case MESSAGE_MEMBER:
        pod->members[message->number] = message->member;
        if (pod->phase != POD_CONNECTING && message->number == pod->seat)
            str_copy(pod->request.last_callsign, CALLSIGN_SIZE, message->member.callsign);
        return true;
    case MESSAGE_NOTICE:
        str_append(pod->notices, sizeof pod->notices, "%s%s", *pod->notices ? ". " : "",
                   message->chat.text);
        return true;
    case MESSAGE_CHAT:
        memmove(pod->chat, pod->chat + 1, (CHAT_LINES - 1) * sizeof *pod->chat);
        pod->chat[CHAT_LINES - 1] = message->chat;
        pod->chat_total++;
        return true;
    default:
        return pod_follow(pod, message);
    }
}

static void hear(Pod *pod, const Datagram *datagram) {
    if (pod->step >= AWAITS_CONNECTION &&
        connection_take_datagram(&pod->connection, datagram_bytes(datagram), pod->now_s))
        pod->step = HAS_CONNECTION;
    else if (pod->step != HAS_CONNECTION)
        pod_receive_packet(pod, datagram);
}

// False when there is nothing more for now.
static bool take_next(Pod *pod, int *datagrams_left) {
    uint8_t storage[MESSAGE_MAX];
    Bytes bytes;
    if (connection_next_message(&pod->connection, storage, &bytes)) {
        Message message;
        if (!message_read(bytes, &message) || !take_message(pod, &message))
            pod_fail(pod, "the host broke the protocol");
        return true;
    }
    Datagram datagram;
    if ((*datagrams_left)-- == 0 || !pod->transport->receive(pod->transport, &datagram, pod->now_s))
        return false;
    hear(pod, &datagram);
    return true;
}

// It stops at the end of a flight, so that the caller sees that before whatever follows.
void pod_update(Pod *pod, double now_s) {
    double elapsed_s = now_s - pod->now_s;
    int datagrams_left = DATAGRAMS_PER_UPDATE;
    pod->now_s = now_s;
    for (FlightState before = pod->flight;
         pod->phase != POD_GONE && take_next(pod, &datagrams_left); before = pod->flight)
        if (pod->flight != before && pod->flight != FLIGHT_OPEN)
            return;
    if (pod->phase != POD_GONE && pod->step == HAS_CONNECTION && pod->connection.has_ended)
        pod_fail(pod, "%s", pod->connection.reason);
    bool may_be_loading = pod->lobby.phase == PHASE_LOADING;
    if (pod->phase != POD_CONNECTING && pod->phase != POD_GONE &&
        now_s - pod->connection.heard_s > (may_be_loading ? LOADING_SILENCE_S : SILENCE_S))
        pod_begin_connecting(pod);
    if (pod->phase == POD_CONNECTING)
        pod_keep_asking(pod);
    if (pod->phase == POD_FLYING)
        pod_run_clock(pod, elapsed_s);
}

// A little early rather than a whole frame late.
void pod_flush(Pod *pod) {
    if (pod->now_s < pod->next_flush_s - CONNECTION_FLUSH_S / 8 || pod->step != HAS_CONNECTION)
        return;
    connection_flush(&pod->connection, pod->transport, pod->now_s);
    pod->next_flush_s =
        fmax(pod->next_flush_s + CONNECTION_FLUSH_S, pod->now_s + CONNECTION_FLUSH_S / 2);
}

void pod_choose(Pod *pod, const char *vehicle, int team, int role, bool is_ready) {
    Member *choice = &pod->choice;
    vehicle = str_is_printable(vehicle) ? vehicle : "";
    if (str_same(choice->vehicle, vehicle) && choice->team == team && choice->role == role &&
        choice->is_ready == is_ready)
        return;
    str_copy(choice->vehicle, sizeof choice->vehicle, vehicle);
    choice->team = team;
    choice->role = role;
    choice->is_ready = is_ready;
    if (pod->phase != POD_CONNECTING)
        post_wish(pod);
}

void pod_say(Pod *pod, MessageKind kind, const char *text) {
    Message message = message_of(kind, 0);
    str_copy(message.chat.text, CHAT_SIZE, text);
    if (pod->phase != POD_CONNECTING && str_is_printable(message.chat.text))
        message_post(&pod->connection, &message);
}
