// app/input/hands.h: the player's keyboard, mouse, pads, joysticks and board, fed from SDL's events
// into a binder.
#pragma once

#include <SDL.h>

#include "app/input/joysticks.h"
#include "controls/binder.h"
#include "desktop/layout.h"

typedef struct {
    Binder binder;
    Joysticks joysticks;
    bool is_board_down[BUTTON_COUNT]; // As the binder has it.
    float board_axes[AXIS_COUNT];
    int hovered;  // The panel button under the mouse, or NONE.
    int clicked;  // The one that it holds down, or NONE.
    bool is_idle; // Presses do not reach the binder: they are a menu's.
    float controls[DEVICE_COUNT][CONTROL_CODE_COUNT]; // As they are, idle or not.
    Device last_device;                               // The keyboard or a pad.
    float mouse_scale[2];                             // Across and up.
    bool has_used_chord;                              // Since the pad's Back went down.

    // For the shell, which clears them.
    bool have_devices_changed;
    bool has_lost_device; // One that was in use.
} Hands;

// A change of one control. Its code is NONE if the event was no such thing.
typedef struct {
    Device device;
    int code;
    float before, value;
    const Joystick *joystick;
} Touch;

// Pads arrive as events, those already plugged in among them. Having none is no error.
void hands_open(Hands *hands, Bindings bindings);
void hands_close(Hands *hands);

// `density` is pixels for each of the window's units.
Touch hands_event(Hands *hands, const SDL_Event *event, const Layout *layout, float density);

// Call it in every frame, once there are no more events.
void hands_poll(Hands *hands);

void hands_board_event(Hands *hands, InputEvent event);
void hands_board_axes(Hands *hands, const float axes[AXIS_COUNT]);

// Whether anything is bound to a control of the device, with a code from `first` to `last`.
bool hands_binds(const Hands *hands, Device device, int first, int last);

// Where a binding's control is now. NAN if its joystick is not there, or has yet to tell.
float hands_value(const Hands *hands, const Binding *binding);

// For hands.c. The first takes the events of pads and joysticks. The second tells the binder anew
// how they all stand.
Touch hands_device_event(Hands *hands, const SDL_Event *event);
void hands_catch_up(Hands *hands);

// For hands_devices.c.
Touch hands_set_control(Hands *hands, Device device, int code, float value);
void hands_release_device(Hands *hands, Device device);

// Lets go of the keys and the mouse. Pads and joysticks keep working.
void hands_let_go(Hands *hands);

void hands_set_idle(Hands *hands, bool is_idle);

// The first lets go of everything, through the old bindings. The second is for a new world, which
// has nothing held. Both keep the choice of view.
void hands_rebind(Hands *hands, Bindings bindings);
void hands_start_afresh(Hands *hands, Bindings bindings);
