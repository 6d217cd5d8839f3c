#include "app/devices/user_input.h"

#include <assert.h>
#include <string.h>

#include "os/os.h"

static_assert((int)PAD_RIGHT == (int)SDL_CONTROLLER_BUTTON_DPAD_RIGHT &&
                  (int)PAD_START == (int)SDL_CONTROLLER_BUTTON_START,
              "pad buttons are numbered as in SDL");
static_assert((int)KEY_LEFT_CTRL == (int)SDL_SCANCODE_LCTRL && (int)KEY_UP == (int)SDL_SCANCODE_UP,
              "SDL's scancodes are USB's");

#define FINGER_REACH 20.0f // In the window's units.

void user_input_open(UserInput *input, Bindings bindings) {
    *input = (UserInput){.hovered = NONE, .clicked = NONE, .mouse_scale = {1, 1}};
    binder_init(&input->binder, bindings);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        log_line("podbay: pads will not work: %s", SDL_GetError());
}

void user_input_close(UserInput *input) {
    for (int i = 0; i < MAX_JOYSTICKS; i++)
        sdl_joystick_close(&input->handles[i], &input->devices.joysticks.items[i]);
}

// While idle, only letting go counts, and where the sticks are.
ControlChange user_input_set_control(UserInput *input, Device device, int code, float value) {
    ControlChange change = {.device = device,
                            .code = code,
                            .before = input->devices.controls[device][code],
                            .value = value};
    input->devices.controls[device][code] = value;
    if (device != DEVICE_MOUSE && fabsf(value) > 0.5f)
        input->devices.last_device = device;
    bool is_heeded = device != DEVICE_MOUSE || binder_mouse_aims(&input->binder);
    if ((!input->is_idle && is_heeded) || value == 0 ||
        (device == DEVICE_PAD && code >= PAD_LEFT_STICK_X))
        binder_control(&input->binder, device, code, value);
    return change;
}

void user_input_release_device(UserInput *input, Device device) {
    memset(input->devices.controls[device], 0, sizeof input->devices.controls[device]);
    binder_release_device(&input->binder, device);
}

// The press that closed a menu is no shot.
void user_input_set_idle(UserInput *input, bool is_idle) {
    FOR_EACH(Joystick, it, input->devices.joysticks.items, MAX_JOYSTICKS)
        if (input->is_idle && !is_idle && joystick_works_menus(it, os_clock_s()))
            it->values[JOY_CHOOSE] = it->values[JOY_BACK] = 0;
    input->is_idle = is_idle;
    user_input_catch_up(input);
}

void user_input_rebind(UserInput *input, Bindings bindings) {
    Binder *binder = &input->binder;
    for (int device = 0; device < DEVICE_COUNT; device++)
        binder_release_device(binder, (Device)device);
    memset(binder->progress, 0, sizeof binder->progress);
    memset(binder->is_active, 0, sizeof binder->is_active);
    binder->bindings = bindings;
    user_input_catch_up(input);
}

void user_input_start_afresh(UserInput *input, Bindings bindings) {
    Binder old = input->binder;
    binder_init(&input->binder, bindings);
    memcpy(input->binder.is_toggled, old.is_toggled, sizeof old.is_toggled);
    input->clicked = NONE;
    memset(input->is_panel_down, 0, sizeof input->is_panel_down);
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        binder_place_axis(&input->binder, axis, input->board_axes[axis]);
    user_input_catch_up(input);
}

void user_input_panel_event(UserInput *input, PanelKind panel, InputEvent event) {
    if (event.source == BUTTON_TALK)
        input->is_board_talking = event.is_down;
    if (event.source >= BUTTON_COUNT) {
        binder_hold(&input->binder, event.source, !input->is_idle);
        binder_hold(&input->binder, event.source, false);
    } else if (event.is_down ? !input->is_idle : input->is_panel_down[panel][event.source]) {
        input->is_panel_down[panel][event.source] = event.is_down;
        binder_hold(&input->binder, event.source, event.is_down);
    }
}

