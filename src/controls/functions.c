#include "controls/functions.h"

#define AXIS(mech, vtv, axis, sign)                                                                \
    { {mech, vtv}, BIND_ANALOG, axis, sign }
#define BUTTON(mech, vtv, button)                                                                  \
    { {mech, vtv}, BIND_SOURCE, button, 1 }
#define ACTION(mech, vtv, action)                                                                  \
    { {mech, vtv}, BIND_ACTION, action, 1 }

const Function FUNCTIONS[] = {
    AXIS("Throttle up", "Throttle up", AXIS_THROTTLE, 1),
    AXIS("Throttle down", "Throttle down", AXIS_THROTTLE, -1),
    AXIS("Turn left", "Turn left", DESKTOP_AXIS_TURN, -1),
    AXIS("Turn right", "Turn right", DESKTOP_AXIS_TURN, 1),
    AXIS("Aim up", "Climb", AXIS_STICK_Y, 1),
    AXIS("Aim down", "Sink", AXIS_STICK_Y, -1),
    AXIS("Twist left", NULL, AXIS_STICK_X, -1),
    AXIS("Twist right", NULL, AXIS_STICK_X, 1),
    AXIS(NULL, "Slide left", DESKTOP_AXIS_PEDALS, -1),
    AXIS(NULL, "Slide right", DESKTOP_AXIS_PEDALS, 1),
    BUTTON("Fire (trigger)", "Trigger", BUTTON_TRIGGER),
    BUTTON("Missiles (thumb high)", "Thumb high", BUTTON_THUMB_HIGH),
    BUTTON("Lasers (thumb low)", "Thumb low", BUTTON_THUMB_LOW),
    BUTTON("Heavy guns (pinky)", "Pinky", BUTTON_PINKY),
    BUTTON("Reverse", "Brake", BUTTON_THROTTLE),
    ACTION("All stop", "All stop", ACTION_ALL_STOP),
    ACTION("Centre the torso", NULL, ACTION_TORSO_CENTER),
    BUTTON("Target the closest", NULL, 0x37),
    BUTTON("Flush coolant", NULL, BUTTON_FLUSH),
    ACTION("Step a valve", NULL, ACTION_VALVE),
    ACTION("Next loop", NULL, ACTION_NEXT_LOOP),
    BUTTON("Valves even", NULL, 0x28),
    BUTTON("Override shutdown", NULL, BUTTON_OVERRIDE),
    BUTTON("Thermal sight", NULL, 0x12),
    BUTTON("Crouch", "Horn", 0x13),
    BUTTON("Searchlight", NULL, 0x14),
    BUTTON("Control mode", NULL, 0x18),
    BUTTON(NULL, "Lift cut", 0x28),
    BUTTON(NULL, "Sideslip", 0x2A),
    ACTION(NULL, "Next preset", ACTION_NEXT_PRESET),
    ACTION(NULL, "Previous preset", ACTION_PREVIOUS_PRESET),
    ACTION(NULL, "Control mode", ACTION_NEXT_MODE),
    BUTTON(NULL, "Edit the preset", 0x36),
    ACTION("Next weapon", "Next system", ACTION_NEXT_WEAPON),
    ACTION("Regroup it", NULL, ACTION_CONFIGURE_WEAPON),
    ACTION("Its next generator", NULL, ACTION_NEXT_GENERATOR),
    BUTTON("Radar in", "Map in", 0x10),
    BUTTON("Radar out", "Map out", 0x11),
    BUTTON("Eject", "Eject", BUTTON_PANIC),
    ACTION(NULL, "Restart a trial", ACTION_RESTART),
    ACTION("Chase view", "Chase view", ACTION_VIEW_TOGGLE),
    ACTION("Look behind", "Look behind", ACTION_LOOK_BEHIND),
    ACTION("Canopy", "Canopy", ACTION_CANOPY),
    ACTION("Full view", "Full view", ACTION_FULL_VIEW),
    ACTION("Mouse aim", "Mouse aim", ACTION_MOUSE_AIM),
    ACTION("Free the pointer", "Free the pointer", ACTION_FREE_POINTER),
    BUTTON("Talk", "Talk", BUTTON_TALK),
    BUTTON("Intercom channel", "Intercom channel", BUTTON_CHANNEL),
    BUTTON("Intercom page", "Intercom page", BUTTON_STATION),
    BUTTON("Mute the speaker", "Mute the speaker", BUTTON_MUTE),
    ACTION("Centre the head", "Centre the head", ACTION_CENTER_HEAD),
    AXIS("Pedals left", NULL, DESKTOP_AXIS_PEDALS, -1),
    AXIS("Pedals right", NULL, DESKTOP_AXIS_PEDALS, 1),
    AXIS("Left pedal alone", "Left pedal alone", AXIS_LEFT_PEDAL, 1),
    AXIS("Right pedal alone", "Right pedal alone", AXIS_RIGHT_PEDAL, 1),
    BUTTON("Glance up", "Glance up", BUTTON_HAT_UP),
    BUTTON("Glance behind", "Glance behind", BUTTON_HAT_DOWN),
    BUTTON("Glance left", "Glance left", BUTTON_HAT_LEFT),
    BUTTON("Glance right", "Glance right", BUTTON_HAT_RIGHT),
    ACTION("Pause", "Pause", ACTION_PAUSE),
};
const int FUNCTION_COUNT = COUNT_OF(FUNCTIONS);

