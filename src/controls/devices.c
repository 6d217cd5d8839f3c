#include "controls/devices.h"

#include "base/str.h"

// clang-format off
static const char *const KEY_NAMES[CONTROL_CODE_COUNT] = {
    [4] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "Enter", "Escape", "Backspace", "Tab", "Space",
    "Minus", "Plus", "LeftBracket", "RightBracket", "Backslash", "IsoHash",
    "Semicolon", "Apostrophe", "Grave", "Comma", "Period", "Slash", "CapsLock",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp", "Delete", "End", "PageDown",
    "Right", "Left", "Down", "Up",
    "NumLock", "NumPadDivide", "NumPadMultiply", "NumPadMinus", "NumPadPlus", "NumPadEnter",
    "NumPad1", "NumPad2", "NumPad3", "NumPad4", "NumPad5",
    "NumPad6", "NumPad7", "NumPad8", "NumPad9", "NumPad0", "NumPadPeriod",
    "IsoLess", "Menu",
    [103] = "NumPadEquals", "F13", "F14", "F15", "F16", "F17", "F18",
    "F19", "F20", "F21", "F22", "F23", "F24",
    [133] = "NumPadComma",
    [135] = "Ro", "Kana", "Yen", "Henkan", "Muhenkan",
    [KEY_LEFT_CTRL] = "LeftCtrl", "LeftShift", "LeftAlt",
    [KEY_RIGHT_CTRL] = "RightCtrl", "RightShift", "RightAlt",
    [KEY_EITHER_CTRL] = "Ctrl", "Shift", "Alt",
};

// Other spellings, among them those of Windows programs.
static const struct {
    const char *name, *means;
} KEY_ALIASES[] = {
    {"=", "Plus"}, {"Equals", "Plus"}, {"Esc", "Escape"}, {"Return", "Enter"},
    {"Control", "Ctrl"}, {"LeftControl", "LeftCtrl"}, {"RightControl", "RightCtrl"},
    {"Add", "NumPadPlus"}, {"Subtract", "NumPadMinus"}, {"Multiply", "NumPadMultiply"},
    {"Divide", "NumPadDivide"}, {"Decimal", "NumPadPeriod"},
    {"OemPlus", "Plus"}, {"OemMinus", "Minus"}, {"OemComma", "Comma"}, {"OemPeriod", "Period"},
    {"<", "IsoLess"}, {"Less", "IsoLess"}, {"NonUSBackslash", "IsoLess"}, {"Oem102", "IsoLess"},
    {"OemBackslash", "IsoLess"}, {"Apps", "Menu"},
    {"D0", "0"}, {"D1", "1"}, {"D2", "2"}, {"D3", "3"}, {"D4", "4"},
    {"D5", "5"}, {"D6", "6"}, {"D7", "7"}, {"D8", "8"}, {"D9", "9"},
};

const char *const PAD_NAMES[] = {
    "A", "B", "X", "Y", "Back", "Guide", "Start", "LeftThumb", "RightThumb",
    "LeftShoulder", "RightShoulder", "DPadUp", "DPadDown", "DPadLeft", "DPadRight",
    "Back+A", "Back+B", "Back+X", "Back+Y",
    "Back+Start", "Back+LeftThumb", "Back+RightThumb", "Back+LeftShoulder", "Back+RightShoulder",
    "Back+DPadUp", "Back+DPadDown", "Back+DPadLeft", "Back+DPadRight",
    "Back+LeftTrigger", "Back+RightTrigger",
    "LeftTrigger", "RightTrigger", "LeftStickX", "LeftStickY", "RightStickX", "RightStickY",
};

const char *const MOUSE_NAMES[] = {
    "Left", "Middle", "Right", "X1", "X2", "WheelUp", "WheelDown", "x", "y",
};

const char *const JOY_HAT_NAMES[] = {
    "Hat1Up", "Hat1Down", "Hat1Left", "Hat1Right", "Hat2Up", "Hat2Down", "Hat2Left", "Hat2Right",
    "Hat3Up", "Hat3Down", "Hat3Left", "Hat3Right", "Hat4Up", "Hat4Down", "Hat4Left", "Hat4Right",
};
// clang-format on

bool key_from_name(const char *name, int *code, Error *error) {
    int alias = names_find(NAMES_OF(KEY_ALIASES), name);
    if (alias != NONE)
        name = KEY_ALIASES[alias].means;
    for (int key = 0; name[0] && !name[1] && key < CONTROL_CODE_COUNT; key++) {
        if (key_character(key) == str_lower(name[0])) {
            *code = key;
            return true;
        }
    }
    return names_choose(NAMES(KEY_NAMES), "key", name, code, error);
}

const char *key_name(int code) {
    return KEY_NAMES[code];
}

char key_character(int code) {
    static const char MAIN[] = "abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0 -+[]\\\0;'`,./";
    static const char NUMPAD[] = "/*-+\0"
                                 "1234567890.";
    if (code >= 4 && code < 4 + COUNT_OF(MAIN))
        return MAIN[code - 4];
    if (code >= 84 && code < 84 + COUNT_OF(NUMPAD))
        return NUMPAD[code - 84];
    return '\0';
}

int key_either_side(int code) {
    bool has_twin = code >= KEY_LEFT_CTRL && code < KEY_RIGHT_CTRL + 3 && code % 4 < 3;
    return has_twin ? KEY_EITHER_CTRL + code % 4 : NONE;
}

int pad_chord_of(int code) {
    if (code >= PAD_A && code <= PAD_Y)
        return PAD_FIRST_CHORD + code - PAD_A;
    if (code == PAD_LEFT_TRIGGER || code == PAD_RIGHT_TRIGGER)
        return code - 2;
    return code >= PAD_START && code <= PAD_RIGHT ? PAD_FIRST_CHORD + 4 + code - PAD_START : NONE;
}
