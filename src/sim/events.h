// sim/events.h: what happened in the last few seconds, for those who draw it.
//
// Events are a step's output and not state: a mission's triggers see those of the same tick, and
// nothing in the simulation reads older ones.
#pragma once

#include "base/vec3.h"

typedef enum {
    EVENT_SHOT,      // `pilot` fired subsystem `part`, a `weapon`, at the point `to`.
    EVENT_IMPACT,    // `pilot`'s `weapon`, fired `from`, struck at `to`: on `other`, or on no one.
    EVENT_DAMAGE,    // `pilot`'s zone `part` took `amount` from `other`, who was at `from`.
    EVENT_ZONE_LOST, // `pilot`'s zone `part`, at `to`.
    EVENT_KILL,      // `pilot` died at `to`, by `other`'s hand or by no one's.
    EVENT_LANDING,   // `pilot` dropped in, or fell over, at `to`.
    EVENT_FOOTFALL,  // At `to`.
    EVENT_GAIT,      // `pilot` shifted into the gait `part`, at `to`.
    EVENT_SYSTEM_LOST, // `pilot`'s subsystem `part`.
    EVENT_COOK_OFF,    // The ammunition of `pilot`'s subsystem `part`, at `to`.
    EVENT_RAM,         // `pilot` ran into `other`, or into a prop, at `to`.
    EVENT_CRUSH,       // `pilot` broke the prop `part`, at `to`.
    EVENT_EJECT,       // `pilot` left the vehicle, from `to`. The kill is `other`'s, or no one's.
    EVENT_SCRAPE,      // `pilot` touched a wall at `to`, closing at `amount` metres a second.
    EVENT_SYSTEM,      // `pilot` set off the booster, chute or horn `part`, a `weapon`, at `to`.
    EVENT_GOAL,        // `pilot` finished a run, for `amount` points.
    EVENT_POINTS,      // `pilot` won `amount` points, from `other`.
    EVENT_CRASH,       // The wreck of an aircraft struck the ground, at `to`.
    EVENT_OBJECTIVE,   // A mission's objective `part` came to have the status `count`.
    EVENT_ORDER,       // `pilot` gave the lance the duty `part`.
    EVENT_TAKEN,       // `pilot` took the hill or the beacon.
    EVENT_ROUND,      // Round or wave `part` began. With a `count` it ended: won by `pilot`'s side.
    EVENT_SPLIT,      // `pilot` passed the split `part` of a trial, after `amount` seconds.
    EVENT_NEW_RUNNER, // `pilot` took the role of `other`, who left; or of NONE.
    EVENT_KINDS,
} EventKind;
extern const char *const EVENT_NAMES[EVENT_KINDS];

typedef struct {
    EventKind kind;
    int tick;        // Set by events_add.
    int delay_ticks; // Hits that arrive together show one after another.
    int pilot, other;
    int weapon, part;
    float amount;
    Vec3 from, to;
    int count; // Of a shot or a system: the subsystem's shots, with this one.
} Event;

enum { EVENT_LOG_SIZE = 2048 };

// A ring that forgets its oldest. A zeroed one is empty.
typedef struct {
    Event ring[EVENT_LOG_SIZE];
    uint64_t total;
} EventLog;

static inline void events_add(EventLog *log, int tick, Event event) {
    event.tick = tick;
    log->ring[log->total++ % EVENT_LOG_SIZE] = event;
}

// Counts back from the newest, 0. Gives NULL past the oldest, or once they predate `since_tick`.
static inline const Event *events_recent(const EventLog *log, int back, int since_tick) {
    if (back >= EVENT_LOG_SIZE || (uint64_t)back >= log->total)
        return NULL;
    const Event *event = &log->ring[(log->total - 1 - (uint64_t)back) % EVENT_LOG_SIZE];
    return event->tick >= since_tick ? event : NULL;
}
