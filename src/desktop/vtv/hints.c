// What the hints and the coach say in the hover game.
#include "desktop/games.h"

static const HintSource HINTS[] = {
    {.target = {.kind = BIND_ANALOG, .target = AXIS_THROTTLE}, .most = 2, .words = "Throttle"},
    {.target = {.kind = BIND_ANALOG, .target = DESKTOP_AXIS_TURN}, .most = 2, .words = "Turn"},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_TRIGGER}, .most = 1},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_THUMB_HIGH}, .most = 1},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_THUMB_LOW}, .most = 1},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_PINKY}, .most = 1},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_THROTTLE}, .most = 1, .words = "Brake"},
    {.target = {.kind = BIND_ANALOG, .target = AXIS_STICK_Y},
     .most = 2,
     .words = "Climb, sink",
     .is_skilled = true},
    {.target = {.kind = BIND_ANALOG, .target = DESKTOP_AXIS_PEDALS},
     .most = 2,
     .words = "Slide",
     .is_skilled = true},
    {.target = {.kind = BIND_ACTION, .target = ACTION_NEXT_MODE},
     .most = 1,
     .words = "Control mode"},
    {.target = {.kind = BIND_ACTION, .target = ACTION_VIEW_TOGGLE},
     .most = 1,
     .words = "Chase view"},
};

static const Lesson COURSE[] = {
    {.target = {.kind = BIND_ANALOG, .target = AXIS_THROTTLE}, .words = "Throttle"},
    {.target = {.kind = BIND_ANALOG, .target = DESKTOP_AXIS_TURN}, .words = "Steer"},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_TRIGGER}},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_THUMB_HIGH}},
    {.target = {.kind = BIND_SOURCE, .target = BUTTON_THROTTLE}, .words = "Brake"},
    {.target = {.kind = BIND_ACTION, .target = ACTION_NEXT_PRESET}, .words = "Change the preset"},
};

static const char *const MODE_WORDS[VTV_MODE_COUNT] = {
    "BASIC MODE: it holds its height, and climbs steps",
    "STANDARD MODE: you set the height, and pedals slide",
    "VETERAN MODE: the throttle is thrust, and it slides more",
    "MASTER MODE: the stick is the height, and nothing checks a slide",
};

static int find_mode(const View *view) {
    return view->cockpit.vtv.mode;
}

static bool is_skilled(const View *view) {
    return find_mode(view) != VTV_MODE_BASIC;
}

const GameHints VTV_HINTS = {
    .hints = HINTS,
    .hint_count = COUNT_OF(HINTS),
    .lessons = COURSE,
    .lesson_count = COUNT_OF(COURSE),
    .before_labels = "",
    .between_labels = " + ",
    .axis_words =
        {
            [AXIS_STICK_X] = {"Turn", "Turn left", "Turn right"},
            [AXIS_STICK_Y] = {"Height (not in basic mode)", "Sink (not in basic mode)",
                              "Climb (not in basic mode)"},
            [DESKTOP_AXIS_PEDALS] = {"Slide (not in basic mode)", "Slide left (not in basic mode)",
                                     "Slide right (not in basic mode)"},
        },
    .mode_words = MODE_WORDS,
    .find_mode = find_mode,
    .is_skilled = is_skilled,
};
