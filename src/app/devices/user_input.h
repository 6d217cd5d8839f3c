// app/devices/user_input.h: the player's keyboard, mouse, pads, joysticks and board, fed from SDL's
// events into a binder.
//
//     user_input_event   for each event; it gives the change, which a page may want
//     user_input_poll    once there are no more
//     binder_tick        on `binder`, for each tick's PilotInput
#pragma once

#include <SDL.h>

#include "app/devices/sdl_joystick.h"
#include "controls/binder.h"
#include "controls/device_state.h"
#include "desktop/layout.h"

// What has the pod's own buttons on it.
typedef enum { PANEL_BOARD, PANEL_TABLETS, PANEL_KINDS } PanelKind;

typedef struct {
    Binder binder;
    DeviceState devices;                           // As they are, idle or not.
    JoystickHandles handles[MAX_JOYSTICKS];        // Of its joysticks.
    bool is_panel_down[PANEL_KINDS][BUTTON_COUNT]; // As the binder has them.
    bool is_board_talking;                         // Idle or not.
    float board_axes[AXIS_COUNT];
    int hovered;          // The panel button under the mouse, or NONE.
    int clicked;          // The one that it holds down, or NONE.
    bool is_idle;         // Presses do not reach the binder: they are a menu's.
    float mouse_scale[2]; // Across and up.
    bool is_touched;      // The pilot is using a page's touch controls.
    bool has_used_chord;  // Since the pad's Back went down.

    // The caller clears these.
    bool have_devices_changed;
    bool has_lost_device; // One that was in use.
} UserInput;

// Pads arrive as events, those already plugged in among them. Having none is no error.
void user_input_open(UserInput *input, Bindings bindings);
void user_input_close(UserInput *input);

// `density` is pixels for each of the window's units.
ControlChange user_input_event(UserInput *input, const SDL_Event *event, const Layout *layout,
                               float density);

// Call it in every frame, once there are no more events.
void user_input_poll(UserInput *input);

void user_input_panel_event(UserInput *input, PanelKind panel, InputEvent event);
void user_input_board_axes(UserInput *input, const float axes[AXIS_COUNT]);

// Whether something that works the intercom's talk button is down, idle or not. While idle that
// leaves out the D-pad, which is the menu's.
bool user_input_holds_talk(const UserInput *input);

// Whether anything is bound to a control of the device, with a code from `first` to `last`.
bool user_input_binds(const UserInput *input, Device device, int first, int last);

// For user_input.c. The first takes the events of pads and joysticks. The second tells the binder
// anew how they all stand.
ControlChange user_input_device_event(UserInput *input, const SDL_Event *event);
void user_input_catch_up(UserInput *input);

// For user_input_devices.c.
ControlChange user_input_set_control(UserInput *input, Device device, int code, float value);
void user_input_release_device(UserInput *input, Device device);

// Lets go of the keys and the mouse. Pads and joysticks keep working.
void user_input_let_go(UserInput *input);

void user_input_set_idle(UserInput *input, bool is_idle);

// The first lets go of everything, through the old bindings. The second is for a new world, which
// has nothing held. Both keep the choice of view.
void user_input_rebind(UserInput *input, Bindings bindings);
void user_input_start_afresh(UserInput *input, Bindings bindings);
