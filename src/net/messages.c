#include "net/messages.h"

#include <assert.h>
#include <string.h>

const char *const PHASE_NAMES[] = {"lobby", "loading", "mission", "debrief"};

static void wire_plan(Wire *wire, Plan *plan) {
    WorldSetup *setup = &plan->setup;
    wire_text(wire, plan->map, sizeof plan->map);
    setup->game = (GameId)wire_int(wire, (int)setup->game, 0, GAME_COUNT - 1);
    setup->rules = wire_int(wire, setup->rules, 0, game_of(setup->game)->rules.count - 1);
    setup->seed = wire_bits(wire, setup->seed, 32);
    setup->time_s = wire_real(wire, setup->time_s, 0, MAX_MISSION_S);
    setup->light = wire_int(wire, setup->light, 0, DAYLIGHTS - 1);
    setup->has_simple_damage = wire_flag(wire, setup->has_simple_damage);
    setup->teams = wire_int(wire, setup->teams, 0, MAX_TEAMS);
    wire_text(wire, setup->mission, sizeof setup->mission);
    setup->difficulty = wire_int(wire, setup->difficulty, DIFFICULTY_EASY, DIFFICULTY_HARD);
    plan->bots = wire_int(wire, plan->bots, 0, MAX_PILOTS);
    plan->skill = wire_int(wire, plan->skill, 0, BOT_SKILLS);
}

void wire_lobby(Wire *wire, Lobby *lobby) {
    wire_text(wire, lobby->name, sizeof lobby->name);
    wire_plan(wire, &lobby->plan);
    lobby->phase = (Phase)wire_int(wire, (int)lobby->phase, 0, PHASE_COUNT - 1);
    lobby->pilots = wire_int(wire, lobby->pilots, 0, MAX_PILOTS);
    lobby->most_pilots = wire_int(wire, lobby->most_pilots, 1, MAX_PILOTS);
    lobby->watchers = wire_int(wire, lobby->watchers, 0, MAX_WATCHERS);
    lobby->wait_for = wire_int(wire, lobby->wait_for, NONE, MAX_PILOTS);
    lobby->countdown_s = wire_int(wire, lobby->countdown_s, NONE, 254);
    lobby->has_password = wire_flag(wire, lobby->has_password);
    lobby->is_paused = wire_flag(wire, lobby->is_paused);
    lobby->takes_votes = wire_flag(wire, lobby->takes_votes);
    lobby->has_intercom = wire_flag(wire, lobby->has_intercom);
}

static void wire_member(Wire *wire, Member *member) {
    wire_text(wire, member->callsign, sizeof member->callsign);
    wire_text(wire, member->own_callsign, sizeof member->own_callsign);
    wire_text(wire, member->vehicle, sizeof member->vehicle);
    member->team = wire_int(wire, member->team, 0, MAX_TEAMS);
    member->role = wire_int(wire, member->role, 0, ROLE_COUNT - 1);
    member->is_ready = wire_flag(wire, member->is_ready);
    member->is_watcher = wire_flag(wire, member->is_watcher);
    member->is_operator = wire_flag(wire, member->is_operator);
    member->is_vacant = wire_flag(wire, member->is_vacant);
    member->answers_calls = wire_flag(wire, member->answers_calls);
    member->is_silenced = wire_flag(wire, member->is_silenced);
}

static void wire_booking(Wire *wire, Booking *booking) {
    booking->id = wire_int(wire, booking->id, 0, MOST_MISSION_ID);
    wire_text(wire, booking->callsign, sizeof booking->callsign);
    wire_text(wire, booking->vehicle, sizeof booking->vehicle);
    wire_text(wire, booking->mode, sizeof booking->mode);
    booking->experience = wire_int(wire, booking->experience, NONE, EXPERIENCE_COUNT - 1);
    booking->team = wire_int(wire, booking->team, 0, MAX_TEAMS);
    booking->role = wire_int(wire, booking->role, 0, ROLE_COUNT - 1);
    booking->number = wire_int(wire, booking->number, 0, MOST_REGULAR);
    booking->is_signed_in = wire_flag(wire, booking->is_signed_in);
}

static void wire_health(Wire *wire, PodHealth *health) {
    health->board = (BoardState)wire_int(wire, (int)health->board, 0, BOARD_STATES - 1);
    for (int i = 0; i < BUTTON_COUNT; i++)
        health->dead_lamps[i] = wire_flag(wire, health->dead_lamps[i]);
    health->dead_boards = wire_bits(wire, health->dead_boards, 32);
}

