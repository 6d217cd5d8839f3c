// net/messages.h: what a host and a pod tell each other over their connection.
#pragma once

#include "game/mission.h"
#include "game/plan.h"
#include "net/connection.h"
#include "net/fingerprint.h"
#include "net/input_queue.h"
#include "net/wire.h"

enum {
    MAX_WATCHERS = 16,
    MAX_SEATS = MAX_PILOTS + MAX_WATCHERS,
    BAY_NAME_SIZE = 48,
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
    int countdown_s; // Or NONE.
    bool has_password;
} Lobby;

// One who is connected. A pod chooses its own vehicle, team, role and readiness.
typedef struct {
    char callsign[CALLSIGN_SIZE]; // Empty if the seat is free.
    char vehicle[RESOURCE_MAX_NAME];
    int team; // From 1; 0 is whichever is smallest.
    int role; // That it asks for, under rules that have roles.
    bool is_ready, is_watcher, is_operator;
} Member;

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
    // From either.
    MESSAGE_CHAT,
    // From a pod.
    MESSAGE_CHOICE, // Its own `member`.
    MESSAGE_LOADED, // It would `join` the mission with the id `number` so.
    MESSAGE_INPUT,  // A `frame`, whose tick counts from the frame before.
    MESSAGE_RESYNC,
    MESSAGE_DONE,  // With the mission that has ended.
    MESSAGE_ORDER, // An operator's command, in `chat.text`.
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

void wire_lobby(Wire *wire, Lobby *lobby);
