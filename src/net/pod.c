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
    pod->request = (JoinRequest){.run = desc->run,
                                 .is_watcher = desc->is_watcher,
                                 .is_kiosk = desc->is_kiosk,
                                 .operator_key = desc->operator_key};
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
    record_buffer_clear(&pod->record);
    record_buffer_clear(&pod->record_pieces);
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

static void post_health(Pod *pod) {
    Message message = message_of(MESSAGE_HEALTH, 0);
    message.health = pod->health;
    message_post(&pod->connection, &message);
}

// One that has just been given the result that it missed stays in the debrief.
static void take_welcome(Pod *pod, const Message *welcome) {
    pod->seat = welcome->number;
    pod->phase = pod->phase == POD_DEBRIEF ? POD_DEBRIEF : POD_LOBBY;
    pod->has_been_in = true;
    if (welcome->hash != (uint64_t)pod->flight_id)
        pod_break_off_flight(pod);
    str_copy(pod->request.last_callsign, CALLSIGN_SIZE, pod->members[pod->seat].own_callsign);
    post_wish(pod);
    post_health(pod);
}

// A mission that it has yet to enter may end without it.
static void take_lobby(Pod *pod, const Lobby *lobby) {
    pod->lobby = *lobby;
    pod->lobbies_heard++;
    memcpy(pod->venue.site, lobby->name, sizeof pod->venue.site);
    if ((pod->phase == POD_LOADING || pod->phase == POD_ENTERING || pod->phase == POD_FLYING) &&
        lobby->phase == PHASE_LOBBY) {
        pod->phase = POD_LOBBY;
        pod_break_off_flight(pod);
    }
}

static bool take_booking(Pod *pod, const Booking *booking) {
    if (booking->id != pod->booking.id)
        pod->choice.is_ready = false; // As the host now has it.
    pod->booking = *booking;
    pod->bookings_heard++;
    record_buffer_move(&pod->record, &pod->record_pieces);
    return booking->id == 0 || callsign_check(booking->callsign, &(Error){""});
}

static bool take_message(Pod *pod, const Message *message) {
    switch (message->kind) {
    case MESSAGE_PING:
        message_post_number(&pod->connection, MESSAGE_PING, 0);
        pod->owes_pong = true;
        return true;
    case MESSAGE_RECORD_PIECE:
        return record_buffer_add(&pod->record_pieces, message->piece);
    case MESSAGE_BOOKING:
        return take_booking(pod, &message->booking);
    case MESSAGE_LEAGUE:
        pod->leaders[message->number] = message->leaders;
        return true;
    case MESSAGE_WELCOME:
        take_welcome(pod, message);
        return true;
    case MESSAGE_LOBBY:
        take_lobby(pod, &message->lobby);
        return true;
    case MESSAGE_MEMBER:
        pod->members[message->number] = message->member;
        if (pod->phase != POD_CONNECTING && message->number == pod->seat)
            str_copy(pod->request.last_callsign, CALLSIGN_SIZE, message->member.own_callsign);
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
    if (pod->step == HAS_CONNECTION && pod->talk_count < MOST_TALK_HEARD &&
        talk_take(&pod->connection, datagram_bytes(datagram), &pod->talk[pod->talk_count]))
        pod->talk_count++;
    else if (pod->step >= AWAITS_CONNECTION &&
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
    pod->talk_count = 0;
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
        pod_run_clock(pod, pod->lobby.is_paused ? 0 : elapsed_s);
}

// A little early rather than a whole frame late. A ping's answer does not wait its turn.
void pod_flush(Pod *pod) {
    bool is_due = pod->now_s >= pod->next_flush_s - CONNECTION_FLUSH_S / 8;
    if (!(is_due || pod->owes_pong) || pod->step != HAS_CONNECTION)
        return;
    if (pod->owes_done && pod->flight != FLIGHT_FINISHED) {
        message_post_number(&pod->connection, MESSAGE_DONE, 0);
        pod->owes_done = false;
    }
    connection_flush(&pod->connection, pod->transport, pod->now_s);
    pod->owes_pong = false;
    if (is_due)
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

void pod_talk(Pod *pod, Channel channel, const TalkFrame *frame) {
    if (pod->phase != POD_CONNECTING)
        talk_send(&pod->connection, pod->transport, (Talk){.channel = channel, .frame = *frame},
                  pod->now_s);
}

void pod_sign_in(Pod *pod, int number) {
    if (pod->phase != POD_CONNECTING)
        message_post_number(&pod->connection, MESSAGE_SIGN_IN, number);
}

void pod_return_record(Pod *pod, int booking_id, Bytes record) {
    if (pod->phase == POD_CONNECTING || record.size > RECORD_MAX)
        return;
    message_post_pieces(&pod->connection, MESSAGE_RECORD_PIECE, record);
    message_post_number(&pod->connection, MESSAGE_RECORD, booking_id);
}

void pod_report_health(Pod *pod, const PodHealth *health) {
    if (memcmp(health, &pod->health, sizeof *health) == 0)
        return;
    pod->health = *health;
    if (pod->phase != POD_CONNECTING)
        post_health(pod);
}
