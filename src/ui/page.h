// ui/page.h: what a page is: some state of its own, and functions of that and of the UiModel.
//
// To add one:
// 1. Give it a PageId in ui/action.h, and its Page a place in the table in ui/ui.c.
// 2. Write ui/pages/NAME.c. Most pages need only a `name` and a `list`.
// 3. Open it from a row of another: (Reply){.open = PAGE_NAME}.
// 4. If it needs something done, add a UiActionKind, and carry it out in app/window/actions.c.
//
// Only the functions that are given a state that is not const may change it, and none changes
// anything else.
#pragma once

#include "ui/menu.h"

// One thing that the player did.
typedef struct {
    ControlChange change; // NO_CHANGE if it was none.
    bool has_pointer, clicks;
    Point pointer;      // In pixels.
    const char *text;   // That was typed or pasted; or NULL.
    bool erases;        // A held Backspace has repeated.
    bool is_focus_lost; // So no key is known to be held.
    char keypad;        // A key of the pilot's keypad: '0' to '9' or 'A' to 'F'; or 0.
} UiInput;

// What a keypad's letters do.
enum {
    KEYPAD_SIGN_IN = 'A',
    KEYPAD_BEFORE = 'B',
    KEYPAD_NEXT = 'C',
    KEYPAD_CLEAR = 'E',
    KEYPAD_ENTER = 'F'
};

// The key of the pilot's keypad that it is, or that a keyboard's digit stands for; or 0.
char ui_input_keypad(const UiInput *input);

// All but the name are optional.
typedef struct {
    const char *name;  // As --print-pages prints it.
    size_t state_size; // It starts zeroed, and is kept while the page is shut.
    bool dims_flight;  // If one is behind it.
    bool takes_text;

    void (*open)(void *state, const UiModel *model, int argument);

    // The heading and at least one row.
    void (*list)(const void *state, const UiModel *model, Menu *menu);

    // Where its cursor starts. Without this it is the first row.
    int (*first_cursor)(const UiModel *model);

    // Sees each input first. If it gives true, the menu does not.
    bool (*intercept)(void *state, const UiModel *model, const UiInput *input, Reply *reply);

    // In every frame, before any row gets its press. The move may be MOVE_NONE.
    Reply (*update)(void *state, const UiModel *model, MenuMove move);

    // Esc and its kin. Without this they go back.
    Reply (*back)(const UiModel *model);

    // The first draws in and beside the column. The second comes after that, or on a page with no
    // rows, and begins and ends the overlay itself.
    void (*draw)(const PageCanvas *canvas);
    void (*draw_over)(const PageCanvas *canvas);
} Page;

extern const Page TITLE_PAGE, SETUP_PAGE, ACADEMY_PAGE, CAMPAIGN_PAGE, BRIEFING_PAGE, CAREER_PAGE,
    CALLSIGN_PAGE, TEXT_PAGE, NETWORK_PAGE, LOBBY_PAGE, CONTROLS_PAGE, AXES_PAGE, GUIDE_PAGE,
    OPTIONS_PAGE, MODS_PAGE, COCKPIT_PAGE, HELP_PAGE, FLIGHT_PAGE, PAUSE_PAGE, LEAVE_PAGE,
    DEBRIEF_PAGE, VEHICLES_PAGE, COURSES_PAGE, CUPS_PAGE, CUP_PAGE, REPLAYS_PAGE, REVIEW_PAGE,
    KIOSK_PAGE, KEYPAD_PAGE, OPERATOR_PAGE, INTERCOM_PAGE;

// The arguments of pages. PAGE_AXES takes a GameId, and PAGE_GUIDE a joystick's id.

// Of PAGE_CALLSIGN and PAGE_TEXT.
typedef enum {
    TEXT_FOR_CALLSIGN,
    TEXT_FOR_ADDRESS,
    TEXT_FOR_PASSWORD,
    TEXT_FOR_PASSWORD_TO_JOIN,
    TEXT_FOR_CHAT
} TextPurpose;

// Of PAGE_KEYPAD.
typedef enum { KEYPAD_FOR_REGULAR, KEYPAD_FOR_PIN } KeypadPurpose;

// Of PAGE_LEAVE: where a pilot can go from a mission.
typedef enum {
    OUT_TO_DEBRIEF,
    OUT_TO_RESTART,
    OUT_TO_SETUP,
    OUT_TO_BRIEFING,
    OUT_TO_CUP,
    OUT_TO_TITLE,
    OUT_OF_BAY,
    OUT_OF_PROGRAM
} WayOut;
