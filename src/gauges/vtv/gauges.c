// The gauges of a VTV's systems, presets and flight.
#include "gauges/vtv/gauges.h"

static const char *const BUTTON_LETTERS[GROUP_COUNT] = {"PK", "LO", "TR", "HI"};

// Each picture fits a square of this size, and fills as its system is ready or at work.
enum { PICTURE = 96 };

static void draw_outline(Canvas *canvas, const Pixel *corners, int count, bool is_solid, int ink) {
    if (is_solid)
        canvas_polygon(canvas, corners, count, ink);
    for (int i = 0; i < count; i++)
        canvas_line(canvas, corners[i], corners[(i + 1) % count], STROKE + 1, ink);
}

static void draw_rocket(Canvas *canvas, Pixel c, const VtvSubsystemView *gear, int ink) {
    draw_outline(canvas,
                 (Pixel[]){{c.x - 22, c.y - 17},
                           {c.x + 26, c.y - 17},
                           {c.x + 46, c.y},
                           {c.x + 26, c.y + 17},
                           {c.x - 22, c.y + 17}},
                 5, gear->is_ready, ink);
    canvas_fill(canvas, (Rect){c.x - 22, c.y - 17, real_round(48 * gear->charge), 34}, ink);
    for (int side = -1; side <= 1; side += 2)
        draw_outline(canvas,
                     (Pixel[]){{c.x - 22, c.y + 17 * side},
                               {c.x - 32, c.y + 36 * side},
                               {c.x, c.y + 17 * side}},
                     3, gear->is_ready, ink);
    if (gear->is_active)
        canvas_polygon(
            canvas, (Pixel[]){{c.x - 28, c.y - 12}, {c.x - 48, c.y}, {c.x - 28, c.y + 12}}, 3, ink);
}

static void draw_chute(Canvas *canvas, Pixel c, const VtvSubsystemView *gear, int ink) {
    canvas_arc(canvas, c, gear->charge > 0 ? 0 : 40, 44, -90, 90, ink);
    for (int i = -1; i <= 1; i++)
        canvas_line(canvas, (Pixel){c.x + 42 * i, c.y}, (Pixel){c.x, c.y + 44}, STROKE, ink);
}

static void draw_arrow(Canvas *canvas, Pixel c, float clockwise_deg, bool is_solid, int ink) {
    draw_outline(canvas,
                 (Pixel[]){pixel_around(c, 44, clockwise_deg),
                           pixel_around(c, 28, clockwise_deg + 72),
                           pixel_around(c, 28, clockwise_deg - 72)},
                 3, is_solid, ink);
}

static void draw_horn(Canvas *canvas, Pixel c, const VtvSubsystemView *gear, int ink) {
    draw_outline(
        canvas,
        (Pixel[]){
            {c.x - 44, c.y - 8}, {c.x + 4, c.y - 28}, {c.x + 4, c.y + 28}, {c.x - 44, c.y + 8}},
        4, gear->is_active, ink);
    for (int radius = 24; radius <= 44; radius += 10)
        canvas_arc(canvas, c, radius - STROKE, radius, 55, 125, ink);
}

static void draw_picture(Canvas *canvas, Pixel c, GearKind kind, const VtvSubsystemView *gear,
                         int ink) {
    if (kind == GEAR_BOOSTER) {
        draw_rocket(canvas, c, gear, ink);
    } else if (kind == GEAR_CHUTE) {
        draw_chute(canvas, c, gear, ink);
    } else if (kind == GEAR_HORN) {
        draw_horn(canvas, c, gear, ink);
    } else if (kind == GEAR_SIDESLIP) {
        draw_arrow(canvas, c, 90, gear->is_active, ink);
        draw_arrow(canvas, c, -90, gear->is_active, ink);
    } else if (gear_is_weapon(kind)) {
        canvas_arc(canvas, c, 45, 48, 0, 360, ink);
        canvas_arc(canvas, c, 29, 41, 0, 12 * real_round(30 * gear->charge), ink);
        canvas_arc(canvas, c, 0, gear->is_ready ? 21 : 0, 0, 360, ink);
    } else {
        int up = kind == GEAR_EJECT ? 1 : -1;
        draw_arrow(canvas, (Pixel){c.x, c.y + 8 * up}, up > 0 ? 0 : 180, gear->is_active, ink);
        canvas_fill(canvas, (Rect){c.x - 10, c.y - (up > 0 ? 0 : 32), 20, 32}, ink);
        canvas_fill(canvas, (Rect){c.x - 40, c.y + 42, 80, 5}, ink);
    }
}

static const char *gear_status(const SubsystemSpec *spec, const VtvSubsystemView *gear) {
    if (gear->is_active && !spec->is_weapon)
        return spec->vtv.kind == GEAR_BOOSTER ? "BURN"
                                              : (spec->vtv.kind == GEAR_CHUTE ? "OPEN" : "ON");
    if (!gear->is_online)
        return "OFF";
    if (spec->has_ammo && gear->ammo == 0)
        return spec->is_weapon ? "EMPTY" : "SPENT";
    return gear->is_ready ? "READY" : "LOADING";
}

