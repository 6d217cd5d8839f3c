#include "controls/binder.h"

#include <string.h>

#define MOUSE_DEG_PER_COUNT 0.06f
#define MOUSE_MAX_LEAD_DEG 360.0f
#define SPRING_PER_S 6.0f

void binder_init(Binder *binder, Bindings bindings) {
    memset(binder, 0, sizeof *binder);
    binder->bindings = bindings;
}

void binder_hold(Binder *binder, int source, bool is_down) {
    uint8_t *holders = &binder->holders[source];
    *holders = (uint8_t)int_clamp(*holders + (is_down ? 1 : -1), 0, UINT8_MAX);
    is_down = *holders > 0;
    // A flood loses presses but never releases: there is always room to let go of everything.
    bool has_room = binder->queue_count < BINDER_QUEUE_SIZE - SOURCE_HELD_COUNT;
    if (is_down == binder->is_sent[source] || (is_down && !has_room))
        return;
    binder->is_sent[source] = is_down;
    if (is_down || source < SOURCE_HELD_COUNT)
        binder->queue[binder->queue_count++] =
            (InputEvent){.source = (uint8_t)source, .is_down = is_down};
}

void binder_push(Binder *binder, int button, bool is_down) {
    if (binder->is_pushed[button] != is_down)
        binder_hold(binder, button, is_down);
    binder->is_pushed[button] = is_down;
}

static void hold_action(Binder *binder, Action action, bool is_down) {
    if (action < VEHICLE_ACTION_COUNT) {
        binder_hold(binder, SOURCE_ACTION + (int)action, is_down);
        return;
    }
    uint8_t *holders = &binder->action_holders[action];
    *holders = (uint8_t)int_clamp(*holders + (is_down ? 1 : -1), 0, UINT8_MAX);
    if (!is_down)
        return;
    binder->action_was_pressed[action] = true;
    if (action == ACTION_ALL_STOP)
        binder->lever = 0;
    binder->is_toggled[action] = !binder->is_toggled[action];
}

static void use_unbound_key(Binder *binder, int code, bool is_down) {
    static const struct {
        int code;
        Action action;
    } WINDOW_KEYS[] = {{KEY_ESCAPE, ACTION_PAUSE},  {KEY_TAB, ACTION_FULL_VIEW},
                       {KEY_F1, ACTION_HELP},       {KEY_F12, ACTION_SCREENSHOT},
                       {KEY_ENTER, ACTION_RESTART}, {KEY_END, ACTION_CENTER_HEAD}};
    for (int i = 0; i < COUNT_OF(WINDOW_KEYS); i++)
        if (WINDOW_KEYS[i].code == code)
            hold_action(binder, WINDOW_KEYS[i].action, is_down);
    if (key_character(code))
        binder_hold(binder, SOURCE_KEY + key_character(code), is_down);
}

static void hold_target(Binder *binder, const Binding *binding, bool is_down) {
    if (binding->kind == BIND_SOURCE)
        binder_hold(binder, binding->target, is_down);
    else if (binding->kind == BIND_ACTION)
        hold_action(binder, (Action)binding->target, is_down);
}

// Gives whether it has gone down or up. The gap keeps an axis that is a button from chattering.
static bool has_flipped(Binder *binder, int index, float value) {
    bool is_down = value > (binder->is_active[index] ? 0.3f : 0.5f);
    if (is_down == binder->is_active[index] || binder->bindings.items[index].kind == BIND_ANALOG)
        return false;
    binder->is_active[index] = is_down;
    if (is_down)
        binder->progress[index] = 0;
    return true;
}

// Gives whether anything is bound to the control.
static bool update_control(Binder *binder, Device device, int code, float value) {
    binder->controls[device][code] = value;
    bool is_bound = false;
    for (int i = 0; i < binder->bindings.count; i++) {
        const Binding *binding = &binder->bindings.items[i];
        if (binding->device != device || binding->code != code)
            continue;
        is_bound = true;
        if (has_flipped(binder, i, value))
            hold_target(binder, binding, binder->is_active[i]);
    }
    return is_bound;
}

