// Whether a trigger's condition holds in this tick.
#include "game/expect.h"
#include "game/scenario/director.h"

static bool is_among(const SimState *sim, Who who, int pilot) {
    return pilot != NONE && who_all(sim, who) & pilot_bit(pilot);
}

static bool is_event(const SimState *sim, const Condition *condition, const Event *event) {
    if ((int)event->kind != condition->index || !is_among(sim, condition->who, event->pilot))
        return false;
    const uint64_t *parts = condition->parts;
    bool has_part = event->part >= 0 && event->part < MECH_MAX_SUBSYSTEMS;
    return (!condition->has_other || is_among(sim, condition->other, event->other)) &&
           (condition->weapon == NONE || condition->weapon == event->weapon) &&
           (!parts || (has_part && parts[sim->pilots[event->pilot].vehicle] >> event->part & 1));
}

static bool has_happened(const Director *director, const Condition *condition) {
    const EventLog *log = director->events;
    for (int back = 0; (uint64_t)back < log->total - director->earlier_events; back++) {
        const Event *event = events_recent(log, back, 0);
        if (event && is_event(director->sim, condition, event))
            return true;
    }
    return false;
}

static bool compares(const SimState *sim, const Condition *condition, double number) {
    if (condition->has_other)
        return is_among(sim, condition->other, (int)number) == (condition->relation == EQUAL);
    return relation_holds(condition->relation, number, condition->number, condition->tolerance);
}

static bool holds_of(const Director *director, const Condition *condition, int pilot) {
    const World *world = director->world;
    Vec3 position = who_position(world, pilot);
    int vehicle = world->sim.pilots[pilot].vehicle;
    if (condition->kind == TEST_INSIDE)
        return who_inside(world, pilot_bit(pilot), &director->scenario->navs[condition->index]) !=
               0;
    if (condition->kind == TEST_NEAR) {
        // One who is of both forces does not make `all` false, nor the plain test true.
        PilotSet others = who_alive(&world->sim, condition->other) &
                          ~(condition->needs_all ? 0 : pilot_bit(pilot));
        int other = who_nearest(world, others, position);
        return other != NONE &&
               vec3_flat_distance(who_position(world, other), position) <= condition->number;
    }
    if (condition->kind == TEST_GROUPED)
        return (game_of(world->game)->fired_by(world, director->defs, pilot, condition->index) &
                condition->parts[vehicle]) != 0;
    if (condition->kind == TEST_SELECTED) {
        const MechDef *def = &director->defs->mech.mechs[vehicle];
        int weapon = def->weapons[world->mech.mechs[pilot].cockpit.selected_weapon];
        return condition->parts[vehicle] >> weapon & 1;
    }
    PilotValue value = condition->values[vehicle];
    return value.attribute.field &&
           compares(&world->sim, condition, value_number(value, world, pilot));
}

// The dead still have values, such as `alive` and `death_cause`, but are nowhere.
static bool holds_of_force(const Director *director, const Condition *condition) {
    const SimState *sim = director->sim;
    PilotSet set = who_alive(sim, condition->who);
    if (condition->kind == TEST_PILOT_VALUE)
        set |= who_destroyed(sim, condition->who);
    FOR_EACH_PILOT(pilot, set)
        if (holds_of(director, condition, pilot) != condition->needs_all)
            return !condition->needs_all;
    return condition->needs_all && set != 0;
}

static bool is_destroyed(const SimState *sim, const Condition *condition) {
    int count = pilots_count(who_destroyed(sim, condition->who));
    int all = pilots_count(who_all(sim, condition->who));
    return count >= (condition->number > 0 ? int_min((int)condition->number, all) : all);
}

static bool is_so(const Director *director, const Condition *condition, const TriggerState *state) {
    const SimState *sim = director->sim;
    switch (condition->kind) {
    case TEST_TIME:
        return sim->tick >= condition->number * TICKS_PER_SECOND;
    case TEST_WAIT:
        return sim->tick - state->armed_tick >= condition->number * TICKS_PER_SECOND;
    case TEST_QUIET:
        return sim->progress.line_count == 0;
    case TEST_OBJECTIVE:
        return sim->progress.objectives[condition->index].status == condition->status;
    case TEST_DESTROYED:
        return is_destroyed(sim, condition);
    case TEST_EVENT:
        return has_happened(director, condition);
    case TEST_WORLD_VALUE:
        return compares(sim, condition,
                        world_value_number(condition->world_value, director->world));
    default:
        return holds_of_force(director, condition);
    }
}

bool condition_holds(const Director *director, const Condition *condition,
                     const TriggerState *state) {
    return is_so(director, condition, state) != condition->is_negated;
}
