// A pod's connection, and the lobby.
#include "net/pod.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/str.h"

enum { DATAGRAMS_PER_UPDATE = 1024 };
#define RETRY_S 0.25
#define FIRST_ANSWER_S 6.0
#define SILENCE_S 3.0 // Then it tries to connect again, for as long.
#define LOADING_SILENCE_S 20.0

static void begin_connecting(Pod *pod) {
    link_close(&pod->link);
    pod->phase = POD_CONNECTING;
    pod->began_s = pod->next_try_s = pod->now_s;
    pod->has_cookie = false;
    pod->desc.nonce = hash_word(pod->desc.nonce, 1);
}

Pod *pod_open(const PodDesc *desc, Port *port, double now_s) {
    Pod *pod = calloc(1, sizeof *pod);
    if (!pod)
        return NULL;
    pod->desc = *desc;
    pod->port = port;
    pod->now_s = now_s;
    pod->fingerprint = fingerprint_take(desc->mounts);
    pod->join = (Greeting){PROTOCOL, GREETING_JOIN, .fingerprint = pod->fingerprint,
                           .is_watcher = desc->is_watcher, .operator_key = desc->operator_key};
    str_copy(pod->join.callsign, CALLSIGN_SIZE, desc->callsign);
    begin_connecting(pod);
    return pod;
}

static void hang_up(Pod *pod, const char *reason) {
    if (!pod->link.has_ended)
        link_say_goodbye(&pod->link, pod->port, reason, pod->now_s);
    link_close(&pod->link);
    pod->phase = POD_GONE;
}

