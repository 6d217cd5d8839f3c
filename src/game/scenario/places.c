// Putting a mission's forces in their places, and handing the lance's places to players and back.
#include <string.h>

#include "base/str.h"
#include "game/scenario/director.h"
#include "mech/machine.h"
#include "mech/panel.h"
#include "mech/settings.h"
#include "mech/spawn.h"
#include "mech/targeting.h"

static void begin_step(MechStep *step, World *world, const Defs *defs) {
    mech_step_begin(step, &world->sim, &world->mech, &defs->mech, &defs->map,
                    NULL); // Nothing here is an event.
}

static void build(const MechUnit *unit, const ForceMember *member, Spawn place) {
    if (mech_def_is_machine(unit->def))
        machine_build(unit, place);
    else
        mech_spawn_build(unit, place);
    unit->mech->prop = member->prop;
}

// On `easy`, no enemy is of the highest skill.
static int skill_of_member(const SimState *sim, const ForceMember *member) {
    bool is_eased = member->team == ENEMY_TEAM && sim->progress.difficulty == DIFFICULTY_EASY;
    return is_eased ? int_min(member->skill, BOT_SKILLS - 1) : member->skill;
}

static void enlist(MechStep *step, const Scenario *scenario, int index) {
    const ForceMember *member = &scenario->members[index];
    const MechDefs *defs = step->battle.defs;
    bool is_machine = member->vehicle >= defs->mech_count;
    Join join = {.vehicle = member->vehicle,
                 .mode = MECH_MODE_ADVANCED,
                 .experience = STANDARD,
                 .team = member->team,
                 .temperament = member->temperament};
    if (!is_machine && join.temperament == TEMPERAMENT_NONE)
        join.temperament = (int)temperament_in_turn((uint32_t)index);
    str_copy(join.callsign, sizeof join.callsign, member->name);
    join_admit(step->sim, &join, defs->mech_count + defs->machine_count, MECH_MODE_COUNT);
    step->world->mech_count = step->sim->pilot_count;
    MechUnit unit = mech_unit_at(step, index);
    if (!is_machine)
        mech_cockpit_start(&unit, &join);
    build(&unit, member, member->place);

    Pilot *pilot = unit.pilot;
    int difficulty = step->sim->progress.difficulty;
    pilot->is_unranked = index >= scenario->lance_count;
    pilot->bot_skill = skill_of_member(step->sim, member);
    pilot->duty = (Duty){.kind = DUTY_GUARD, .place = member->place.position};
    if (difficulty < member->least_difficulty || difficulty > member->most_difficulty)
        pilot->posting = POSTING_LEFT_OUT;
    else if (member->is_in_reserve)
        pilot->posting = POSTING_RESERVE;
    pilot->is_alive = pilot->is_present = pilot->posting == POSTING_FIELD;
}

void scenario_start(World *world, const Defs *defs) {
    const Scenario *scenario = defs->scenario;
    Progress *progress = &world->sim.progress;
    progress->lance_count = scenario->lance_count;
    progress->objective_count = scenario->objective_count;
    progress->trigger_count = scenario->trigger_count;
    for (int i = 0; i < scenario->objective_count; i++)
        progress->objectives[i].status =
            scenario->objectives[i].is_hidden_at_first ? OBJECTIVE_HIDDEN : OBJECTIVE_OPEN;
    MechStep step;
    begin_step(&step, world, defs);
    for (int i = 0; i < scenario->member_count; i++)
        enlist(&step, scenario, i);
}

void place_bring(const Director *director, int pilot, bool drops) {
    const ForceMember *member = &director->scenario->members[pilot];
    MechUnit unit = mech_unit_at(director->step, pilot);
    bool is_mech = !mech_def_is_machine(unit.def);
    Spawn place = is_mech ? mech_spawn_free_spot(&unit, member->place) : member->place;
    place.position.z += drops && is_mech ? director->defs->mech.tuning.drop_height_m : 0;
    unit.pilot->posting = POSTING_FIELD;
    unit.pilot->is_present = true;
    build(&unit, member, place);
}

int scenario_free_place(const SimState *sim, PilotSet kept) {
    for (int place = 0; place < sim->progress.lance_count; place++)
        if (!sim->pilots[place].is_player && sim->pilots[place].is_alive &&
            !(kept & pilot_bit(place)))
            return place;
    return NONE;
}