// Where a switch is first found is no throw. A button that is found down holds a pod's button, but
// sets off no action.
void binder_joystick(Binder *binder, int binding, float value) {
    const Binding *it = &binder->bindings.items[binding];
    bool is_first = !binder->has_joystick[binding];
    binder->has_joystick[binding] = true;
    binder->joystick_values[binding] = value;
    if (!has_flipped(binder, binding, value) ||
        (is_first && (it->is_switch || it->kind == BIND_ACTION)))
        return;
    hold_target(binder, it, it->is_switch || binder->is_active[binding]);
    if (it->is_switch)
        hold_target(binder, it, false);
}

void binder_release_joystick(Binder *binder, int binding) {
    const Binding *it = &binder->bindings.items[binding];
    if (has_flipped(binder, binding, 0) && !it->is_switch)
        hold_target(binder, it, false);
    if (binder->has_joystick[binding] && it->target == AXIS_THROTTLE && it->kind == BIND_ANALOG &&
        it->amount == 0)
        binder->lever = 0;
    binder->has_joystick[binding] = false;
    binder->progress[binding] = 0;
}

void binder_control(Binder *binder, Device device, int code, float value) {
    if (code < 0 || code >= CONTROL_CODE_COUNT || binder->controls[device][code] == value)
        return;
    bool is_bound = update_control(binder, device, code, value);
    if (device != DEVICE_KEYBOARD)
        return;
    int either = key_either_side(code);
    if (either != NONE) {
        const float *keys = binder->controls[device];
        update_control(binder, device, either,
                       real_max(keys[KEY_LEFT_CTRL + code % 4], keys[KEY_RIGHT_CTRL + code % 4]));
    }
    if (!is_bound)
        use_unbound_key(binder, code, value > 0);
}

void binder_move_mouse(Binder *binder, float x, float y) {
    if (!binder_mouse_aims(binder))
        return;
    float counts[] = {x, y};
    for (int i = 0; i < 2; i++)
        binder->mouse_deg[i] = real_clamp(binder->mouse_deg[i] + counts[i] * MOUSE_DEG_PER_COUNT,
                                          -MOUSE_MAX_LEAD_DEG, MOUSE_MAX_LEAD_DEG);
}

void binder_release_device(Binder *binder, Device device) {
    for (int i = 0; device == DEVICE_JOYSTICK && i < binder->bindings.count; i++)
        if (binder->bindings.items[i].device == device)
            binder_release_joystick(binder, i);
    for (int code = 0; code < CONTROL_CODE_COUNT; code++)
        binder_control(binder, device, code, 0);
}

void binder_place_axis(Binder *binder, Axis axis, float value) {
    if (axis == AXIS_THROTTLE) {
        binder->lever = value;
        binder->lever_was_moving = false;
    } else {
        binder->placed[axis] = value;
    }
}

void binder_remember(const Binder *binder, BinderMemory *out) {
    for (int code = 0; code < COUNT_OF(out->keys); code++)
        out->keys[code] = binder->controls[DEVICE_KEYBOARD][code] > 0;
    for (int button = 0; button < BUTTON_COUNT; button++)
        out->pushed[button] = binder->is_pushed[button];
    memcpy(out->progress, binder->progress, sizeof out->progress);
    out->lever = binder->lever;
    out->lever_was_moving = binder->lever_was_moving;
    memcpy(out->sprung, binder->sprung, sizeof out->sprung);
    memcpy(out->placed, binder->placed, sizeof out->placed);
}

void binder_recall(Binder *binder, const BinderMemory *memory) {
    for (int code = 0; code < COUNT_OF(memory->keys); code++)
        binder_control(binder, DEVICE_KEYBOARD, code, (float)memory->keys[code]);
    for (int button = 0; button < BUTTON_COUNT; button++)
        binder_push(binder, button, memory->pushed[button]);
    binder->queue_count = 0;
    memcpy(binder->progress, memory->progress, sizeof binder->progress);
    binder->lever = memory->lever;
    binder->lever_was_moving = memory->lever_was_moving;
    memcpy(binder->sprung, memory->sprung, sizeof binder->sprung);
    memcpy(binder->placed, memory->placed, sizeof binder->placed);
}

