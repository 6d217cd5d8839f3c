// A VTV's secondary screen: the course from above, whole or round the pilot.
#include "gauges/vtv/gauges.h"

typedef struct {
    Vec3 origin, forward;
    Pixel center;
    float px_per_m;
} MapFrame;

static Pixel place(const MapFrame *frame, Vec3 point) {
    Vec3 local = vec3_scale(vec3_into_frame(vec3_sub(point, frame->origin), frame->forward),
                            frame->px_per_m);
    return (Pixel){frame->center.x + real_round(real_clamp(local.x, -3000, 3000)),
                   frame->center.y - real_round(real_clamp(local.y, -3000, 3000))};
}

// The goal that the pilot is making for is toward the top.
static MapFrame fit_course(const Canvas *canvas, const Course *course, int way) {
    Vec3 first = course->stations[0].slice.center;
    Vec3 last = course->stations[course->station_count - 1].slice.center;
    MapFrame frame = {.forward =
                          vec3_unit(vec3_scale(vec3_flat(vec3_sub(last, first)), (float)way)),
                      .center = {canvas->place.width / 2, canvas->place.height / 2}};
    Vec3 low = {1e9f, 1e9f, 0};
    Vec3 high = {-1e9f, -1e9f, 0};
    for (int i = 0; i < course->station_count; i++) {
        const Slice *slice = &course->stations[i].slice;
        Vec3 at = vec3_into_frame(slice->center, frame.forward);
        low = (Vec3){real_min(low.x, at.x - slice->half_width_m), real_min(low.y, at.y), 0};
        high = (Vec3){real_max(high.x, at.x + slice->half_width_m), real_max(high.y, at.y), 0};
    }
    frame.origin = vec3_from_frame(vec3_lerp(low, high, 0.5f), frame.forward);
    frame.px_per_m = 0.85f * real_min((float)canvas->place.width / (high.x - low.x),
                                      (float)canvas->place.height / real_max(high.y - low.y, 1));
    return frame;
}

// Between two distances along and two across, and never too thin to see.
static void draw_patch(Canvas *canvas, const MapFrame *frame, const Course *course,
                       const float along_m[2], float across_m, const float half_m[2], int ink) {
    Pixel corners[4];
    for (int i = 0; i < 4; i++) {
        float half = real_max(half_m[i / 2], 4 / frame->px_per_m);
        corners[i] =
            place(frame, course_point(course, (Vec3){across_m + (i == 0 || i == 3 ? -half : half),
                                                     along_m[i / 2], 0}));
    }
    canvas_polygon(canvas, corners, 4, ink);
}

static bool is_in_frame(const Canvas *canvas, const MapFrame *frame, Vec3 point, float margin_m) {
    return (vec3_flat_distance(point, frame->origin) - margin_m) * frame->px_per_m <
           (float)canvas->place.height;
}

static int floor_ink(const View *view, const Slice *slice, float along_m) {
    const Course *course = view->catalog->course;
    if (course_is_in_goal(course, along_m))
        return (along_m > course->length_m / 2) == (view_own_vtv(view)->way > 0) ? INK_GREEN
                                                                                 : INK_GREY;
    if (slice->is_pit)
        return INK_RED;
    return slice->roof_m > 0 ? INK_GRID : INK_CLIFF + INK_IN_WEDGE;
}

static void draw_canal(Canvas *canvas, const MapFrame *frame, const View *view) {
    const Course *course = view->catalog->course;
    for (int i = 0, next; i < course->station_count - 1; i = next) {
        const Slice *slice = &course->stations[i].slice;
        int ink = floor_ink(view, slice, ((float)i + 0.5f) * STATION_M);
        next = i + 1;
        while (next < course->station_count - 1 &&
               next < i + (slice->bend == 0 && slice->flare == 0 ? 20 : 3) &&
               course->stations[next].slice.bend == slice->bend &&
               floor_ink(view, &course->stations[next].slice, ((float)next + 0.5f) * STATION_M) ==
                   ink)
            next++;
        if (is_in_frame(canvas, frame, slice->center, slice->half_width_m + 200))
            draw_patch(
                canvas, frame, course,
                (float[]){(float)i * STATION_M, (float)next * STATION_M + 1 / frame->px_per_m}, 0,
                (float[]){slice->half_width_m, course->stations[next].slice.half_width_m}, ink);
    }
}

