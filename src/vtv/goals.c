#include "vtv/goals.h"

#include "vtv/drive.h"

enum { AFTER_TRIAL_TICKS = 3 * TICKS_PER_SECOND };
#define MOST_POINTS 1e6f    // Of one run.
#define PAYING_S 2.0f       // How long a point waits, on average.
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
    vtv->run_ticks = vtv->run_points = 0;
    vtv->is_part_run = false;
    vtv->run_from_m = vtv->to_go_m = real_max(to_go_m(unit), 0);
    unit->pilot->score_fraction = 0;
}

void goals_restock(const VtvUnit *unit, float mended_share) {
    Vtv *vtv = unit->vtv;
    const VtvDef *def = unit->def;
    vtv->armor = real_min(vtv->armor + mended_share * def->armor, def->armor);
    vtv->health = vtv->armor / def->armor;
    vtv->spares = vtv->role == ROLE_RUNNER ? RUNNER_SPARES : 0;
    for (int i = 0; i < def->gear_count; i++)
        if (def->gear[i].kind == GEAR_BOOSTER || def->gear[i].kind == GEAR_CHUTE)
            vtv->gear[i].ammo = def->gear[i].ammo;
}

// They grow with the distance flown and with its mean speed.
static float points_so_far(const VtvUnit *unit, float seconds) {
    const Vtv *vtv = unit->vtv;
    float km = real_clamp(vtv->run_from_m - vtv->to_go_m, 0, vtv->run_from_m) / 1000;
    float points = unit->tuning->run_points * km * km / (seconds / 3600);
    if (vtv->role != ROLE_NONE)
        points *= vtv->role == ROLE_RUNNER ? unit->tuning->runner_bonus : 0;
    return real_min(points, MOST_POINTS);
}

static void pay(const VtvUnit *unit, int points) {
    if (!unit->step->is_predicted)
        score_add(unit->pilot, points);
}

// What a run has earned is never taken back, though its mean speed may fall.
static void earn(Vtv *vtv, int run_points) {
    int more = int_max(run_points - vtv->run_points, 0);
    vtv->run_points += more;
    vtv->unpaid_points = int_min(vtv->unpaid_points + more, (int)MOST_POINTS);
}

// Points reach the score a little after they are earned, so that a booster's are spread out.
static void pay_what_is_due(const VtvUnit *unit) {
    Vtv *vtv = unit->vtv;
    float due = vtv->due_fraction + (float)vtv->unpaid_points * TICK_S / PAYING_S;
    vtv->due_fraction = real_cycle(due);
    vtv->unpaid_points -= real_floor(due);
    pay(unit, real_floor(due));
}

// A trial is ranked by the time alone, so it pays only at the line, and keeps the fraction.
static void finish_trial(const VtvUnit *unit, float seconds) {
    MedalTimes times = course_medal_times(unit->course, unit->def->family);
    float points = points_so_far(unit, seconds);
    unit->vtv->run_points = real_floor(points);
    pay(unit, unit->vtv->run_points);
    unit->pilot->score_fraction = real_cycle(points);
    unit->vtv->medal = (int32_t)medal_for_time(&times, seconds);
    unit->vtv->to_go_m = 0;
}

static void finish_run(const VtvUnit *unit, float seconds) {
    Vtv *vtv = unit->vtv;
    bool is_trial = unit->step->sim->rules == RULES_TRIAL;
    if (is_trial)
        finish_trial(unit, seconds);
    vtv->last_run_s = seconds;
    vtv->runs++;
    if (!vtv->is_part_run && (vtv->best_run_s == 0 || seconds < vtv->best_run_s))
        vtv->best_run_s = seconds;
    vtv->is_swinging = vtv->helm.mode == VTV_MODE_BASIC && !is_trial;
    vtv->turn_deg_s = 0;
    vtv_unit_event(unit, (Event){.kind = EVENT_GOAL,
                                 .other = NONE,
                                 .amount = (float)vtv->run_points,
                                 .to = vtv->attitude.position});
    if (!is_trial)
        goals_begin_run(unit, -vtv->way);
}

