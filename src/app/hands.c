#include "app/hands.h"

#include <assert.h>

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
    binder_release_device(&hands->binder, DEVICE_PAD);
}

static void move_pad_axis(Hands *hands, const SDL_ControllerAxisEvent *event) {
    static const PadControl CONTROLS[] = {PAD_LEFT_STICK_X,  PAD_LEFT_STICK_Y, PAD_RIGHT_STICK_X,
                                          PAD_RIGHT_STICK_Y, PAD_LEFT_TRIGGER, PAD_RIGHT_TRIGGER};
    if (event->axis >= COUNT_OF(CONTROLS))
        return;
    PadControl control = CONTROLS[event->axis];
    float value = real_max((float)event->value / SDL_JOYSTICK_AXIS_MAX, -1);
    bool counts_down = control == PAD_LEFT_STICK_Y || control == PAD_RIGHT_STICK_Y;
    binder_control(&hands->binder, DEVICE_PAD, (int)control, counts_down ? -value : value);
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
static void click(Hands *hands, const SDL_MouseButtonEvent *event) {
    bool is_down = event->state == SDL_PRESSED;
    if (event->button <= SDL_BUTTON_X2 && (hands->binder.is_toggled[ACTION_MOUSE_AIM] || !is_down))
        binder_control(&hands->binder, DEVICE_MOUSE, event->button - SDL_BUTTON_LEFT,
                       (float)is_down);
    if (event->button == SDL_BUTTON_LEFT)
        hold_panel_button(hands, is_down ? hands->hovered : NONE);
}

static void roll_wheel(Hands *hands, int notches) {
    if (notches == 0 || !hands->binder.is_toggled[ACTION_MOUSE_AIM])
        return;
    MouseControl way = notches > 0 ? MOUSE_WHEEL_UP : MOUSE_WHEEL_DOWN;
    binder_control(&hands->binder, DEVICE_MOUSE, (int)way, 1);
    binder_control(&hands->binder, DEVICE_MOUSE, (int)way, 0);
}

void hands_let_go(Hands *hands) {
    binder_release_device(&hands->binder, DEVICE_KEYBOARD);
    binder_release_device(&hands->binder, DEVICE_MOUSE);
    hold_panel_button(hands, NONE);
}

void hands_event(Hands *hands, const SDL_Event *event, const Layout *layout, float density) {
    Binder *binder = &hands->binder;
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat && (int)event->key.keysym.scancode < KEY_EITHER_CTRL)
            binder_control(binder, DEVICE_KEYBOARD, (int)event->key.keysym.scancode,
                           (float)(event->type == SDL_KEYDOWN));
        break;
    case SDL_MOUSEMOTION:
        binder_move_mouse(binder, (float)event->motion.xrel, (float)-event->motion.yrel);
        point_at(hands, layout, density, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        point_at(hands, layout, density, event->button.x, event->button.y);
        click(hands, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        roll_wheel(hands, event->wheel.y);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button <= PAD_RIGHT)
            binder_control(binder, DEVICE_PAD, event->cbutton.button,
                           (float)(event->cbutton.state == SDL_PRESSED));
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_pad_axis(hands, &event->caxis);
        break;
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
}
