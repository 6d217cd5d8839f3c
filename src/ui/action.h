// ui/action.h: what the pages ask of the program. They do none of it themselves.
#pragma once

#include "store/controls_file.h"
#include "store/mod_list.h"
#include "store/profile.h"
#include "store/settings.h"
#include "store/window_places.h"
#include "tv/viewer.h"

typedef enum {
    PAGE_NONE,
    PAGE_TITLE,
    PAGE_SETUP,
    PAGE_VEHICLES,
    PAGE_COURSES,
    PAGE_CUPS,
    PAGE_CUP,
    PAGE_ACADEMY,
    PAGE_CAMPAIGN,
    PAGE_BRIEFING,
    PAGE_CAREER,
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
    PAGE_REPLAYS,
    PAGE_REVIEW,
    PAGE_KIOSK,
    PAGE_KEYPAD,
    PAGE_OPERATOR,
    PAGE_INTERCOM,
    PAGE_COUNT
} PageId;

// What is behind the pages.
typedef enum {
    SHOW_NONE,
    SHOW_DEMO,    // Bots, playing by themselves.
    SHOW_VEHICLE, // The chosen one, on the chosen map.
    SHOW_FLIGHT,  // The real thing.
} Show;

typedef enum { UI_SILENCE, UI_SOUND_MOVE, UI_SOUND_CHOOSE, UI_SOUND_BACK } UiSound;

// Each says which member of UiAction it uses.
typedef enum {
    UI_NO_ACTION,

    UI_PAGE_CHANGED, // To `page`.
    UI_PLAY_SOUND,   // `sound`
    UI_SHOW,         // Start `show` afresh.
    UI_END_MISSION,
    UI_OPEN_SHEET,
    UI_PLACE_WINDOW,  // `window`
    UI_SERVE_TABLETS, // At the place `text`; if that is empty, nowhere.
    UI_QUIT,

    UI_OPEN_REPLAY,  // `replay`. If it opens, so does PAGE_REVIEW.
    UI_ORDER_VIEWER, // `order`

    UI_SET_SETTINGS, // `settings`
    UI_SET_PROFILE,  // `profile`
    UI_SAVE_PROFILE,
    UI_DROP_CUP_RUN, // Of the cup that is chosen.
    UI_BECOME_PILOT, // With the callsign `text`.
    UI_STEP_PILOT,   // By `number` places among the saved ones.
    UI_SWITCH_MOD,   // `mod`
    UI_RELOAD_MODS,

    UI_REBIND,        // `rebinding`
    UI_TUNE_AXIS,     // `axis`
    UI_IGNORE_DEVICE, // `ignoring`
    UI_SET_UP_DEVICE, // `device_plan`
    UI_RESTORE_BINDINGS,

    UI_HOST,
    UI_JOIN_FOUND,         // At the address `text`.
    UI_JOIN_TYPED,         // The same, and remember it.
    UI_JOIN_WITH_PASSWORD, // Again, with `text`.
    UI_LEAVE_BAY,
    UI_SET_PASSWORD, // `text`
    UI_SET_WATCHER,  // `is_on`
    UI_SET_READY,    // `is_on`
    UI_SET_TEAM,     // `number`
    UI_CHAT,         // `text`
    UI_ORDER,        // The operator's `text`.
    UI_SET_CHANNEL,  // `number`
    UI_SWITCH_MUTE,  // Of the callsign `text`.

    UI_SIGN_IN,   // As the regular with that `number`; 0 signs out.
    UI_ENTER_PIN, // `text`. If it is right, PAGE_OPERATOR opens.
    UI_END_KIOSK, // It leaves the bay, and is an ordinary pod from then on.

    UI_ACTION_KINDS
} UiActionKind;

enum { UI_TEXT_SIZE = HOST_NAME_SIZE };

typedef struct {
    UiActionKind kind;
    union {
        PageId page;
        UiSound sound;
        Show show;
        int number;
        bool is_on;
        char text[UI_TEXT_SIZE];
        Settings settings;
        Profile profile;
        const Mod *mod;
        ViewerOrder order;
        struct {
            const char *path; // The model's.
            bool is_for_highlights;
        } replay;
        Binding axis;
        struct {
            int surface;
            WindowPlace place;
        } window;
        Rebinding rebinding;
        struct {
            GameId game;
            const Joystick *device;
            bool is_ignored;
        } ignoring;
        struct {
            const Joystick *device;
            StickPlan plan;
        } device_plan;
    };
} UiAction;

UiAction ui_text_action(UiActionKind kind, const char *text);
