// Cameras on a mech map.
#include "tv/games.h"

#define LOWEST_EYE_M 2.5f
#define SMALLEST_CHART_M 250.0f
#define SMALLEST_M 7.0f // A tank is filmed as if it were this tall.

static const Body LENS = {.radius_m = 1.5f, .height_m = 3};

static Subject subject(const View *view, int pilot) {
    const MechPose *pose = &view->poses.mechs[pilot];
    Body body = view_vehicle(view, pilot)->mech.body;
    return (Subject){.center = vec3_raise(pose->position, real_max(0.6f * body.height_m, 2)),
                     .size_m = real_max(real_max(body.height_m, 2 * body.radius_m), SMALLEST_M),
                     .heading_deg = pose->heading_deg + pose->twist_deg,
                     .velocity_m_s = mech_pose_velocity_m_s(pose)};
}

static Vec3 foresee(const View *view, int pilot, float seconds) {
    const Terrain *terrain = &view->catalog->map->terrain;
    Subject now = subject(view, pilot);
    Vec3 ahead = vec3_along(now.center, now.velocity_m_s, seconds);
    return vec3_raise(ahead, terrain_height(terrain, ahead) - terrain_height(terrain, now.center));
}

static float clear_m(const View *view, int pilot MAYBE_UNUSED, Ray ray, float reach_m) {
    return collide_ray_map(view->catalog->map, &view->shared.breakage, ray, reach_m);
}

static Vec3 confine(const View *view, int pilot MAYBE_UNUSED, Vec3 eye) {
    eye.z = real_max(eye.z, terrain_height(&view->catalog->map->terrain, eye) + LOWEST_EYE_M);
    return eye;
}

static bool is_walled(const View *view, int pilot MAYBE_UNUSED, Vec3 eye) {
    return collide_touches_prop(view->catalog->map, &view->shared.breakage,
                                vec3_raise(eye, -LENS.height_m / 2), LENS);
}

// In front of it, and to either side.
static Vec3 tripod(const View *view, int pilot, int attempt) {
    Subject now = subject(view, pilot);
    int pair = attempt / 2;
    float aside_deg = (attempt % 2 ? -1.0f : 1.0f) * (float)(35 + 30 * pair);
    Vec3 place =
        vec3_along(foresee(view, pilot, 2.5f), vec3_from_heading(now.heading_deg + aside_deg),
                   3.5f * now.size_m + vec3_length(now.velocity_m_s));
    return vec3_raise(terrain_drop(&view->catalog->map->terrain, place), LOWEST_EYE_M + 1);
}

static float appeal(const View *view, int pilot) {
    return pilot == view->shared.tasks.contest.holder ? 25 : 0;
}

// Painting a chart is slow, so it goes in on the fight by halves, and moves in steps.
static void prepare_map(const Catalog *catalog, Extent tracks, MapChart *chart, Gfx *gfx) {
    float whole_m = catalog->map->terrain.half_m;
    Vec3 size = vec3_sub(tracks.high, tracks.low);
    Vec3 center = vec3_lerp(tracks.low, tracks.high, 0.5f);
    float half_m = whole_m;
    while (half_m / 2 > real_max(0.7f * real_max(size.x, size.y), SMALLEST_CHART_M))
        half_m /= 2;
    float step_m = half_m / 2;
    float most_m = whole_m - half_m;
    center.x = real_clamp(step_m * (float)real_round(center.x / step_m), -most_m, most_m);
    center.y = real_clamp(step_m * (float)real_round(center.y / step_m), -most_m, most_m);
    chart_prepare(chart, gfx, catalog->map, center, half_m);
}

static void draw_map(const View *view, const MapChart *chart, Overlay *overlay, Box box) {
    const TasksView *tasks = &view->shared.tasks;
    chart_draw(chart, overlay, box);
    FOR_EACH(const MarkerView, marker, tasks->markers, tasks->marker_count)
        if (marker->kind == MARKER_PLACE || marker->kind == MARKER_PRIZE)
            chart_draw_place(chart, overlay, box, marker);
}

const GameTv MECH_TV = {.subject = subject,
                        .foresee = foresee,
                        .clear_m = clear_m,
                        .confine = confine,
                        .is_walled = is_walled,
                        .tripod = tripod,
                        .appeal = appeal,
                        .rival_m = 600,
                        .prepare_map = prepare_map,
                        .draw_map = draw_map,
                        .lone_death = "blew up"};