// A system's name, picture and state.
static GAUGE_DRAW(gauge_gear) {
    const VtvCockpitView *cockpit = &view->cockpit.vtv;
    const SubsystemSpec *spec = &view_own_vehicle(view)->subsystems[gauge->subsystem];
    const VtvSubsystemView *gear = &cockpit->subsystems[gauge->subsystem];
    bool is_armed = cockpit->armed == gauge->subsystem;
    Rect heading = {0, 0, canvas->place.width, 38};
    Rect words = {PICTURE + 20, 52, canvas->place.width - PICTURE - 20, 38};
    canvas_fill(canvas, heading, is_armed ? gauge->ink : INK_BLACK);
    canvas_text(canvas, rect_inset(heading, 3), ALIGN_LEFT, is_armed ? INK_BLACK : gauge->ink, "%s",
                spec->label);
    draw_picture(canvas, (Pixel){PICTURE / 2 + 4, PICTURE / 2 + 44}, (GearKind)spec->vtv.kind, gear,
                 gauge->ink);
    canvas_text(canvas, words, ALIGN_LEFT, gauge->ink, "%s", gear_status(spec, gear));
    words.y += 44;
    if (spec->is_weapon && spec->has_ammo)
        canvas_text(canvas, words, ALIGN_LEFT, gauge->ink, "%d LEFT", gear->ammo);
    else if (spec->vtv.kind == GEAR_BOOSTER && cockpit->spares > 0)
        canvas_text(canvas, words, ALIGN_LEFT, gauge->ink, "%d SPARE", cockpit->spares);
}

// The four stick buttons in the selected preset. A cell is filled where it has this system, and
// while configuring has a bar beside it where it has others.
static GAUGE_DRAW(gauge_buttons) {
    bool is_editing = view->cockpit.vtv.is_configuring;
    int pitch = canvas->place.width / GROUP_COUNT;
    for (int column = 0; column < GROUP_COUNT; column++) {
        int group = PRESET_COLUMNS[column];
        uint64_t gear = subsystem_set(view->cockpit.groups[group]);
        bool has_this = gear >> gauge->subsystem & 1;
        Rect cell = {column * pitch + 9, 0, pitch - 15, canvas->place.height};
        if (is_editing && gear & ~(1u << gauge->subsystem))
            canvas_fill(canvas, (Rect){cell.x - 9, 0, 6, cell.height}, gauge->ink);
        if (has_this)
            canvas_fill(canvas, cell, gauge->ink);
        if (has_this || is_editing)
            canvas_text(canvas, cell, ALIGN_CENTER, has_this ? INK_BLACK : gauge->ink, "%s",
                        BUTTON_LETTERS[group]);
        else
            canvas_fill(canvas, (Rect){cell.x + cell.width / 2 - 8, cell.height / 2 - 2, 16, 4},
                        gauge->ink);
    }
}

// The selected preset: what each stick button does.
static GAUGE_DRAW(gauge_layout) {
    static const char *const BUTTONS[GROUP_COUNT] = {"PINKY", "THUMB LO", "TRIGGER", "THUMB HI"};
    int row = canvas->place.height / (GROUP_COUNT + 1);
    for (int i = 0; i < PRESET_COUNT; i++) {
        bool is_selected = i + 1 == view->cockpit.vtv.preset;
        Rect box = {190 + 70 * i, 4, 60, row - 16};
        (is_selected ? canvas_fill : canvas_frame)(canvas, box, gauge->ink);
        canvas_text(canvas, box, ALIGN_CENTER, is_selected ? INK_BLACK : gauge->ink, "%d", i + 1);
    }
    canvas_text(canvas, (Rect){0, 4, 180, row - 16}, ALIGN_LEFT, gauge->ink, "PRESET");
    for (int column = 0; column < GROUP_COUNT; column++) {
        int group = PRESET_COLUMNS[column];
        bool is_held = view->cockpit.controls[GROUP_BUTTONS[group]].is_held;
        Rect box = {0, (column + 1) * row, 176, row - 8};
        char labels[96];
        spec_list_labels(view_own_vehicle(view), subsystem_set(view->cockpit.groups[group]), " + ",
                         labels, sizeof labels);
        (is_held ? canvas_fill : canvas_frame)(canvas, box, gauge->ink);
        canvas_text(canvas, box, ALIGN_CENTER, is_held ? INK_BLACK : gauge->ink, "%s",
                    BUTTONS[group]);
        canvas_text(canvas, (Rect){194, box.y, canvas->place.width - 194, box.height}, ALIGN_LEFT,
                    gauge->ink, "%s", *labels ? labels : "-");
    }
}

