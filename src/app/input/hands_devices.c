// The hands on pads and joysticks.
#include "app/input/hands.h"

static const Touch NO_TOUCH = {.code = NONE};

// While idle the buttons are a menu's, and the binder hears only of those that are let go.
static void tell_binder(Hands *hands) {
    Binder *binder = &hands->binder;
    for (int i = 0; i < binder->bindings.count; i++) {
        const Binding *binding = &binder->bindings.items[i];
        if (binding->device != DEVICE_JOYSTICK)
            continue;
        float value = hands_value(hands, binding);
        if (isnan(value) || (hands->is_idle && binding->is_switch))
            binder_release_joystick(binder, i);
        else if (!hands->is_idle || binding->kind == BIND_ANALOG || value <= 0)
            binder_joystick(binder, i, value);
    }
}

void hands_catch_up(Hands *hands) {
    for (int code = PAD_LEFT_TRIGGER; code < PAD_COUNT; code++)
        hands_set_control(hands, DEVICE_PAD, code, hands->controls[DEVICE_PAD][code]);
    FOR_EACH(Joystick, it, hands->joysticks.items, MAX_JOYSTICKS) {
        bool was_heeded = it->is_pad && !it->is_ignored;
        joystick_classify(it, &hands->binder.bindings);
        if (was_heeded && (!it->is_pad || it->is_ignored))
            hands_release_device(hands, DEVICE_PAD);
    }
    tell_binder(hands);
}

static Touch move_pad_axis(Hands *hands, const SDL_ControllerAxisEvent *event) {
    static const PadControl CONTROLS[] = {PAD_LEFT_STICK_X,  PAD_LEFT_STICK_Y, PAD_RIGHT_STICK_X,
                                          PAD_RIGHT_STICK_Y, PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER};
    if (event->axis >= COUNT_OF(CONTROLS))
        return NO_TOUCH;
    PadControl control = CONTROLS[event->axis];
    float value = real_max((float)event->value / SDL_JOYSTICK_AXIS_MAX, -1);
    bool counts_down = control == PAD_LEFT_STICK_Y || control == PAD_RIGHT_STICK_Y;
    return hands_set_control(hands, DEVICE_PAD, (int)control, counts_down ? -value : value);
}

// Where it begins chords, Back does its own work only if it is let go without one.
static Touch work_back(Hands *hands, bool is_down) {
    float *held = &hands->controls[DEVICE_PAD][PAD_BACK];
    if (hands->is_idle || !hands_binds(hands, DEVICE_PAD, PAD_FIRST_CHORD, PAD_LEFT_TRIGGER - 1)) {
        hands->has_used_chord = true; // A menu's Back is not the flight's too.
        return hands_set_control(hands, DEVICE_PAD, PAD_BACK, (float)is_down);
    }
    if (is_down) {
        *held = 1;
        hands->has_used_chord = false;
        return NO_TOUCH;
    }
    if (!hands->has_used_chord)
        hands_set_control(hands, DEVICE_PAD, PAD_BACK, 1);
    return hands_set_control(hands, DEVICE_PAD, PAD_BACK, 0);
}

static Touch work_pad(Hands *hands, const SDL_Event *event) {
    if (event->type == SDL_CONTROLLERAXISMOTION)
        return move_pad_axis(hands, &event->caxis);
    const float *held = hands->controls[DEVICE_PAD];
    int code = event->cbutton.button;
    bool is_down = event->cbutton.state == SDL_PRESSED;
    if (code > PAD_RIGHT)
        return NO_TOUCH;
    if (code == PAD_BACK)
        return work_back(hands, is_down);
    int chord = pad_chord_of(code);
    bool is_chord = chord != NONE &&
                    (is_down ? held[PAD_BACK] > 0 &&
                                   (hands->is_idle || hands_binds(hands, DEVICE_PAD, chord, chord))
                             : held[chord] > 0);
    hands->has_used_chord |= is_chord;
    return hands_set_control(hands, DEVICE_PAD, is_chord ? chord : code, (float)is_down);
}

// Of a hat's changes it gives a press if there is one.
static Touch work_joystick(Joystick *joystick, const SDL_Event *event) {
    Joystick before = *joystick;
    Touch touch = NO_TOUCH;
    if (event->type == SDL_JOYAXISMOTION && event->jaxis.axis <= JOY_MAX_AXIS)
        joystick->has_moved[event->jaxis.axis] = true;
    if (event->type == SDL_JOYHATMOTION)
        joystick_set_hat(joystick, event->jhat.hat, event->jhat.value);
    else if (event->type != SDL_JOYAXISMOTION)
        joystick->values[1 + event->jbutton.button] = (float)(event->jbutton.state == SDL_PRESSED);
    else if (event->jaxis.axis <= JOY_MAX_AXIS)
        joystick->values[JOY_AXIS + event->jaxis.axis] =
            real_max((float)event->jaxis.value / SDL_JOYSTICK_AXIS_MAX, -1);
    for (int code = 0; code < JOY_CODES; code++) {
        float value = joystick->values[code];
        if (!isnan(value) && value != before.values[code] && touch.value <= 0)
            touch = (Touch){DEVICE_JOYSTICK, code, before.values[code], value, joystick};
    }
    return touch;
}

void hands_poll(Hands *hands) {
    bool has_changed = false;
    FOR_EACH(Joystick, it, hands->joysticks.items, MAX_JOYSTICKS) {
        bool was_off_center = it->rests_off_center;
        has_changed |= joystick_correct(it);
        hands->have_devices_changed |= it->rests_off_center != was_off_center;
    }
    if (has_changed)
        hands_catch_up(hands);
}

static void unplug(Hands *hands, Joystick *device) {
    bool is_in_use = device->is_pad ? hands->last_device == DEVICE_PAD
                                    : joystick_name_in(device, &hands->binder.bindings) != NULL;
    hands->has_lost_device |= is_in_use && !device->is_ignored;
    hands->have_devices_changed = true;
    if (device->is_pad)
        hands_release_device(hands, DEVICE_PAD);
    joystick_close(device);
}

Touch hands_device_event(Hands *hands, const SDL_Event *event) {
    bool is_pads = event->type >= SDL_CONTROLLERAXISMOTION && event->type <= SDL_CONTROLLERBUTTONUP;
    bool is_joysticks = event->type >= SDL_JOYAXISMOTION && event->type <= SDL_JOYDEVICEREMOVED &&
                        event->type != SDL_JOYBALLMOTION;
    if (event->type == SDL_JOYDEVICEADDED) {
        joysticks_add(&hands->joysticks, event->jdevice.which);
        hands->have_devices_changed = true;
        hands_catch_up(hands);
        return NO_TOUCH;
    }
    Joystick *device =
        is_pads || is_joysticks ? joysticks_find(&hands->joysticks, event->jdevice.which) : NULL;
    if (!device)
        return NO_TOUCH;
    if (is_pads)
        return device->is_pad && !device->is_ignored ? work_pad(hands, event) : NO_TOUCH;
    Touch touch = NO_TOUCH;
    if (event->type == SDL_JOYDEVICEREMOVED)
        unplug(hands, device);
    else
        touch = work_joystick(device, event);
    tell_binder(hands);
    return device->is_pad || device->is_ignored ? NO_TOUCH : touch;
}
