// replay/moments.h: what is worth seeing again: the marks on a replay's bar, and its highlights.
//
// They are spotted while the mission is recorded, so opening a replay need not play it through.
#pragma once

#include "view/view.h"

typedef enum {
    MOMENT_KILL,      // `pilot` died, by `other`'s hand or by no one's.
    MOMENT_GOAL,      // `pilot` finished a run, took the hill or the beacon, or met an objective.
    MOMENT_LEAD,      // `pilot`, or that pilot's team, took the lead and kept it for a while.
    MOMENT_NEAR_MISS, // `pilot` lived through a blow from `other`, or flew just past `other`.
    MOMENT_KINDS
} MomentKind;

typedef struct {
    int32_t kind, tick;
    int32_t pilot, other;
} Moment;

extern const FieldTable MOMENT_FIELDS;

// A zeroed one has seen nothing.
typedef struct {
    int leader, challenger; // A team, or a pilot plus 1; or 0.
    Moment challenge;

    // By pilot. One counts only if the pilot is still alive some time after it.
    Moment escapes[MAX_PILOTS];
    int quiet_until_tick[MAX_PILOTS];
} Spotter;

enum { MOST_MOMENTS_AT_ONCE = 2 * MAX_PILOTS };

// For each tick, with only the events that are new in it. Gives how many it has become sure of,
// which may have happened some seconds before.
int spotter_watch(Spotter *spotter, const SharedView *shared, Moment out[MOST_MOMENTS_AT_ONCE]);
