// The events of pads and joysticks.
#include "app/devices/user_input.h"

#define CHORD_PULL 0.2f // Less than a trigger needs to act as a button.

// While idle the buttons are a menu's, and the binder hears only of those that are let go.
static void tell_binder(UserInput *input) {
    Binder *binder = &input->binder;
    for (int i = 0; i < binder->bindings.count; i++) {
        const Binding *binding = &binder->bindings.items[i];
        if (binding->device != DEVICE_JOYSTICK)
            continue;
        float value = device_state_value(&input->devices, binding);
        if (isnan(value) || (input->is_idle && binding->is_switch))
            binder_release_joystick(binder, i);
        else if (!input->is_idle || binding->kind == BIND_ANALOG || value <= 0)
            binder_joystick(binder, i, value);
    }
}

void user_input_catch_up(UserInput *input) {
    for (int code = PAD_LEFT_TRIGGER; code < PAD_COUNT; code++)
        user_input_set_control(input, DEVICE_PAD, code, input->devices.controls[DEVICE_PAD][code]);
    FOR_EACH(Joystick, it, input->devices.joysticks.items, MAX_JOYSTICKS) {
        bool was_heeded = it->is_pad && !it->is_ignored;
        joystick_classify(it, &input->binder.bindings);
        if (was_heeded && (!it->is_pad || it->is_ignored))
            user_input_release_device(input, DEVICE_PAD);
    }
    tell_binder(input);
}

static bool holds_a_chord(const float *held) {
    for (int code = PAD_FIRST_CHORD; code < PAD_LEFT_TRIGGER; code++)
        if (held[code] > 0)
            return true;
    return false;
}

// A chord lasts from a press with Back held until that control is let go. Meanwhile the other
// buttons are plain, as regrouping needs them to be.
static bool is_chord(const UserInput *input, int chord, bool is_new_press) {
    const float *held = input->devices.controls[DEVICE_PAD];
    return chord != NONE &&
           (is_new_press ? held[PAD_BACK] > 0 && !holds_a_chord(held) &&
                               (input->is_idle || user_input_binds(input, DEVICE_PAD, chord, chord))
                         : held[chord] > 0);
}

static ControlChange move_pad_axis(UserInput *input, const SDL_ControllerAxisEvent *event) {
    static const PadControl CONTROLS[] = {PAD_LEFT_STICK_X,  PAD_LEFT_STICK_Y, PAD_RIGHT_STICK_X,
                                          PAD_RIGHT_STICK_Y, PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER};
    if (event->axis >= COUNT_OF(CONTROLS))
        return NO_CHANGE;
    PadControl control = CONTROLS[event->axis];
    float value = real_max((float)event->value / SDL_JOYSTICK_AXIS_MAX, -1);
    const float *held = input->devices.controls[DEVICE_PAD];
    int chord = pad_chord_of((int)control);
    bool is_pulled = value > CHORD_PULL;
    bool is_new_pull =
        chord != NONE && is_pulled && held[control] <= CHORD_PULL && held[chord] == 0;
    if (is_chord(input, chord, is_new_pull)) {
        input->has_used_chord = true;
        return user_input_set_control(input, DEVICE_PAD, chord, (float)is_pulled);
    }
    bool counts_down = control == PAD_LEFT_STICK_Y || control == PAD_RIGHT_STICK_Y;
    return user_input_set_control(input, DEVICE_PAD, (int)control, counts_down ? -value : value);
}

// Where it begins chords, Back does its own work only if it is let go without one.
static ControlChange work_back(UserInput *input, bool is_down) {
    float *held = &input->devices.controls[DEVICE_PAD][PAD_BACK];
    if (input->is_idle ||
        !user_input_binds(input, DEVICE_PAD, PAD_FIRST_CHORD, PAD_LEFT_TRIGGER - 1)) {
        input->has_used_chord = true; // A menu's Back is not the flight's too.
        return user_input_set_control(input, DEVICE_PAD, PAD_BACK, (float)is_down);
    }
    if (is_down) {
        *held = 1;
        input->has_used_chord = false;
        return NO_CHANGE;
    }
    if (!input->has_used_chord)
        user_input_set_control(input, DEVICE_PAD, PAD_BACK, 1);
    return user_input_set_control(input, DEVICE_PAD, PAD_BACK, 0);
}

