// net/host_status.h: how a host stands, for its operator's console. All of it is good only until
// the host is next updated or given an order.
#pragma once

#include "net/host.h"
#include "net/line_gauge.h"

typedef enum {
    STATUS_MISSING, // It is on the bay file's list, and is not connected.
    STATUS_VACANT,
    STATUS_WAITING,
    STATUS_READY,
    STATUS_LOADING,
    STATUS_FLYING,
    STATUS_DEBRIEF,
    STATUS_WATCHING,
    POD_STATES
} PodState;
extern const char *const POD_STATE_NAMES[POD_STATES];

typedef struct {
    const char *name;
    PodState state;
    bool is_listed, is_kiosk;
    const Booking *flying, *booked; // For this mission, and for the next; or NULL.

    // Unless it is missing.
    const Member *member;
    Address address;
    LineQuality line;
    PodHealth health;
} PodStatus;

typedef struct {
    char name[RESOURCE_MAX_NAME]; // Of a map, or of a mission's file.
    bool is_mission;
    GameId game;
    int rules;
} RotationEntry;

typedef struct {
    Lobby lobby;
    Plan next_plan;
    int mission_number; // Of the one that is running, or else of the last.
    int seconds_left;   // Or NONE.
    bool waits_for_list;
    int wait_for; // As it was ordered.

    PodStatus *pods; // Those of the list come first, in its order.
    int pod_count;
    Booking *queue;
    int queue_count;
    const RotationEntry *rotation;
    int rotation_count, rotation_turn; // The second is of the next mission.
} HostStatus;

HostStatus host_status(const Host *host, Arena *arena);

// As the order `rotation` takes it.
const char *rotation_entry_word(const RotationEntry *entry, Arena *arena);
