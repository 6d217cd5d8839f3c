// app/rebind.h: the functions that the controls page offers, and changing a CONTROLS.MAP's text so
// that one of them is on another control. Comments and all other lines stay as they are.
#pragma once

#include "controls/bindings.h"

typedef struct {
    const char *labels[GAME_COUNT]; // NULL in a game that has no use for it.
    BindingKind kind;               // BIND_ANALOG is one direction of a desk axis, however moved.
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
} Control;

// A stick cannot work a button, the mouse works only buttons, and a key needs a name.
bool function_takes(const Function *function, Control control);

// In this game the function loses its controls on that device, and gets this one, which loses
// what it did. `text` must parse.
Bytes rebind(Bytes text, GameId game, const Function *function, Control control, Arena *arena);