void pod_close(Pod *pod) {
    if (!pod)
        return;
    hang_up(pod, "");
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

static void take_refusal(Pod *pod, const Greeting *refusal) {
    link_close(&pod->link);
    if (pod->wants_password && !*pod->desc.password)
        pod_fail(pod, "the host wants a password");
    else
        pod_fail(pod, "%s", refusal->reason);
}

static void take_challenge(Pod *pod, const Address *from, const Greeting *challenge) {
    Error difference;
    if (!fingerprint_equals(&pod->fingerprint, &challenge->fingerprint) &&
        fingerprint_explain(&pod->fingerprint, &challenge->fingerprint, pod->desc.mounts,
                            &difference)) {
        pod_fail(pod, "%s", difference.text); // Otherwise the host may know more.
        return;
    }
    pod->wants_password = challenge->wants_password;
    pod->round_trip_s = pod->now_s - pod->asked_s;
    pod->has_cookie = true;
    memset(pod->members, 0, sizeof pod->members);
    pod->began_s = pod->next_try_s = pod->now_s;
    pod->join.nonce = pod->desc.nonce;
    pod->join.cookie = challenge->cookie;
    link_open(&pod->link, from,
              secret_token(pod->wants_password ? pod->desc.password : "", pod->desc.nonce,
                           challenge->cookie),
              false, pod->now_s);
}

// The nonce shows that it is an answer. A host with several addresses may answer from any.
static void hear_greeting(Pod *pod, const Datagram *datagram) {
    Greeting answer;
    if (!greeting_read(datagram_bytes(datagram), &answer) || answer.nonce != pod->desc.nonce)
        return;
    if (answer.protocol != PROTOCOL)
        pod_fail(pod, "the host is another version: it speaks protocol %d, and this one %d",
                 answer.protocol, PROTOCOL);
    else if (answer.kind == GREETING_REFUSAL)
        take_refusal(pod, &answer);
    else if (answer.kind == GREETING_CHALLENGE && !pod->has_cookie)
        take_challenge(pod, &datagram->peer, &answer);
}

static void keep_asking(Pod *pod) {
    if (pod->now_s - pod->began_s >
        (pod->has_been_in && !pod->has_cookie ? SILENCE_S : FIRST_ANSWER_S)) {
        pod_fail(pod, pod->has_been_in
                          ? "lost the host: it no longer answers"
                          : "no answer; is a host running there, and its UDP port open?");
        return;
    }
    if (pod->now_s < pod->next_try_s)
        return;
    pod->next_try_s = pod->now_s + RETRY_S;
    pod->asked_s = pod->now_s;
    if (pod->has_cookie)
        greeting_send(pod->port, &pod->link.peer, pod->join, pod->link.token, pod->now_s);
    for (int i = 0; !pod->has_cookie && i < pod->desc.host.count; i++)
        greeting_send(pod->port, &pod->desc.host.items[i],
                      (Greeting){PROTOCOL, GREETING_HELLO, .nonce = pod->desc.nonce}, (Secret){0},
                      pod->now_s);
}

static void post_wish(Pod *pod) {
    Message message = message_of(MESSAGE_WISH, 0);
    message.member = pod->wish;
    message_post(&pod->link, &message);
}

static void take_welcome(Pod *pod, int seat) {
    pod->seat = seat;
    pod->phase = POD_LOBBY;
    pod->has_been_in = true;
    str_copy(pod->join.callsign, CALLSIGN_SIZE, pod->members[seat].callsign);
    post_wish(pod);
}

// A mission that it has yet to enter may end without it.
static void take_lobby(Pod *pod, const Lobby *lobby) {
    pod->lobby = *lobby;
    pod->lobbies_heard++;
    if ((pod->phase == POD_LOADING || pod->phase == POD_ENTERING || pod->phase == POD_FLYING) &&
        lobby->phase == PHASE_LOBBY)
        pod->phase = POD_LOBBY;
}

static bool take_message(Pod *pod, const Message *message) {
    switch (message->kind) {
    case MESSAGE_WELCOME:
        take_welcome(pod, message->number);
        return true;
    case MESSAGE_LOBBY:
        take_lobby(pod, &message->lobby);
        return true;
    case MESSAGE_MEMBER:
        pod->members[message->number] = message->member;
        if (pod->phase != POD_CONNECTING && message->number == pod->seat)
            str_copy(pod->join.callsign, CALLSIGN_SIZE, message->member.callsign);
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
    if (!pod->has_cookie || !link_accept(&pod->link, datagram_bytes(datagram), pod->now_s)) {
        if (pod->phase == POD_CONNECTING)
            hear_greeting(pod, datagram);
        return;
    }
    uint8_t storage[MESSAGE_MAX];
    Bytes bytes;
    Message message;
    while (link_take(&pod->link, storage, &bytes))
        if (!message_read(bytes, &message) || !take_message(pod, &message))
            pod_fail(pod, "the host broke the protocol");
}

// It stops at the end of a mission, so that the caller sees that before whatever follows.
void pod_update(Pod *pod, double now_s) {
    double elapsed_s = now_s - pod->now_s;
    bool was_flying = pod->phase == POD_FLYING || pod->phase == POD_ENTERING;
    Datagram datagram;
    pod->now_s = now_s;
    for (int i = 0; i < DATAGRAMS_PER_UPDATE && pod->phase != POD_GONE &&
                    pod->port->receive(pod->port, &datagram, now_s);
         i++) {
        hear(pod, &datagram);
        if (was_flying && pod->phase == POD_DEBRIEF)
            return;
    }
    if (pod->phase != POD_GONE && pod->has_cookie && pod->link.has_ended)
        pod_fail(pod, "%s", pod->link.reason);
    bool may_be_loading = pod->lobby.phase == PHASE_LOADING;
    if (pod->phase != POD_CONNECTING && pod->phase != POD_GONE &&
        now_s - pod->link.heard_s > (may_be_loading ? LOADING_SILENCE_S : SILENCE_S))
        begin_connecting(pod);
    if (pod->phase == POD_CONNECTING)
        keep_asking(pod);
    if (pod->phase == POD_FLYING)
        pod_run_clock(pod, elapsed_s);
}

// A little early rather than a whole frame late.
void pod_flush(Pod *pod) {
    if (pod->now_s < pod->next_flush_s - LINK_FLUSH_S / 8 ||
        (pod->phase == POD_CONNECTING && pod->link.horizon == 0))
        return;
    link_flush(&pod->link, pod->port, pod->now_s);
    pod->next_flush_s = fmax(pod->next_flush_s + LINK_FLUSH_S, pod->now_s + LINK_FLUSH_S / 2);
}

void pod_wish(Pod *pod, const char *vehicle, int team, bool is_ready) {
    Member *wish = &pod->wish;
    vehicle = str_is_printable(vehicle) ? vehicle : "";
    if (str_same(wish->vehicle, vehicle) && wish->team == team && wish->is_ready == is_ready)
        return;
    str_copy(wish->vehicle, sizeof wish->vehicle, vehicle);
    wish->team = team;
    wish->is_ready = is_ready;
    if (pod->phase != POD_CONNECTING)
        post_wish(pod);
}

void pod_say(Pod *pod, MessageKind kind, const char *text) {
    Message message = message_of(kind, 0);
    str_copy(message.chat.text, CHAT_SIZE, text);
    if (pod->phase != POD_CONNECTING && str_is_printable(message.chat.text))
        message_post(&pod->link, &message);
}
