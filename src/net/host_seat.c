// A pod's place at the host: its coming and going, and what it may say.
#include "net/host_state.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/str.h"

static const Rate DATAGRAMS = {.burst = 600, .per_s = 300}; // Ten times what a pod sends.
static const Rate WORDS = {.burst = 10, .per_s = 2};

Seat *seat_named(const Host *host, const char *callsign) {
    CallsignShape shape = callsign_shape(callsign);
    Seat *alike = NULL;
    FOR_EACH_SEAT(host, seat) {
        if (str_same(seat->member.callsign, callsign))
            return seat;
        alike = callsign_shape(seat->member.callsign) == shape ? seat : alike;
    }
    return alike;
}

static void post_text(Seat *seat, MessageKind kind, const char *text) {
    Message message = message_of(kind, 0);
    str_copy(message.chat.text, CHAT_SIZE, text);
    if (str_is_printable(message.chat.text))
        message_post(&seat->connection, &message);
}

void seat_tell(Seat *seat, const char *text) {
    post_text(seat, MESSAGE_CHAT, text);
}

void seat_notify(Host *host, Seat *seat, const char *format, ...) {
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    host_log(host, "Told %s: %s", seat->member.callsign, line);
    post_text(seat, MESSAGE_NOTICE, line);
}

static Message member_message(const Seat *seat) {
    Message message = message_of(MESSAGE_MEMBER, seat->index);
    message.member = seat->member;
    return message;
}

void seats_tell_changes(Host *host) {
    FOR_EACH_SEAT(host, seat) {
        if (!seat->has_changed)
            continue;
        Message message = member_message(seat);
        host_tell_all(host, &message);
        seat->has_changed = false;
    }
}

static void welcome(Host *host, Seat *seat) {
    Message message = message_of(MESSAGE_LOBBY, 0);
    message.lobby = host_lobby(host);
    message_post(&seat->connection, &message);
    FOR_EACH_SEAT(host, other) {
        message = member_message(other);
        message_post(&seat->connection, &message);
    }
    if (host_send_result(host, seat) && host->phase == PHASE_DEBRIEF)
        seat->state = SEAT_FOLLOWING; // So the host waits until it has arrived.
    message = message_of(MESSAGE_WELCOME, seat->index);
    message.hash = host->phase == PHASE_MISSION ? (uint64_t)host->mission_id : 0;
    message_post(&seat->connection, &message);
}

bool seat_open(Host *host, const SeatDesc *desc) {
    int index = 0;
    while (host->seats[index])
        index++;
    Seat *seat = host->seats[index] = calloc(1, sizeof *seat);
    if (!seat)
        return false;
    seat->index = index;
    seat->credentials = desc->credentials;
    seat->listed = desc->listed;
    seat->member = desc->member;
    seat->open_mission = desc->open_mission;
    seat->pilot = NONE;
    seat->has_changed = true;
    connection_open(&seat->connection, &desc->credentials.address, desc->keys, true, host->now_s);
    welcome(host, seat);

    const char *callsign = seat->member.callsign;
    char address[ADDRESS_TEXT_SIZE];
    address_text(&seat->connection.peer, address);
    host_log(host, "%s connected from %s with the key %s", callsign, address,
             key_text(seat->credentials.key.bytes).text);
    host_announce(host, "%s %s", callsign, seat->member.is_watcher ? "is watching" : "joined");
    if (host->phase == PHASE_LOADING || host->phase == PHASE_MISSION)
        host_ask_to_load(host, seat);
    return true;
}

// With no reason it is not told, so that if it is still there it comes again by itself.
void seat_drop(Host *host, Seat *seat, const char *reason) {
    if (reason)
        connection_say_goodbye(&seat->connection, host->transport, reason, host->now_s);
    host->seats[seat->index] = NULL;
    Message message = message_of(MESSAGE_MEMBER, seat->index);
    host_tell_all(host, &message);
    if (reason && !*reason)
        host_announce(host, "%s left", seat->member.callsign);
    else
        host_announce(host, "%s left: %s", seat->member.callsign,
                      reason ? reason : "the connection was lost");
    connection_close(&seat->connection);
    free(seat);
}

// Input that was sent before the pod heard that its mission had ended is of no use.
static bool take_input(Host *host, Seat *seat, InputFrame frame) {
    int next_tick = host->mission->world.sim.tick;
    if (seat->state != SEAT_FOLLOWING || host->phase != PHASE_MISSION)
        return true;
    if (seat->pilot == NONE || frame.tick > next_tick + MOST_LEAD_TICKS - seat->last_frame.tick ||
        !axes_from_change(&frame.input, &seat->last_frame.input))
        return false;
    frame.tick += seat->last_frame.tick;
    seat->last_frame = frame;
    seat->least_earliness = int_min(seat->least_earliness, frame.tick - next_tick);
    return input_queue_push(&seat->frames, frame);
}

static void take_wish(Seat *seat, const Member *choice) {
    Member *member = &seat->member;
    str_copy(member->vehicle, sizeof member->vehicle, choice->vehicle);
    member->team = seat->listed && seat->listed->team ? seat->listed->team : choice->team;
    member->role = choice->role;
    member->is_ready = choice->is_ready;
    seat->has_changed = true;
}

static void take_words(Host *host, Seat *seat, Message *message) {
    Error error;
    if (message->kind == MESSAGE_ORDER && seat->member.is_operator) {
        if (!order_carry_out_typed((OrderSender){.host = host, .seat = seat},
                                   str_bytes(message->chat.text), &error))
            seat_tell(seat, error.text);
    } else if (!rate_limiter_take(&seat->words, WORDS, host->now_s)) {
        return;
    } else if (message->kind == MESSAGE_ORDER) {
        seat_tell(seat, "Only the host's operator can give orders");
    } else {
        str_copy(message->chat.from, CALLSIGN_SIZE, seat->member.callsign);
        host_log(host, "<%s> %s", message->chat.from, message->chat.text);
        host_tell_all(host, message);
    }
}

// False if no sound pod would say it.
static bool take_message(Host *host, Seat *seat, Message *message) {
    switch (message->kind) {
    case MESSAGE_INPUT:
        return take_input(host, seat, message->frame);
    case MESSAGE_CHOICE:
        take_wish(seat, &message->member);
        return true;
    case MESSAGE_CHAT:
    case MESSAGE_ORDER:
        take_words(host, seat, message);
        return true;
    case MESSAGE_LOADED:
        if (seat->state == SEAT_LOADING && message->number == host->mission_id) {
            seat->choice = message->join;
            seat->state = SEAT_LOADED;
        }
        return true;
    case MESSAGE_RESYNC:
        seat->wants_repair = seat->state == SEAT_FOLLOWING;
        return true;
    case MESSAGE_DONE:
        if (seat->state == SEAT_FOLLOWING && host->phase == PHASE_DEBRIEF)
            seat->state = SEAT_DONE;
        return true;
    default:
        return false;
    }
}

void seat_receive(Host *host, Seat *seat, const Datagram *datagram) {
    if (!rate_limiter_allows(seat->datagrams, DATAGRAMS, host->now_s) ||
        !connection_take_datagram(&seat->connection, datagram_bytes(datagram), host->now_s))
        return;
    rate_limiter_take(&seat->datagrams, DATAGRAMS, host->now_s);
    uint8_t storage[MESSAGE_MAX];
    Bytes bytes;
    Message message;
    while (connection_next_message(&seat->connection, storage, &bytes)) {
        if (!message_read(bytes, &message) || !take_message(host, seat, &message)) {
            seat_drop(host, seat, "the pod broke the protocol");
            return;
        }
    }
}
