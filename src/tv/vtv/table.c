// Cameras in a canal.
#include "tv/games.h"

#define MARGIN_M 2.5f // From a wall, the floor or a roof.
#define COMPANY_M 90.0f

static const VtvPose *pose_of(const View *view, int pilot) {
    return &view->poses.vtvs[pilot];
}

static Vec3 spot_of(const View *view, int pilot, Vec3 point) {
    return course_locate(view->catalog->course, point, pose_of(view, pilot)->along_m);
}

static Subject subject(const View *view, int pilot) {
    const VtvPose *pose = pose_of(view, pilot);
    bool is_moving = vec3_length(vec3_flat(pose->velocity)) > 15;
    return (Subject){.center = pose->position,
                     .size_m = 2 * view_vehicle(view, pilot)->vtv.radius_m + 1,
                     .heading_deg = is_moving ? vec3_heading(pose->velocity) : pose->heading_deg,
                     .velocity_m_s = pose->velocity};
}

static float along_after(const View *view, int pilot, float seconds) {
    const VtvPose *pose = pose_of(view, pilot);
    const Course *course = view->catalog->course;
    float speed_m_s = vec3_dot(pose->velocity, course_slice(course, pose->along_m).forward);
    return real_clamp(pose->along_m + speed_m_s * seconds, MARGIN_M, course->length_m - MARGIN_M);
}

static Vec3 foresee(const View *view, int pilot, float seconds) {
    const Course *course = view->catalog->course;
    float along_m = along_after(view, pilot, seconds);
    float height_m = real_max(view->shared.vtv.vtvs[pilot].height_m, MARGIN_M);
    return course_point(course, (Vec3){course_station(course, along_m)->line_m, along_m,
                                       course_slice(course, along_m).center.z + height_m});
}

static float clear_m(const View *view, int pilot, Ray ray, float reach_m) {
    return course_ray(view->catalog->course, ray.from, spot_of(view, pilot, ray.from).y,
                      ray.direction, reach_m, view_race_time_s(view));
}

static Vec3 confine(const View *view, int pilot, Vec3 eye) {
    const Course *course = view->catalog->course;
    Vec3 spot = spot_of(view, pilot, eye);
    spot.y = real_clamp(spot.y, MARGIN_M, course->length_m - MARGIN_M);
    Slice slice = course_slice(course, spot.y);
    spot.x = real_clamp(spot.x, MARGIN_M - slice.half_width_m, slice.half_width_m - MARGIN_M);
    spot.z = real_clamp(spot.z, slice.center.z + MARGIN_M,
                        slice.center.z + (slice.roof_m > 0 ? slice.roof_m - MARGIN_M : SKY_HIGH_M));
    return course_point(course, spot);
}

static bool is_walled(const View *view, int pilot, Vec3 eye) {
    Probe lens = {.spot = spot_of(view, pilot, eye), .radius_m = 1.2f, .half_height_m = 0.8f};
    return course_contact(view->catalog->course, lens, view_race_time_s(view)).depth_m > 0;
}

// Beside the way, where it will pass in the middle of the shot.
static Vec3 tripod(const View *view, int pilot, int attempt) {
    const Course *course = view->catalog->course;
    int pair = attempt / 2;
    float along_m = along_after(view, pilot, 2.6f - 0.3f * (float)pair);
    Slice slice = course_slice(course, along_m);
    float across_m = (attempt % 2 ? -1.0f : 1.0f) * (slice.half_width_m - 2 * MARGIN_M);
    return confine(view, pilot,
                   course_point(course, (Vec3){across_m, along_m, slice.center.z + 6}));
}

// Company, speed, and carrying a team's hopes.
static float appeal(const View *view, int pilot) {
    const VtvView *vtv = &view->shared.vtv.vtvs[pilot];
    float nearest_m = COMPANY_M;
    for (int other = 0; other < view->shared.pilot_count; other++)
        if (other != pilot && view->shared.pilots[other].is_alive)
            nearest_m = real_min(nearest_m,
                                 vec3_distance(pose_of(view, other)->position, vtv->pose.position));
    return 20 * (1 - nearest_m / COMPANY_M) + real_min(vtv->speed_kmh / 25, 16) +
           (vtv->is_boosting ? 6.0f : 0) + (vtv->role == ROLE_RUNNER ? 10.0f : 0);
}

// Always the whole course.
static void prepare_map(const Catalog *catalog, Extent tracks MAYBE_UNUSED, MapChart *chart,
                        Gfx *gfx MAYBE_UNUSED) {
    const Course *course = catalog->course;
    Extent whole = {.low = course->stations->slice.center, .high = course->stations->slice.center};
    FOR_EACH(const Station, station, course->stations, course->station_count)
        whole = extent_with(whole, station->slice.center);
    Vec3 size = vec3_sub(whole.high, whole.low);
    *chart = (MapChart){.center = vec3_lerp(whole.low, whole.high, 0.5f),
                        .half_m = 0.55f * real_max(size.x, size.y) + 50};
}

static void draw_map(const View *view, const MapChart *chart, Overlay *overlay, Box box) {
    const Course *course = view->catalog->course;
    overlay_fill(overlay, box, 0xFF1C1614);
    for (int i = 1; i < course->station_count; i++) {
        const Slice *slice = &course->stations[i - 1].slice;
        bool is_goal = course_is_in_goal(course, ((float)i - 0.5f) * STATION_M);
        Vec3 from =
            vec3_along(slice->center, slice->forward, -STATION_M / 2); // So bends have no gaps.
        overlay_line(overlay, chart_point(chart, box, from),
                     chart_point(chart, box, course->stations[i].slice.center),
                     real_max(slice->half_width_m * box.width / chart->half_m, 10 * overlay->scale),
                     is_goal ? 0xFF2C7050 : (slice->roof_m > 0 ? 0xFF38302C : 0xFF5C4C44));
    }
}

const GameTv VTV_TV = {.subject = subject,
                       .foresee = foresee,
                       .clear_m = clear_m,
                       .confine = confine,
                       .is_walled = is_walled,
                       .tripod = tripod,
                       .appeal = appeal,
                       .rival_m = 140,
                       .prepare_map = prepare_map,
                       .draw_map = draw_map,
                       .lone_death = "crashed"};
