// desktop/subtitle.h: what a voice is saying, low in the main view.
#pragma once

#include "gfx/overlay.h"
#include "view/view.h"

typedef struct {
    const char *text;  // Or NULL.
    bool clears_hints; // The coach's are in its usual place, so it goes above them.
} Subtitle;

// Within overlay_begin and overlay_end.
void subtitle_draw(Overlay *overlay, Rect area, Subtitle subtitle, const View *view);
