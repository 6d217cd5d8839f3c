// tv/broadcast.h: draws a View from outside, through any camera, with the camera ship's captions.
#pragma once

#include "desktop/desktop.h"
#include "tv/captions.h"

typedef struct {
    const View *view;
    Rect area; // From the corner of the frame.
    DetailLevel detail;
    const Camera *camera;
    int subject;          // Or NONE.
    bool is_highlight;    // Then it says so, in place of the standings and the clock,
    const Moment *moment; // and says what of, unless this is NULL.
    bool is_bare;         // It has no captions.
} BroadcastFrame;

// Within a frame. The overlay is open, and is for captions alone, as they have their own scale.
void broadcast_draw(Desktop *desktop, Overlay *overlay, const BroadcastFrame *frame);

static inline float area_aspect(Rect area) {
    return (float)area.width / (float)area.height;
}
