#include "vtv/spawn.h"

#include <string.h>

#include "vtv/football.h"
#include "vtv/goals.h"
#include "vtv/messages.h"
#include "vtv/move.h"

enum { GRID_ROWS = 8, LANES = 81 };
#define BACK_ROW_M 30.0f
#define OPEN_GROUND_M 100.0f // Half its width.
#define RUN_UP_M 170.0f      // Enough to get up the speed for a pit.

// The helm and the pilot's record stay as they are.
static void build_vtv(const VtvUnit *unit, Vec3 spot, float heading_deg) {
    Vtv *vtv = unit->vtv;
    const VtvDef *def = unit->def;
    spot.z = course_slice(unit->course, spot.y).center.z + CRUISE_HEIGHT_M;
    vtv->attitude = (VtvPose){.position = course_point(unit->course, spot),
                              .heading_deg = heading_deg,
                              .along_m = spot.y};
    vtv->across_m = spot.x;
    vtv->hover_m = CRUISE_HEIGHT_M;
    vtv->armor = def->armor;
    vtv->health = 1;
    vtv->slip_deg = 0;
    vtv->has_ejected = false;
    vtv->is_in_goal = course_is_in_goal(unit->course, spot.y);
    vtv->last_attacker = vtv->target = vtv->horn_from = NONE;
    vtv->spares = vtv->role == ROLE_RUNNER ? RUNNER_SPARES : 0;
    vtv->gear_count = def->gear_count;
    for (int i = 0; i < def->gear_count; i++)
        vtv->gear[i] = (VtvSubsystem){
            .is_ready = true, .is_online = true, .ammo = def->gear[i].ammo, .charge = 1};
    unit->pilot->is_alive = true;
    vtv_move_measure(unit);
}

static float course_heading_deg(const Course *course, float along_m, int way) {
    return vec3_heading(vec3_scale(course_slice(course, along_m).forward, (float)way));
}

// Each team starts from its own end, and racers from each end in turn. The first to join is at
// the back, with the others in view. In a trial all start from one spot.
static Vec3 grid_spot(const VtvUnit *unit, int *way) {
    const SimState *sim = unit->step->sim;
    const Course *course = unit->course;
    if (sim->rules == RULES_TRIAL) {
        *way = 1;
        return (Vec3){0, real_max(course->grid_m, BACK_ROW_M), 0};
    }
    int place = unit->index / 2;
    *way = unit->index % 2 ? -1 : 1;
    if (sim->rules == RULES_FOOTBALL) {
        place = (football_count(&unit->step->race, unit->pilot->team, ROLE_NONE) - 1) % 32;
        *way = unit->pilot->team == sim->pilots[0].team ? 1 : -1;
    }
    if (course->grid_m > 0) {
        *way = 1;
        float room_m = course_slice(course, course->grid_m).half_width_m - 6;
        float gap_m = real_min(30, room_m);
        int abreast = 1 + 2 * (int)(room_m / gap_m);
        int seat = unit->index % abreast;
        int aside = (seat + 1) / 2 * (seat % 2 ? 1 : -1);
        int rows_ahead = unit->index / abreast;
        return (Vec3){gap_m * (float)aside, course->grid_m + 12 * (float)rows_ahead, 0};
    }
    int row = place % GRID_ROWS;
    int file = place / GRID_ROWS;
    float out_m = BACK_ROW_M + 16 * (float)row;
    return (Vec3){(float)(*way * (row % 2 ? -1 : 1)) * (4.5f + 6.5f * (float)file),
                  *way > 0 ? out_m : course->length_m - out_m, 0};
}

// A point off the course is brought inside its walls.
static Vec3 given_spot(const VtvUnit *unit, const Join *join, Vec3 grid) {
    const Course *course = unit->course;
    Vec3 point = course_point(course, grid);
    point.x = join->has_x ? real_clamp(join->x, -WORLD_LIMIT_M, WORLD_LIMIT_M) : point.x;
    point.y = join->has_y ? real_clamp(join->y, -WORLD_LIMIT_M, WORLD_LIMIT_M) : point.y;
    Vec3 spot = course_search(course, point);
    float radius_m = unit->def->radius_m;
    spot.y = real_clamp(spot.y, radius_m, course->length_m - radius_m);
    float room_m = course_slice(course, spot.y).half_width_m - radius_m;
    spot.x = real_clamp(spot.x, -room_m, room_m);
    return spot;
}

// What the last pilot in this place left behind would count for the new one.
static void forget_deeds(VtvWorld *world, int pilot) {
    int kept = 0;
    for (int i = 0; i < world->ordnance_count; i++)
        if (world->ordnance[i].owner != pilot)
            world->ordnance[kept++] = world->ordnance[i];
    world->ordnance_count = kept;
    FOR_EACH(Vtv, vtv, world->vtvs, world->vtv_count)
        if (vtv->last_attacker == pilot)
            vtv->last_attacker = NONE;
}