// A throttle that stands still leaves the lever to the keys.
void user_input_board_axes(UserInput *input, const float axes[AXIS_COUNT]) {
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        if (axes[axis] != input->board_axes[axis])
            binder_place_axis(&input->binder, axis, input->board_axes[axis] = axes[axis]);
}

bool user_input_holds_talk(const UserInput *input) {
    FOR_EACH(const Binding, it, input->binder.bindings.items, input->binder.bindings.count) {
        bool is_menus = input->is_idle && it->device == DEVICE_PAD && it->code >= PAD_UP &&
                        it->code <= PAD_RIGHT;
        if (it->kind == BIND_SOURCE && it->target == BUTTON_TALK && !it->is_switch && !is_menus &&
            device_state_value(&input->devices, it) > 0.5f)
            return true;
    }
    return input->is_board_talking;
}

bool user_input_binds(const UserInput *input, Device device, int first, int last) {
    FOR_EACH(const Binding, it, input->binder.bindings.items, input->binder.bindings.count)
        if (it->device == device && it->code >= first && it->code <= last)
            return true;
    return false;
}

static void hold_panel_button(UserInput *input, int button) {
    if (input->clicked != NONE)
        binder_push(&input->binder, input->clicked, false);
    input->clicked = button;
    if (button != NONE)
        binder_push(&input->binder, button, true);
}

// A finger is far wider than a panel's button on a phone, so it takes the nearest.
static void point_at(UserInput *input, const Layout *layout, float density, Uint32 mouse, int x,
                     int y) {
    int reach = mouse == SDL_TOUCH_MOUSEID ? (int)(FINGER_REACH * density) : 0;
    input->hovered = binder_mouse_aims(&input->binder)
                         ? NONE
                         : layout_button_near(layout, (int)((float)x * density),
                                              (int)((float)y * density), reach);
}

// While the mouse aims its buttons follow their bindings. Otherwise the left one works the panel.
static ControlChange click(UserInput *input, const SDL_MouseButtonEvent *event) {
    bool is_down = event->state == SDL_PRESSED;
    if (event->button == SDL_BUTTON_LEFT)
        hold_panel_button(input, is_down && !input->is_idle ? input->hovered : NONE);
    return event->button <= SDL_BUTTON_X2
               ? user_input_set_control(input, DEVICE_MOUSE, event->button - SDL_BUTTON_LEFT,
                                        (float)is_down)
               : NO_CHANGE;
}

static ControlChange roll_wheel(UserInput *input, int notches) {
    if (notches == 0)
        return NO_CHANGE;
    int way = notches > 0 ? MOUSE_WHEEL_UP : MOUSE_WHEEL_DOWN;
    ControlChange change = user_input_set_control(input, DEVICE_MOUSE, way, 1);
    user_input_set_control(input, DEVICE_MOUSE, way, 0);
    return change;
}

void user_input_let_go(UserInput *input) {
    user_input_release_device(input, DEVICE_KEYBOARD);
    user_input_release_device(input, DEVICE_MOUSE);
    hold_panel_button(input, NONE);
}

ControlChange user_input_event(UserInput *input, const SDL_Event *event, const Layout *layout,
                               float density) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat && (int)event->key.keysym.scancode < KEY_EITHER_CTRL)
            return user_input_set_control(input, DEVICE_KEYBOARD, (int)event->key.keysym.scancode,
                                          (float)(event->type == SDL_KEYDOWN));
        break;
    case SDL_MOUSEMOTION:
        if (!input->is_idle)
            binder_move_mouse(&input->binder, (float)event->motion.xrel * input->mouse_scale[0],
                              (float)-event->motion.yrel * input->mouse_scale[1]);
        point_at(input, layout, density, event->motion.which, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        point_at(input, layout, density, event->button.which, event->button.x, event->button.y);
        return click(input, &event->button);
    case SDL_MOUSEWHEEL:
        return roll_wheel(input, event->wheel.y);
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            user_input_let_go(input);
        if (event->window.event == SDL_WINDOWEVENT_LEAVE)
            input->hovered = NONE;
        break;
    default:
        return user_input_device_event(input, event);
    }
    return NO_CHANGE;
}