// How much stick the mouse's bindings make of a full deflection, one way or the other.
static float mouse_gain(const Binder *binder, int way) {
    FOR_EACH(const Binding, it, binder->bindings.items, binder->bindings.count)
        if (it->device == DEVICE_MOUSE && it->code == MOUSE_X + way &&
            it->target == AXIS_STICK_X + way)
            return (it->amount != 0 ? it->amount : 1) * (it->is_inverted ? -1.0f : 1.0f);
    return 0;
}

// The stick sets a rate, so the mouse's travel is paid out as deflection over the next ticks. What
// would lie beyond a stop is dropped, or moving back would do nothing for a while.
static void pay_out_mouse(Binder *binder, const BinderVehicle *vehicle) {
    for (int i = 0; i < 2; i++) {
        float gain = mouse_gain(binder, i);
        float *owed_deg = &binder->mouse_deg[i];
        if (gain != 0)
            *owed_deg =
                real_clamp(*owed_deg * gain, -vehicle->room_deg[i][0], vehicle->room_deg[i][1]) /
                gain;
        float full_tick_deg = real_max(vehicle->full_rate_deg_s[i], 10) * TICK_S;
        float most = 1 / real_max(fabsf(gain), 1);
        float deflection = real_clamp(0.5f * *owed_deg / full_tick_deg, -most, most);
        if (fabsf(deflection) * AXIS_FULL < 1)
            deflection = 0;
        *owed_deg -= deflection * full_tick_deg;
        binder->controls[DEVICE_MOUSE][MOUSE_X + i] = deflection;
    }
}

float binding_shape(const Binding *binding, float raw) {
    raw = binding->is_inverted ? -raw : raw;
    if (binding_is_lever(binding))
        raw = (raw + 1) / 2;
    float size = real_fraction(fabsf(raw), binding->dead_zone, 1);
    if (size > 0 && size < 1 && binding->curve != 1)
        size = real_exp(binding->curve * real_log(size));
    return raw < 0 ? -size : size;
}

static float analog_value(const Binder *binder, int index) {
    const Binding *binding = &binder->bindings.items[index];
    if (binding->device != DEVICE_JOYSTICK)
        return binding_shape(binding, binder->controls[binding->device][binding->code]);
    return binder->has_joystick[index] ? binding_shape(binding, binder->joystick_values[index]) : 0;
}

// What all the bindings ask of each desktop axis in this tick.
typedef struct {
    float deflection[DESKTOP_AXIS_COUNT];
    float rate[DESKTOP_AXIS_COUNT];
} AxisDemand;

static void pull_analog(Binder *binder, int index, AxisDemand *demand) {
    const Binding *binding = &binder->bindings.items[index];
    float value = analog_value(binder, index);
    bool is_mouse = binding->device == DEVICE_MOUSE;
    if (is_mouse && binding->amount != 0) // Its rate is its sensitivity.
        value *= binding->amount;
    if (binding->target == AXIS_THROTTLE && is_mouse)
        demand->rate[AXIS_THROTTLE] += value;
    else if (binding->amount != 0 && !is_mouse)
        demand->rate[binding->target] += value * binding->amount;
    else if (binding->target != AXIS_THROTTLE)
        demand->deflection[binding->target] += value;
    else if (value != binder->progress[index]) // At rest, it leaves the lever to the keys.
        binder->lever = value;
    binder->progress[index] = value;
}

