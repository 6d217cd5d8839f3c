// app/window/state.h: the parts of the game in a window, for the files that join them together.
//
// No part knows the App. Only these files do, and each has one stage of a frame, or one concern:
//
//     app.c       starting, the order of a frame, and stopping
//     launch.c    what the command line asks to see first
//     events.c    SDL's events, which go to the vehicle or to a page
//     actions.c   doing what the pages ask
//     missions.c  loading what is to be on the stage
//     flight.c    the player's part in a session: input, sound, results
//     trial.c     a time trial's ghost, and its restart
//     bay.c       hosting, joining and leaving, and the lobby
//     talk.c      the intercom
//     visit.c     a site's customer in this pod
//     kiosk.c     the lock on a pod for the public, and its keypads
//     theater.c   a replay in the window, and the list of them
//     tv.c        the lobby's TV, which takes the place of all the pages
//     draw.c      the picture, and the model that the pages see
#pragma once

#include "app/cockpit/hardware.h"
#include "app/devices/rumble.h"
#include "app/devices/speaker.h"
#include "app/devices/user_input.h"
#include "app/network/client.h"
#include "app/network/server.h"
#include "app/window/app.h"
#include "app/window/scorekeeper.h"
#include "app/window/stage.h"
#include "app/window/standby.h"
#include "os/os.h"
#include "tv/interval.h"
#include "tv/kill_cam.h"
#include "ui/ui.h"

// Play with other pods. The client is open from joining until leaving.
typedef struct {
    Login login; // For the next time that it joins.
    Client client;
    Server server; // If this is the host too.
    Endpoint search;
    Discovery discovery;
    double retry_at_s; // Or 0.
    Error trouble;     // Why it was last refused or cut off; or empty.

    int team; // These two are the pilot's choices in the lobby.
    bool is_ready;
    int chat_seen, plans_seen;
    char held_notice[3 * CHAT_SIZE]; // To be shown when the flight begins.
} Bay;

typedef struct {
    Intercom intercom;
    double updated_s;
} Talking;

// A site's customer, from when the pod has taken up their booking. The User has their record.
typedef struct {
    Booking booking; // Zero with none, as for a kiosk's guest.
    int bookings_seen, changes_returned;
    bool is_over; // A guest has flown, and the next must start afresh.
} Visit;

typedef struct {
    char typed[PIN_SIZE]; // On the operator's keypad.
    double typed_s;
    int wrong_pins;
    uint8_t keys[64]; // Of either keypad, as sources. They wait for a thread that may turn pages.
    int key_count;
    double deaf_until_s;         // To any PIN.
    double touched_s, debrief_s; // When it was last worked, and when its debrief began.
} Kiosk;

// What drawing keeps from one frame to the next.
typedef struct {
    Overlay overlay;
    Layout layout;
    DesktopFrame frame;
    char seat_caption[CALLSIGN_SIZE + 16]; // Of a watcher.
    Camera kill_camera;
    ScreenTexture rotated;
    Governor governor;
    int drawn_tick; // INT32_MAX has every gauge drawn anew.
    bool was_drawn, was_slow;
    double began_s;        // When the last frame did.
    bool wants_screenshot; // Asked for on a page. A mission that begins would make a binder forget.
} Picture;

// Replays. While one is open it has the window, and the stage waits.
typedef struct {
    Viewer *viewer; // Or NULL.
    Arena shelf_arena;
    ReplayShelf shelf;
} Theater;

typedef enum { TV_WAITING, TV_MISSION, TV_RESULT, TV_LEAGUE, TV_HIGHLIGHTS } TvProgramme;

typedef struct {
    TvProgramme programme;
    double began_s;
    TvDirector director; // Of a bay's mission. A replay's viewer has its own.
    Overlay captions;
    bool has_result;
    MissionResultCard result;
    int next_replay; // On the shelf, for a review with no file.
} Tv;

static inline bool tv_shows_table(const Tv *tv) {
    return tv->programme == TV_RESULT || tv->programme == TV_LEAGUE;
}

struct App {
    Program *program;
    const Options *options;

    User user;
    ControlsFile controls;
    int controls_in_use; // Its count of changes, as the input has it.
    Scorekeeper scores;
    ScenarioCards missions; // These two are in the arena of the program's mounts.
    Circuit circuit;
    Ghost *guest_ghost; // From the command line; or NULL.

    Display display;
    UserInput input;
    RumbleMotors motors;
    Speaker speaker;
    Hardware hardware;
    Standby standby;

    Ui ui;
    Stage stage;
    Bay bay;
    Talking talking;
    Visit visit;
    Kiosk kiosk;
    Picture picture;
    KillCam kill_cam;
    Theater theater;
    Tv tv;

    double next_frame_s;
    bool must_quit;
    Error failure; // That it could not go on from; or empty.
};