static void wire_leaders(Wire *wire, LeagueLeaders *leaders) {
    leaders->count = wire_int(wire, leaders->count, 0, LEADERS_SHOWN);
    FOR_EACH(struct LeagueLeader, row, leaders->rows, leaders->count) {
        wire_text(wire, row->callsign, sizeof row->callsign);
        row->rating = wire_int(wire, row->rating, INT32_MIN, INT32_MAX);
        row->missions = wire_int(wire, row->missions, 0, INT32_MAX);
        row->wins = wire_int(wire, row->wins, 0, INT32_MAX);
    }
}

static void wire_panel(Wire *wire, PanelSettings *panel) {
    panel->vehicle = wire_int(wire, panel->vehicle, 0, MAX_VEHICLES - 1);
    for (int i = 0; i < PANEL_VALVES; i++)
        panel->valves[i] = wire_int(wire, panel->valves[i], 0, PANEL_VALVE_STEPS);
    for (int i = 0; i < PANEL_ROUTES; i++)
        panel->generators[i] = wire_int(wire, panel->generators[i], 0, PANEL_GENERATORS);
    panel->autos = wire_bits(wire, panel->autos, PANEL_ROUTES);
    panel->regrouped = wire_bits(wire, panel->regrouped, PANEL_WEAPONS * GROUP_COUNT);
}

// No place can be asked for. The world checks the vehicle and the mode against what it has.
static void wire_join(Wire *wire, Join *join) {
    wire_text(wire, join->callsign, sizeof join->callsign);
    join->vehicle = wire_int(wire, join->vehicle, 0, MAX_VEHICLES - 1);
    join->mode = wire_int(wire, join->mode, 0, VTV_MODE_COUNT - 1);
    join->stream = wire_int(wire, join->stream, 0, STREAM_COUNT - 1);
    join->experience = wire_int(wire, join->experience, 0, EXPERIENCE_COUNT - 1);
    join->team = wire_int(wire, join->team, 0, MAX_TEAMS);
    join->role = wire_int(wire, join->role, 0, ROLE_COUNT - 1);
    for (int i = 0; i < COUNT_OF(join->edits); i++)
        join->edits[i] = wire_bits(wire, join->edits[i], 32);
    join->panels.count = wire_int(wire, join->panels.count, 0, PANELS_KEPT);
    FOR_EACH(PanelSettings, panel, join->panels.panels, join->panels.count)
        wire_panel(wire, panel);
}

// Most changes are none, and most of the rest are small.
static int wire_change(Wire *wire, int change) {
    if (!wire_flag(wire, change != 0))
        return 0;
    if (wire_flag(wire, change >= -32 && change < 32))
        return wire_int(wire, change, -32, 31);
    if (wire_flag(wire, change >= -128 && change < 128))
        return wire_int(wire, change, -128, 127);
    return wire_int(wire, change, -2 * AXIS_FULL, 2 * AXIS_FULL);
}

static void wire_input(Wire *wire, PilotInput *input) {
    static const int16_t STILL[AXIS_COUNT];
    if (!wire_flag(wire, input->event_count || memcmp(input->axes, STILL, sizeof STILL) != 0))
        return;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        input->axes[axis] = (int16_t)wire_change(wire, input->axes[axis]);
    if (wire_flag(wire, input->event_count > 0))
        input->event_count = (uint8_t)wire_int(wire, input->event_count, 1, INPUT_MAX_EVENTS);
    FOR_EACH(InputEvent, it, input->events, input->event_count) {
        it->source = (uint8_t)wire_int(wire, it->source, 0, SOURCE_COUNT - 1);
        it->is_down = wire_flag(wire, it->is_down);
    }
}

static void wire_tick(Wire *wire, Message *message) {
    TickInput *tick = &message->tick;
    if (wire_flag(wire, tick->command_count > 0))
        tick->command_count = wire_int(wire, tick->command_count, 1, TICK_MAX_COMMANDS);
    FOR_EACH(Command, it, tick->commands, tick->command_count) {
        it->kind = (CommandKind)wire_int(wire, (int)it->kind, COMMAND_JOIN, COMMAND_END);
        if (it->kind == COMMAND_JOIN) {
            wire_join(wire, &it->join);
            it->join.takes_place = wire_flag(wire, it->join.takes_place);
            it->join.place = wire_int(wire, it->join.place, 0, MAX_PILOTS - 1);
        } else {
            it->pilot = wire_int(wire, it->pilot, 0, MAX_PILOTS - 1);
        }
    }
    for (int i = 0; i < message->number; i++)
        wire_input(wire, &tick->pilots[i]);
    if (wire_flag(wire, message->hash != 0))
        message->hash = wire_u64(wire, message->hash);
}

