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

// Of several programs on one machine of the list, it is the one that has the customer.
Seat *seat_of_pod(const Host *host, const char *name) {
    Seat *found = NULL;
    FOR_EACH_SEAT(host, seat) {
        if (!str_same(seat->listed ? seat->listed->name : seat->member.own_callsign, name))
            continue;
        if (!found || seat->booking.id != 0 ||
            (found->member.is_watcher && !seat->member.is_watcher))
            found = seat;
    }
    return found;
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

void seat_refuse(Seat *seat, const char *text) {
    post_text(seat, MESSAGE_NOTICE, text);
}

void seat_tell_leaders(const Host *host, Seat *seat) {
    for (int game = 0; seat->member.is_watcher && game < GAME_COUNT; game++) {
        Message message = message_of(MESSAGE_LEAGUE, game);
        message.leaders = host->leaders[game];
        message_post(&seat->connection, &message);
    }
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
    seat->may_order = desc->member.is_operator;
    seat->is_kiosk = desc->is_kiosk;
    seat->sits_out = desc->is_kiosk && host->phase != PHASE_LOBBY &&
                     host_find_pilot(host, &desc->credentials) == NONE;
    seat->pilot = NONE;
    seat_settle_choices(host, seat);
    connection_open(&seat->connection, &desc->credentials.address, desc->keys, true, host->now_s);
    welcome(host, seat);

    const char *callsign = seat->member.callsign;
    char address[ADDRESS_TEXT_SIZE];
    address_text(&seat->connection.peer, address);
    host_log(host, "%s connected from %s with the key %s", callsign, address,
             key_text(seat->credentials.key.bytes).text);
    host_announce(host, "%s %s", callsign, seat->member.is_watcher ? "is watching" : "joined");
    seat_tell_leaders(host, seat);
    seating_update(host);
    if (host_is_running(host) && seat->state == SEAT_WAITING && !seat->sits_out)
        host_ask_to_load(host, seat);
    return true;
}

void seat_close(Host *host, Seat *seat) {
    seating_keep_record(host, seat);
    record_buffer_clear(&seat->record_pieces);
    connection_close(&seat->connection);
    free(seat);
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
    seat_close(host, seat);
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

// The operator's choice comes first, then the bay file's, and then the pod's own.
void seat_settle_choices(const Host *host, Seat *seat) {
    Member *member = &seat->member;
    int listed_team = seat->listed ? seat->listed->team : 0;
    str_copy(member->vehicle, sizeof member->vehicle, seat->wish.vehicle);
    member->team =
        seat->booking.team ? seat->booking.team : (listed_team ? listed_team : seat->wish.team);
    member->role = seat->booking.role != ROLE_NONE ? seat->booking.role : seat->wish.role;
    member->is_ready = seat->wish.is_ready;
    member->is_vacant = host->phase == PHASE_LOBBY
                            ? seat->is_kiosk && seat->booking.id == 0 && !member->is_ready
                            : seat->sits_out;
    member->answers_calls = seat->may_order;
    member->is_silenced = mute_list_has(&host->muted, member->callsign);
    seat->has_changed = true;
}

static void take_chat(Host *host, Seat *seat, Message *message) {
    if (!rate_limiter_take(&seat->words, WORDS, host->now_s))
        return;
    str_copy(message->chat.from, CALLSIGN_SIZE, seat->member.callsign);
    host_log(host, "<%s> %s", message->chat.from, message->chat.text);
    host_tell_all(host, message);
}

// False if no sound pod would say it.
static bool take_message(Host *host, Seat *seat, Message *message) {
    switch (message->kind) {
    case MESSAGE_INPUT:
        return take_input(host, seat, message->frame);
    case MESSAGE_CHOICE:
        seat->wish = message->member;
        seat_settle_choices(host, seat);
        return true;
    case MESSAGE_CHAT:
        take_chat(host, seat, message);
        return true;
    case MESSAGE_ORDER:
        player_command(host, seat, message->chat.text);
        return true;
    case MESSAGE_SIGN_IN:
        if (rate_limiter_take(&seat->words, WORDS, host->now_s))
            seating_sign_in(host, seat, message->number);
        return true;
    case MESSAGE_RECORD_PIECE:
        return record_buffer_add(&seat->record_pieces, message->piece);
    case MESSAGE_RECORD:
        if (message->number == seat->booking.id)
            record_buffer_move(&seat->record, &seat->record_pieces);
        record_buffer_clear(&seat->record_pieces);
        return true;
    case MESSAGE_HEALTH:
        seat->health = message->health;
        return true;
    case MESSAGE_PING:
        line_gauge_take_pong(&seat->line, host->now_s);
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
    Talk talk;
    if (talk_take(&seat->connection, datagram_bytes(datagram), &talk))
        intercom_relay(host, seat, talk);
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