// launch.c
bool launch_first_mission(App *app, Error *error);
bool launch_first_replay(App *app, Error *error); // Once the sounds are loaded.
bool launch_first_page(App *app, Error *error);
void launch_follow_pod_flags(App *app);

// events.c
void events_read(App *app);
void events_read_panels(App *app);    // The board and the tablets.
bool events_pause_if_alone(App *app); // Gives whether it did.

// actions.c. Call the first after anything that may give the Ui an action.
void actions_carry_out(App *app);
void app_go(App *app, PageId page);
void app_open_page(App *app, PageId page, int argument);
void app_change_settings(App *app, const Settings *settings);
bool app_serve_tablets(App *app, const char *address, Error *error);
void app_save_profile(App *app);
void app_follow_bindings(App *app); // After they may have changed.

// missions.c. The first makes what the stage wants, and leaves the old mission if it cannot.
bool missions_load(App *app, Error *error);
bool missions_list(App *app, Error *error);
bool missions_remount(App *app, Error *error); // Only from outside a bay and a flight.
Plan missions_own_plan(const App *app);

// flight.c. Only the first may turn a page, so the standby thread uses the second.
void flight_run(App *app, Session *session, double now_s);
void flight_keep_up(App *app, Session *session, double now_s);
void flight_leave(App *app, Session *session);
bool flight_print_values(const App *app, FILE *out, Error *error); // With NULL it only checks.

// trial.c. In a bay, or under other rules, these do nothing.
bool trial_read_guest_ghost(App *app, Error *error); // The command line's.
void trial_begin(App *app);                          // Gives it its ghost, once it is on the stage.
void trial_keep_time(App *app);                      // In every frame.
void trial_restart(App *app);

// bay.c. bay_host starts the host and fills in the login; bay_join goes where that says.
bool bay_host(App *app, Error *error);
void bay_join(App *app);
void bay_leave(App *app);
void bay_update(App *app);
void bay_load_mission(App *app);
void bay_return_to_lobby(App *app);

// talk.c. The first comes in every frame, before the ticks; the standby thread uses the second.
void talk_update(App *app);
void talk_keep_up(App *app);
void talk_stop(App *app);                                // Before anything that takes long.
void talk_listen(App *app);                              // After each update of the pod.
void talk_take_input(App *app, const PilotInput *input); // Before the world has it.
void talk_take_board_event(App *app, InputEvent event);  // For when no world will have it.
IntercomView talk_view(const App *app);

// visit.c
void visit_follow_host(App *app, bool may_change); // Not while the last one flies, or reads of it.
void visit_return_record(App *app);                // If that has changed.
void visit_end(App *app);                          // A kiosk then has a guest.

// kiosk.c. On any other pod these do nothing, and forbid nothing.
void kiosk_start(App *app);
void kiosk_update(App *app);
void kiosk_end(App *app);
bool kiosk_is_locked(const App *app);
bool kiosk_allows(const App *app, UiActionKind kind);
void kiosk_enter_pin(App *app, const char *pin);
void kiosk_take_source(App *app, int source);           // It may be a keypad's key.
bool kiosk_take_change(App *app, ControlChange change); // True if it is bound to one.

// theater.c. The first leaves the replay that was open if it fails.
bool theater_open(App *app, const char *path, Error *error);
bool theater_open_from_flags(App *app, const char *path, Error *error);
void theater_close(App *app);
void theater_list(App *app);
void theater_run(App *app, double now_s);
void theater_draw(App *app, Rect area, bool is_bare);

// tv.c. The last two are for when a bay's mission begins, and when it has its result.
bool tv_start(App *app, Error *error);
void tv_run(App *app, double now_s);
void tv_draw(App *app);
void tv_close(App *app);
void tv_begin_mission(App *app);
void tv_end_mission(App *app);

// draw.c
DetailLevel app_detail(const App *app);
void app_view_seat(App *app, int seat); // Fills the stage's view as of this instant.
UiModel app_model(const App *app);
void draw_frame(App *app, double began_s);
bool draw_renew_device(App *app, Error *error); // One that has lost all that was on it.

static inline Pod *app_pod(const App *app) {
    return app->bay.client.remote.pod;
}

static inline bool app_is_operator(const App *app) {
    return app->bay.login.operator_key != 0;
}

static inline bool app_is_kiosk(const App *app) {
    return app->bay.login.is_kiosk;
}

static inline bool app_is_paused_by_host(const App *app) {
    return app_pod(app) && app_pod(app)->lobby.is_paused;
}

static inline bool app_is_flying_in_bay(const App *app) {
    return app->bay.client.remote.session.is_running;
}

// `play` starts from mechs as they were built, so that the same flags give the same mission.
static inline bool app_keeps_panels(const App *app) {
    return app->options->command != COMMAND_PLAY;
}

static inline bool app_is_on_page(const App *app, PageId page) {
    return ui_page(&app->ui) == page;
}

static inline void app_tell(App *app, const Error *news) {
    notice_tell(&app->ui.notice, news);
}