static void wire_body(Wire *wire, Message *message) {
    switch (message->kind) {
    case MESSAGE_LOBBY:
        wire_lobby(wire, &message->lobby);
        break;
    case MESSAGE_MEMBER:
    case MESSAGE_CHOICE:
        wire_member(wire, &message->member);
        break;
    case MESSAGE_MISSION:
        wire_plan(wire, &message->plan);
        wire_fingerprint(wire, &message->fingerprint);
        break;
    case MESSAGE_BOOKING:
        wire_booking(wire, &message->booking);
        break;
    case MESSAGE_HEALTH:
        wire_health(wire, &message->health);
        break;
    case MESSAGE_LEAGUE:
        wire_leaders(wire, &message->leaders);
        break;
    case MESSAGE_PIECE:
    case MESSAGE_RECORD_PIECE:
        message->piece = wire_rest(wire, message->piece);
        break;
    case MESSAGE_TICK:
        wire_tick(wire, message);
        break;
    case MESSAGE_WELCOME:
    case MESSAGE_END:
        message->hash = wire_u64(wire, message->hash);
        break;
    case MESSAGE_NOTICE:
    case MESSAGE_CHAT:
    case MESSAGE_ORDER:
        wire_text(wire, message->chat.from, sizeof message->chat.from);
        wire_text(wire, message->chat.text, sizeof message->chat.text);
        break;
    case MESSAGE_LOADED:
        wire_join(wire, &message->join);
        break;
    case MESSAGE_INPUT:
        message->frame.tick = wire_flag(wire, message->frame.tick == 1)
                                  ? 1
                                  : wire_int(wire, message->frame.tick, 0, INT32_MAX / 2);
        wire_input(wire, &message->frame.input);
        break;
    default:
        break;
    }
}

static void wire_message(Wire *wire, Message *message) {
    static const int RANGES[MESSAGE_KINDS][2] = {
        [MESSAGE_WELCOME] = {0, MAX_SEATS - 1},
        [MESSAGE_MEMBER] = {0, MAX_SEATS - 1},
        [MESSAGE_MISSION] = {1, MOST_MISSION_ID},
        [MESSAGE_LOADED] = {1, MOST_MISSION_ID},
        [MESSAGE_RECORD] = {1, MOST_MISSION_ID},
        [MESSAGE_SIGN_IN] = {0, MOST_REGULAR},
        [MESSAGE_LEAGUE] = {0, GAME_COUNT - 1},
        [MESSAGE_SNAPSHOT] = {NONE, MAX_PILOTS - 1},
        [MESSAGE_RESULT] = {NONE, MAX_PILOTS - 1},
        [MESSAGE_USED] = {0, INPUT_QUEUE_SIZE},
        [MESSAGE_TICK] = {0, MAX_PILOTS},
        [MESSAGE_CLOCK] = {-MOST_LEAD_TICKS, MOST_LEAD_TICKS},
    };
    message->kind = (MessageKind)wire_int(wire, (int)message->kind, 0, MESSAGE_KINDS - 1);
    const int *range = RANGES[message->kind];
    message->number = wire_int(wire, message->number, range[0], range[1]);
    wire_body(wire, message);
}

Message message_of(MessageKind kind, int number) {
    Message message;
    memset(&message, 0, sizeof message);
    message.kind = kind;
    message.number = number;
    return message;
}

Bytes message_write(Message *message, uint8_t storage[MESSAGE_MAX]) {
    Wire wire = wire_writer(storage, MESSAGE_MAX);
    wire_message(&wire, message);
    assert(!wire.has_failed);
    return wire_so_far(&wire);
}

bool message_read(Bytes bytes, Message *out) {
    Wire wire = wire_reader(bytes);
    memset(out, 0, sizeof *out);
    wire_message(&wire, out);
    return !wire.has_failed && wire_so_far(&wire).size == bytes.size;
}

void message_post(Connection *connection, Message *message) {
    uint8_t storage[MESSAGE_MAX];
    connection_post(connection, message_write(message, storage));
}

void message_post_number(Connection *connection, MessageKind kind, int number) {
    Message message = message_of(kind, number);
    message_post(connection, &message);
}

void message_post_pieces(Connection *connection, MessageKind kind, Bytes whole) {
    Message message = message_of(kind, 0);
    for (size_t at = 0; at < whole.size; at += PIECE_MAX) {
        message.piece =
            (Bytes){whole.data + at, whole.size - at < PIECE_MAX ? whole.size - at : PIECE_MAX};
        message_post(connection, &message);
    }
}
