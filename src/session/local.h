// session/local.h: a mission that this program steps by itself, with its bots.
//
//     LocalSession local;
//     Session *session = local_session_start(&local, mission, &desc);
//
// There is nothing to close, but leave it before its mission is used for anything else.
#pragma once

#include "game/vtv/cup.h"
#include "net/messages.h"
#include "session/pace.h"
#include "session/session.h"

typedef struct {
    Plan plan;          // The mission must have been loaded for it.
    const Join *player; // Who joins first; or NULL for bots alone.
    const Cup *cup;     // Whose rivals take the place of the plan's bots; or NULL.
    int cup_class;
    bool is_flown;  // Otherwise it is only to look at: it takes no input and has no result.
    int lead_ticks; // That are stepped at once, so that it opens in the thick of things.
} LocalSessionDesc;

typedef struct {
    Session session;
    bool bots_wait; // The client may set this at any time.

    bool is_flown;
    Pace pace;
    bool has_clock; // From its first update.
    double last_s;
    int ticks_due;
    Poses previous_tick; // Drawing blends from these.
    bool must_stop_clock;
    bool has_result;
    SessionEvent event; // That has yet to be taken.
} LocalSession;

// Starts the mission's world afresh.
Session *local_session_start(LocalSession *local, Mission *mission, const LocalSessionDesc *desc);