static AxisDemand gather_pull(Binder *binder) {
    AxisDemand demand = {0};
    for (int i = 0; i < binder->bindings.count; i++) {
        const Binding *binding = &binder->bindings.items[i];
        if (binding->kind == BIND_ANALOG) {
            pull_analog(binder, i, &demand);
        } else if (binding->kind == BIND_RATE && binder->is_active[i]) {
            demand.rate[binding->target] += binding->amount;
        } else if (binding->kind == BIND_DEFLECT && binder->is_active[i]) {
            binder->progress[i] += TICK_S;
            float built = binding->ease_s > 0 ? binder->progress[i] / binding->ease_s : 1;
            float deflection = binding->amount * real_min(built, 1);
            if (binding->target == AXIS_THROTTLE)
                binder->lever = deflection;
            else
                demand.deflection[binding->target] += deflection;
        }
    }
    return demand;
}

static void move_lever(Binder *binder, const BinderVehicle *vehicle, float rate) {
    float lever = real_clamp(binder->lever + rate * TICK_S, 0, 1);
    bool came_to_rest = binder->lever_was_moving && rate == 0;
    if (came_to_rest && lever > vehicle->gap_low && lever < vehicle->gap_high)
        lever = lever - vehicle->gap_low < vehicle->gap_high - lever ? vehicle->gap_low
                                                                     : vehicle->gap_high;
    binder->lever = lever;
    binder->lever_was_moving = rate != 0;
}

static void drain_queue(Binder *binder, PilotInput *out) {
    int count = int_min(binder->queue_count, INPUT_MAX_EVENTS);
    memcpy(out->events, binder->queue, (size_t)count * sizeof *out->events);
    out->event_count = (uint8_t)count;
    binder->queue_count -= count;
    memmove(binder->queue, binder->queue + count,
            (size_t)binder->queue_count * sizeof *out->events);
}

void binder_tick(Binder *binder, const BinderVehicle *vehicle, PilotInput *out) {
    pay_out_mouse(binder, vehicle);
    AxisDemand demand = gather_pull(binder);
    move_lever(binder, vehicle, demand.rate[AXIS_THROTTLE]);

    float *axes = demand.deflection;
    axes[AXIS_THROTTLE] = binder->lever;
    for (int axis = AXIS_THROTTLE + 1; axis < DESKTOP_AXIS_COUNT; axis++) {
        float *sprung = &binder->sprung[axis];
        *sprung = demand.rate[axis] != 0 ? real_clamp(*sprung + demand.rate[axis] * TICK_S, -1, 1)
                                         : real_approach(*sprung, 0, SPRING_PER_S * TICK_S);
        axes[axis] += *sprung;
    }
    axes[vehicle->stick_steers ? AXIS_STICK_X : DESKTOP_AXIS_PEDALS] += axes[DESKTOP_AXIS_TURN];
    axes[AXIS_LEFT_PEDAL] += real_max(-axes[DESKTOP_AXIS_PEDALS], 0);
    axes[AXIS_RIGHT_PEDAL] += real_max(axes[DESKTOP_AXIS_PEDALS], 0);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        input_set_axis(out, (Axis)axis, axes[axis] + binder->placed[axis]);
    drain_queue(binder, out);
}

void binder_forget_taps(Binder *binder) {
    int changes[SOURCE_COUNT] = {0};
    int kept = 0;
    FOR_EACH(const InputEvent, event, binder->queue, binder->queue_count)
        changes[event->source]++;
    for (int i = 0; i < binder->queue_count; i++) {
        InputEvent event = binder->queue[i];
        if (event.source < SOURCE_HELD_COUNT && changes[event.source] % 2 == 1)
            binder->queue[kept++] = event; // The first is the change that stands in the end.
        changes[event.source] = 0;
    }
    binder->queue_count = kept;
}

bool binder_take_action(Binder *binder, Action action) {
    bool was_pressed = binder->action_was_pressed[action];
    binder->action_was_pressed[action] = false;
    return was_pressed;
}

bool binder_holds_action(const Binder *binder, Action action) {
    return binder->action_holders[action] > 0;
}

bool binder_mouse_aims(const Binder *binder) {
    return binder->is_toggled[ACTION_MOUSE_AIM] &&
           !binder_holds_action(binder, ACTION_FREE_POINTER);
}
