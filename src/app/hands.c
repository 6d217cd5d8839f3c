#include "app/hands.h"

#include <assert.h>
#include <string.h>

static_assert((int)PAD_RIGHT == (int)SDL_CONTROLLER_BUTTON_DPAD_RIGHT &&
                  (int)PAD_START == (int)SDL_CONTROLLER_BUTTON_START,
              "pad buttons are numbered as in SDL");
static_assert((int)KEY_LEFT_CTRL == (int)SDL_SCANCODE_LCTRL, "SDL's scancodes are USB's");

void hands_open(Hands *hands, Bindings bindings) {
    *hands = (Hands){.hovered = NONE, .clicked = NONE};
    binder_init(&hands->binder, bindings);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        log_line("podbay: pads will not work: %s", SDL_GetError());
}

void hands_close(Hands *hands) {
    for (int i = 0; i < MAX_PADS; i++)
        if (hands->pads[i])
            SDL_GameControllerClose(hands->pads[i]);
}

// While idle, only letting go counts, and where the sticks are.
static Touch set_control(Hands *hands, Device device, int code, float value) {
    Touch touch = {device, code, hands->controls[device][code], value};
    hands->controls[device][code] = value;
    if (device != DEVICE_MOUSE && fabsf(value) > 0.5f)
        hands->last_device = device;
    bool is_heeded = device != DEVICE_MOUSE || hands->binder.is_toggled[ACTION_MOUSE_AIM];
    if ((!hands->is_idle && is_heeded) || value == 0 ||
        (device == DEVICE_PAD && code >= PAD_LEFT_STICK_X))
        binder_control(&hands->binder, device, code, value);
    return touch;
}

static void release_device(Hands *hands, Device device) {
    memset(hands->controls[device], 0, sizeof hands->controls[device]);
    binder_release_device(&hands->binder, device);
}

static void catch_up_with_axes(Hands *hands) {
    for (int code = PAD_LEFT_TRIGGER; code < PAD_COUNT; code++)
        set_control(hands, DEVICE_PAD, code, hands->controls[DEVICE_PAD][code]);
}

void hands_set_idle(Hands *hands, bool is_idle) {
    hands->is_idle = is_idle;
    catch_up_with_axes(hands);
}

void hands_rebind(Hands *hands, Bindings bindings) {
    Binder *binder = &hands->binder;
    for (int device = 0; device < DEVICE_COUNT; device++)
        binder_release_device(binder, (Device)device);
    memset(binder->progress, 0, sizeof binder->progress);
    binder->bindings = bindings;
    catch_up_with_axes(hands);
}

void hands_start_afresh(Hands *hands, Bindings bindings) {
    Binder old = hands->binder;
    binder_init(&hands->binder, bindings);
    memcpy(hands->binder.is_toggled, old.is_toggled, sizeof old.is_toggled);
    hands->clicked = NONE;
    catch_up_with_axes(hands);
}

static void add_pad(Hands *hands, int device_index) {
    if (SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device_index)))
        return;
    for (int i = 0; i < MAX_PADS; i++) {
        if (!hands->pads[i]) {
            hands->pads[i] = SDL_GameControllerOpen(device_index);
            return;
        }
    }
}

static void remove_pad(Hands *hands, SDL_JoystickID id) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    for (int i = 0; pad && i < MAX_PADS; i++) {
        if (hands->pads[i] == pad) {
            SDL_GameControllerClose(pad);
            hands->pads[i] = NULL;
        }
    }
    release_device(hands, DEVICE_PAD);
}

static Touch move_pad_axis(Hands *hands, const SDL_ControllerAxisEvent *event) {
    static const PadControl CONTROLS[] = {PAD_LEFT_STICK_X,  PAD_LEFT_STICK_Y, PAD_RIGHT_STICK_X,
                                          PAD_RIGHT_STICK_Y, PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER};
    if (event->axis >= COUNT_OF(CONTROLS))
        return (Touch){.code = NONE};
    PadControl control = CONTROLS[event->axis];
    float value = real_max((float)event->value / SDL_JOYSTICK_AXIS_MAX, -1);
    bool counts_down = control == PAD_LEFT_STICK_Y || control == PAD_RIGHT_STICK_Y;
    return set_control(hands, DEVICE_PAD, (int)control, counts_down ? -value : value);
}

static void hold_panel_button(Hands *hands, int button) {
    if (hands->clicked != NONE)
        binder_push(&hands->binder, hands->clicked, false);
    hands->clicked = button;
    if (button != NONE)
        binder_push(&hands->binder, button, true);
}

static void point_at(Hands *hands, const Layout *layout, float density, int x, int y) {
    hands->hovered =
        hands->binder.is_toggled[ACTION_MOUSE_AIM]
            ? NONE
            : layout_button_at(layout, (int)((float)x * density), (int)((float)y * density));
}

// While the mouse aims its buttons follow their bindings. Otherwise the left one works the panel.
static Touch click(Hands *hands, const SDL_MouseButtonEvent *event) {
    bool is_down = event->state == SDL_PRESSED;
    if (event->button == SDL_BUTTON_LEFT)
        hold_panel_button(hands, is_down && !hands->is_idle ? hands->hovered : NONE);
    return event->button <= SDL_BUTTON_X2
               ? set_control(hands, DEVICE_MOUSE, event->button - SDL_BUTTON_LEFT, (float)is_down)
               : (Touch){.code = NONE};
}

static Touch roll_wheel(Hands *hands, int notches) {
    if (notches == 0)
        return (Touch){.code = NONE};
    int way = notches > 0 ? MOUSE_WHEEL_UP : MOUSE_WHEEL_DOWN;
    Touch touch = set_control(hands, DEVICE_MOUSE, way, 1);
    set_control(hands, DEVICE_MOUSE, way, 0);
    return touch;
}

void hands_let_go(Hands *hands) {
    release_device(hands, DEVICE_KEYBOARD);
    release_device(hands, DEVICE_MOUSE);
    hold_panel_button(hands, NONE);
}

Touch hands_event(Hands *hands, const SDL_Event *event, const Layout *layout, float density) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat && (int)event->key.keysym.scancode < KEY_EITHER_CTRL)
            return set_control(hands, DEVICE_KEYBOARD, (int)event->key.keysym.scancode,
                               (float)(event->type == SDL_KEYDOWN));
        break;
    case SDL_MOUSEMOTION:
        if (!hands->is_idle)
            binder_move_mouse(&hands->binder, (float)event->motion.xrel,
                              (float)-event->motion.yrel);
        point_at(hands, layout, density, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        point_at(hands, layout, density, event->button.x, event->button.y);
        return click(hands, &event->button);
    case SDL_MOUSEWHEEL:
        return roll_wheel(hands, event->wheel.y);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button <= PAD_RIGHT)
            return set_control(hands, DEVICE_PAD, event->cbutton.button,
                               (float)(event->cbutton.state == SDL_PRESSED));
        break;
    case SDL_CONTROLLERAXISMOTION:
        return move_pad_axis(hands, &event->caxis);
    case SDL_CONTROLLERDEVICEADDED:
        add_pad(hands, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        remove_pad(hands, event->cdevice.which);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            hands_let_go(hands);
        if (event->window.event == SDL_WINDOWEVENT_LEAVE)
            hands->hovered = NONE;
        break;
    default:
        break;
    }
    return (Touch){.code = NONE};
}
