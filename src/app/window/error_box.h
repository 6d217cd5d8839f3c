// app/window/error_box.h: why the game could not start, for a user who has no terminal.
#pragma once

#include "base/error.h"

// Opens a window of its own, and waits until it is dismissed.
void error_box_show(const Error *error);
