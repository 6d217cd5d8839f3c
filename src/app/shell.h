// app/shell.h: the game in a window: its pages, and the mission that is flown or shown behind them.
#pragma once

#include "app/commands.h"
#include "app/desktop.h"
#include "app/display.h"
#include "app/menu.h"
#include "app/pace.h"
#include "app/profile.h"

// The player is always the first pilot.
enum { PLAYER = 0 };

typedef enum {
    PAGE_TITLE,
    PAGE_SETUP,
    PAGE_CALLSIGN,
    PAGE_CONTROLS,
    PAGE_OPTIONS,
    PAGE_HELP,
    PAGE_FLIGHT,
    PAGE_PAUSE,
    PAGE_DEBRIEF,
    PAGE_COUNT
} PageId;

// What the mission is for: bots playing behind the title, one vehicle on show, or the real thing.
typedef enum { SHOW_DEMO, SHOW_VEHICLE, SHOW_FLIGHT } Show;

typedef struct {
    const Options *options;
    Program *program;
    Settings settings;
    Profile profile, saved_profile; // The second as the pilot's file has it.
    Bytes controls_text;            // The CONTROLS.MAP in use,
    Bindings bindings[GAME_COUNT];  // and what it says for each game.

    Display display;
    Overlay overlay;
    Hands hands;
    Speaker speaker;
    Menu menu;
    Layout layout;
    Governor governor;

    PageId page, parents[PAGE_COUNT];
    int cursors[PAGE_COUNT];
    bool must_quit;
    char notice[400];
    double notice_until_s, deaf_until_s;

    Show show, wanted_show;
    bool is_stale; // The mission must be made anew before the next frame.
    Mission *mission;
    Desktop desktops[2]; // The mission has the one at `shown`. The next is loaded into the other.
    int shown;
    Join player;
    WorldSetup setup;
    Pace pace;
    Afterimage before;
    int drawn_tick;
    bool has_won;

    char typed[CALLSIGN_SIZE]; // On the callsign page.
    int controls_game;         // On the controls page,
    int capturing;             // the function that waits for a control, or NONE,
    double capture_until_s;
    float rests[PAD_COUNT]; // and where the pad's axes were when it began to wait.
} Shell;

// shell.c
void shell_open_page(Shell *shell, PageId page); // Going back leads to the present one.
void shell_go(Shell *shell, PageId page);
void shell_notify(Shell *shell, const char *text);
const char *shell_notice(const Shell *shell);
void shell_loop(Shell *shell);

// shell_files.c. A failure to save is shown as a notice.
bool shell_load_bindings(Shell *shell, Error *error);
bool shell_use_bindings(Shell *shell, Bytes text, const char *path, Error *error);
void shell_change_bindings(Shell *shell, Bytes text);
void shell_restore_bindings(Shell *shell);
void shell_change_settings(Shell *shell, const Settings *settings);
void shell_save_profile(Shell *shell);
void shell_keep_edits(Shell *shell);
void shell_save_screenshot(Shell *shell);

// stage.c. stage_build makes the mission that the profile describes, and leaves the old one if it
// cannot.
void stage_want(Shell *shell, Show show);
bool stage_build(Shell *shell, Error *error);
void stage_advance(Shell *shell, double elapsed_s);
void stage_draw(Shell *shell, Moment *moment, DesktopFrame *frame);
bool stage_print_values(const Shell *shell, FILE *out, Error *error);

// Each draws its page over the mission, and acts on one press.
typedef void PageRun(Shell *shell, const DesktopFrame *frame);
PageRun page_title, page_pause, page_debrief, page_options, page_help; // page_main.c
PageRun page_setup, page_callsign;                                     // page_setup.c
PageRun page_bindings;                                                 // page_bindings.c

// These give whether they took the input.
bool page_callsign_takes(Shell *shell, const SDL_Event *event);
bool page_bindings_takes(Shell *shell, Touch touch);

static inline GamePlan *shell_plan(Shell *shell) {
    return &shell->profile.plans[shell->profile.game];
}
