// The gauges of the coolant screen.
#include "gauges/mech/gauges.h"

enum { BAR_HEIGHT = 28, ROW = 33, VALVE_HEIGHT = 20 };
#define WARM_STRAIN 0.25f // Below this, no member is worth pointing out.

// It is full at the limit of the loop's hottest member, and has a mark where the red begins.
static void draw_strain(Canvas *canvas, float strain, int ink) {
    Rect frame = {0, 0, canvas->place.width, BAR_HEIGHT};
    Rect bar = rect_inset(frame, STROKE);
    int filled = STROKE * real_round(strain * (float)bar.width / STROKE);
    int red = real_round(RED_STRAIN * (float)bar.width);
    canvas_frame(canvas, frame, ink);
    canvas_fill(canvas, (Rect){bar.x, bar.y, filled, bar.height}, ink);
    canvas_fill(canvas, (Rect){bar.x + red - 2, bar.y, 4, bar.height},
                filled > red ? INK_BLACK : ink);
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

// The hottest is framed, and those in the red flash. One that is destroyed is struck through.
static void draw_member(Canvas *canvas, const Gauge *gauge, const View *view, int member,
                        bool is_hottest, int y) {
    const MechSubsystemView *system = &view->cockpit.mech.subsystems[member];
    Rect label = {0, y, canvas->place.width, ROW - 1};
    bool flashes = system->strain >= RED_STRAIN && view->shared.tick / 15 % 2;
    if (is_hottest && system->strain > WARM_STRAIN)
        canvas_frame(canvas, label, gauge->ink);
    if (flashes)
        canvas_fill(canvas, label, gauge->ink);
    canvas_text(canvas, label, ALIGN_CENTER, flashes ? INK_BLACK : gauge->ink, "%s",
                view_own_vehicle(view)->subsystems[member].label);
    if (system->level >= 1)
        canvas_fill(canvas, (Rect){0, y + ROW / 2 - 2, label.width, 4}, gauge->ink);
}

// How hot a condenser's loop is, what it cools, and its valve.
GAUGE_DRAW(mech_loop_draw) {
    const MechCockpitView *mech = &view->cockpit.mech;
    int loop = mech_spec_loop(&view_own_vehicle(view)->mech, gauge->subsystem);
    if (loop == NONE)
        return;
    int members[MECH_MAX_SUBSYSTEMS];
    int room = (canvas->place.height - BAR_HEIGHT - VALVE_HEIGHT) / ROW;
    int count = list_members(view, loop, room, members);
    draw_strain(canvas, mech->subsystems[gauge->subsystem].strain, gauge->ink);
    for (int i = 0; i < count; i++)
        draw_member(canvas, gauge, view, members[i], members[i] == mech->hottest[loop],
                    BAR_HEIGHT + 3 + i * ROW);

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
