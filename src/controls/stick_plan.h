// controls/stick_plan.h: the main controls of a stick, a throttle or pedals, for both games at
// once: guessed for a flight stick that has no bindings, or asked for one by one.
#pragma once

#include "controls/functions.h"

typedef enum {
    STICK_ACROSS,
    STICK_BACK,
    STICK_THROTTLE,
    STICK_RUDDER,
    STICK_RIGHT_PEDAL, // These two are for pedals that each have an axis.
    STICK_LEFT_PEDAL,
    STICK_TRIGGER, // Buttons from here on.
    STICK_THUMB_HIGH,
    STICK_THUMB_LOW,
    STICK_PINKY,
    STICK_REVERSE,
    STICK_TARGET,
    STICK_ROLES
} StickRole;

static inline bool stick_role_is_button(int role) {
    return role >= STICK_TRIGGER;
}

typedef struct {
    int codes[STICK_ROLES]; // Or NONE.
    int signs[STICK_ROLES]; // Of an axis: which way is right, back or open.
    bool has_hat;
} StickPlan;

StickPlan stick_plan_empty(bool has_hat);

// `rests` are where its first four axes were found.
StickPlan stick_plan_guess(const float rests[4], int axes, int buttons, bool has_hat);

// A CONTROLS.MAP's text, in which the device has these lines in place of any that it had.
Bytes stick_plan_apply(const StickPlan *plan, const char *device, Bytes text, Arena *arena);
