// A mech's secondary screen: the ground and the contacts from above.
#include "gauges/mech/gauges.h"

enum { CHART_SIDE = 320, BLOCK = 5, HEIGHT_BANDS = INK_CLIFF - INK_GROUND };
#define BAND_M 5.0f
#define WIDEST_RANGE_M 2000.0f
#define WEDGE_HALF_DEG 30.0f
#define NAMELESS_FROM 0.5f // Harm to the sensors.

typedef struct Chart {
    float half_m;
    uint8_t inks[CHART_SIDE][CHART_SIDE];  // Of the ground, south to north.
    int16_t props[CHART_SIDE][CHART_SIDE]; // That stands on it, or NONE.
} Chart;

static float chart_metres(const Chart *chart, int index) {
    return (((float)index + 0.5f) / CHART_SIDE * 2 - 1) * chart->half_m;
}

const Chart *mech_radar_chart(const Catalog *catalog, Arena *arena) {
    const Map *map = catalog->map;
    Chart *chart = ARENA_NEW(arena, Chart, 1);
    chart->half_m = map->terrain.half_m;
    float base_m = map->spawns[0].position.z;
    for (int row = 0; row < CHART_SIDE; row++) {
        for (int column = 0; column < CHART_SIDE; column++) {
            Vec3 point = {chart_metres(chart, column), chart_metres(chart, row), 0};
            int band = 2 + real_floor((terrain_height(&map->terrain, point) - base_m) / BAND_M);
            int ink = INK_GROUND + int_clamp(band, 0, HEIGHT_BANDS - 1);
            if (collide_is_steep(map, point) || !collide_is_inside(map, point))
                ink = INK_CLIFF;
            chart->inks[row][column] = (uint8_t)ink;
            chart->props[row][column] =
                (int16_t)(ink == INK_CLIFF ? NONE
                                           : collide_find_prop(
                                                 map, point, (Body){.radius_m = 1, .height_m = 7}));
        }
    }
    return chart;
}

// The picture's frame: the direction of travel is up.
typedef struct {
    Pixel center;
    int radius; // Of the outer ring, which is at the radar's range.
    float px_per_m;
    Vec3 origin, forward;
    Vec3 chart_origin, chart_forward; // The same in squares of the chart, the latter for one pixel.
    const Breakage *breakage;
} Scope;

static int ground_ink(const Chart *chart, const Scope *scope, Vec3 gaze, int x, int y) {
    Vec3 local = {(float)(x - scope->center.x), (float)(scope->center.y - y), 0};
    Vec3 point = vec3_add(scope->chart_origin, vec3_from_frame(local, scope->chart_forward));
    int column = real_floor(point.x);
    int row = real_floor(point.y);
    bool is_charted = int_min(column, row) >= 0 && int_max(column, row) < CHART_SIDE;
    int ink = is_charted ? chart->inks[row][column] : INK_GROUND;
    int prop = is_charted ? chart->props[row][column] : NONE;
    if (prop != NONE && !breakage_is_crushed(scope->breakage, prop))
        ink = INK_PROP;
    float ahead = vec3_dot(local, gaze);
    bool is_in_wedge = ahead > 0 && ahead * ahead > 0.75f * vec3_dot(local, local); // cos² 30°
    return is_in_wedge ? ink + INK_IN_WEDGE : ink;
}

// In strips down the screen, which are rows of the buffer.
static void draw_ground(Canvas *canvas, const Chart *chart, const Scope *scope, float twist_deg) {
    Vec3 gaze = vec3_from_heading(twist_deg);
    int height = canvas->place.height;
    for (int x = 0; x < canvas->place.width; x += BLOCK) {
        int start = 0;
        int ink = ground_ink(chart, scope, gaze, x + BLOCK / 2, BLOCK / 2);
        for (int y = BLOCK; start < height; y += BLOCK) {
            int next =
                y < height ? ground_ink(chart, scope, gaze, x + BLOCK / 2, y + BLOCK / 2) : NONE;
            if (next == ink)
                continue;
            canvas_fill(canvas, (Rect){x, start, BLOCK, y - start}, ink);
            start = y;
            ink = next;
        }
    }
}

