// net/messages.h: what a host and a pod tell each other over their connection.
#pragma once

#include "game/mission.h"
#include "game/plan.h"
#include "net/booking.h"
#include "net/connection.h"
#include "net/fingerprint.h"
#include "net/input_queue.h"
#include "net/wire.h"

enum {
    MAX_WATCHERS = 16,
    MAX_SEATS = MAX_PILOTS + MAX_WATCHERS,
    BAY_NAME_SIZE = SITE_NAME_SIZE,
    LEADERS_SHOWN = 10,
    CHAT_SIZE = 120,
    HASH_EVERY_TICKS = TICKS_PER_SECOND / 4,
    PIECE_MAX = MESSAGE_MAX - 1,
    BLOB_MAX = 1 << 20,
    MOST_MISSION_ID = 1 << 30, // Each mission has a random one, from 1.
};

typedef enum { PHASE_LOBBY, PHASE_LOADING, PHASE_MISSION, PHASE_DEBRIEF, PHASE_COUNT } Phase;
extern const char *const PHASE_NAMES[PHASE_COUNT];

// What anyone may know of a host.
typedef struct {
    char name[BAY_NAME_SIZE];
    Plan plan; // Of the mission that is running, or else of the next.
    Phase phase;
    int pilots, most_pilots, watchers;
    int wait_for;    // Pilots, before it starts by itself; or NONE.
    int countdown_s; // Until it starts, or goes on after a pause; or NONE.
    bool has_password;
    bool is_paused;
    bool takes_votes; // On the next map.
    bool has_intercom;
} Lobby;

// One who is connected. A pod chooses its own vehicle, team, role and readiness.
typedef struct {
    char callsign[CALLSIGN_SIZE];     // Empty if the seat is free.
    char own_callsign[CALLSIGN_SIZE]; // What the pod goes by when it has no customer.
    char vehicle[RESOURCE_MAX_NAME];
    int team; // From 1; 0 is whichever is smallest.
    int role; // That it asks for, under rules that have roles.
    bool is_ready, is_watcher, is_operator;
    bool is_vacant;     // A kiosk that no one sits in, or that sits this mission out.
    bool answers_calls; // It may give orders, and so hears the intercom's operator channel.
    bool is_silenced;   // The operator has muted it for everyone.
} Member;

static inline bool member_flies(const Member *member) {
    return *member->callsign && !member->is_watcher && !member->is_vacant;
}

typedef enum { BOARD_NONE, BOARD_SILENT, BOARD_ANSWERS, BOARD_STATES } BoardState;

// Of a pod's cockpit.
typedef struct {
    BoardState board;
    bool dead_lamps[BUTTON_COUNT];
    uint32_t dead_boards; // A bit for each of the board's own parts.
} PodHealth;

// The top of a site's league, in one game.
typedef struct {
    int count;
    struct LeagueLeader {
        char callsign[CALLSIGN_SIZE];
        int rating, missions, wins;
    } rows[LEADERS_SHOWN];
} LeagueLeaders;

typedef struct {
    char from[CALLSIGN_SIZE]; // Empty for the host's own news.
    char text[CHAT_SIZE];
} Chat;

typedef enum {
    // From the host.
    MESSAGE_WELCOME, // `number` is the pod's seat, and `hash` the running mission's id or 0.
    MESSAGE_LOBBY,
    MESSAGE_MEMBER,   // In the seat `number`.
    MESSAGE_MISSION,  // Load the `plan` of the mission with the id `number` and that `fingerprint`.
    MESSAGE_PIECE,    // Of the blob that the next snapshot or result is.
    MESSAGE_SNAPSHOT, // The blob is a world, its chronicle and its pilots' axes. The pod is the
                      // pilot `number`.
    MESSAGE_USED,     // The next tick took `number` of the pod's frames, and not the usual one.
    MESSAGE_TICK,     // For `number` pilots, with the world's `hash` after it or 0.
    MESSAGE_CLOCK,    // Of the pod's recent frames, the tardiest came `number` ticks early.
    MESSAGE_END,      // `hash` is the last tick's.
    MESSAGE_RESULT,   // A snapshot and the end together, for a pod that was away when it came.
    MESSAGE_NOTICE,   // In `chat.text`, how the pod's choice was changed.
    MESSAGE_BOOKING,  // The pod's `booking`, whose record has just come in pieces.
    MESSAGE_LEAGUE,   // For a watcher: the `leaders` of the game `number`.
    // From either.
    MESSAGE_CHAT,
    MESSAGE_PING, // The pod sends it straight back.
    MESSAGE_RECORD_PIECE,
    // From a pod.
    MESSAGE_CHOICE, // Its own `member`.
    MESSAGE_LOADED, // It would `join` the mission with the id `number` so.
    MESSAGE_INPUT,  // A `frame`, whose tick counts from the frame before.
    MESSAGE_RESYNC,
    MESSAGE_DONE,    // With the mission that has ended.
    MESSAGE_ORDER,   // An operator's command, in `chat.text`.
    MESSAGE_RECORD,  // The pieces were the record of the booking with the id `number`.
    MESSAGE_SIGN_IN, // As the regular with that `number`. 0 signs out.
    MESSAGE_HEALTH,  // Its `health`.
    MESSAGE_KINDS
} MessageKind;

// Axes in it are changes; see net/input_queue.h.
typedef struct {
    MessageKind kind;
    int number;
    uint64_t hash;
    union {
        TickInput tick;
        Lobby lobby;
        Member member;
        struct {
            Plan plan;
            Fingerprint fingerprint;
        };
        Chat chat;
        Join join;
        InputFrame frame;
        Bytes piece;
        Booking booking;
        PodHealth health;
        LeagueLeaders leaders;
    };
} Message;

// A message that is zero in every member of its union.
Message message_of(MessageKind kind, int number);

Bytes message_write(Message *message, uint8_t storage[MESSAGE_MAX]);

// False if any field is out of range, or bytes are missing or left over.
bool message_read(Bytes bytes, Message *out);

void message_post(Connection *connection, Message *message);

// For one that has only a number.
void message_post_number(Connection *connection, MessageKind kind, int number);

// Bytes of any length, as messages of one of the two kinds of piece.
void message_post_pieces(Connection *connection, MessageKind kind, Bytes whole);

void wire_lobby(Wire *wire, Lobby *lobby);
