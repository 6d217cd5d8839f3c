// net/prediction.h: a pod's two worlds.
//
// The confirmed world is stepped by the host's ticks, and is the same as the host's. The mission's
// own world is a copy of it, run ahead with the pilot's newest input; that is what is drawn. The
// mission's events are the pilot's own from the copy, and all the rest from the confirmed world.
#pragma once

#include "game/mission_view.h"
#include "net/input_queue.h"

typedef struct {
    Mission *mission;
    int pilot; // NONE for a watcher.

    World confirmed;
    Chronicle chronicle; // Of the confirmed world.
    TickInput fixed;     // The last confirmed tick's.
    bool is_stale;       // The copy was made from an older confirmed world.
    InputQueue pending;  // Sent, and not yet in a confirmed tick.

    int tick;         // That the copy has reached.
    int pending_used; // By the copy.
    PilotInput own;   // In the copy's last tick.
    EventLog scratch; // Of the last step, of either world.
    int shots_shown[MECH_MAX_SUBSYSTEMS];

    Poses before;
    Nudge nudges[MAX_PILOTS];
} Prediction;

// Takes a snapshot's blob, the first of a mission or one that repairs it.
bool prediction_load(Prediction *prediction, Bytes blob, bool is_first, Error *error);

// One tick from the host, which took `frames_used` of the pending ones. Its axes are changes.
// False if they are out of range.
bool prediction_confirm(Prediction *prediction, const TickInput *tick, int frames_used);

// Makes the copy anew if it is stale, at the same tick, or at the confirmed one if that is later.
void prediction_refresh(Prediction *prediction);

// False when it may run no farther ahead.
bool prediction_can_advance(const Prediction *prediction);

// One more tick. With input, that is a new pending frame.
void prediction_advance(Prediction *prediction, const PilotInput *input);