// A point beyond the picture is brought in to its edge.
static Pixel place_on_scope(const Canvas *canvas, const Scope *scope, Vec3 point, bool *is_beyond) {
    enum { MARGIN = 14 };
    Vec3 local = vec3_scale(vec3_into_frame(vec3_sub(point, scope->origin), scope->forward),
                            scope->px_per_m);
    int room_y = local.y > 0 ? scope->center.y : canvas->place.height - scope->center.y;
    float excess = real_max(fabsf(local.x) / (float)int_max(scope->center.x - MARGIN, 1),
                            fabsf(local.y) / (float)int_max(room_y - MARGIN, 1));
    *is_beyond = excess > 1;
    local = vec3_scale(local, 1 / real_max(excess, 1));
    return (Pixel){scope->center.x + real_round(local.x), scope->center.y - real_round(local.y)};
}

static void draw_arrowhead(Canvas *canvas, Pixel at, int size, float clockwise_deg, int ink) {
    canvas_polygon(canvas,
                   (Pixel[]){pixel_around(at, size, clockwise_deg),
                             pixel_around(at, size, clockwise_deg + 140),
                             pixel_around(at, size, clockwise_deg - 140)},
                   3, ink);
}

// Labels that would overlap one already drawn are left out.
typedef struct {
    Rect areas[MAX_PILOTS];
    int count;
} Labels;

static void draw_label(Canvas *canvas, Labels *labels, Pixel at, int ink, const char *callsign) {
    int width = int_min(font_width(canvas->font, callsign) * 5 / 4 + TYPE_HEIGHT / 2, 170);
    Rect area = {int_clamp(at.x - width / 2, 0, canvas->place.width - width),
                 at.y > 60 ? at.y - 52 : at.y + 22, width, TYPE_HEIGHT + 2};
    for (int i = 0; i < labels->count; i++)
        if (rect_intersection(area, labels->areas[i]).width > 0)
            return;
    labels->areas[labels->count++] = area;
    canvas_text(canvas, area, ALIGN_CENTER, ink, "%s", callsign);
}

static void draw_contact(Canvas *canvas, const View *view, const Scope *scope, int other,
                         Labels *labels) {
    const MechPose *stance = &view->shared.mech.mechs[other].pose;
    bool is_beyond;
    bool is_target = other == view->cockpit.target;
    Pixel at = place_on_scope(canvas, scope, stance->position, &is_beyond);
    int ink = view->cockpit.is_enemy[other] ? INK_AMBER : INK_BLUE;
    bool is_machine = view_is_machine(view, other);
    if (is_beyond)
        canvas_arc(canvas, at, 0, 8, 0, 360, ink);
    else if (is_machine && view_vehicle(view, other)->mech.machine != MACHINE_AIRCRAFT)
        canvas_fill(canvas, (Rect){at.x - 7, at.y - 7, 14, 14}, ink);
    else
        draw_arrowhead(canvas, at, is_machine ? 10 : 14,
                       view_own_mech(view)->pose.heading_deg - stance->heading_deg, ink);
    if (view->cockpit.mech.is_team_target[other])
        canvas_arc(canvas, at, 22, 27, 0, 360, INK_BLUE);
    if (is_target) {
        canvas_frame(canvas, (Rect){at.x - 19, at.y - 19, 38, 38}, INK_RED);
        canvas_frame(canvas, (Rect){at.x - 17, at.y - 17, 34, 34}, INK_RED);
    }
    if (((!is_beyond && !is_machine) || is_target) &&
        view->cockpit.mech.sensor_harm < NAMELESS_FROM)
        draw_label(canvas, labels, at, is_target ? INK_WHITE : ink, view_callsign(view, other));
}

