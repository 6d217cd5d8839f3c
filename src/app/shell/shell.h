// app/shell/shell.h: the game in a window: its pages, and the mission that is flown or shown behind
// them.
#pragma once

#include "app/cli/commands.h"
#include "app/cockpit/board.h"
#include "app/cockpit/monitors.h"
#include "app/cockpit/outputs.h"
#include "app/cockpit/plasma.h"
#include "app/devices/display.h"
#include "app/menu/menu.h"
#include "app/shell/network.h"
#include "app/shell/pace.h"
#include "app/shell/understudy.h"
#include "controls/stick_plan.h"
#include "desktop/desktop.h"
#include "game/mission_view.h"
#include "store/profile.h"

typedef enum {
    PAGE_TITLE,
    PAGE_SETUP,
    PAGE_CALLSIGN,
    PAGE_TEXT,
    PAGE_NETWORK,
    PAGE_LOBBY,
    PAGE_CONTROLS,
    PAGE_AXES,
    PAGE_GUIDE,
    PAGE_OPTIONS,
    PAGE_MODS,
    PAGE_COCKPIT,
    PAGE_HELP,
    PAGE_FLIGHT,
    PAGE_PAUSE,
    PAGE_LEAVE,
    PAGE_DEBRIEF,
    PAGE_COUNT
} PageId;

// What the mission is for: bots playing behind the title, one vehicle on show, or the real thing.
typedef enum { SHOW_DEMO, SHOW_VEHICLE, SHOW_FLIGHT } Show;

// Where a pilot can go from a mission, or from its debrief.
typedef enum {
    OUT_TO_DEBRIEF,
    OUT_TO_RESTART,
    OUT_TO_SETUP,
    OUT_TO_TITLE,
    OUT_OF_BAY,
    OUT_OF_PROGRAM
} WayOut;

typedef struct Shell Shell;

// What the text page is for.
typedef struct {
    const char *heading;
    size_t size;
    bool is_secret;
    bool (*check)(const char *text, Error *error); // Optional.
    void (*use)(Shell *shell, const char *text);
    char text[HOST_NAME_SIZE];
} Typing;

// How far the guided set-up of a device has come.
typedef struct {
    SDL_JoystickID device;
    int role; // The StickRole that it asks for.
    float rests[JOY_MAX_AXIS + 1];
    StickPlan plan;
} Guide;

// Play with other pods. There is a pod from joining until leaving.
typedef struct {
    Ticket ticket;
    Visit visit;
    Server server; // If this is the host too.
    Outlet search;
    Discovery discovery;
    int chosen; // Of the hosts found.
    char trouble[400];
    double retry_at_s; // Or 0.

    int32_t team;
    bool is_ready, is_entering, is_flying, is_watching;
    bool has_finished; // The mission has its result, and the pages have yet to follow.
    int chat_seen, plans_seen;
    char held_notice[3 * CHAT_SIZE]; // To be shown when the flight begins.
} Bay;

// What a real cockpit has.
typedef struct {
    Board board;
    RioReport report;
    bool has_complained;
    double complain_at_s, faults_until_s;
    Outputs outputs;
    Plasma plasma;
    Monitors monitors;
    ScreenTexture turned; // The main view, on its way to being turned or mirrored.
    int32_t surface;      // On the cockpit page.
} CockpitGear;

struct Shell {
    const Options *options;
    Program *program;
    Settings settings;
    Profile profile, saved_profile; // The second as the pilot's file has it.
    Bytes controls_text;            // The CONTROLS.MAP in use,
    Bytes completed_text;           // the same with the usual lines for a stick that has none,
    Bindings bindings[GAME_COUNT];  // and what that says for each game.

    Display display;
    Overlay overlay;
    Hands hands;
    Speaker speaker;
    Menu menu;
    Layout layout;
    Governor governor;
    bool was_frame_slow;
    Understudy understudy;

    PageId page, parents[PAGE_COUNT];
    int cursors[PAGE_COUNT];
    bool must_quit;
    char notice[400];
    double notice_until_s, deaf_until_s;

    Show show, wanted_show;
    bool must_remount; // The mods have changed.
    bool is_stale;     // The mission must be made anew before the next frame.
    Mission *mission;
    Desktop desktops[2]; // The mission has the one at `shown`. The next is loaded into the other.
    int shown;
    Join player;
    int pilot;     // Whose cockpit is shown.
    uint32_t seed; // Of the next mission.
    Pace pace;
    Poses before;
    int drawn_tick;
    bool is_from_bay;
    bool is_unsettled; // A mission alone has yet to go into the record and onto a score sheet.
    WayOut way_out;    // That the pilot is being asked about.

    // Of the last mission.
    Leader winner;
    Verdict heading;
    char sheet[OS_MAX_PATH]; // Or empty.
    Archive archive;

    Bay bay;
    CockpitGear gear;

    Typing typing;
    Guide guide;
    int controls_game, controls_column, controls_axis; // On the controls pages,
    char controls_help[DEVICE_NAME_SIZE];
    int capturing; // the function that waits for a control, or NONE,
    double capture_until_s;
    float rests[PAD_COUNT]; // and where the axes were when it began to wait.
    float joystick_rests[MAX_JOYSTICKS][JOY_MAX_AXIS + 1];
};

// shell.c
void shell_open_page(Shell *shell, PageId page); // Going back leads to the present one.
void shell_go(Shell *shell, PageId page);
void shell_go_and_show(Shell *shell, PageId page, Show show);
void shell_notify(Shell *shell, const char *text);
void shell_tell(Shell *shell, const Error *error); // On standard error too.
const char *shell_notice(const Shell *shell);
bool shell_pause_if_alone(Shell *shell); // Gives whether it did.
bool shell_loop(Shell *shell, Error *error);

