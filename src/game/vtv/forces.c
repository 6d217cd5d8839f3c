// A mission's VTVs. A place is so far along the course and so far across it.
#include "game/scenario/forces.h"

#include "vtv/damage.h"
#include "vtv/goals.h"
#include "vtv/panel.h"
#include "vtv/spawn.h"

static float limit_m(const Defs *defs MAYBE_UNUSED) {
    return WORLD_LIMIT_M;
}

static bool locate(const Defs *defs, const float at[2], float heading_deg, Spawn *out,
                   Error *error) {
    const Course *course = &defs->course;
    if (at[0] < 0 || at[0] > course->length_m)
        return FAIL(error, "a place is 0 to %d m along this course", (int)course->length_m);
    Slice slice = course_slice(course, at[0]);
    if (fabsf(at[1]) > slice.half_width_m)
        return FAIL(error, "the canal is only %d m wide there", real_round(2 * slice.half_width_m));
    *out = (Spawn){.position = course_point(course, (Vec3){at[1], at[0], slice.center.z}),
                   .heading_deg = wrap_deg(vec3_heading(slice.forward) + heading_deg)};
    return true;
}

static bool fits(const Defs *defs, const ForceMember *member) {
    Probe probe = {
        .spot = course_search(&defs->course, vec3_raise(member->place.position, CRUISE_HEIGHT_M)),
        .radius_m = defs->vtv.vtvs[member->vehicle].radius_m,
        .half_height_m = VTV_HALF_HEIGHT_M};
    return course_contact(&defs->course, probe, 0).depth_m <= 0 &&
           !course_slice(&defs->course, probe.spot.y).is_pit;
}

static Vec3 position(const World *world, int pilot) {
    return world->vtv.vtvs[pilot].attitude.position;
}

static void begin_step(Director *director) {
    director->step->vtv = vtv_step_begin(director->sim, &director->world->vtv, &director->defs->vtv,
                                         &director->defs->course, director->events);
}

static void end_step(const Director *director MAYBE_UNUSED) {
}

// What the join does not say of its place is the member's.
static int join_at_place(const Director *director, const ForceMember *member, Join join) {
    join.x = join.has_x ? join.x : member->place.position.x;
    join.y = join.has_y ? join.y : member->place.position.y;
    join.heading_deg = join.has_heading ? join.heading_deg : member->place.heading_deg;
    join.has_x = join.has_y = join.has_heading = true;
    return vtv_spawn_join(&director->step->vtv, &join);
}

static void enlist(const Director *director, const ForceMember *member, Join join) {
    join.mode = VTV_GAME_BOTS.mode_for_skill[member->skill];
    join.temperament = TEMPERAMENT_NONE;
    join_at_place(director, member, join);
}

static bool seat(const Director *director, const ForceMember *member, const Join *join) {
    return join_at_place(director, member, *join) != NONE;
}

static void let_go(const Director *director, int pilot) {
    VtvUnit unit = vtv_unit_at(&director->step->vtv, pilot);
    for (int source = 0; source < SOURCE_HELD_COUNT; source++)
        if (mapper_is_held(&unit.pilot->controls, source))
            vtv_panel_step(
                &unit, &(PilotInput){.event_count = 1, .events = {{.source = (uint8_t)source}}});
}

// It has stood in its place all along, where nothing could touch it.
static void bring(const Director *director, int pilot, bool drops MAYBE_UNUSED) {
    director->sim->pilots[pilot].is_alive = true;
}

static void change(const Director *director, const Deed *deed, int pilot) {
    VtvUnit unit = vtv_unit_at(&director->step->vtv, pilot);
    float excess = unit.vtv->armor - (1 - deed->number) * unit.def->armor;
    if (deed->kind == DO_SET)
        deed_set_value(deed, unit.pilot->vehicle, unit.vtv);
    else if (deed->kind == DO_HARM && deed->zones[unit.pilot->vehicle] && excess > 0)
        vtv_damage_take(&unit, NONE, excess);
    else if (deed->kind == DO_REPAIR)
        goals_restock(&unit, 1);
    else if (deed->kind == DO_DESTROY)
        vtv_damage_take(&unit, NONE, unit.vtv->armor);
}

const GameForces VTV_GAME_FORCES = {
    .rules = RULES_RACE,
    .member = "vtv",
    .limit_m = limit_m,
    .locate = locate,
    .fits = fits,
    .position = position,
    .begin_step = begin_step,
    .end_step = end_step,
    .enlist = enlist,
    .seat = seat,
    .let_go = let_go,
    .bring = bring,
    .change = change,
};
