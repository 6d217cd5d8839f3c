// desktop/talk_badge.h: who is on the intercom, over whatever the window shows.
#pragma once

#include "gfx/overlay.h"
#include "view/intercom.h"

// At the right edge of the area. It begins and ends the overlay itself.
void talk_badge_draw(Overlay *overlay, Rect area, const IntercomView *intercom);
