#include "sim/course.h"

#include "base/str.h"

#define RAY_STEP_M 2.0f // Less than the thinnest obstacle.

MedalTimes course_medal_times(const Course *course, const char *family) {
    for (int i = course->medal_count - 1; i >= 0; i--) // A mod's line comes after the game's.
        if (str_same(course->medals[i].family, family))
            return course->medals[i];
    return (MedalTimes){.family = family};
}

Medal medal_for_time(const MedalTimes *times, float seconds) {
    int medal = MEDAL_GOLD;
    while (medal > MEDAL_NONE && seconds > times->seconds[medal])
        medal--;
    return (Medal)medal;
}

const Station *course_station(const Course *course, float along_m) {
    return &course->stations[int_clamp(real_floor(along_m / STATION_M), 0,
                                       course->station_count - 2)];
}

// Past either end the course runs straight on.
Slice course_slice(const Course *course, float along_m) {
    const Station *station = course_station(course, along_m);
    const Slice *next = &station[1].slice;
    Slice slice = station->slice;
    float into_m = along_m - (float)(station - course->stations) * STATION_M;
    float t = real_clamp(into_m / STATION_M, 0, 1);
    float floor_m = slice.center.z + slice.slope * t * STATION_M;
    slice.center = vec3_lerp(slice.center, next->center, into_m / STATION_M);
    slice.center.z = floor_m;
    if (slice.bend != 0)
        slice.forward = vec3_unit(vec3_lerp(slice.forward, next->forward, t));
    slice.half_width_m = real_lerp(slice.half_width_m, next->half_width_m, t);
    slice.wall_m = real_lerp(slice.wall_m, next->wall_m, t);
    return slice;
}

Vec3 course_point(const Course *course, Vec3 spot) {
    Slice slice = course_slice(course, spot.y);
    return vec3_add(vec3_flat(slice.center),
                    vec3_from_frame((Vec3){spot.x, 0, spot.z}, slice.forward));
}

// Newton's method. On the outside of a bend a metre along the middle is more than a metre.
Vec3 course_locate(const Course *course, Vec3 point, float near_m) {
    Vec3 spot = {0, near_m, point.z};
    for (int i = 0; i < 6; i++) {
        Slice slice = course_slice(course, spot.y);
        Vec3 local = vec3_into_frame(vec3_sub(point, slice.center), slice.forward);
        spot.x = local.x;
        spot.y += local.y / real_max(1 + slice.bend * local.x, 0.3f);
        if (fabsf(local.y) < 0.02f)
            break;
    }
    return spot;
}

Vec3 course_search(const Course *course, Vec3 point) {
    int nearest = 0;
    float least_m = 4 * WORLD_LIMIT_M;
    for (int i = 0; i < course->station_count; i++) {
        float away_m = vec3_flat_distance(course->stations[i].slice.center, point);
        if (away_m < least_m) {
            least_m = away_m;
            nearest = i;
        }
    }
    return course_locate(course, point, (float)nearest * STATION_M);
}

float obstacle_across_m(const Obstacle *obstacle, float time_s) {
    if (obstacle->slide_m == 0)
        return obstacle->across_m;
    float turns = real_cycle(time_s / obstacle->period_s + obstacle->phase);
    return obstacle->across_m + obstacle->slide_m * sin_deg(360 * turns);
}

float obstacle_rise_m(const Course *course, const Obstacle *obstacle, int way) {
    float foot_m = obstacle->along_m - (float)way * (obstacle->half_length_m + 0.1f);
    return obstacle->top_m - course_slice(course, foot_m).center.z;
}

// As if the obstacle had no top or bottom.
static Contact level_contact(const Obstacle *obstacle, Probe probe, float time_s) {
    float across_m = obstacle_across_m(obstacle, time_s);
    Vec3 offset = {probe.spot.x - across_m, probe.spot.y - obstacle->along_m, 0};
    Vec3 at = {fabsf(offset.x), fabsf(offset.y), 0}; // Its four quarters are alike.
    Vec3 away = at;
    float distance_m = vec3_length(at) - obstacle->half_width_m;
    if (obstacle->kind != OBSTACLE_PILLAR) {
        // The outline runs down the side to a shoulder, and from there to the middle of the end.
        Vec3 shoulder = {obstacle->half_width_m, obstacle->half_length_m - obstacle->taper_m, 0};
        Vec3 edge = {-shoulder.x, obstacle->taper_m, 0};
        Vec3 from_shoulder = vec3_sub(at, shoulder);
        Vec3 outward = vec3_unit((Vec3){edge.y, -edge.x, 0});
        float past_end_m = vec3_dot(from_shoulder, outward);
        float share = vec3_dot(from_shoulder, edge) / vec3_dot(edge, edge);
        distance_m = real_max(from_shoulder.x, past_end_m);
        away = from_shoulder.x > past_end_m ? (Vec3){1, 0, 0} : outward;
        if (distance_m > 0 && from_shoulder.y > 0) {
            away = vec3_along(from_shoulder, edge, -real_clamp(share, 0, 1));
            distance_m = vec3_length(away);
        }
    }
    away = vec3_unit(away);
    return (Contact){
        .depth_m = probe.radius_m - distance_m,
        .normal = {offset.x < 0 ? -away.x : away.x, offset.y < 0 ? -away.y : away.y, 0},
        .slide_m_s = (obstacle_across_m(obstacle, time_s + TICK_S) - across_m) / TICK_S};
}

