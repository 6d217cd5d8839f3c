// app/pages.h: the pages that cover the cockpit while the mission stands still.
#pragma once

#include "app/desktop.h"

// The standings, under a heading and above a line that says how to go on.
void page_standings(Overlay *overlay, const DesktopFrame *frame, const char *heading,
                    const char *footer);

// Every binding, with what it does.
void page_controls(Overlay *overlay, const DesktopFrame *frame);
