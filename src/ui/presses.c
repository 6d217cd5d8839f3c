#include "ui/presses.h"

#include <string.h>

#define FIRST_REPEAT_S 0.4
#define REPEAT_S 0.09
#define PRESSED 0.5f // Of a stick's travel.

static MenuMove key_move(int code) {
    switch (code) {
    case KEY_UP:
    case KEY_W:
        return MOVE_UP;
    case KEY_DOWN:
    case KEY_S:
    case KEY_TAB:
        return MOVE_DOWN;
    case KEY_LEFT:
    case KEY_A:
        return MOVE_LEFT;
    case KEY_RIGHT:
    case KEY_D:
        return MOVE_RIGHT;
    case KEY_ENTER:
    case KEY_NUMPAD_ENTER:
    case KEY_SPACE:
        return MOVE_CHOOSE;
    case KEY_ESCAPE:
        return MOVE_BACK;
    case KEY_DELETE:
    case KEY_BACKSPACE:
        return MOVE_CLEAR;
    default:
        return MOVE_NONE;
    }
}

static MenuMove joystick_move(ControlChange change, double now_s) {
    static const MenuMove HAT[] = {MOVE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT};
    if (change.code >= JOY_HAT && change.code < JOY_HAT + COUNT_OF(HAT))
        return HAT[change.code - JOY_HAT];
    if (change.code > JOY_BACK || !joystick_works_menus(change.joystick, now_s))
        return MOVE_NONE;
    return change.code == JOY_CHOOSE ? MOVE_CHOOSE : MOVE_BACK;
}

static MenuMove move_of(ControlChange change, double now_s, bool is_negative) {
    static const MenuMove PAD[PAD_COUNT] = {
        [PAD_UP] = MOVE_UP,       [PAD_DOWN] = MOVE_DOWN, [PAD_LEFT] = MOVE_LEFT,
        [PAD_RIGHT] = MOVE_RIGHT, [PAD_A] = MOVE_CHOOSE,  [PAD_START] = MOVE_CHOOSE,
        [PAD_B] = MOVE_BACK,      [PAD_X] = MOVE_CLEAR};
    if (change.device == DEVICE_KEYBOARD)
        return key_move(change.code);
    if (change.device == DEVICE_JOYSTICK)
        return joystick_move(change, now_s);
    if (change.device == DEVICE_MOUSE && change.code >= MOUSE_WHEEL_UP)
        return change.code == MOUSE_WHEEL_UP ? MOVE_UP : MOVE_DOWN;
    if (change.device == DEVICE_MOUSE)
        return change.code == MOUSE_RIGHT ? MOVE_BACK : MOVE_NONE;
    if (change.code == PAD_LEFT_STICK_X)
        return is_negative ? MOVE_LEFT : MOVE_RIGHT;
    if (change.code == PAD_LEFT_STICK_Y)
        return is_negative ? MOVE_DOWN : MOVE_UP;
    return PAD[change.code];
}

void presses_add(Presses *presses, MenuMove move) {
    if (presses->count < MOST_PRESSES)
        presses->queue[presses->count++] = (MenuPress){.move = move, .pointer = presses->pointer};
}

static MenuMove move_at(ControlChange change, float value, double now_s) {
    return fabsf(value) > PRESSED ? move_of(change, now_s, value < 0) : MOVE_NONE;
}

static bool is_direction(MenuMove move) {
    return move == MOVE_UP || move == MOVE_DOWN || move == MOVE_LEFT || move == MOVE_RIGHT;
}

void presses_feed(Presses *presses, ControlChange change, double now_s) {
    if (change.code == NONE)
        return;
    MenuMove before = move_at(change, change.before, now_s);
    MenuMove now = move_at(change, change.value, now_s);
    if (now == before)
        return;
    if (before == presses->held)
        presses->held = MOVE_NONE;
    if (now == MOVE_NONE)
        return;
    presses_add(presses, now);
    presses->held = is_direction(now) && change.device != DEVICE_MOUSE ? now : MOVE_NONE;
    presses->repeat_s = now_s + FIRST_REPEAT_S;
}

void presses_point(Presses *presses, Point pointer) {
    presses->has_pointer_moved |=
        pointer.x != presses->pointer.x || pointer.y != presses->pointer.y;
    presses->pointer = pointer;
}

MenuPress presses_take(Presses *presses, double read_s) {
    MenuPress press = {.pointer = presses->pointer, .has_moved = presses->has_pointer_moved};
    presses->has_pointer_moved = false;
    if (presses->count > 0) {
        press = presses->queue[0];
        memmove(presses->queue, presses->queue + 1, (size_t)--presses->count * sizeof press);
    } else if (presses->held && read_s >= presses->repeat_s) {
        presses->repeat_s = read_s + REPEAT_S;
        press.move = presses->held;
    }
    return press;
}