static void keep_deeper(Contact *contact, Contact other) {
    if (other.depth_m > contact->depth_m)
        *contact = other;
}

static Contact obstacle_contact(const Obstacle *obstacle, Probe probe, float time_s) {
    Contact contact = level_contact(obstacle, probe, time_s);
    float under_top_m = obstacle->top_m - (probe.spot.z - probe.half_height_m);
    float over_bottom_m = probe.spot.z + probe.half_height_m - obstacle->bottom_m;
    if (real_min(under_top_m, over_bottom_m) >= contact.depth_m)
        return contact;
    return under_top_m < over_bottom_m
               ? (Contact){.depth_m = under_top_m, .normal = {0, 0, 1}, .slide_m_s = 0}
               : (Contact){.depth_m = over_bottom_m, .normal = {0, 0, -1}, .slide_m_s = 0};
}

Contact course_contact(const Course *course, Probe probe, float time_s) {
    Vec3 spot = probe.spot;
    Slice slice = course_slice(course, spot.y);
    float height_m = spot.z - slice.center.z;
    Contact contact = {.depth_m = probe.half_height_m - height_m,
                       .normal = vec3_unit((Vec3){0, -slice.slope, 1}),
                       .slide_m_s = 0};
    keep_deeper(&contact,
                (Contact){.depth_m = fabsf(spot.x) + probe.radius_m - slice.half_width_m,
                          .normal = vec3_unit((Vec3){spot.x < 0 ? 1 : -1, slice.flare, 0}),
                          .slide_m_s = 0});
    keep_deeper(&contact,
                (Contact){.depth_m = probe.radius_m - spot.y, .normal = {0, 1, 0}, .slide_m_s = 0});
    keep_deeper(&contact, (Contact){.depth_m = spot.y + probe.radius_m - course->length_m,
                                    .normal = {0, -1, 0},
                                    .slide_m_s = 0});
    if (slice.roof_m > 0)
        keep_deeper(&contact, (Contact){.depth_m = height_m + probe.half_height_m - slice.roof_m,
                                        .normal = vec3_unit((Vec3){0, slice.slope, -1}),
                                        .slide_m_s = 0});
    const Station *station = course_station(course, spot.y);
    for (int i = 0; i < station->obstacle_count; i++)
        keep_deeper(&contact,
                    obstacle_contact(&course->obstacles[station->obstacles[i]], probe, time_s));
    return contact;
}

float course_ground_m(const Course *course, Probe probe, float time_s) {
    float ground_m = course_slice(course, probe.spot.y).center.z;
    const Station *station = course_station(course, probe.spot.y);
    for (int i = 0; i < station->obstacle_count; i++) {
        const Obstacle *obstacle = &course->obstacles[station->obstacles[i]];
        if (obstacle->top_m <= probe.spot.z && level_contact(obstacle, probe, time_s).depth_m > 0)
            ground_m = real_max(ground_m, obstacle->top_m);
    }
    return ground_m;
}

float course_ray(const Course *course, Vec3 from, float near_m, Vec3 direction, float reach_m,
                 float time_s) {
    Probe probe = {.spot = {0, near_m, 0}, .radius_m = 0, .half_height_m = 0};
    for (int i = 1; (float)(i - 1) * RAY_STEP_M < reach_m; i++) {
        float out_m = real_min((float)i * RAY_STEP_M, reach_m);
        probe.spot = course_locate(course, vec3_along(from, direction, out_m), probe.spot.y);
        if (course_contact(course, probe, time_s).depth_m > 0)
            return real_max(out_m - RAY_STEP_M / 2, 0);
    }
    return reach_m;
}