// The VTV from behind against the horizon, and under it a ball that shows the slide.
static GAUGE_DRAW(gauge_attitude) {
    const VtvView *vtv = view_own_vtv(view);
    int radius = int_min(canvas->place.width, canvas->place.height - 30) / 2;
    Pixel center = {canvas->place.width / 2, radius};
    float roll_deg = (float)real_round(-vtv->pose.roll_deg);
    canvas_arc(canvas, center, radius - STROKE, radius, 0, 360, gauge->ink);
    canvas_line(canvas, (Pixel){0, center.y}, (Pixel){center.x - radius, center.y}, STROKE,
                gauge->ink);
    canvas_line(canvas, (Pixel){center.x + radius, center.y},
                (Pixel){canvas->place.width, center.y}, STROKE, gauge->ink);
    canvas_polygon(canvas,
                   (Pixel[]){pixel_around(center, radius * 4 / 5, roll_deg + 90),
                             pixel_around(center, 9, roll_deg + 180),
                             pixel_around(center, radius * 4 / 5, roll_deg - 90),
                             pixel_around(center, 16, roll_deg)},
                   4, gauge->ink);
    canvas_line(canvas, center, pixel_around(center, radius * 3 / 5, roll_deg), 5, gauge->ink);
    Rect tube = {0, canvas->place.height - 26, canvas->place.width, 26};
    int slide = real_round(real_clamp(view->cockpit.vtv.slip_deg / 30, -1, 1) *
                           (float)(tube.width - 30) / 2);
    canvas_frame(canvas, tube, gauge->ink);
    canvas_arc(canvas, (Pixel){center.x + slide, tube.y + 13}, 0, 9, 0, 360, gauge->ink);
}

// The next few hundred metres of canal, laid straight from left to right, with the traffic in it.
static GAUGE_DRAW(gauge_traffic) {
    const float behind_m = 80;
    const float ahead_m = 520;
    Rect bounds = canvas_bounds(canvas);
    float way = (float)view_own_vtv(view)->way;
    canvas_fill(canvas, (Rect){0, 0, bounds.width, STROKE}, gauge->ink);
    canvas_fill(canvas, (Rect){0, bounds.height - STROKE, bounds.width, STROKE}, gauge->ink);
    for (int i = 0; i < view->shared.pilot_count; i++) {
        const VtvView *other = &view->shared.vtv.vtvs[i];
        float out_m = (other->pose.along_m - view_own_vtv(view)->pose.along_m) * way;
        if (!view->shared.pilots[i].is_alive || out_m < -behind_m || out_m > ahead_m)
            continue;
        Slice slice = course_slice(view->catalog->course, other->pose.along_m);
        Pixel at = {real_round(real_fraction(out_m, -behind_m, ahead_m) * (float)bounds.width),
                    real_round((0.5f + 0.4f * way * other->across_m / slice.half_width_m) *
                               (float)bounds.height)};
        float facing_deg = (float)real_round(90 + vec3_heading(vec3_scale(slice.forward, way)) -
                                             other->pose.heading_deg);
        draw_outline(canvas,
                     (Pixel[]){pixel_around(at, 16, facing_deg),
                               pixel_around(at, 14, facing_deg + 135),
                               pixel_around(at, 14, facing_deg - 135)},
                     3, i == view->cockpit.pilot, gauge->ink);
    }
}

// This run's time, and the best so far.
static GAUGE_DRAW(gauge_clock) {
    const VtvCockpitView *vtv = &view->cockpit.vtv;
    const char *const LABELS[] = {"RUN", "LAST", "BEST"};
    float times_s[] = {(float)vtv->run_ticks * TICK_S, vtv->last_run_s, vtv->best_run_s};
    if (view->shared.vtv.is_trial) // Its clock stops at the finish.
        times_s[0] = vtv->trial.clock_s;
    for (int i = 0; i < COUNT_OF(LABELS); i++) {
        Rect row = {0, i * canvas->place.height / 3, canvas->place.width, canvas->place.height / 3};
        canvas_text(canvas, row, ALIGN_LEFT, gauge->ink, "%s", LABELS[i]);
        if (i == 0 || view_own_vtv(view)->runs > 0)
            canvas_text(canvas, row, ALIGN_RIGHT, gauge->ink, "%.*f S", i == 0 ? 0 : 1,
                        (double)times_s[i]);
        else
            canvas_text(canvas, row, ALIGN_RIGHT, gauge->ink, "-");
    }
}

static const GaugeType TYPES[] = {
    {.name = "gear", .draw = gauge_gear, .needs = NEEDS_SUBSYSTEM, .is_lit_by_others = true},
    {.name = "buttons", .draw = gauge_buttons, .needs = NEEDS_SUBSYSTEM, .is_lit_by_others = true},
    {.name = "layout", .draw = gauge_layout},
    {.name = "attitude", .draw = gauge_attitude},
    {.name = "traffic", .draw = gauge_traffic},
    {.name = "clock", .draw = gauge_clock},
    {.name = "course", .draw = vtv_radar_draw},
};

const GameGauges VTV_GAUGES = {
    .types = TYPES,
    .type_count = COUNT_OF(TYPES),
    .draw_hud = vtv_hud_draw,
    .draw_banner = vtv_hud_draw_banner,
    .draw_trial = vtv_hud_draw_trial,
    .lone_death = "crashed",
};
