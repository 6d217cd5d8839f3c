// ui/pages/controls.h: what ui.c must know of the controls page.
#pragma once

#include <stdbool.h>

// Whether it is waiting for the control that is to work a function.
bool controls_page_is_capturing(const void *state);
