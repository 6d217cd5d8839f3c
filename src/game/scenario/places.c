// Putting a mission's forces in their places, and handing the lance's places to players and back.
#include <string.h>

#include "base/str.h"
#include "game/scenario/forces.h"

// On `easy`, no enemy is of the highest skill.
static int skill_of_member(const SimState *sim, const ForceMember *member) {
    bool is_eased = member->team == ENEMY_TEAM && sim->progress.difficulty == DIFFICULTY_EASY;
    return is_eased ? int_min(member->skill, BOT_SKILLS - 1) : member->skill;
}

static void enlist(const Director *director, int index) {
    const Scenario *scenario = director->scenario;
    const ForceMember *member = &scenario->members[index];
    Join join = {.vehicle = member->vehicle,
                 .experience = STANDARD,
                 .team = member->team,
                 .temperament = member->temperament};
    str_copy(join.callsign, sizeof join.callsign, member->name);
    forces_of(director->defs)->enlist(director, member, join);

    Pilot *pilot = &director->sim->pilots[index];
    int difficulty = director->progress->difficulty;
    pilot->is_unranked = index >= scenario->lance_count;
    pilot->bot_skill = skill_of_member(director->sim, member);
    if (difficulty < member->least_difficulty || difficulty > member->most_difficulty)
        pilot->posting = POSTING_LEFT_OUT;
    else if (member->is_in_reserve)
        pilot->posting = POSTING_RESERVE;
    pilot->is_alive = pilot->is_present = pilot->posting == POSTING_FIELD;
}

void scenario_start(World *world, const Defs *defs) {
    const Scenario *scenario = defs->scenario;
    Progress *progress = &world->sim.progress;
    world->sim.team_count = ENEMY_TEAM;
    world->sim.has_one_life = forces_of(defs)->is_on_open_field;
    progress->lance_count = scenario->lance_count;
    progress->objective_count = scenario->objective_count;
    progress->trigger_count = scenario->trigger_count;
    for (int i = 0; i < scenario->objective_count; i++)
        progress->objectives[i].status =
            scenario->objectives[i].is_hidden_at_first ? OBJECTIVE_HIDDEN : OBJECTIVE_OPEN;
    GameStep step;
    Director director = director_begin(world, defs, NULL, &step);
    for (int i = 0; i < scenario->member_count; i++)
        enlist(&director, i);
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

// The join as the place allows it. Once the mission has begun, its vehicle is the one that stands
// there.
static Join grant(const SimState *sim, const ForceMember *member, int place, Join join) {
    join.takes_place = true;
    join.place = place;
    join.team = LANCE_TEAM;
    if (member->is_vehicle_fixed || sim->tick > 0)
        join.vehicle = sim->pilots[place].vehicle;
    if (member->is_vehicle_fixed) { // Its lesson counts on the panel being as it was built.
        join.panels.count = 0;
        memset(join.edits, 0, sizeof join.edits);
    }
    join.experience = member->experience == NONE ? join.experience : member->experience;
    join.mode = member->mode == NONE ? join.mode : member->mode;
    return join;
}

static void take_place(const Director *director, const Join *asked) {
    const Scenario *scenario = director->scenario;
    const GameForces *forces = forces_of(director->defs);
    SimState *sim = director->sim;
    int place = asked->takes_place ? asked->place : scenario_free_place(sim, 0);
    if (place == NONE || place >= scenario->lance_count ||
        scenario_free_place(sim, ~pilot_bit(place)) == NONE)
        return;
    Join join = grant(sim, &scenario->members[place], place, *asked);
    Pilot *pilot = &sim->pilots[place];
    int fire_order = pilot->fire_order;
    forces->let_go(director, place);
    pilot->is_present = false;
    pilot->is_player = forces->seat(director, &scenario->members[place], &join);
    pilot->is_present = true;
    pilot->fire_order = fire_order;
    if (pilot->is_player)
        rename_namesakes(sim, place);
}

// A bot flies for a player who has left, so the lance is never short.
static void change_hands(const Director *director, int place, bool is_player) {
    Pilot *pilot = &director->sim->pilots[place];
    forces_of(director->defs)->let_go(director, place);
    pilot->is_player = is_player;
    pilot->bot_skill = is_player ? 0 : director->scenario->members[place].skill;
    pilot->duty = (Duty){0};
}

void scenario_take_command(World *world, const Defs *defs, const Command *command) {
    GameStep step;
    Director director = director_begin(world, defs, NULL, &step);
    bool is_of_place = command->pilot >= 0 && command->pilot < defs->scenario->lance_count;
    if (command->kind == COMMAND_JOIN)
        take_place(&director, &command->join);
    else if (is_of_place && (command->kind == COMMAND_LEAVE || command->kind == COMMAND_RETURN))
        change_hands(&director, command->pilot, command->kind == COMMAND_RETURN);
}