static ControlChange work_pad(UserInput *input, const SDL_Event *event) {
    if (event->type == SDL_CONTROLLERAXISMOTION)
        return move_pad_axis(input, &event->caxis);
    int code = event->cbutton.button;
    bool is_down = event->cbutton.state == SDL_PRESSED;
    if (code > PAD_RIGHT)
        return NO_CHANGE;
    if (code == PAD_BACK)
        return work_back(input, is_down);
    int chord = pad_chord_of(code);
    bool has_back = is_chord(input, chord, is_down);
    input->has_used_chord |= has_back;
    return user_input_set_control(input, DEVICE_PAD, has_back ? chord : code, (float)is_down);
}

// Of a hat's changes it gives a press if there is one.
static ControlChange work_joystick(Joystick *joystick, const SDL_Event *event) {
    Joystick before = *joystick;
    ControlChange change = NO_CHANGE;
    if (event->type == SDL_JOYAXISMOTION && event->jaxis.axis <= JOY_MAX_AXIS)
        joystick->has_moved[event->jaxis.axis] = true;
    if (event->type == SDL_JOYHATMOTION)
        sdl_joystick_set_hat(joystick, event->jhat.hat, event->jhat.value);
    else if (event->type != SDL_JOYAXISMOTION)
        joystick->values[1 + event->jbutton.button] = (float)(event->jbutton.state == SDL_PRESSED);
    else if (event->jaxis.axis <= JOY_MAX_AXIS)
        joystick->values[JOY_AXIS + event->jaxis.axis] =
            real_max((float)event->jaxis.value / SDL_JOYSTICK_AXIS_MAX, -1);
    for (int code = 0; code < JOY_CODES; code++) {
        float value = joystick->values[code];
        if (!isnan(value) && value != before.values[code] && change.value <= 0)
            change = (ControlChange){.device = DEVICE_JOYSTICK,
                                     .code = code,
                                     .before = before.values[code],
                                     .value = value,
                                     .joystick = joystick};
    }
    return change;
}

void user_input_poll(UserInput *input) {
    bool has_changed = false;
    for (int i = 0; i < MAX_JOYSTICKS; i++) {
        Joystick *it = &input->devices.joysticks.items[i];
        bool was_off_center = it->rests_off_center;
        has_changed |= sdl_joystick_correct(&input->handles[i], it);
        input->have_devices_changed |= it->rests_off_center != was_off_center;
    }
    if (has_changed)
        user_input_catch_up(input);
}

static void unplug(UserInput *input, Joystick *device) {
    bool is_in_use = device->is_pad ? input->devices.last_device == DEVICE_PAD
                                    : joystick_name_in(device, &input->binder.bindings) != NULL;
    input->has_lost_device |= is_in_use && !device->is_ignored;
    input->have_devices_changed = true;
    if (device->is_pad)
        user_input_release_device(input, DEVICE_PAD);
    sdl_joystick_close(&input->handles[device - input->devices.joysticks.items], device);
}

static Joystick *find_device(UserInput *input, SDL_JoystickID id) {
    Joysticks *all = &input->devices.joysticks;
    const Joystick *found = joysticks_find(all, id);
    return found ? &all->items[found - all->items] : NULL;
}

ControlChange user_input_device_event(UserInput *input, const SDL_Event *event) {
    bool is_pads = event->type >= SDL_CONTROLLERAXISMOTION && event->type <= SDL_CONTROLLERBUTTONUP;
    bool is_joysticks = event->type >= SDL_JOYAXISMOTION && event->type <= SDL_JOYDEVICEREMOVED &&
                        event->type != SDL_JOYBALLMOTION;
    if (event->type == SDL_JOYDEVICEADDED) {
        sdl_joystick_open(input->handles, &input->devices.joysticks, event->jdevice.which);
        input->have_devices_changed = true;
        user_input_catch_up(input);
        return NO_CHANGE;
    }
    Joystick *device = is_pads || is_joysticks ? find_device(input, event->jdevice.which) : NULL;
    if (!device)
        return NO_CHANGE;
    if (is_pads)
        return device->is_pad && !device->is_ignored ? work_pad(input, event) : NO_CHANGE;
    ControlChange change = NO_CHANGE;
    if (event->type == SDL_JOYDEVICEREMOVED)
        unplug(input, device);
    else
        change = work_joystick(device, event);
    tell_binder(input);
    return device->is_pad || device->is_ignored ? NO_CHANGE : change;
}
