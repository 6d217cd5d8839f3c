// desktop/labels.h: what to call a control on the screen.
//
// A binding names a key by its place on a US keyboard. Its label is what the player's own keyboard
// has in that place.
#pragma once

#include "controls/bindings.h"

typedef struct {
    char text[32];
} Label;

// Tells what the player's keyboard types at a key's place: a Unicode character, or 0. Until one is
// given, labels are those of a US keyboard.
typedef int32_t KeyboardLayout(int code);
void labels_use_layout(KeyboardLayout *layout);

Label label_of_key(int code);
Label label_of(const Binding *binding);
