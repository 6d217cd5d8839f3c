// The gauges of the coolant screen.
#include "gauges/mech/gauges.h"

enum { ROW = 40, LABEL_HEIGHT = 30, BAR_HEIGHT = 8, VALVE_HEIGHT = 22 };
#define WARM_STRAIN 0.25f // Below this, no member is worth pointing out.

// A thin bar, with a notch where the red begins.
static void draw_strain(Canvas *canvas, Rect bar, float strain, int ink) {
    int red_x = bar.x + real_round(RED_STRAIN * (float)bar.width);
    int filled = 3 * real_round(strain * (float)bar.width / 3);
    canvas_fill(canvas, (Rect){bar.x, bar.y, filled, bar.height}, ink);
    canvas_fill(canvas,
                (Rect){red_x, bar.y + bar.height - STROKE, bar.x + bar.width - red_x, STROKE}, ink);
    canvas_fill(canvas, (Rect){red_x, bar.y, STROKE, bar.height},
                strain > RED_STRAIN ? INK_BLACK : ink);
}

// Those that fit, in the vehicle's order. The hottest is always among them.
static int list_members(const View *view, int loop, int room, int members[MECH_MAX_SUBSYSTEMS]) {
    const MechCockpitView *mech = &view->cockpit.mech;
    int count = 0;
    for (int i = 0; i < mech->subsystem_count && room > 0; i++) {
        if (mech->subsystems[i].loop != loop + 1)
            continue;
        if (count < room)
            members[count++] = i;
        else if (i == mech->hottest[loop])
            members[count - 1] = i;
    }
    return count;
}

static void draw_member(Canvas *canvas, const Gauge *gauge, const View *view, int member,
                        bool is_hottest, int y) {
    const MechSubsystemView *system = &view->cockpit.mech.subsystems[member];
    bool blinks_off = system->strain >= RED_STRAIN && view->shared.tick / 15 % 2;
    Rect label = {0, y, canvas->place.width, LABEL_HEIGHT};
    bool is_lit = is_hottest && system->strain > WARM_STRAIN && !blinks_off;
    if (is_lit)
        canvas_fill(canvas, label, gauge->ink);
    canvas_text(canvas, (Rect){2, y, label.width - 2, label.height}, ALIGN_LEFT,
                is_lit ? INK_BLACK : gauge->ink, "%s",
                view_own_vehicle(view)->subsystems[member].label);
    if (system->level >= 1)
        canvas_fill(canvas, (Rect){0, y + LABEL_HEIGHT / 2 - 2, label.width, 4}, gauge->ink);
    else
        draw_strain(canvas, (Rect){0, y + LABEL_HEIGHT + 1, label.width, BAR_HEIGHT},
                    system->strain, gauge->ink);
}

// What a condenser cools, each over a bar that is full at its own limit. The hottest is lit.
GAUGE_DRAW(mech_loop_draw) {
    const MechCockpitView *mech = &view->cockpit.mech;
    int loop = mech_spec_loop(&view_own_vehicle(view)->mech, gauge->subsystem);
    if (loop == NONE)
        return;
    int members[MECH_MAX_SUBSYSTEMS];
    int count = list_members(view, loop, (canvas->place.height - VALVE_HEIGHT) / ROW, members);
    for (int i = 0; i < count; i++)
        draw_member(canvas, gauge, view, members[i], members[i] == mech->hottest[loop], i * ROW);

    // The valve, after a pointer if it is the one that the valve key works.
    enum { POINTER = 20 };
    int top = canvas->place.height - VALVE_HEIGHT;
    int pitch = (canvas->place.width - POINTER + 4) / VALVE_MOST;
    if (mech->selected_loop == loop + 1)
        canvas_polygon(
            canvas,
            (Pixel[]){{0, top}, {POINTER - 4, top + VALVE_HEIGHT / 2}, {0, top + VALVE_HEIGHT}}, 3,
            gauge->ink);
    for (int i = 0; i < VALVE_MOST; i++)
        (i < mech->subsystems[gauge->subsystem].valve ? canvas_fill : canvas_frame)(
            canvas, (Rect){POINTER + i * pitch, top, pitch - 4, VALVE_HEIGHT}, gauge->ink);
}

// Only an expert's reactor heats. Its name blinks while it is shut down.
GAUGE_DRAW(mech_reactor_draw) {
    const MechCockpitView *mech = &view->cockpit.mech;
    if (view_pilot(view)->experience != EXPERT)
        return;
    Rect bounds = canvas_bounds(canvas);
    mech_draw_tag(canvas, (Rect){0, 0, bounds.width, 36}, ALIGN_CENTER,
                  mech->is_overridden || (mech->is_shut_down && view->shared.tick / 15 % 2), "RCT");
    Rect tube = {10, 42, bounds.width - 20, bounds.height - 42};
    Rect inner = rect_inset(tube, 2 * STROKE);
    int filled = real_round(mech->reactor_heat * (float)inner.height);
    canvas_frame(canvas, tube, gauge->ink);
    canvas_fill(canvas, (Rect){inner.x, inner.y + inner.height - filled, inner.width, filled},
                gauge->ink);
}