// A player keeps the callsign, so that a script and a score sheet can tell who is meant.
static void rename_namesakes(SimState *sim, int player) {
    FOR_EACH(Pilot, other, sim->pilots, sim->pilot_count) {
        if (other->is_player || !str_same_folded(other->callsign, sim->pilots[player].callsign))
            continue;
        char stem[CALLSIGN_SIZE - sizeof " II"];
        str_copy(stem, sizeof stem, other->callsign);
        memset(other->callsign, 0, CALLSIGN_SIZE);
        str_append(other->callsign, CALLSIGN_SIZE, "%s II", stem);
    }
}

// The join as the place allows it. Once the mission has begun, its mech is the one that stands
// there.
static Join grant(const SimState *sim, const ForceMember *member, int place, Join join) {
    join.takes_place = true;
    join.place = place;
    join.team = LANCE_TEAM;
    if (member->is_vehicle_fixed || sim->tick > 0)
        join.vehicle = sim->pilots[place].vehicle;
    if (member->is_vehicle_fixed) // Its lesson counts on the panel being as it was built.
        join.panels.count = 0;
    join.experience = member->experience == NONE ? join.experience : member->experience;
    join.mode = member->mode == NONE ? join.mode : member->mode;
    return join;
}

static Spawn first_place(const Map *map, const ForceMember *member, const Join *join) {
    float limit_m = collide_limit_m(map);
    Spawn place = member->place;
    place.position.x = join->has_x ? real_clamp(join->x, -limit_m, limit_m) : place.position.x;
    place.position.y = join->has_y ? real_clamp(join->y, -limit_m, limit_m) : place.position.y;
    place.heading_deg = join->has_heading ? wrap_deg(join->heading_deg) : place.heading_deg;
    place.position = terrain_drop(&map->terrain, place.position);
    return place;
}

static void take_place(MechStep *step, const Scenario *scenario, const Join *asked) {
    SimState *sim = step->sim;
    int place = asked->takes_place ? asked->place : scenario_free_place(sim, 0);
    if (place == NONE || place >= scenario->lance_count ||
        scenario_free_place(sim, ~pilot_bit(place)) == NONE)
        return;
    Join join = grant(sim, &scenario->members[place], place, *asked);
    MechUnit unit = mech_unit_at(step, place);
    mech_panel_let_go(&unit);
    int fire_order = unit.pilot->fire_order;
    unit.pilot->is_present = false;
    if (join_admit(sim, &join, step->battle.defs->mech_count, MECH_MODE_COUNT) == NONE) {
        unit.pilot->is_present = true;
        return;
    }
    unit = mech_unit_at(step, place);
    unit.pilot->is_player = unit.pilot->is_alive = true;
    unit.pilot->fire_order = fire_order;
    rename_namesakes(sim, place);
    if (sim->tick == 0)
        *unit.mech = (Mech){0};
    mech_cockpit_start(&unit, &join);
    if (sim->tick == 0)
        mech_spawn_build(&unit, first_place(step->battle.map, &scenario->members[place], &join));
    else
        mech_settings_apply(&unit);
    targeting_note_newcomer(&unit);
}

// A bot flies for a player who has left, so the lance is never short.
static void change_hands(MechStep *step, const Scenario *scenario, int place, bool is_player) {
    MechUnit unit = mech_unit_at(step, place);
    mech_panel_let_go(&unit);
    unit.pilot->is_player = is_player;
    unit.pilot->bot_skill = is_player ? 0 : scenario->members[place].skill;
    unit.pilot->duty = (Duty){0};
}

void scenario_take_command(World *world, const Defs *defs, const Command *command) {
    MechStep step;
    begin_step(&step, world, defs);
    bool is_of_place = command->pilot >= 0 && command->pilot < defs->scenario->lance_count;
    if (command->kind == COMMAND_JOIN)
        take_place(&step, defs->scenario, &command->join);
    else if (is_of_place && (command->kind == COMMAND_LEAVE || command->kind == COMMAND_RETURN))
        change_hands(&step, defs->scenario, command->pilot, command->kind == COMMAND_RETURN);
}