// When it came to have so far to go, within this tick. It is in hundredths, as it is shown.
static float time_of_passing(const Vtv *vtv, float before_m, float mark_m) {
    float early =
        real_clamp((mark_m - vtv->to_go_m) / real_max(before_m - vtv->to_go_m, 1e-3f), 0, 1);
    float seconds = real_min(((float)vtv->run_ticks - early) * TICK_S, MAX_MISSION_S);
    return (float)int_max(real_round(100 * seconds), 1) / 100;
}

static void time_splits(const VtvUnit *unit, float before_m) {
    Vtv *vtv = unit->vtv;
    for (int i = 0; i < SPLITS; i++) {
        float mark_m = vtv_split_to_go_m(vtv, i);
        if (vtv->splits_s[i] > 0 || vtv->to_go_m > mark_m)
            continue;
        vtv->splits_s[i] = time_of_passing(vtv, before_m, mark_m);
        vtv_unit_event(
            unit,
            (Event){.kind = EVENT_SPLIT, .other = NONE, .part = i, .amount = vtv->splits_s[i]});
    }
}

static void follow_run(const VtvUnit *unit) {
    Vtv *vtv = unit->vtv;
    float before_m = vtv->to_go_m;
    vtv->to_go_m = to_go_m(unit);
    unit->pilot->score_fraction = real_fraction(vtv->to_go_m, unit->course->length_m, 0);
    float seconds = time_of_passing(vtv, before_m, 0);
    if (unit->step->sim->rules == RULES_TRIAL) {
        vtv->highest_mode = int_max(vtv->highest_mode, vtv->helm.mode);
        time_splits(unit, before_m);
    } else {
        earn(vtv, real_round(points_so_far(unit, seconds)));
    }
    if (vtv->to_go_m <= 0)
        finish_run(unit, seconds);
}

static void catch_at_end(const VtvUnit *unit) {
    VtvPose *attitude = &unit->vtv->attitude;
    const Course *course = unit->course;
    bool is_far_end = attitude->along_m > course->length_m / 2;
    float left_m = is_far_end ? course->length_m - attitude->along_m : attitude->along_m;
    Vec3 outward = vec3_scale(course_slice(course, attitude->along_m).forward, is_far_end ? 1 : -1);
    float outward_m_s = vec3_dot(attitude->velocity, outward);
    float excess_m_s = outward_m_s - CATCH_PER_S * real_max(left_m - CATCH_SHORT_M, 0);
    if (!unit->vtv->is_swinging) // As a swing does, so that the basic mode gains nothing by it.
        excess_m_s = real_max(excess_m_s, (1 - GOAL_KEEPS_SPEED) * outward_m_s);
    if (excess_m_s > 0)
        attitude->velocity = vec3_along(attitude->velocity, outward, -excess_m_s);
}

void goals_step(const VtvUnit *unit) {
    Vtv *vtv = unit->vtv;
    bool has_finished = unit->step->sim->rules == RULES_TRIAL && vtv->runs > 0;
    vtv->run_ticks = int_min(vtv->run_ticks + 1, INT32_MAX / 2);
    pay_what_is_due(unit);
    if (!unit->pilot->is_alive)
        return;
    if (!has_finished)
        follow_run(unit);
    bool was_in_goal = vtv->is_in_goal;
    vtv->is_in_goal = course_is_in_goal(unit->course, vtv->attitude.along_m);
    if (vtv->is_in_goal && !was_in_goal)
        goals_restock(unit, unit->tuning->levels[unit->pilot->experience].mend);
    if (vtv->is_in_goal)
        catch_at_end(unit);
}

void goals_watch_trial(VtvStep *step) {
    SimState *sim = step->sim;
    int finished = 0;
    for (int i = 0; i < sim->pilot_count; i++) {
        if (step->world->vtvs[i].runs == 0 && sim->pilots[i].is_present)
            return;
        finished += step->world->vtvs[i].runs;
    }
    if (finished > 0 && (sim->end_tick == 0 || sim->end_tick > sim->tick + AFTER_TRIAL_TICKS))
        sim->end_tick = sim->tick + AFTER_TRIAL_TICKS;
}
