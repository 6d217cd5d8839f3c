// The gauges of the target screen. It has one colour, so a friend is told by a frame.
#include "gauges/mech/gauges.h"

// One who is dead, or out of the sensors' range, keeps the button and is struck through.
static void draw_name(Canvas *canvas, const Gauge *gauge, const View *view, int slot) {
    int other = view->cockpit.mech.selector[slot];
    Rect cell = legend_cell(slot);
    if (!view->cockpit.is_enemy[other]) {
        canvas_frame(canvas, cell, gauge->ink);
        cell = rect_inset(cell, STROKE + 1);
    }
    mech_draw_tag(canvas, cell, ALIGN_CENTER, other == view->cockpit.target,
                  view_callsign(view, other));
    if (!view->cockpit.mech.is_detected[other])
        canvas_fill(canvas, (Rect){cell.x, cell.y + cell.height / 2 - 2, cell.width, 4},
                    gauge->ink);
}

// One row of the buttons' legends: callsigns, and "closest" on the last button.
GAUGE_DRAW(mech_selector_draw) {
    int first = gauge->place.y > SCREEN_HEIGHT / 2 ? 4 : 0;
    for (int slot = first; slot < first + 4; slot++) {
        if (slot == SELECTOR_SLOTS)
            mech_draw_tag(canvas, legend_cell(slot), ALIGN_CENTER, false, "NEAR");
        else if (slot < view->cockpit.mech.selector_count)
            draw_name(canvas, gauge, view, slot);
    }
}

GAUGE_DRAW(mech_target_draw) {
    enum { ROW = 46, GAP = 12 };
    const MechCockpitView *mech = &view->cockpit.mech;
    int target = view->cockpit.target;
    Rect bounds = canvas_bounds(canvas);
    if (target == NONE) {
        canvas_text(canvas, bounds, ALIGN_CENTER, gauge->ink, "NO TARGET");
        return;
    }
    int half = bounds.width / 2;
    mech_draw_outline(canvas, view, target, OUTLINE_FACING, (Rect){0, 0, half, bounds.height});

    Rect row = {half + 30, (bounds.height - 7 * ROW - 3 * GAP) / 2, half - 30, ROW};
    bool is_enemy = view->cockpit.is_enemy[target];
    if (!is_enemy)
        canvas_frame(canvas, row, gauge->ink);
    mech_draw_tag(canvas, row, ALIGN_CENTER, is_enemy, is_enemy ? "ENEMY" : "FRIEND");
    row.y += ROW + GAP;
    canvas_text(canvas, row, ALIGN_LEFT, gauge->ink, "%s", view_callsign(view, target));
    row.y += ROW;
    canvas_text(canvas, row, ALIGN_LEFT, gauge->ink, "%s", view_vehicle(view, target)->title);
    row.y += ROW;
    int temperament = view->shared.pilots[target].temperament;
    if (temperament != TEMPERAMENT_NONE)
        canvas_text(canvas, row, ALIGN_LEFT, gauge->ink, "%s", TEMPERAMENT_NAMES[temperament]);
    canvas_fill(canvas, (Rect){row.x, row.y + ROW + 4, row.width, STROKE}, gauge->ink);
    row.y += ROW + GAP;
    canvas_text(canvas, row, ALIGN_LEFT, gauge->ink, "%d M", real_round(mech->target_m));
    row.y += ROW;
    canvas_text(canvas, row, ALIGN_LEFT, gauge->ink, "%d KM/H",
                real_round(view->shared.mech.mechs[target].pose.speed_kmh));
    row.y += ROW + GAP;
    bool is_locked = mech->lock == target;
    canvas_frame(canvas, row, gauge->ink);
    mech_draw_tag(canvas, row, ALIGN_CENTER, is_locked,
                  is_locked ? "LOCKED" : (mech->picked == NONE ? "AUTO" : "PICKED"));
}
