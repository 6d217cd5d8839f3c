// controls/device_state.h: how the player's keys, mouse, pads and joysticks stand just now.
//
// The program keeps one up to date from the system's events. Pages read it, to show a control's
// live value, and are told of each change by a ControlChange.
#pragma once

#include "controls/joysticks.h"

typedef struct {
    float controls[DEVICE_COUNT]
                  [CONTROL_CODE_COUNT]; // A key or button is 0 or 1; an axis, -1 to 1.
    Joysticks joysticks;
    Device last_device; // That was used: the keyboard or a pad.
} DeviceState;

// A change of one control.
typedef struct {
    Device device;
    int code; // NONE if nothing has changed.
    float before, value;
    const Joystick *joystick; // With DEVICE_JOYSTICK.
} ControlChange;

#define NO_CHANGE ((ControlChange){.code = NONE})

static inline bool change_is_press_of(ControlChange change, Device device, int code) {
    return change.device == device && change.code == code && change.value > 0;
}

// Where a binding's control is now. NAN if its joystick is not there, or has yet to tell.
float device_state_value(const DeviceState *state, const Binding *binding);