static bool is_stick(Device device, int code) {
    return device == DEVICE_PAD && code >= PAD_LEFT_STICK_X;
}

bool function_has(const Function *function, const Binding *binding) {
    BindingKind kind = binding->kind >= BIND_DEFLECT ? BIND_ANALOG : binding->kind;
    if (kind != function->kind || binding->target != function->target)
        return false;
    if (binding->kind == BIND_ANALOG) // A trigger goes only one way.
        return binding->device == DEVICE_JOYSTICK ||
               (binding->device == DEVICE_PAD &&
                (is_stick(binding->device, binding->code) || function->sign > 0));
    return kind != BIND_ANALOG || binding->amount * (float)function->sign > 0;
}

bool function_takes(const Function *function, Control control) {
    if (control.device == DEVICE_MOUSE)
        return function->kind == BIND_SOURCE;
    if (control.device == DEVICE_KEYBOARD)
        return key_name(control.code) != NULL;
    return function->kind == BIND_ANALOG || !is_stick(control.device, control.code);
}

// A throttle or a toe brake uses its whole travel, and a stick its centre.
static Binding follow_joystick_axis(const Function *function, Binding binding, int sign) {
    bool is_lever = binding.target < AXIS_STICK_X;
    if (function->kind != BIND_ANALOG) {
        binding.code = JOY_HALF_AXIS + 2 * (binding.code - JOY_AXIS) + (sign < 0);
        return binding;
    }
    binding.is_inverted = sign != function->sign;
    binding.dead_zone = is_lever ? 0.02f : 0.05f;
    return binding;
}

Binding function_binding(const Function *function, GameId game, Control control) {
    Binding binding = {.game = (int)game,
                       .device = control.device,
                       .joystick = control.joystick ? control.joystick : "",
                       .code = control.code,
                       .kind = function->kind,
                       .target = function->target,
                       .curve = 1};
    if (control.device == DEVICE_JOYSTICK && joy_is_axis(control.code))
        return follow_joystick_axis(function, binding, control.sign);
    if (function->kind != BIND_ANALOG)
        return binding;
    bool is_throttle = binding.target == AXIS_THROTTLE;
    bool is_trigger = control.device == DEVICE_PAD &&
                      (control.code == PAD_LEFT_TRIGGER || control.code == PAD_RIGHT_TRIGGER);
    if (is_stick(control.device, control.code)) {
        binding.is_inverted = control.sign != function->sign;
        binding.dead_zone = is_throttle ? 0.35f : 0.15f;
        binding.amount = is_throttle ? 1.2f : 0;
        binding.curve = is_throttle ? 1 : 1.8f;
    } else if (is_trigger && is_throttle && function->sign > 0) {
        binding.dead_zone = 0.05f;
    } else {
        binding.kind = is_throttle ? BIND_RATE : BIND_DEFLECT;
        binding.amount = (float)function->sign * (is_throttle ? 1.5f : 1);
        binding.ease_s = is_throttle ? 0 : 0.3f;
    }
    return binding;
}
