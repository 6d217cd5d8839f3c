// controls/rebind.h: changing a CONTROLS.MAP's text. Comments and all other lines stay as they
// are, even those that cannot be read.
#pragma once

#include "controls/functions.h"

// In this game the function loses its controls on that kind of device, and gets this one, which
// loses what it did.
Bytes rebind(Bytes text, GameId game, const Function *function, Control control, Arena *arena);

// Rewrites the line that joins the same two axes in the same section.
Bytes rebind_tune(Bytes text, const Binding *binding, Arena *arena);

Bytes rebind_ignore(Bytes text, const char *device, bool is_ignored, Arena *arena);

// A joystick gets these lines, each in its game's section, in place of all that it had.
Bytes rebind_device(Bytes text, const char *device, const Bindings *lines, Arena *arena);
