// app/input/labels.h: what to call a control on the screen.
//
// A binding names a key by its place on a US keyboard. Its label is what the player's own keyboard
// has in that place.
#pragma once

#include "controls/bindings.h"

typedef struct {
    char text[32];
} Label;

Label label_of_key(int code);
Label label_of(const Binding *binding);
