// controls/functions.h: the functions that the controls page offers, and what can work each.
#pragma once

#include "controls/bindings.h"

typedef struct {
    const char *labels[GAME_COUNT]; // NULL in a game that has no use for it.
    BindingKind kind; // BIND_ANALOG is one direction of a desktop axis, however moved.
    int target;
    int sign;
} Function;

extern const Function FUNCTIONS[];
extern const int FUNCTION_COUNT;

bool function_has(const Function *function, const Binding *binding);

// A key, a button, or an axis in one direction. With a code of NONE, it is no control.
typedef struct {
    Device device;
    int code, sign;
    const char *joystick;
} Control;

// A pad's stick cannot work a button, the mouse works only buttons, and a key needs a name.
bool function_takes(const Function *function, Control control);

// The binding that puts a function on a control.
Binding function_binding(const Function *function, GameId game, Control control);
