#include "controls/stick_plan.h"

#include "controls/rebind.h"

#define OFF_CENTER 0.15f

static const struct {
    BindingKind kind;
    int target;
} TARGETS[STICK_ROLES][GAME_COUNT] = {
    [STICK_ACROSS] = {{BIND_ANALOG, AXIS_STICK_X}, {BIND_ANALOG, DESKTOP_AXIS_TURN}},
    [STICK_BACK] = {{BIND_ANALOG, AXIS_STICK_Y}, {BIND_ANALOG, AXIS_STICK_Y}},
    [STICK_THROTTLE] = {{BIND_ANALOG, AXIS_THROTTLE}, {BIND_ANALOG, AXIS_THROTTLE}},
    [STICK_RUDDER] = {{BIND_ANALOG, DESKTOP_AXIS_TURN}, {BIND_ANALOG, DESKTOP_AXIS_PEDALS}},
    [STICK_RIGHT_PEDAL] = {{BIND_ANALOG, AXIS_RIGHT_PEDAL}, {BIND_ANALOG, AXIS_RIGHT_PEDAL}},
    [STICK_LEFT_PEDAL] = {{BIND_ANALOG, AXIS_LEFT_PEDAL}, {BIND_ANALOG, AXIS_LEFT_PEDAL}},
    [STICK_TRIGGER] = {{BIND_SOURCE, BUTTON_TRIGGER}, {BIND_SOURCE, BUTTON_TRIGGER}},
    [STICK_THUMB_HIGH] = {{BIND_SOURCE, BUTTON_THUMB_HIGH}, {BIND_SOURCE, BUTTON_THUMB_HIGH}},
    [STICK_THUMB_LOW] = {{BIND_SOURCE, BUTTON_THUMB_LOW}, {BIND_SOURCE, BUTTON_THUMB_LOW}},
    [STICK_PINKY] = {{BIND_SOURCE, BUTTON_PINKY}, {BIND_SOURCE, BUTTON_PINKY}},
    [STICK_REVERSE] = {{BIND_SOURCE, BUTTON_THROTTLE}, {BIND_SOURCE, BUTTON_THROTTLE}},
    [STICK_TARGET] = {{BIND_SOURCE, 0x37}, {BIND_ACTION, ACTION_NEXT_PRESET}},
};

StickPlan stick_plan_empty(bool has_hat) {
    StickPlan plan = {.has_hat = has_hat};
    for (int role = 0; role < STICK_ROLES; role++) {
        plan.codes[role] = NONE;
        plan.signs[role] = 1;
    }
    return plan;
}

// Makers differ in the order of the twist and the throttle, but only the twist centres itself. A
// throttle counts down as it opens.
StickPlan stick_plan_guess(const float rests[4], int axes, int buttons, bool has_hat) {
    StickPlan plan = stick_plan_empty(has_hat);
    plan.codes[STICK_ACROSS] = JOY_AXIS;
    plan.codes[STICK_BACK] = JOY_AXIS + 1;
    int throttle = axes == 3 || fabsf(rests[2]) > OFF_CENTER ? 2 : 3;
    int twist = 5 - throttle;
    if (throttle < axes)
        plan.codes[STICK_THROTTLE] = JOY_AXIS + throttle;
    plan.signs[STICK_THROTTLE] = -1;
    if (twist < axes && fabsf(rests[twist]) <= OFF_CENTER)
        plan.codes[STICK_RUDDER] = JOY_AXIS + twist;
    for (int i = 0; i < buttons && STICK_TRIGGER + i < STICK_ROLES; i++)
        plan.codes[STICK_TRIGGER + i] = 1 + i;
    return plan;
}

Bytes stick_plan_apply(const StickPlan *plan, const char *device, Bytes text, Arena *arena) {
    static const int GLANCES[] = {BUTTON_HAT_UP, BUTTON_HAT_DOWN, BUTTON_HAT_LEFT,
                                  BUTTON_HAT_RIGHT};
    Bindings lines = {0};
    for (GameId game = 0; game < GAME_COUNT; game++) {
        for (int role = 0; role < STICK_ROLES; role++) {
            Function function = {
                .kind = TARGETS[role][game].kind, .target = TARGETS[role][game].target, .sign = 1};
            Control control = {.device = DEVICE_JOYSTICK,
                               .code = plan->codes[role],
                               .sign = plan->signs[role],
                               .joystick = device};
            if (control.code != NONE)
                *ARENA_PUSH(arena, lines.items, lines.count) =
                    function_binding(&function, game, control);
        }
        for (int i = 0; plan->has_hat && i < COUNT_OF(GLANCES); i++)
            *ARENA_PUSH(arena, lines.items, lines.count) = function_binding(
                &(Function){.kind = BIND_SOURCE, .target = GLANCES[i]}, game,
                (Control){
                    .device = DEVICE_JOYSTICK, .code = JOY_HAT + i, .sign = 1, .joystick = device});
    }
    return rebind_device(text, device, &lines, arena);
}
