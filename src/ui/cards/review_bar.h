// ui/cards/review_bar.h: the strip under a replay: its time line, and a button for each control.
#pragma once

#include "ui/menu_draw.h"

// One thing that can be done to a replay, and the controls that do it.
typedef struct {
    const char *label; // NULL if it has no button.
    ViewerOrder order; // ORDER_NONE leaves.
    int key, pad;      // Either may be NONE.
    bool repeats;      // While it is held.
} ReviewControl;

enum { REVIEW_CONTROL_COUNT = 15 };
extern const ReviewControl REVIEW_CONTROLS[REVIEW_CONTROL_COUNT];

// What the strip leaves of the window.
Rect review_picture_area(const Layout *layout);

// The button at a point in pixels, or NULL.
const ReviewControl *review_bar_control_at(const Layout *layout, Point point);

// Whether a point is on the time line; and the tick that is level with it, wherever it is.
bool review_bar_has_time_at(const Layout *layout, Point point);
int review_bar_tick_at(const Layout *layout, const Viewer *viewer, Point point);

// It begins and ends the overlay.
void review_bar_draw(const PageCanvas *canvas, Point pointer);
