// controls/devices.h: the names of a desktop's keys, pad controls and mouse controls.
#pragma once

#include "base/names.h"

typedef enum { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_MOUSE, DEVICE_JOYSTICK, DEVICE_COUNT } Device;

// Only a joystick has a code this high.
enum { CONTROL_CODE_COUNT = 256 };

// A key's code is its USB usage number, which names its place on a US keyboard.
enum {
    KEY_A = 4,
    KEY_C = 6,
    KEY_D = 7,
    KEY_E = 8,
    KEY_F = 9,
    KEY_H = 11,
    KEY_Q = 20,
    KEY_R = 21,
    KEY_S = 22,
    KEY_W = 26,
    KEY_Z = 29,
    KEY_ENTER = 40,
    KEY_ESCAPE = 41,
    KEY_BACKSPACE = 42,
    KEY_TAB = 43,
    KEY_SPACE = 44,
    KEY_MINUS = 45,
    KEY_EQUALS = 46,
    KEY_COMMA = 54,
    KEY_PERIOD = 55,
    KEY_SLASH = 56,
    KEY_F1 = 58,
    KEY_F11 = 68,
    KEY_F12 = 69,
    KEY_HOME = 74,
    KEY_PAGE_UP = 75,
    KEY_DELETE = 76,
    KEY_END = 77,
    KEY_PAGE_DOWN = 78,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_NUMPAD_ENTER = 88,
    KEY_ISO_LESS = 100,
    KEY_LEFT_CTRL = 224,   // Then Shift and Alt.
    KEY_RIGHT_CTRL = 228,  // The same.
    KEY_EITHER_CTRL = 240, // The same, for a binding that takes the key on either side.
};

// In any letter case. A key that types a character also goes by that character.
bool key_from_name(const char *name, int *code, Error *error);
const char *key_name(int code);

// The character that an unbound key types, or 0.
char key_character(int code);

// The code for "this key on either side", or NONE.
int key_either_side(int code);

// Up is positive on the sticks. The triggers go from 0 to 1, and can be used as buttons.
typedef enum {
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_THUMB,
    PAD_RIGHT_THUMB,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_FIRST_CHORD, // While Back is held: A to Y, Start to the D-pad, and the triggers.
    PAD_LEFT_TRIGGER = PAD_FIRST_CHORD + 15,
    PAD_RIGHT_TRIGGER,
    PAD_LEFT_STICK_X,
    PAD_LEFT_STICK_Y,
    PAD_RIGHT_STICK_X,
    PAD_RIGHT_STICK_Y,
    PAD_COUNT,
} PadControl;
extern const char *const PAD_NAMES[PAD_COUNT];

// What a button is while Back is held, or NONE.
int pad_chord_of(int code);

typedef enum {
    MOUSE_LEFT,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_X1,
    MOUSE_X2,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN,
    MOUSE_X,
    MOUSE_Y,
    MOUSE_COUNT,
} MouseControl;
extern const char *const MOUSE_NAMES[MOUSE_COUNT];

// A joystick's buttons count from 1. Its hats' four directions follow, then its axes, and then each
// axis as two buttons: far in the positive direction, and far in the negative.
enum {
    JOY_MAX_BUTTON = 256, // As many as SDL can tell of.
    JOY_MAX_AXIS = 32,
    JOY_HAT = JOY_MAX_BUTTON + 1,
    JOY_AXIS = JOY_HAT + 16,
    JOY_HALF_AXIS = JOY_AXIS + JOY_MAX_AXIS + 1,
};

static inline bool joy_is_axis(int code) {
    return code >= JOY_AXIS && code < JOY_HALF_AXIS;
}

extern const char *const JOY_HAT_NAMES[16];
