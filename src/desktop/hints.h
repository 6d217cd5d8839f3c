// desktop/hints.h: words for what a control does, and for the keys that work it.
#pragma once

#include "controls/bindings.h"
#include "view/view.h"

enum { HINT_SIZE = 160 };

// What a button, or a vehicle action, does just now. Empty if it does nothing.
void hint_function(const View *view, int source, char out[HINT_SIZE]);

// The same at more length, with what the button works in this vehicle.
void hint_tooltip(const View *view, int button, char out[HINT_SIZE]);

// What a binding does just now.
void hint_binding(const View *view, const Binding *binding, char out[HINT_SIZE]);

// Something that bindings can work: BIND_SOURCE and a button, BIND_ACTION and an action, or
// BIND_ANALOG and a desktop axis, however it is moved.
typedef struct {
    BindingKind kind;
    int target;
} HintTarget;

// The names of up to `most` of a device's controls for a target, between spaces.
void hint_controls(const Bindings *bindings, Device device, HintTarget target, int most,
                   char out[HINT_SIZE]);

typedef struct {
    char keys[HINT_SIZE], words[HINT_SIZE];
} Hint;

enum { MOST_HINTS = 14 };

// The main controls just now, with their keys. Gives their number.
int hint_list(const View *view, const Bindings *bindings, Device device, Hint out[MOST_HINTS]);

// How the vehicle flies or walks in a control mode.
const char *hint_mode_words(GameId game, int mode);
