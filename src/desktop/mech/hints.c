// What the hints and the coach say in the mech game.
#include "desktop/games.h"

static const HintSource HINTS[] = {
    {.target = {.kind = BIND_ANALOG, .target = AXIS_THROTTLE}, .most = 2, .words = "Throttle"},
    {.target = {.kind = BIND_ANALOG, .target = DESKTOP_AXIS_TURN}, .most = 2, .words = "Turn"},
    {.target = {.kind = BIND_ANALOG, .target = AXIS_STICK_Y}, .most = 2, .words = "Aim up, down"},
    {.target = {.kind = BIND_ANALOG, .target = AXIS_STICK_X},
     .most = 2,
     .words = "Twist",
     .is_skilled = true},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_TRIGGER}, .most = 1, .words = "Fire"},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_THUMB_HIGH}, .most = 2, .words = "Missiles"},
    {.target = {.kind = BIND_ACTION, .target = ACTION_ALL_STOP}, .most = 1, .words = "All stop"},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_THROTTLE}, .most = 1, .words = "Reverse"},
    {.target = {.kind = BIND_ACTION, .target = ACTION_MOUSE_AIM}, .most = 1, .words = "Mouse aim"},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_RADAR_RIGHT},
     .most = 1,
     .words = "Control mode"},
    {.target = {.kind = BIND_ACTION, .target = ACTION_VIEW_TOGGLE},
     .most = 1,
     .words = "Chase view"},
};

static const Lesson COURSE[LESSONS] = {
    {.target = {.kind = BIND_ANALOG, .target = AXIS_THROTTLE}, .words = "Walk"},
    {.target = {.kind = BIND_ANALOG, .target = DESKTOP_AXIS_TURN}, .words = "Turn"},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_TRIGGER}, .words = "Fire"},
    {.target = {.kind = BIND_ANALOG, .target = AXIS_STICK_Y}, .words = "Aim up and down"},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_THUMB_HIGH}, .words = "Missiles"},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_THROTTLE}, .words = "Hold to reverse"},
};

static const char *const MODE_WORDS[MECH_MODE_COUNT] = {
    "BASIC MODE: the stick turns the mech",
    "MIDDLE MODE: pedals turn, and it slows for tight turns",
    "ADVANCED MODE: pedals turn, at any speed",
};

static int find_mode(const View *view) {
    return view->cockpit.mech.mode;
}

static bool is_skilled(const View *view) {
    return view_own_vehicle(view)->mech.twist_limit_deg > 0 && find_mode(view) != MECH_MODE_BASIC;
}

const GameHints MECH_HINTS = {
    .hints = HINTS,
    .hint_count = COUNT_OF(HINTS),
    .lessons = COURSE,
    .before_labels = "Fire ",
    .between_labels = ", ",
    .mode_words = MODE_WORDS,
    .find_mode = find_mode,
    .is_skilled = is_skilled,
};