int vtv_spawn_join(VtvStep *step, const Join *asked) {
    Error unused;
    Join join = football_fill_in(&step->race, *asked);
    int index = football_check_join(&step->race, &join, &unused)
                    ? join_admit(step->sim, &join, step->race.defs->count, VTV_MODE_COUNT)
                    : NONE;
    if (index == NONE)
        return NONE;
    forget_deeds(step->world, index);
    step->world->vtv_count = step->sim->pilot_count;
    VtvUnit unit = vtv_unit_at(step, index);
    *unit.vtv = (Vtv){.role = join.role};
    memcpy(unit.pilot->controls.edits, join.edits, sizeof join.edits);
    vtv_cockpit_start(&unit, (VtvMode)join.mode);

    int way;
    Vec3 spot = grid_spot(&unit, &way);
    if (join.has_x || join.has_y) {
        spot = given_spot(&unit, &join, spot);
        way = 1;
    }
    float heading_deg = join.has_heading ? wrap_deg(real_clamp(join.heading_deg, -360, 360))
                                         : course_heading_deg(unit.course, spot.y, way);
    if (join.has_heading)
        way = race_way_faced(unit.course, spot.y, heading_deg);
    if (course_is_in_goal(unit.course, spot.y))
        way = race_way_out_of_goal(unit.course, spot.y);
    unit.vtv->way = way;
    build_vtv(&unit, spot, heading_deg);
    goals_begin_run(&unit, way);
    return index;
}

// Whether a VTV could start here and fly straight along the course for a while.
static bool has_run_up(const VtvUnit *unit, Vec3 spot) {
    const Course *course = unit->course;
    float margin_m = unit->def->radius_m + 3;
    if (fabsf(spot.x) + margin_m > course_slice(course, spot.y).half_width_m ||
        course_station(course, spot.y)->slice.is_pit)
        return false;
    for (int i = 0; i < course->obstacle_count; i++) {
        const Obstacle *it = &course->obstacles[i];
        float ahead_m = (it->along_m - spot.y) * (float)unit->vtv->way;
        bool is_overhead = it->bottom_m > -SKY_HIGH_M;
        float wanted_m = course_station(course, it->along_m + STATION_M / 2 * (float)unit->vtv->way)
                                 ->slice.is_pit
                             ? RUN_UP_M
                             : RUN_UP_M / 3;
        if (!is_overhead && ahead_m > -it->half_length_m - margin_m &&
            ahead_m < it->half_length_m + wanted_m &&
            fabsf(it->across_m - spot.x) < it->half_width_m + fabsf(it->slide_m) + margin_m)
            return false;
    }
    return true;
}

// The nearest clear place back along the course: on the right, or on open ground where it was.
static Vec3 restart_spot(const VtvUnit *unit) {
    const Course *course = unit->course;
    const Vtv *vtv = unit->vtv;
    float way = (float)vtv->way;
    float lowest_m = course->goal_m / 2;
    for (int back = 2;; back++) {
        float along_m = real_clamp(vtv->attitude.along_m - way * (float)back * STATION_M, lowest_m,
                                   course->length_m - lowest_m);
        float half_m = course_slice(course, along_m).half_width_m;
        float liked_m = half_m > OPEN_GROUND_M ? vtv->across_m : 0.3f * way * half_m;
        for (int i = 0; i < LANES; i++) {
            int aside = (i + 1) / 2 * (i % 2 ? 1 : -1);
            Vec3 spot = {liked_m + 2 * way * (float)aside, along_m, 0};
            if (has_run_up(unit, spot))
                return spot;
        }
        if (back > course->station_count)
            return (Vec3){0, along_m, 0};
    }
}

void vtv_spawn_step(const VtvUnit *unit) {
    Vtv *vtv = unit->vtv;
    vtv->ghost_ticks -= vtv->ghost_ticks > 0;
    if (unit->pilot->is_alive)
        return;
    unit->pilot->respawn_ticks -= unit->pilot->respawn_ticks > 0;
    if (unit->pilot->respawn_ticks > 0)
        return;
    if (vtv_is_hunter(vtv))
        vtv->way = race_way_faced(unit->course, vtv->attitude.along_m, vtv->attitude.heading_deg);
    Vec3 spot = restart_spot(unit);
    build_vtv(unit, spot, course_heading_deg(unit->course, spot.y, vtv->way));
    vtv->ghost_ticks = real_round(unit->tuning->ghost_s * TICKS_PER_SECOND);
    vtv_unit_event(unit,
                   (Event){.kind = EVENT_LANDING, .other = NONE, .to = vtv->attitude.position});
}