// shell_files.c. A failure to save is shown as a notice.
bool shell_load_bindings(Shell *shell, Error *error);
void shell_refresh_bindings(Shell *shell); // For the devices that there are now.
Bytes shell_bindings_text(Shell *shell);   // As it is now: the file may have been changed.
void shell_change_bindings(Shell *shell, Bytes text);
void shell_restore_bindings(Shell *shell);
void shell_change_settings(Shell *shell, const Settings *settings);
void shell_save_profile(Shell *shell);
void shell_keep_edits(Shell *shell);
void shell_save_screenshot(Shell *shell);

// shell_input.c
void shell_read_input(Shell *shell);

// shell_devices.c. A device is new while it has no bindings of the user's.
void devices_follow(Shell *shell);
bool device_is_new(const Shell *shell, const Joystick *device);
Bytes devices_add_usual_stick(Joysticks *all, Bytes text, const Bindings *bindings, Arena *arena);

// shell_bay.c. bay_host starts the host and makes out the ticket; bay_join goes where that says.
bool bay_host(Shell *shell, Error *error);
void bay_join(Shell *shell);
void bay_leave(Shell *shell);
void bay_update(Shell *shell);
void bay_keep_up(Shell *shell); // With a pod: the part that touches no page and no window.
void bay_change_seat(Shell *shell, Touch touch); // A watcher's left and right.

// shell_cockpit.c. It reads before a frame's ticks, and writes after them.
bool cockpit_open(Shell *shell, Error *error);
void cockpit_close(Shell *shell);
void cockpit_read(Shell *shell);
void cockpit_write(Shell *shell);
void cockpit_paint_monitors(Shell *shell);
void cockpit_show_faults(Shell *shell);

// A frame is drawn within the bounds, and then turned. A point of the window is turned back.
Rect cockpit_bounds(const Shell *shell);
bool cockpit_is_turned(const Shell *shell);
void cockpit_turn_frame(Shell *shell);
Point cockpit_point(const Shell *shell, Point in_window);

// stage.c. stage_build makes the mission that the bay or else the profile describes, and leaves the
// old one if it cannot.
void stage_want(Shell *shell, Show show);
bool stage_build(Shell *shell, Error *error);
bool stage_remount(Shell *shell, Error *error); // Only from outside a bay and a flight.
void stage_begin(Shell *shell);                 // With a world that is new to the shell.
Plan stage_own_plan(Shell *shell);
void stage_adopt_plan(Shell *shell, const Plan *plan);

// stage_run.c. A tick of flight is stage_read_hands, a step, and stage_follow.
void stage_advance(Shell *shell, double elapsed_s);
void stage_read_hands(Shell *shell, PilotInput *input);
void stage_follow(Shell *shell, const PilotInput *input);
void stage_view(const Shell *shell, View *out);
void stage_draw(Shell *shell, View *view, DesktopFrame *frame);
bool stage_print_values(const Shell *shell, FILE *out, Error *error);

// shell_results.c: no flight ends without its score sheet, and its part in the pilot's record.
void results_open_folder(Shell *shell);
void results_keep_draft(Shell *shell);

// `pilot` is NONE for a watcher, and `bay_mission` 0 for a mission alone.
void results_settle(Shell *shell, Outcome outcome, int pilot, int bay_mission);

// Of a mission alone that is left before its end. With none it does nothing.
void results_settle_part(Shell *shell);

// With the sheets of a host in this window.
void results_follow_host(Shell *shell);

void results_show_debrief(Shell *shell, bool is_sudden);

// page_leave.c. From within a mission it asks first.
void shell_take_way_out(Shell *shell, WayOut way);

// Each draws its page over the mission, and acts on one press.
typedef void PageRun(Shell *shell, const DesktopFrame *frame);
PageRun page_title, page_pause, page_debrief, page_options, page_help; // page_main.c
PageRun page_leave, page_setup, page_text, page_bindings, page_axes, page_cockpit, page_network,
    page_lobby, page_mods, page_guide;
void page_faults_draw(Shell *shell); // Over the view, for a while.

void page_text_open(Shell *shell, PageId page, Typing typing, const char *text);
void page_network_ask_password(Shell *shell, bool then_joins);

// Rows that several pages have. Those that give a bool say whether what is on show has changed.
bool setup_list_game(Shell *shell);
bool setup_list_place(Shell *shell, const Defs *defs);
bool setup_list_vehicle(Shell *shell, const View *view);
void setup_list_rules(Shell *shell);
void setup_list_role(Shell *shell);
void setup_list_handling(Shell *shell);
void setup_list_opposition(Shell *shell);
void setup_list_pilot(Shell *shell);
void guide_list_devices(Shell *shell, bool only_new);
void lobby_list_chat(Shell *shell);
void lobby_list_leave(Shell *shell);

// These give whether they took the input.
bool page_text_takes(Shell *shell, const SDL_Event *event);
bool page_guide_takes(Shell *shell, Touch touch);
bool page_bindings_takes(Shell *shell, Touch touch);

static inline bool page_is_for_text(PageId page) {
    return page == PAGE_CALLSIGN || page == PAGE_TEXT;
}

static inline bool bay_is_operator(const Shell *shell) {
    return shell->bay.ticket.operator_key;
}

static inline bool shell_is_watching(const Shell *shell) {
    return shell->is_from_bay && shell->bay.is_watching;
}

static inline GamePlan *shell_plan(Shell *shell) {
    return &shell->profile.plans[shell->profile.game];
}
