// desktop/pointer.h: an instructor's pointing: the control to use, by its name on the device in
// use.
#pragma once

#include "desktop/desktop.h"
#include "desktop/hints.h"

// The first of the ways that the device has; or else the panel's own button. False if nothing is
// pointed at.
bool pointer_word(const DesktopFrame *frame, Hint *out);

// Both are for between overlay_begin and overlay_end, on the view. The second draws the mission's
// line that is being spoken.
void pointer_draw(Overlay *overlay, const DesktopFrame *frame);
void pointer_draw_line(Overlay *overlay, const DesktopFrame *frame);
