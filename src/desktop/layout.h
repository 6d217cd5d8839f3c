// desktop/layout.h: where the screens and buttons are in the desktop window.
#pragma once

#include "controls/input.h"
#include "gauges/screens.h"

// In pixels. What is not shown has an empty rectangle.
typedef struct {
    float scale; // 1 at 1280x720.
    Rect window, view, console;
    Rect screens[SCREEN_COUNT];
    Rect buttons[BUTTON_COUNT];
} Layout;

// The side columns keep their proportions, and the main view takes the rest.
Layout layout_cockpit(int width, int height);

// The view alone, with or without a small radar.
Layout layout_full_view(int width, int height, bool has_radar);

// Whether it is the view with the small radar, and no MFD anywhere.
static inline bool layout_is_full_view(const Layout *layout) {
    return layout->console.width == 0 && layout->screens[SCREEN_RADAR].width > 0;
}

// The nearest that is within `reach` pixels, or within the gap between two; or NONE.
int layout_button_near(const Layout *layout, int x, int y, int reach);

// A box given in the units of a 1280x720 window, from a point in pixels.
Rect layout_place(const Layout *layout, int x, int y, float left, float top, float width,
                  float height);
