// The gauges that suit any vehicle: text, bars and arcs on a published attribute, and legends.
#include "gauges/gauge.h"

#include "base/str.h"
#include "gauges/screens.h"

static float number_of(const Gauge *gauge, const View *view) {
    return (float)view_value_number(gauge->value, view);
}

// How many of `steps` a value reaches, within the gauge's range.
static int scaled(const Gauge *gauge, float value, int steps) {
    return real_round(real_fraction(value, gauge->range[0], gauge->range[1]) * (float)steps);
}

static GAUGE_DRAW(gauge_rule) {
    canvas_fill(canvas, canvas_bounds(canvas), gauge->ink);
}

static GAUGE_DRAW(gauge_label) {
    canvas_text(canvas, canvas_bounds(canvas), (Align)gauge->align, gauge->ink, "%s", gauge->text);
}

// A real is shown as a whole number. The text is its unit.
static GAUGE_DRAW(gauge_value) {
    char text[VALUE_TEXT_SIZE];
    if (gauge->value.attribute.field->type == FIELD_REAL)
        snprintf(text, sizeof text, "%d", real_round(number_of(gauge, view)));
    else
        view_value_text(gauge->value, view, text);
    canvas_text(canvas, canvas_bounds(canvas), (Align)gauge->align, gauge->ink, "%s%s", text,
                gauge->text);
}

static GAUGE_DRAW(gauge_flag) {
    bool is_on = number_of(gauge, view) == (float)gauge->equals;
    canvas_fill(canvas, canvas_bounds(canvas), is_on ? gauge->ink : INK_BLACK);
    canvas_text(canvas, canvas_bounds(canvas), ALIGN_CENTER, is_on ? INK_BLACK : gauge->ink, "%s",
                gauge->text);
}

// The stretch of a bar between two distances from its foot. A tall bar fills upward.
static Rect stretch_of(Rect bar, int from, int to) {
    return bar.height > bar.width ? (Rect){bar.x, bar.y + bar.height - to, bar.width, to - from}
                                  : (Rect){bar.x + from, bar.y, to - from, bar.height};
}

void gauge_draw_bar(Canvas *canvas, const Gauge *gauge, float value) {
    Rect inner = rect_inset(canvas_bounds(canvas), 2 * STROKE);
    int length = int_max(inner.width, inner.height);
    int filled = scaled(gauge, value, length);
    canvas_frame(canvas, canvas_bounds(canvas), gauge->ink);
    canvas_fill(canvas, stretch_of(inner, 0, filled), gauge->ink);
    if (gauge->mark > gauge->range[0]) {
        int at = scaled(gauge, gauge->mark, length);
        canvas_fill(canvas, stretch_of(inner, at - 2, at + 2),
                    filled > at ? INK_BLACK : gauge->ink);
    }
}

static GAUGE_DRAW(gauge_bar) {
    gauge_draw_bar(canvas, gauge, number_of(gauge, view));
}

// One block for each whole step of the range.
static GAUGE_DRAW(gauge_steps) {
    Rect bounds = canvas_bounds(canvas);
    int count = int_clamp(real_round(gauge->range[1] - gauge->range[0]), 1, 32);
    int pitch = (int_max(bounds.width, bounds.height) + 5) / count;
    int lit = scaled(gauge, number_of(gauge, view), count);
    for (int i = 0; i < count; i++) {
        Rect block = stretch_of(bounds, i * pitch, (i + 1) * pitch - 5);
        if (i < lit)
            canvas_fill(canvas, block, gauge->ink);
        else
            canvas_frame(canvas, block, gauge->ink);
    }
}

static int radius_of(const Canvas *canvas, Pixel *center) {
    int radius = int_min(canvas->place.width, canvas->place.height) / 2;
    *center = (Pixel){canvas->place.width / 2, canvas->place.height / 2};
    return radius;
}

// Closes clockwise, and lights its middle once it is whole.
static GAUGE_DRAW(gauge_ring) {
    Pixel center;
    int radius = radius_of(canvas, &center);
    float value = number_of(gauge, view);
    canvas_arc(canvas, center, radius - STROKE, radius, 0, 360, gauge->ink);
    canvas_arc(canvas, center, radius * 6 / 10, radius - 2 * STROKE - 1, 0,
               3 * scaled(gauge, value, 120), gauge->ink);
    if (value >= gauge->range[1])
        canvas_arc(canvas, center, 0, radius * 45 / 100, 0, 360, gauge->ink);
}

// A band and a needle on three quarters of a circle. The text goes in the gap below.
static GAUGE_DRAW(gauge_dial) {
    enum { START_DEG = -130, SWEEP_DEG = 260, TICKS = 5 };
    Pixel center;
    int radius = radius_of(canvas, &center);
    int angle = START_DEG + 2 * scaled(gauge, number_of(gauge, view), SWEEP_DEG / 2);
    canvas_arc(canvas, center, radius - STROKE, radius, START_DEG, -START_DEG, gauge->ink);
    for (int i = 0; i <= TICKS; i++) {
        int tick_deg = START_DEG + SWEEP_DEG * i / TICKS;
        canvas_line(canvas, pixel_around(center, radius - 11, (float)tick_deg),
                    pixel_around(center, radius, (float)tick_deg), STROKE, gauge->ink);
    }
    canvas_arc(canvas, center, radius * 3 / 4, radius, START_DEG, angle, gauge->ink);
    canvas_polygon(canvas,
                   (Pixel[]){pixel_around(center, radius * 7 / 10, (float)angle),
                             pixel_around(center, 7, (float)angle + 90),
                             pixel_around(center, 9, (float)angle + 180),
                             pixel_around(center, 7, (float)angle - 90)},
                   4, gauge->ink);
    canvas_text(canvas,
                (Rect){0, center.y + radius - TYPE_HEIGHT - 2, canvas->place.width, TYPE_HEIGHT},
                ALIGN_CENTER, gauge->ink, "%s", gauge->text);
}

