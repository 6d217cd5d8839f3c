// Turns keys, a pad and the mouse into a menu's presses.
#include "app/menu/menu.h"

#define FIRST_REPEAT_S 0.4

static MenuMove key_move(int code) {
    switch (code) {
    case SDL_SCANCODE_UP:
    case SDL_SCANCODE_W:
        return MOVE_UP;
    case SDL_SCANCODE_DOWN:
    case SDL_SCANCODE_S:
    case SDL_SCANCODE_TAB:
        return MOVE_DOWN;
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_A:
        return MOVE_LEFT;
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_D:
        return MOVE_RIGHT;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
    case SDL_SCANCODE_SPACE:
        return MOVE_CHOOSE;
    case SDL_SCANCODE_ESCAPE:
        return MOVE_BACK;
    default:
        return code == SDL_SCANCODE_DELETE || code == SDL_SCANCODE_BACKSPACE ? MOVE_CLEAR
                                                                             : MOVE_NONE;
    }
}

static MenuMove joystick_move(Touch touch) {
    static const MenuMove HAT[] = {MOVE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT};
    if (touch.code >= JOY_HAT && touch.code < JOY_HAT + COUNT_OF(HAT))
        return HAT[touch.code - JOY_HAT];
    if (touch.code > JOY_BACK || !joystick_works_menus(touch.joystick))
        return MOVE_NONE;
    return touch.code == JOY_CHOOSE ? MOVE_CHOOSE : MOVE_BACK;
}

static MenuMove move_of(Touch touch, bool is_negative) {
    static const MenuMove PAD[PAD_COUNT] = {
        [PAD_UP] = MOVE_UP,       [PAD_DOWN] = MOVE_DOWN, [PAD_LEFT] = MOVE_LEFT,
        [PAD_RIGHT] = MOVE_RIGHT, [PAD_A] = MOVE_CHOOSE,  [PAD_START] = MOVE_CHOOSE,
        [PAD_B] = MOVE_BACK,      [PAD_X] = MOVE_CLEAR};
    if (touch.device == DEVICE_KEYBOARD)
        return key_move(touch.code);
    if (touch.device == DEVICE_JOYSTICK)
        return joystick_move(touch);
    if (touch.device == DEVICE_MOUSE && touch.code >= MOUSE_WHEEL_UP)
        return touch.code == MOUSE_WHEEL_UP ? MOVE_UP : MOVE_DOWN;
    if (touch.device == DEVICE_MOUSE)
        return touch.code == MOUSE_RIGHT ? MOVE_BACK : MOVE_NONE;
    if (touch.code == PAD_LEFT_STICK_X)
        return is_negative ? MOVE_LEFT : MOVE_RIGHT;
    if (touch.code == PAD_LEFT_STICK_Y)
        return is_negative ? MOVE_DOWN : MOVE_UP;
    return PAD[touch.code];
}

static void push(Menu *menu, MenuMove move) {
    if (menu->queue_count < MENU_QUEUE)
        menu->queue[menu->queue_count++] = (MenuPress){move, menu->pointer};
}

void menu_feed(Menu *menu, Touch touch) {
    if (touch.code == NONE)
        return;
    MenuMove before = fabsf(touch.before) > 0.5f ? move_of(touch, touch.before < 0) : MOVE_NONE;
    MenuMove now = fabsf(touch.value) > 0.5f ? move_of(touch, touch.value < 0) : MOVE_NONE;
    if (now == before)
        return;
    if (before == menu->held)
        menu->held = MOVE_NONE;
    if (now == MOVE_NONE)
        return;
    push(menu, now);
    menu->held = now <= MOVE_RIGHT && touch.device != DEVICE_MOUSE ? now : MOVE_NONE;
    menu->repeat_s = menu->read_s + FIRST_REPEAT_S;
}

void menu_point(Menu *menu, Point pointer, bool clicks) {
    menu->has_pointed |= pointer.x != menu->pointer.x || pointer.y != menu->pointer.y;
    menu->pointer = pointer;
    if (clicks)
        push(menu, MOVE_CLICK);
}