// Only those of places: a mech or a machine is a contact already.
static void draw_markers(Canvas *canvas, const View *view, const Scope *scope, Labels *labels) {
    const TasksView *tasks = &view->shared.tasks;
    FOR_EACH(const MarkerView, marker, tasks->markers, tasks->marker_count) {
        if ((marker->kind != MARKER_PLACE && marker->kind != MARKER_PRIZE) ||
            !mech_marker_is_shown(view, marker))
            continue;
        bool is_beyond;
        Pixel at = place_on_scope(canvas, scope, marker->position, &is_beyond);
        int radius = is_beyond ? 0 : real_round(marker->radius_m * scope->px_per_m);
        radius = int_clamp(radius, 12, scope->radius);
        canvas_arc(canvas, at, radius - STROKE - 1, radius, 0, 360, INK_GREEN);
        draw_label(canvas, labels, at, INK_GREEN, marker->label);
    }
}

// Damaged sensors lose bands of the picture to static.
static void draw_static(Canvas *canvas, float harm, int tick) {
    Random random = random_stream((uint32_t)tick / 8, 0);
    for (int i = real_round(harm * 160); i > 0; i--) {
        int x = random_below(&random, canvas->place.width);
        int y = random_below(&random, canvas->place.height);
        canvas_fill(canvas, (Rect){x - 60, y, 10 + random_below(&random, 140), BLOCK},
                    i % 3 ? INK_BLACK : INK_GREY);
    }
}

GAUGE_DRAW(mech_radar_draw) {
    const MechPose *own = &view_own_mech(view)->pose;
    float range_m = WIDEST_RANGE_M / (float)(1 << view->cockpit.mech.radar_zoom);
    Scope scope = {.center = {canvas->place.width / 2, canvas->place.height * 3 / 5},
                   .radius = int_max(canvas->place.height * 3 / 5 - 6, 1),
                   .origin = own->position,
                   .breakage = &view->shared.breakage,
                   .forward = vec3_from_heading(own->heading_deg)};
    scope.px_per_m = (float)scope.radius / range_m;
    float half_m = gauge->assets->chart->half_m;
    float squares_per_m = CHART_SIDE / (2 * half_m);
    scope.chart_origin =
        vec3_scale(vec3_add(scope.origin, (Vec3){half_m, half_m, 0}), squares_per_m);
    scope.chart_forward = vec3_scale(scope.forward, squares_per_m / scope.px_per_m);

    draw_ground(canvas, gauge->assets->chart, &scope, own->twist_deg);
    draw_static(canvas, view->cockpit.mech.sensor_harm, view->shared.tick);
    for (int ring = 1; ring <= 2; ring++) {
        int radius = scope.radius * ring / 2;
        canvas_arc(canvas, scope.center, radius - STROKE, radius, 0, 360, INK_GRID);
    }
    for (int side = -1; side <= 1; side += 2)
        canvas_line(canvas, scope.center,
                    pixel_around(scope.center, 2 * scope.radius,
                                 (float)side * WEDGE_HALF_DEG - own->twist_deg),
                    STROKE, INK_GRID);
    Pixel north = pixel_around(scope.center, scope.radius / 2, own->heading_deg);
    canvas_text(canvas, (Rect){north.x - 20, north.y - 20, 40, 40}, ALIGN_CENTER, INK_GREY, "N");
    canvas_text(canvas, (Rect){8, canvas->place.height - 40, 200, 36}, ALIGN_LEFT, INK_GREY, "%d M",
                real_round(range_m));
    draw_arrowhead(canvas, scope.center, 14, 0, INK_GREEN);

    Labels labels = {0};
    if (view->cockpit.target != NONE)
        draw_contact(canvas, view, &scope, view->cockpit.target, &labels);
    draw_markers(canvas, view, &scope, &labels);
    for (int other = 0; other < view->shared.pilot_count; other++)
        if (other != view->cockpit.target && view->cockpit.mech.is_detected[other])
            draw_contact(canvas, view, &scope, other, &labels);
}
