// A mission's mechs and machines.
#include "game/scenario/forces.h"

#include "mech/damage.h"
#include "mech/machine.h"
#include "mech/panel.h"
#include "mech/settings.h"
#include "mech/spawn.h"
#include "mech/targeting.h"

static float limit_m(const Defs *defs) {
    return defs->map.terrain.half_m;
}

static bool locate(const Defs *defs, const float at[2], float heading_deg, Spawn *out,
                   Error *error MAYBE_UNUSED) {
    *out = (Spawn){.position = terrain_drop(&defs->map.terrain, (Vec3){at[0], at[1], 0}),
                   .heading_deg = wrap_deg(heading_deg)};
    return true;
}

static bool fits(const Defs *defs, const ForceMember *member) {
    const MechDef *def = &defs->mech.mechs[member->vehicle];
    Vec3 at = member->place.position;
    if (def->machine.kind == MACHINE_NONE || def->machine.kind == MACHINE_GROUND)
        return collide_fits(&defs->map, NULL, at, def->body);
    return def->machine.kind != MACHINE_FIXED ||
           !collide_touches_prop(&defs->map, NULL, at, def->body);
}

static Vec3 position(const World *world, int pilot) {
    return world->mech.mechs[pilot].stance.position;
}

static void begin_step(Director *director) {
    mech_step_begin(&director->step->mech, director->sim, &director->world->mech,
                    &director->defs->mech, &director->defs->map, director->events);
}

static void end_step(const Director *director) {
    mech_damage_land_hits(&director->step->mech);
    duties_step(director);
}

static MechUnit unit_of(const Director *director, int pilot) {
    return mech_unit_at(&director->step->mech, pilot);
}

static void build(const MechUnit *unit, const ForceMember *member, Spawn place) {
    if (mech_def_is_machine(unit->def))
        machine_build(unit, place);
    else
        mech_spawn_build(unit, place);
    unit->mech->prop = member->prop;
}

static void enlist(const Director *director, const ForceMember *member, Join join) {
    const MechDefs *defs = &director->defs->mech;
    bool is_machine = member->vehicle >= defs->mech_count;
    if (!is_machine && join.temperament == TEMPERAMENT_NONE)
        join.temperament = (int)temperament_in_turn((uint32_t)director->sim->pilot_count);
    join.mode = MECH_MODE_ADVANCED;
    int pilot =
        join_admit(director->sim, &join, defs->mech_count + defs->machine_count, MECH_MODE_COUNT);
    director->world->mech.mech_count = director->sim->pilot_count;
    MechUnit unit = unit_of(director, pilot);
    if (!is_machine)
        mech_cockpit_start(&unit, &join);
    build(&unit, member, member->place);
    unit.pilot->duty = (Duty){.kind = DUTY_GUARD, .place = member->place.position};
}

static Spawn first_place(const Map *map, const ForceMember *member, const Join *join) {
    float most_m = collide_limit_m(map);
    Spawn place = member->place;
    place.position.x = join->has_x ? real_clamp(join->x, -most_m, most_m) : place.position.x;
    place.position.y = join->has_y ? real_clamp(join->y, -most_m, most_m) : place.position.y;
    place.heading_deg = join->has_heading ? wrap_deg(join->heading_deg) : place.heading_deg;
    place.position = terrain_drop(&map->terrain, place.position);
    return place;
}

// Once the mission has begun, the player takes over the mech as it stands.
static bool seat(const Director *director, const ForceMember *member, const Join *join) {
    bool has_begun = director->sim->tick > 0;
    if (join_admit(director->sim, join, director->defs->mech.mech_count, MECH_MODE_COUNT) == NONE)
        return false;
    MechUnit unit = unit_of(director, join->place);
    unit.pilot->is_player = unit.pilot->is_alive = true;
    if (!has_begun)
        *unit.mech = (Mech){0};
    mech_cockpit_start(&unit, join);
    if (has_begun)
        mech_settings_apply(&unit);
    else
        mech_spawn_build(&unit, first_place(&director->defs->map, member, join));
    targeting_note_newcomer(&unit);
    return true;
}

static void let_go(const Director *director, int pilot) {
    MechUnit unit = unit_of(director, pilot);
    mech_panel_let_go(&unit);
}

static void bring(const Director *director, int pilot, bool drops) {
    const ForceMember *member = &director->scenario->members[pilot];
    MechUnit unit = unit_of(director, pilot);
    bool is_mech = !mech_def_is_machine(unit.def);
    Spawn place = is_mech ? mech_spawn_free_spot(&unit, member->place) : member->place;
    place.position.z += drops && is_mech ? director->defs->mech.tuning.drop_height_m : 0;
    build(&unit, member, place);
}

static void harm(const MechUnit *unit, uint64_t zones, uint64_t subsystems, float level) {
    for (int i = 0; i < unit->def->zone_count && unit->pilot->is_alive; i++)
        if (zones >> i & 1)
            mech_damage_harm_zone(unit, i, level);
    for (int i = 0; i < unit->def->subsystem_count && unit->pilot->is_alive; i++)
        if (subsystems >> i & 1)
            mech_damage_harm_subsystem(unit, i, level);
}

static void repair(const MechUnit *unit) {
    if (!mech_def_is_machine(unit->def)) {
        mech_spawn_repair(unit);
        return;
    }
    unit->mech->zones->level = 0;
    unit->mech->subsystems->level = 0;
}

static void change(const Director *director, const Deed *deed, int pilot) {
    MechUnit unit = unit_of(director, pilot);
    int vehicle = unit.pilot->vehicle;
    if (deed->kind == DO_HARM && director->sim->tick == 0) // It came so: nothing is seen to break.
        unit.step->events = NULL;
    if (deed->kind == DO_SET && !mech_def_is_machine(unit.def))
        deed_set_value(deed, vehicle, unit.mech);
    else if (deed->kind == DO_HARM)
        harm(&unit, deed->zones[vehicle], deed->subsystems[vehicle], deed->number);
    else if (deed->kind == DO_REPAIR)
        repair(&unit);
    else if (deed->kind == DO_DESTROY)
        harm(&unit, 0, unit.def->vitals, 1);
    unit.step->events = director->events;
}

const GameForces MECH_GAME_FORCES = {
    .rules = RULES_TEAMS,
    .member = "mech",
    .is_on_open_field = true,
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
