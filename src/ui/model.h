// ui/model.h: all that the pages may know of the program. They only read it.
//
// The program makes one for each call, from pointers to what it has. A test makes one up.
#pragma once

#include "controls/device_state.h"
#include "desktop/desktop.h"
#include "game/review.h"
#include "game/vtv/circuit.h"
#include "net/discovery.h"
#include "net/pod.h"
#include "replay/folder.h"
#include "rio/driver.h"
#include "session/intercom.h"
#include "store/career.h"
#include "ui/action.h"

// Of the last mission.
typedef struct {
    Leader winner;
    Verdict heading;
    bool has_won;
    bool is_good_news; // A win, a best time, or a race of a cup in the first three.
    bool has_review;   // A watcher has none.
    Review review;
    Medal medal;
    char news[160];           // Of a best score or a promotion; or empty.
    char sheet[OS_MAX_PATH];  // Its score sheet, or empty.
    char replay[OS_MAX_PATH]; // The same.

    // Of a trial that was flown alone, to the finish.
    bool is_of_trial;
    float best_before_s;     // In that vehicle and mode; or 0.
    char ghost[OS_MAX_PATH]; // The file of the best run in those; or empty.
} Debrief;

typedef struct {
    const Pod *pod;             // NULL outside a bay.
    const Discovery *discovery; // The hosts on the local network.
    bool is_operator, is_watcher, has_password;
    bool is_entering; // A mission, so the pilot's choices are made.
    bool is_ready;
    int team; // 0 is whichever is smaller.

    const Intercom *intercom;

    bool is_kiosk;
    Booking booking;     // Of the customer who has the pod; or zero.
    const char *trouble; // Why a kiosk is not in its bay; or empty.
} BayModel;

// A replay in the results folder.
typedef struct {
    ReplayFile file;
    ReplayNote note; // Empty if it cannot be read.
} ShelvedReplay;

typedef struct {
    const char *folder;
    ShelvedReplay *items; // The newest first.
    int count;
} ReplayShelf;

// A real cockpit's hardware.
typedef struct {
    const WindowPlace *places; // These two are by surface.
    const bool *has_window;
    const char *board_port; // NULL if no board is in use.
    const RioReport *board;
    bool shows_faults;  // Over the view, as it does for a while after they change.
    Names tablet_links; // None while tablets are not served.
    int tablet_count;
} CockpitModel;

typedef struct {
    double now_s;

    const Settings *settings;
    const Profile *profile;
    const Career *career;
    const Bindings *bindings; // By game.
    const DeviceState *devices;
    bool has_audio_device;
    bool is_in_browser; // So it cannot quit, host, or have a cockpit, and its files are the page's.

    const Mounts *mounts;
    const ScenarioCards *missions;
    const Circuit *circuit;
    const ModList *mods;
    const Defects *defects;

    // What is behind the pages.
    Show show;
    bool is_from_bay;
    const Defs *defs;
    int vehicle;               // The player's, among those.
    const DesktopFrame *frame; // As it is drawn: its view, and the window's layout.
    const MapChart *chart;     // While a briefing is up.
    bool shows_coach;
    const Debrief *debrief;

    const ReplayShelf *replays; // As of when their page opened.
    const Viewer *viewer;       // While the review page is up.

    BayModel bay;
    CockpitModel cockpit;
} UiModel;

// The set-up of the game that is chosen.
static inline const GamePlan *model_plan(const UiModel *model) {
    return &model->profile->plans[model->profile->game];
}

static inline const Game *model_game(const UiModel *model) {
    return game_of((GameId)model->profile->game);
}

// The mission's file that is behind the pages, if it is the one that is chosen; or NULL.
const struct Scenario *model_scenario(const UiModel *model);

// The cup that is chosen, or NULL.
static inline const Cup *model_cup(const UiModel *model) {
    return model->bay.pod ? NULL : circuit_cup(model->circuit, model->profile->cup);
}

// Whether the host's map is on show. Until then, a bay's page only says that it is connecting.
static inline bool model_is_in_lobby(const UiModel *model) {
    return model->bay.pod && model->bay.pod->has_been_in && model->show == SHOW_VEHICLE;
}

static inline bool model_is_lone_trial(const UiModel *model) {
    return model->frame->view->shared.vtv.is_trial && !model->bay.pod;
}

static inline bool model_has_pad(const UiModel *model) {
    return model->devices->last_device == DEVICE_PAD;
}
