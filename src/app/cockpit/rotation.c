#include "app/cockpit/rotation.h"

static const WindowPlace *main_place(const Monitors *monitors) {
    static const WindowPlace UPRIGHT = {0};
    return monitors->is_open[SURFACE_MAIN] ? &monitors->places[SURFACE_MAIN] : &UPRIGHT;
}

bool rotation_is_on(const Monitors *monitors) {
    return main_place(monitors)->turn || main_place(monitors)->is_mirrored;
}

// A picture that is to lie on its side is drawn as large as fits upright, and then stretched.
Rect rotation_bounds(const Monitors *monitors) {
    Rect window = display_bounds(monitors->display);
    int shorter = int_min(window.width, window.height);
    int longer = int_max(int_max(window.width, window.height), 1);
    return main_place(monitors)->turn % 2 == 0
               ? window
               : (Rect){0, 0, window.height * shorter / longer, window.width * shorter / longer};
}

Point rotation_undo(const Monitors *monitors, Point in_window) {
    if (!rotation_is_on(monitors))
        return in_window;
    const WindowPlace *place = main_place(monitors);
    Rect window = display_bounds(monitors->display);
    Point share = {in_window.x / (float)int_max(window.width, 1),
                   in_window.y / (float)int_max(window.height, 1)};
    share.x = place->is_mirrored ? 1 - share.x : share.x;
    for (int turn = 0; turn < place->turn; turn++)
        share = (Point){share.y, 1 - share.x};
    return box_point(box_of(rotation_bounds(monitors)), share.x, share.y);
}

void rotation_apply(const Monitors *monitors, Overlay *overlay, ScreenTexture *copy) {
    if (!rotation_is_on(monitors))
        return;
    Gfx *gfx = monitors->display->gfx;
    Rect drawn = rotation_bounds(monitors);
    Rect window = display_bounds(monitors->display);
    screen_texture_fit(gfx, copy, drawn.width, drawn.height, false);
    gfx_texture_capture(gfx, copy->texture, drawn);
    Box box = box_of(window);
    if (main_place(monitors)->is_mirrored)
        box = (Box){box.width, 0, -box.width, box.height};
    overlay_begin(overlay, window);
    overlay_picture(overlay, box, copy->texture, main_place(monitors)->turn);
    overlay_end(overlay);
}