static void draw_obstacles(Canvas *canvas, const MapFrame *frame, const View *view) {
    const Course *course = view->catalog->course;
    for (int i = 0; i < course->obstacle_count; i++) {
        const Obstacle *it = &course->obstacles[i];
        Slice slice = course_slice(course, it->along_m);
        if (it->bottom_m > -SKY_HIGH_M ||
            !is_in_frame(canvas, frame, slice.center, it->half_length_m))
            continue;
        float half_length_m = real_max(it->half_length_m, 2.5f / frame->px_per_m);
        float half_m = real_min(it->half_width_m, slice.half_width_m);
        int pieces = 1 + (int)(half_length_m / 15);
        int ink = it->kind == OBSTACLE_ISLAND ? INK_BLACK
                                              : (it->top_m < SKY_HIGH_M ? INK_AMBER : INK_WHITE);
        for (int piece = 0; piece < pieces; piece++) {
            float along_m[2];
            for (int end = 0; end < 2; end++)
                along_m[end] =
                    it->along_m + half_length_m * (2 * (float)(piece + end) / (float)pieces - 1);
            draw_patch(canvas, frame, course, along_m,
                       obstacle_across_m(
                           it, (float)(view->shared.tick - view->shared.vtv.start_tick) * TICK_S),
                       (float[]){half_m, half_m}, ink);
        }
    }
}

static void draw_pilot(Canvas *canvas, const MapFrame *frame, const View *view, int pilot) {
    const VtvView *vtv = &view->shared.vtv.vtvs[pilot];
    Pixel at = place(frame, vtv->pose.position);
    float facing_deg = vec3_heading(frame->forward) - vtv->pose.heading_deg;
    int ink = view->cockpit.is_enemy[pilot] ? INK_AMBER : INK_BLUE;
    if (pilot == view->cockpit.pilot)
        ink = INK_WHITE;
    for (int size = 19; size >= 14; size -= 5)
        canvas_polygon(canvas,
                       (Pixel[]){pixel_around(at, size, facing_deg),
                                 pixel_around(at, size, facing_deg + 140),
                                 pixel_around(at, size, facing_deg - 140)},
                       3, size > 14 ? INK_BLACK : ink);
    if (vtv->role == ROLE_RUNNER)
        canvas_arc(canvas, at, 20, 24, 0, 360, ink);
}

GAUGE_DRAW(vtv_radar_draw) {
    static const float RANGES_M[MAP_ZOOMS] = {0, 1600, 800, 400};
    const VtvView *vtv = view_own_vtv(view);
    float range_m = RANGES_M[view->cockpit.vtv.map_zoom];
    MapFrame frame = {.origin = vtv->pose.position,
                      .forward = vec3_from_heading(vtv->pose.heading_deg),
                      .center = {canvas->place.width / 2, canvas->place.height * 3 / 4},
                      .px_per_m = 0.75f * (float)canvas->place.height / real_max(range_m, 1)};
    if (range_m == 0)
        frame = fit_course(canvas, view->catalog->course, vtv->way);
    canvas_fill(canvas, canvas_bounds(canvas), INK_GROUND);
    draw_canal(canvas, &frame, view);
    if (range_m > 0)
        draw_obstacles(canvas, &frame, view);
    for (int i = 0; i < view->shared.pilot_count; i++)
        if (i != view->cockpit.pilot && view->shared.pilots[i].is_alive)
            draw_pilot(canvas, &frame, view, i);
    if (view->shared.vtv.ghost.is_seen)
        canvas_arc(canvas, place(&frame, view->shared.vtv.ghost.pose.position), 5, 11, 0, 360,
                   INK_BLUE);
    draw_pilot(canvas, &frame, view, view->cockpit.pilot);
    Rect foot = {8, canvas->place.height - 40, canvas->place.width - 16, 36};
    if (range_m > 0)
        canvas_text(canvas, foot, ALIGN_LEFT, INK_GREY, "%d M", (int)range_m);
    canvas_text(canvas, foot, ALIGN_RIGHT, INK_GREEN, "GOAL %.1f KM",
                (double)real_max(view->cockpit.vtv.to_go_m, 0) / 1000);
}
