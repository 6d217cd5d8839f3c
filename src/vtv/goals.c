#include "vtv/goals.h"

#define MENDED_SHARE 0.5f
#define CATCH_PER_S 2.0f    // The speed allowed for each metre that is left,
#define CATCH_SHORT_M 25.0f // this far short of the end wall.

static float to_go_m(const VtvUnit *unit) {
    const Course *course = unit->course;
    const Vtv *vtv = unit->vtv;
    return vtv->way > 0 ? course->length_m - course->goal_m - vtv->attitude.along_m
                        : vtv->attitude.along_m - course->goal_m;
}

void goals_begin_run(const VtvUnit *unit, int way) {
    Vtv *vtv = unit->vtv;
    vtv->way = way;
    vtv->run_ticks = 0;
    vtv->run_from_m = vtv->to_go_m = real_max(to_go_m(unit), 0);
    unit->pilot->score_fraction = 0;
}

// The points grow with the length of the run and with its mean speed.
static void finish_run(const VtvUnit *unit) {
    Vtv *vtv = unit->vtv;
    float seconds = (float)vtv->run_ticks * TICK_S;
    float km = vtv->run_from_m / 1000;
    float points = unit->tuning->run_points * km * km / (seconds / 3600);
    if (vtv->role != ROLE_NONE)
        points *= vtv->role == ROLE_RUNNER ? unit->tuning->runner_bonus : 0;
    int whole = real_round(real_min(points, 1e6f));
    if (!unit->step->is_predicted)
        score_add(unit->pilot, whole);
    vtv->last_run_s = seconds;
    vtv->best_run_s = vtv->runs++ == 0 ? seconds : real_min(vtv->best_run_s, seconds);
    vtv->armor = real_min(vtv->armor + MENDED_SHARE * unit->def->armor, unit->def->armor);
    vtv->health = vtv->armor / unit->def->armor;
    vtv->is_swinging = vtv->helm.mode == VTV_MODE_BASIC;
    vtv->turn_deg_s = 0;
    vtv_unit_event(unit, (Event){.kind = EVENT_GOAL,
                                 .other = NONE,
                                 .amount = (float)whole,
                                 .to = vtv->attitude.position});
    goals_begin_run(unit, -vtv->way);
}

static void catch_at_end(const VtvUnit *unit) {
    VtvPose *attitude = &unit->vtv->attitude;
    const Course *course = unit->course;
    bool is_far_end = attitude->along_m > course->length_m / 2;
    float left_m = is_far_end ? course->length_m - attitude->along_m : attitude->along_m;
    Vec3 outward = vec3_scale(course_slice(course, attitude->along_m).forward, is_far_end ? 1 : -1);
    float excess_m_s =
        vec3_dot(attitude->velocity, outward) - CATCH_PER_S * real_max(left_m - CATCH_SHORT_M, 0);
    if (excess_m_s > 0)
        attitude->velocity = vec3_along(attitude->velocity, outward, -excess_m_s);
}

void goals_step(const VtvUnit *unit) {
    Vtv *vtv = unit->vtv;
    vtv->run_ticks = int_min(vtv->run_ticks + 1, INT32_MAX / 2);
    if (!unit->pilot->is_alive)
        return;
    vtv->to_go_m = to_go_m(unit);
    unit->pilot->score_fraction = real_fraction(vtv->to_go_m, unit->course->length_m, 0);
    if (vtv->to_go_m <= 0)
        finish_run(unit);
    if (course_is_in_goal(unit->course, vtv->attitude.along_m))
        catch_at_end(unit);
}
