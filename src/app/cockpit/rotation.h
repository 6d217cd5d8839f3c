// app/cockpit/rotation.h: a main view whose screen lies on its side, or is seen in a mirror.
//
// A frame is drawn upright within rotation_bounds, and then rotation_apply turns it.
#pragma once

#include "app/cockpit/monitors.h"
#include "desktop/desktop.h"

// Whether it is turned or mirrored at all.
bool rotation_is_on(const Monitors *monitors);

Rect rotation_bounds(const Monitors *monitors);

// Turns a point of the window back, to where it is in the frame as drawn.
Point rotation_undo(const Monitors *monitors, Point in_window);

// `copy` holds the frame on its way. It starts zeroed.
void rotation_apply(const Monitors *monitors, Overlay *overlay, ScreenTexture *copy);
