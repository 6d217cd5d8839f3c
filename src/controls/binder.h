// controls/binder.h: follows a desktop's devices through their bindings, and makes each tick's
// PilotInput. It is outside the world, like the pilot's hands.
//
// 1. binder_init with one game's bindings.
// 2. Report each change of a device as it comes: binder_control, binder_joystick,
// binder_move_mouse.
// 3. Once a tick, binder_tick gives the PilotInput, and binder_take_action what stays on the
// desktop.
#pragma once

#include "controls/bindings.h"

// What the binder must know about the vehicle at this moment.
typedef struct {
    bool stick_steers;        // Otherwise `Turn` works the pedals.
    float gap_low, gap_high;  // A lever moved by keys does not come to rest between these.
    float full_rate_deg_s[2]; // How fast full stick moves the aim across and up, for the mouse.
    float room_deg[2][2];     // How far ahead of it the mouse may get: left and right, down and up.
} BinderVehicle;

enum { BINDER_QUEUE_SIZE = 256 };

typedef struct {
    Bindings bindings;
    float controls[DEVICE_COUNT][CONTROL_CODE_COUNT];
    bool is_active[BINDINGS_MAX];
    float joystick_values[BINDINGS_MAX];
    bool has_joystick[BINDINGS_MAX];
    float progress[BINDINGS_MAX]; // Seconds held; for an analog binding, its last value.

    float lever; // The throttle, which stays where it is left.
    bool lever_was_moving;
    float sprung[DESKTOP_AXIS_COUNT]; // Moved by rate; springs back.
    float placed[AXIS_COUNT];         // By binder_place_axis.
    float mouse_deg[2];               // Aiming that the stick has yet to carry out.

    uint8_t holders[SOURCE_COUNT]; // Several controls can hold one button.
    bool is_pushed[BUTTON_COUNT];
    bool is_sent[SOURCE_COUNT];
    InputEvent queue[BINDER_QUEUE_SIZE];
    int queue_count;

    uint8_t action_holders[ACTION_COUNT];
    bool action_was_pressed[ACTION_COUNT];
    bool is_toggled[ACTION_COUNT]; // Each press switches it.
} Binder;

// `bindings` are those of one game, and must outlive the binder.
void binder_init(Binder *binder, Bindings bindings);

// A key or button is 0 or 1. An axis is -1 to 1.
void binder_control(Binder *binder, Device device, int code, float value);

// Joysticks are many, so the caller says which binding has the new value. Until it has had one, or
// once its device is released, a binding does nothing.
void binder_joystick(Binder *binder, int binding, float value);
void binder_release_joystick(Binder *binder, int binding);

// Whether a joystick's axis is a throttle or a pedal, which does not centre itself.
static inline bool binding_is_lever(const Binding *binding) {
    return binding->device == DEVICE_JOYSTICK && binding->target < AXIS_STICK_X &&
           binding->amount == 0;
}

// Where an analog binding has its axis, after dead zone and curve. A joystick's whole travel makes
// 0 to 1 of a throttle or a pedal.
float binding_shape(const Binding *binding, float raw);

// In counts, right and up. The mouse does nothing unless it aims.
void binder_move_mouse(Binder *binder, float x, float y);

// For a lost focus or an unplugged device.
void binder_release_device(Binder *binder, Device device);

// Holds or lets go of a pod's button directly, as a click on the panel or a script does.
void binder_push(Binder *binder, int button, bool is_down);

// The same for a cockpit's board, whose downs and ups must alternate.
void binder_hold(Binder *binder, int source, bool is_down);

// Puts a pod's axis somewhere directly, as a script does.
void binder_place_axis(Binder *binder, Axis axis, float value);

// The keys, pushed buttons and axes between two ticks, in a form that can be saved.
typedef struct {
    Flag keys[KEY_EITHER_CTRL], pushed[BUTTON_COUNT];
    float progress[BINDINGS_MAX];
    float lever;
    Flag lever_was_moving;
    float sprung[DESKTOP_AXIS_COUNT], placed[AXIS_COUNT];
} BinderMemory;

void binder_remember(const Binder *binder, BinderMemory *out);

// Into a fresh binder with the same bindings. It sends no presses: the world has had those.
void binder_recall(Binder *binder, const BinderMemory *memory);

// Call once a tick. Events that do not fit wait for the next one.
void binder_tick(Binder *binder, const BinderVehicle *vehicle, PilotInput *out);

// For while no ticks come: a button that has gone down and up again since the last is forgotten.
void binder_forget_taps(Binder *binder);

// Desktop actions. A press is reported once.
bool binder_take_action(Binder *binder, Action action);
bool binder_holds_action(const Binder *binder, Action action);

// Otherwise it is a pointer, which works the panel.
bool binder_mouse_aims(const Binder *binder);
