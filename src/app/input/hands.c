#include "app/input/hands.h"

#include <assert.h>
#include <string.h>

static_assert((int)PAD_RIGHT == (int)SDL_CONTROLLER_BUTTON_DPAD_RIGHT &&
                  (int)PAD_START == (int)SDL_CONTROLLER_BUTTON_START,
              "pad buttons are numbered as in SDL");
static_assert((int)KEY_LEFT_CTRL == (int)SDL_SCANCODE_LCTRL, "SDL's scancodes are USB's");

void hands_open(Hands *hands, Bindings bindings) {
    *hands = (Hands){.hovered = NONE, .clicked = NONE, .mouse_scale = {1, 1}};
    binder_init(&hands->binder, bindings);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        log_line("podbay: pads will not work: %s", SDL_GetError());
}

void hands_close(Hands *hands) {
    for (int i = 0; i < MAX_JOYSTICKS; i++)
        joystick_close(&hands->joysticks.items[i]);
}

// While idle, only letting go counts, and where the sticks are.
Touch hands_set_control(Hands *hands, Device device, int code, float value) {
    Touch touch = {device, code, hands->controls[device][code], value, NULL};
    hands->controls[device][code] = value;
    if (device != DEVICE_MOUSE && fabsf(value) > 0.5f)
        hands->last_device = device;
    bool is_heeded = device != DEVICE_MOUSE || hands->binder.is_toggled[ACTION_MOUSE_AIM];
    if ((!hands->is_idle && is_heeded) || value == 0 ||
        (device == DEVICE_PAD && code >= PAD_LEFT_STICK_X))
        binder_control(&hands->binder, device, code, value);
    return touch;
}

void hands_release_device(Hands *hands, Device device) {
    memset(hands->controls[device], 0, sizeof hands->controls[device]);
    binder_release_device(&hands->binder, device);
}

// The press that closed a menu is no shot.
void hands_set_idle(Hands *hands, bool is_idle) {
    FOR_EACH(Joystick, it, hands->joysticks.items, MAX_JOYSTICKS)
        if (hands->is_idle && !is_idle && joystick_works_menus(it))
            it->values[JOY_CHOOSE] = it->values[JOY_BACK] = 0;
    hands->is_idle = is_idle;
    hands_catch_up(hands);
}

void hands_rebind(Hands *hands, Bindings bindings) {
    Binder *binder = &hands->binder;
    for (int device = 0; device < DEVICE_COUNT; device++)
        binder_release_device(binder, (Device)device);
    memset(binder->progress, 0, sizeof binder->progress);
    memset(binder->is_active, 0, sizeof binder->is_active);
    binder->bindings = bindings;
    hands_catch_up(hands);
}

void hands_start_afresh(Hands *hands, Bindings bindings) {
    Binder old = hands->binder;
    binder_init(&hands->binder, bindings);
    memcpy(hands->binder.is_toggled, old.is_toggled, sizeof old.is_toggled);
    hands->clicked = NONE;
    memset(hands->is_board_down, 0, sizeof hands->is_board_down);
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        binder_place_axis(&hands->binder, axis, hands->board_axes[axis]);
    hands_catch_up(hands);
}

void hands_board_event(Hands *hands, InputEvent event) {
    if (event.source >= BUTTON_COUNT) {
        binder_hold(&hands->binder, event.source, !hands->is_idle);
        binder_hold(&hands->binder, event.source, false);
    } else if (event.is_down ? !hands->is_idle : hands->is_board_down[event.source]) {
        hands->is_board_down[event.source] = event.is_down;
        binder_hold(&hands->binder, event.source, event.is_down);
    }
}

// A throttle that stands still leaves the lever to the keys.
void hands_board_axes(Hands *hands, const float axes[AXIS_COUNT]) {
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        if (axes[axis] != hands->board_axes[axis])
            binder_place_axis(&hands->binder, axis, hands->board_axes[axis] = axes[axis]);
}

bool hands_binds(const Hands *hands, Device device, int first, int last) {
    FOR_EACH(const Binding, it, hands->binder.bindings.items, hands->binder.bindings.count)
        if (it->device == device && it->code >= first && it->code <= last)
            return true;
    return false;
}

float hands_value(const Hands *hands, const Binding *binding) {
    if (binding->device == DEVICE_JOYSTICK) {
        const Joystick *joystick = joysticks_for(&hands->joysticks, binding);
        if (!joystick ||
            (binding->kind == BIND_ANALOG &&
             !joystick_trusts(joystick, binding->code - JOY_AXIS, binding_is_lever(binding))))
            return NAN;
        return joystick_value(joystick, binding->code);
    }
    const float *controls = hands->controls[binding->device];
    return binding->device == DEVICE_KEYBOARD && binding->code >= KEY_EITHER_CTRL
               ? real_max(controls[KEY_LEFT_CTRL + binding->code % 4],
                          controls[KEY_RIGHT_CTRL + binding->code % 4])
               : controls[binding->code];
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
               ? hands_set_control(hands, DEVICE_MOUSE, event->button - SDL_BUTTON_LEFT,
                                   (float)is_down)
               : (Touch){.code = NONE};
}

static Touch roll_wheel(Hands *hands, int notches) {
    if (notches == 0)
        return (Touch){.code = NONE};
    int way = notches > 0 ? MOUSE_WHEEL_UP : MOUSE_WHEEL_DOWN;
    Touch touch = hands_set_control(hands, DEVICE_MOUSE, way, 1);
    hands_set_control(hands, DEVICE_MOUSE, way, 0);
    return touch;
}

void hands_let_go(Hands *hands) {
    hands_release_device(hands, DEVICE_KEYBOARD);
    hands_release_device(hands, DEVICE_MOUSE);
    hold_panel_button(hands, NONE);
}

Touch hands_event(Hands *hands, const SDL_Event *event, const Layout *layout, float density) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat && (int)event->key.keysym.scancode < KEY_EITHER_CTRL)
            return hands_set_control(hands, DEVICE_KEYBOARD, (int)event->key.keysym.scancode,
                                     (float)(event->type == SDL_KEYDOWN));
        break;
    case SDL_MOUSEMOTION:
        if (!hands->is_idle)
            binder_move_mouse(&hands->binder, (float)event->motion.xrel * hands->mouse_scale[0],
                              (float)-event->motion.yrel * hands->mouse_scale[1]);
        point_at(hands, layout, density, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        point_at(hands, layout, density, event->button.x, event->button.y);
        return click(hands, &event->button);
    case SDL_MOUSEWHEEL:
        return roll_wheel(hands, event->wheel.y);
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            hands_let_go(hands);
        if (event->window.event == SDL_WINDOWEVENT_LEAVE)
            hands->hovered = NONE;
        break;
    default:
        return hands_device_event(hands, event);
    }
    return (Touch){.code = NONE};
}