// Legends come from the live mappings, so they cannot name something that a button does not do.
static const char *legend_of(const View *view, int button) {
    const Caption *caption = view_caption(view, button);
    return caption && !view->cockpit.controls[button].is_dead ? caption->legend : "";
}

// The row of an MFD's buttons that it lies nearer to.
static GAUGE_DRAW(gauge_legends) {
    int first = screen_first_button(screen_of_plane(gauge->plane)) +
                (gauge->place.y > SCREEN_HEIGHT / 2 ? 4 : 0);
    bool has_strip = screen_of_plane(gauge->plane) == SCREEN_UPPER_CENTER && !gauge->covers;
    for (int i = 0; i < 4; i++) {
        if (has_strip && view->cockpit.controls[first + i].intercom == INTERCOM_STATION)
            gauge_draw_intercom_strip(canvas, legend_cell(i), gauge->ink, &view->intercom);
        else
            canvas_text(canvas, legend_cell(i), ALIGN_CENTER, gauge->ink, "%s",
                        legend_of(view, first + i));
    }
}

// The flank of the radar that it lies nearer to.
static GAUGE_DRAW(gauge_flank) {
    int first = gauge->place.x > SCREEN_HEIGHT / 2 ? BUTTON_RADAR_RIGHT : BUTTON_RADAR_LEFT;
    canvas->font = &gauge->assets->small_font;
    for (int i = 0; i < FLANK_BUTTONS; i++)
        canvas_text_down(canvas, (Rect){0, FLANK_TOP + i * FLANK_PITCH, FLANK_WIDTH, FLANK_HEIGHT},
                         gauge->ink, legend_of(view, first + i));
}

// Any teams' totals, then as many of the leaders as fit, and always the pilot's own line. The
// pilot's side is blue.
static GAUGE_DRAW(gauge_scores) {
    enum { ROW = 44 };
    const TeamScore *teams = view->shared.teams;
    int team_count = view->shared.team_count;
    int viewer = view->cockpit.pilot;
    int width = canvas->place.width;
    int y = 0;
    for (int i = 0; i < team_count; i++, y += ROW) {
        int ink = teams[i].team == view_pilot(view)->team ? INK_BLUE : gauge->ink;
        canvas_text(canvas, (Rect){68, y, width - 218, ROW}, ALIGN_LEFT, ink, "TEAM %d",
                    teams[i].team);
        canvas_text(canvas, (Rect){width - 150, y, 146, ROW}, ALIGN_RIGHT, ink, "%d",
                    teams[i].score);
    }
    if (team_count > 0) {
        canvas_fill(canvas, (Rect){0, y + 4, width, STROKE}, INK_GREY);
        y += 12;
    }
    Standing standings[MAX_PILOTS];
    int rows = view_standings(view, int_max(canvas->place.height - y, 0) / ROW, standings);
    for (int row = 0; row < rows; row++, y += ROW) {
        const PilotView *pilot = &view->shared.pilots[standings[row].pilot];
        int ink = view->cockpit.is_enemy[standings[row].pilot] ? gauge->ink : INK_BLUE;
        if (!pilot->is_present)
            ink = INK_GREY;
        if (standings[row].pilot == viewer)
            ink = INK_AMBER;
        canvas_text(canvas, (Rect){0, y, 50, ROW}, ALIGN_RIGHT, ink, "%d", standings[row].rank);
        int role = view->shared.vtv.vtvs[standings[row].pilot].role;
        int role_width = role == ROLE_NONE ? 0 : 30;
        canvas_text(canvas, (Rect){68, y, width - 188 - role_width, ROW}, ALIGN_LEFT, ink, "%s",
                    pilot->callsign);
        if (role != ROLE_NONE)
            canvas_text(canvas, (Rect){width - 120 - role_width, y, role_width, ROW}, ALIGN_RIGHT,
                        ink, "%c", str_upper(*ROLE_NAMES[role]));
        canvas_text(canvas, (Rect){width - 120, y, 116, ROW}, ALIGN_RIGHT, ink, "%d", pilot->score);
    }
}

// A label tells nothing of its subsystem, and only goes dark with it.
static int find_nothing(const VehicleSpec *vehicle MAYBE_UNUSED, int subsystem MAYBE_UNUSED) {
    return NONE;
}

const GaugeType COMMON_GAUGE_TYPES[] = {
    {.name = "rule", .draw = gauge_rule, .find_shown = find_nothing},
    {.name = "label", .draw = gauge_label, .needs = NEEDS_TEXT, .find_shown = find_nothing},
    {.name = "value", .draw = gauge_value, .needs = NEEDS_VALUE},
    {.name = "flag", .draw = gauge_flag, .needs = NEEDS_VALUE | NEEDS_TEXT},
    {.name = "bar", .draw = gauge_bar, .needs = NEEDS_VALUE},
    {.name = "steps", .draw = gauge_steps, .needs = NEEDS_VALUE},
    {.name = "ring", .draw = gauge_ring, .needs = NEEDS_VALUE},
    {.name = "dial", .draw = gauge_dial, .needs = NEEDS_VALUE},
    {.name = "legends", .draw = gauge_legends},
    {.name = "flank", .draw = gauge_flank},
    {.name = "scores", .draw = gauge_scores},
    {.name = "intercom_station", .draw = gauge_intercom_station},
    {.name = "intercom_channel", .draw = gauge_intercom_channel},
    {.name = "intercom_speaker", .draw = gauge_intercom_speaker},
};
const int COMMON_GAUGE_TYPE_COUNT = COUNT_OF(COMMON_GAUGE_TYPES);
