#include "sim/survey.h"

enum { HIGHEST_CLIMB_M = 28, DOOR_MOMENTS = 4 };
#define FACE_HALF_M 1.5f
#define LEAST_GOAL_HALF_WIDTH_M 30.0f // Room for the starting grid.

// A thin wall right across, just to one side of the start of a station.
static void add_face(Course *course, Arena *arena, int station, int side, float bottom_m,
                     float top_m) {
    *ARENA_PUSH(arena, course->obstacles, course->obstacle_count) =
        (Obstacle){.kind = OBSTACLE_FACE,
                   .along_m = (float)station * STATION_M + (float)side * FACE_HALF_M,
                   .half_width_m = course->stations[station].slice.half_width_m + 50,
                   .half_length_m = FACE_HALF_M,
                   .bottom_m = bottom_m,
                   .top_m = top_m};
}

static void add_faces(Course *course, Arena *arena) {
    for (int i = 1; i < course->station_count - 1; i++) {
        const Slice *before = &course->stations[i - 1].slice;
        const Slice *after = &course->stations[i].slice;
        float floors[] = {before->center.z + before->slope * STATION_M, after->center.z};
        float step_m = fabsf(floors[1] - floors[0]);
        if (step_m > 0.01f)
            add_face(course, arena, i, floors[1] > floors[0] ? 1 : -1, -SKY_HIGH_M,
                     real_max(floors[0], floors[1]));
        float rims_m =
            floors[1] - floors[0] + PIT_DEPTH_M * (float)(after->is_pit - before->is_pit);
        if (fabsf(rims_m) > 0.01f)
            course->climb_m = real_max(course->climb_m, fabsf(rims_m));
        float roofs[] = {before->roof_m > 0 ? floors[0] + before->roof_m : SKY_HIGH_M,
                         after->roof_m > 0 ? floors[1] + after->roof_m : SKY_HIGH_M};
        if (fabsf(roofs[1] - roofs[0]) > 0.01f)
            add_face(course, arena, i, roofs[1] < roofs[0] ? 1 : -1, real_min(roofs[0], roofs[1]),
                     SKY_HIGH_M);
    }
}

static bool settle_obstacle(Course *course, int index, Arena *arena, Error *error) {
    Obstacle *it = &course->obstacles[index];
    Slice slice = course_slice(course, it->along_m);
    if (it->kind == OBSTACLE_BLOCK)
        it->top_m += slice.center.z;
    float from_m = it->along_m - it->half_length_m - VTV_MAX_RADIUS_M;
    float to_m = it->along_m + it->half_length_m + VTV_MAX_RADIUS_M;
    if (course_is_in_goal(course, from_m) || course_is_in_goal(course, to_m))
        return FAIL(error,
                    "the obstacle, step or tunnel mouth %d m along reaches into a goal zone; keep "
                    "%d m clear at each end",
                    (int)it->along_m, (int)(course->goal_m + STATION_M));
    for (int i = (int)(from_m / STATION_M); i <= (int)(to_m / STATION_M); i++) {
        Station *station = &course->stations[i];
        *ARENA_PUSH(arena, station->obstacles, station->obstacle_count) = index;
    }
    return true;
}

// The least height at which the widest VTV gets past an obstacle and all that stands beside it.
static bool find_way_past(Course *course, const Obstacle *it, Error *error) {
    Slice slice = course_slice(course, it->along_m);
    int lanes = (int)real_min(slice.half_width_m, 200);
    for (int half_metres = 0; half_metres <= 2 * HIGHEST_CLIMB_M; half_metres++) {
        float climb_m = (float)half_metres / 2;
        for (int i = 0; i < (1 + 2 * lanes) * DOOR_MOMENTS; i++) {
            int lane = i / DOOR_MOMENTS - lanes;
            Vec3 spot = {slice.half_width_m * (float)lane / (float)lanes, it->along_m,
                         slice.center.z + climb_m + 0.11f};
            if (course_contact(
                    course,
                    (Probe){.spot = spot, .radius_m = VTV_MAX_RADIUS_M, .half_height_m = 0.1f},
                    it->period_s * (float)(i % DOOR_MOMENTS) / DOOR_MOMENTS)
                    .depth_m <= 0) {
                course->climb_m = real_max(course->climb_m, climb_m);
                return true;
            }
        }
    }
    return FAIL(error, "there is no way past the obstacle %d m along; leave a gap of over %d m",
                (int)it->along_m, 2 * (int)VTV_MAX_RADIUS_M);
}

static bool check_station(const Course *course, int index, Error *error) {
    const Slice *here = &course->stations[index].slice;
    float along_m = (float)index * STATION_M;
    if (course_is_in_goal(course, along_m) && here->half_width_m < LEAST_GOAL_HALF_WIDTH_M)
        return FAIL(error, "the goal zones, %d m at each end, must be at least %d m wide",
                    (int)course->goal_m, 2 * (int)LEAST_GOAL_HALF_WIDTH_M);
    for (int i = 0; i < index; i++) {
        const Slice *other = &course->stations[i].slice;
        float room_m = here->half_width_m + other->half_width_m + 40; // With the walls' thickness.
        if ((float)(index - i) * STATION_M > 2 * room_m &&
            vec3_flat_distance(here->center, other->center) < room_m)
            return FAIL(error, "the canal runs into itself, %d m and %d m along",
                        i * (int)STATION_M, (int)along_m);
    }
    return true;
}

bool survey_course(Course *course, Arena *arena, Error *error) {
    if (course->grid_m > course->length_m - 2 * course->goal_m)
        return FAIL(error, "the grid must be at least %d m from the far end",
                    2 * (int)course->goal_m);
    add_faces(course, arena);
    for (int i = 0; i < course->obstacle_count; i++)
        if (!settle_obstacle(course, i, arena, error))
            return false;
    for (int i = 0; i < course->obstacle_count; i++)
        if (course->obstacles[i].kind != OBSTACLE_FACE &&
            !find_way_past(course, &course->obstacles[i], error))
            return false;
    for (int i = 0; i < course->station_count; i++)
        if (!check_station(course, i, error))
            return false;
    FOR_EACH(Ornament, it, course->ornaments, course->ornament_count) {
        if (it->along_m > course->length_m)
            return FAIL(error, "a row of '%s' runs past the end of the course",
                        course->models[it->model]);
        Slice slice = course_slice(course, it->along_m);
        float floor_m = slice.center.z + (slice.is_pit ? PIT_DEPTH_M : 0);
        it->position =
            course_point(course, (Vec3){it->position.x, it->along_m, floor_m + it->position.z});
        it->heading_deg += vec3_heading(slice.forward);
    }
    return true;
}
