// app/window/stage.h: the mission that is in the window: flown, or shown behind the pages.
//
// It has one loaded map, with its art, and the session that is playing on that. Say what it should
// show with stage_want; stage_build then loads only what it does not have already.
#pragma once

#include "desktop/desktop.h"
#include "session/local.h"
#include "store/user.h"
#include "ui/action.h"

// It must not move. A zeroed one is empty.
typedef struct {
    Show show;
    Show wanted;   // SHOW_NONE once it has been built.
    bool is_fresh; // It has yet to be drawn.
    uint32_t seed; // Of the next mission.

    Mission *mission;
    Desktop desktops[2]; // The mission has the one at `shown`. The next is loaded into the other.
    int shown;

    LocalSession local;
    Session *session; // That is on show: the local one, or a bay's.
    Join player;      // As the pilot joined, or would.
    int seat;         // The pilot whose cockpit is shown.
    View view;

    const Cup *cup; // That the flight is the next race of; or NULL.
    CupRun cup_run; // As it stood before.
} Stage;

typedef struct {
    const Mounts *mounts;
    Plan plan;
    bool is_for_bay;     // So the vehicle on show is the one to fly.
    bool recalls_panels; // From the pilot's file.
    const Cup *cup;      // Or NULL. The plan is then of its next race,
    CupRun cup_run;      // and this has the class and the vehicle.
} StageOrder;

static inline void stage_want(Stage *stage, Show show) {
    stage->wanted = show;
}

// Starts a local session of this kind. If it cannot, it leaves the old one as it was.
bool stage_build(Stage *stage, Show show, const StageOrder *order, User *user, Error *error);

// Shows a bay's session, which must be playing on the stage's mission.
void stage_show_bay(Stage *stage, Session *session);

// Moves a watcher to the next pilot who is present, either way.
void stage_change_seat(Stage *stage, int step);

// The stage's own; but a pilot who is dead until the end of a mission or a round rides with one who
// is not, and with a friend if there is one. The stage's view must be from its own seat.
int stage_seat_to_show(const Stage *stage);

// Unloads the mission and its art.
void stage_clear(Stage *stage);

static inline Desktop *stage_desktop(Stage *stage) {
    return &stage->desktops[stage->shown];
}

static inline bool stage_is_from_bay(const Stage *stage) {
    return stage->session != &stage->local.session;
}

static inline bool stage_is_watched(const Stage *stage) {
    return stage_is_from_bay(stage) && stage->session->pilot == NONE;
}

// Whether its view is from a seat that is not the user's own.
static inline bool stage_shows_another(const Stage *stage) {
    return stage_is_watched(stage) || stage->view.cockpit.pilot != stage->seat;
}
