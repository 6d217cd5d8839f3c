// The gauges of a VTV's systems, presets and flight.
#include "gauges/gauge.h"

#include "vtv/messages.h"

static const char *const BUTTON_LETTERS[GROUP_COUNT] = {"PK", "LO", "TR", "HI"};

// Each picture fits a square of this size, and fills as its system is ready or at work.
enum { PICTURE = 96 };

static void draw_outline(Canvas *canvas, const Pixel *corners, int count, bool is_solid, int ink) {
    if (is_solid)
        canvas_polygon(canvas, corners, count, ink);
    for (int i = 0; i < count; i++)
        canvas_line(canvas, corners[i], corners[(i + 1) % count], STROKE + 1, ink);
}

static void draw_rocket(Canvas *canvas, Pixel c, const VtvSubsystem *gear, int ink) {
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

static void draw_chute(Canvas *canvas, Pixel c, const VtvSubsystem *gear, int ink) {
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

static void draw_horn(Canvas *canvas, Pixel c, const VtvSubsystem *gear, int ink) {
    draw_outline(
        canvas,
        (Pixel[]){
            {c.x - 44, c.y - 8}, {c.x + 4, c.y - 28}, {c.x + 4, c.y + 28}, {c.x - 44, c.y + 8}},
        4, gear->is_active, ink);
    for (int radius = 24; radius <= 44; radius += 10)
        canvas_arc(canvas, c, radius - STROKE, radius, 55, 125, ink);
}

static void draw_picture(Canvas *canvas, Pixel c, GearKind kind, const VtvSubsystem *gear,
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

static const char *gear_status(const VtvSubsystemDef *def, const VtvSubsystem *gear) {
    if (gear->is_active && !gear_is_weapon(def->kind))
        return def->kind == GEAR_BOOSTER ? "BURN" : (def->kind == GEAR_CHUTE ? "OPEN" : "ON");
    if (!gear->is_online)
        return "OFF";
    if (def->ammo > 0 && gear->ammo == 0)
        return gear_is_weapon(def->kind) ? "EMPTY" : "SPENT";
    return gear->is_ready ? "READY" : "LOADING";
}

// A system's name, picture and state.
GAUGE_DRAW(gauge_gear) {
    const Vtv *vtv = view->moment->vtv;
    const VtvSubsystemDef *def = &view->moment->vtv_def->gear[gauge->subsystem];
    const VtvSubsystem *gear = &vtv->gear[gauge->subsystem];
    bool is_armed = vtv->helm.armed == gauge->subsystem;
    Rect heading = {0, 0, canvas->place.width, 38};
    Rect words = {PICTURE + 20, 52, canvas->place.width - PICTURE - 20, 38};
    canvas_fill(canvas, heading, is_armed ? gauge->ink : INK_BLACK);
    canvas_text(canvas, rect_inset(heading, 3), ALIGN_LEFT, is_armed ? INK_BLACK : gauge->ink, "%s",
                def->label);
    draw_picture(canvas, (Pixel){PICTURE / 2 + 4, PICTURE / 2 + 44}, def->kind, gear, gauge->ink);
    canvas_text(canvas, words, ALIGN_LEFT, gauge->ink, "%s", gear_status(def, gear));
    words.y += 44;
    if (gear_is_weapon(def->kind) && def->ammo > 0)
        canvas_text(canvas, words, ALIGN_LEFT, gauge->ink, "%d LEFT", gear->ammo);
    else if (def->kind == GEAR_BOOSTER && vtv->spares > 0)
        canvas_text(canvas, words, ALIGN_LEFT, gauge->ink, "%d SPARE", vtv->spares);
}

// The four stick buttons in the selected preset. A cell is filled where it has this system, and
// while configuring has a bar beside it where it has others.
GAUGE_DRAW(gauge_buttons) {
    const Moment *moment = view->moment;
    bool is_editing = vtv_is_configuring(moment_pilot(moment));
    int pitch = canvas->place.width / GROUP_COUNT;
    for (int column = 0; column < GROUP_COUNT; column++) {
        int group = PRESET_COLUMNS[column];
        uint32_t gear = vtv_preset_cell(&moment->race, moment->pilot, group);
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
GAUGE_DRAW(gauge_layout) {
    static const char *const BUTTONS[GROUP_COUNT] = {"PINKY", "THUMB LO", "TRIGGER", "THUMB HI"};
    const Moment *moment = view->moment;
    int row = canvas->place.height / (GROUP_COUNT + 1);
    for (int i = 0; i < PRESET_COUNT; i++) {
        bool is_selected = i + 1 == moment->vtv->helm.preset;
        Rect box = {190 + 70 * i, 4, 60, row - 16};
        (is_selected ? canvas_fill : canvas_frame)(canvas, box, gauge->ink);
        canvas_text(canvas, box, ALIGN_CENTER, is_selected ? INK_BLACK : gauge->ink, "%d", i + 1);
    }
    canvas_text(canvas, (Rect){0, 4, 180, row - 16}, ALIGN_LEFT, gauge->ink, "PRESET");
    for (int column = 0; column < GROUP_COUNT; column++) {
        int group = PRESET_COLUMNS[column];
        bool is_held = mapper_is_held(&moment_pilot(moment)->controls, GROUP_BUTTONS[group]);
        Rect box = {0, (column + 1) * row, 176, row - 8};
        char labels[96];
        vtv_list_labels(moment->vtv_def, vtv_preset_cell(&moment->race, moment->pilot, group),
                        labels, sizeof labels);
        (is_held ? canvas_fill : canvas_frame)(canvas, box, gauge->ink);
        canvas_text(canvas, box, ALIGN_CENTER, is_held ? INK_BLACK : gauge->ink, "%s",
                    BUTTONS[group]);
        canvas_text(canvas, (Rect){194, box.y, canvas->place.width - 194, box.height}, ALIGN_LEFT,
                    gauge->ink, "%s", *labels ? labels : "-");
    }
}

// The VTV from behind against the horizon, and under it a ball that shows the slide.
GAUGE_DRAW(gauge_attitude) {
    const Vtv *vtv = view->moment->vtv;
    int radius = int_min(canvas->place.width, canvas->place.height - 30) / 2;
    Pixel center = {canvas->place.width / 2, radius};
    float roll_deg = (float)real_round(-vtv->attitude.roll_deg);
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
    int slide = real_round(real_clamp(vtv->slip_deg / 30, -1, 1) * (float)(tube.width - 30) / 2);
    canvas_frame(canvas, tube, gauge->ink);
    canvas_arc(canvas, (Pixel){center.x + slide, tube.y + 13}, 0, 9, 0, 360, gauge->ink);
}

// The next few hundred metres of canal, laid straight from left to right, with the traffic in it.
GAUGE_DRAW(gauge_traffic) {
    const float behind_m = 80;
    const float ahead_m = 520;
    const Moment *moment = view->moment;
    Rect bounds = canvas_bounds(canvas);
    float way = (float)moment->vtv->way;
    canvas_fill(canvas, (Rect){0, 0, bounds.width, STROKE}, gauge->ink);
    canvas_fill(canvas, (Rect){0, bounds.height - STROKE, bounds.width, STROKE}, gauge->ink);
    for (int i = 0; i < moment->sim->pilot_count; i++) {
        const Vtv *other = &moment->race.world->vtvs[i];
        float out_m = (other->attitude.along_m - moment->vtv->attitude.along_m) * way;
        if (!moment->sim->pilots[i].is_alive || out_m < -behind_m || out_m > ahead_m)
            continue;
        Slice slice = course_slice(moment->race.course, other->attitude.along_m);
        Pixel at = {real_round(real_fraction(out_m, -behind_m, ahead_m) * (float)bounds.width),
                    real_round((0.5f + 0.4f * way * other->across_m / slice.half_width_m) *
                               (float)bounds.height)};
        float facing_deg = (float)real_round(90 + vec3_heading(vec3_scale(slice.forward, way)) -
                                             other->attitude.heading_deg);
        draw_outline(canvas,
                     (Pixel[]){pixel_around(at, 16, facing_deg),
                               pixel_around(at, 14, facing_deg + 135),
                               pixel_around(at, 14, facing_deg - 135)},
                     3, i == moment->pilot, gauge->ink);
    }
}

// This run's time, and the best so far.
GAUGE_DRAW(gauge_clock) {
    const Vtv *vtv = view->moment->vtv;
    const char *const LABELS[] = {"RUN", "LAST", "BEST"};
    float times_s[] = {(float)vtv->run_ticks * TICK_S, vtv->last_run_s, vtv->best_run_s};
    for (int i = 0; i < COUNT_OF(LABELS); i++) {
        Rect row = {0, i * canvas->place.height / 3, canvas->place.width, canvas->place.height / 3};
        canvas_text(canvas, row, ALIGN_LEFT, gauge->ink, "%s", LABELS[i]);
        if (i == 0 || vtv->runs > 0)
            canvas_text(canvas, row, ALIGN_RIGHT, gauge->ink, "%.*f S", i == 0 ? 0 : 1,
                        (double)times_s[i]);
        else
            canvas_text(canvas, row, ALIGN_RIGHT, gauge->ink, "-");
    }
}
