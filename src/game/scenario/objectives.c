// A mission's objectives: how far each has come, and when it is done or can no longer be.
#include "game/scenario/forces.h"

static PilotSet arrivals(const ObjectiveState *state) {
    return (PilotSet)state->arrived[1] << 32 | state->arrived[0];
}

// A difficulty may leave out so many that fewer are left than the count.
static int count_needed(const SimState *sim, const Objective *objective) {
    int all = pilots_count(who_all(sim, objective->who));
    return objective->count > 0 ? int_min(objective->count, all) : all;
}

Tally objective_tally(const World *world, const Scenario *scenario, int index) {
    const SimState *sim = &world->sim;
    const Objective *objective = &scenario->objectives[index];
    const ObjectiveState *state = &sim->progress.objectives[index];
    switch ((GoalKind)objective->goal) {
    case GOAL_DESTROY:
        return (Tally){pilots_count(who_destroyed(sim, objective->who)),
                       count_needed(sim, objective)};
    case GOAL_ESCORT:
        return (Tally){pilots_count(arrivals(state)), count_needed(sim, objective)};
    case GOAL_PROTECT: {
        PilotSet all = who_all(sim, objective->who);
        return (Tally){pilots_count(all & ~who_destroyed(sim, objective->who)), pilots_count(all)};
    }
    case GOAL_HOLD:
        return (Tally){state->held_ticks / TICKS_PER_SECOND, real_round(objective->hold_s)};
    default:
        return (Tally){0};
    }
}

PilotSet objective_subjects(const World *world, const Scenario *scenario, int index) {
    return who_alive(&world->sim, scenario->objectives[index].who) &
           ~arrivals(&world->sim.progress.objectives[index]);
}

void objective_set_status(const Director *director, int index, ObjectiveStatus status) {
    int32_t *own = &director->progress->objectives[index].status;
    if (*own >= OBJECTIVE_DONE || *own == (int)status ||
        director->progress->outcome != OUTCOME_OPEN)
        return;
    *own = (int32_t)status;
    events_add(director->events, director->sim->tick,
               (Event){.kind = EVENT_OBJECTIVE,
                       .pilot = NONE,
                       .other = NONE,
                       .part = index,
                       .count = (int)status});
}

static PilotSet inside(const Director *director, const Objective *objective, Who who) {
    return who_inside(director->world, who_alive(director->sim, who),
                      &director->scenario->navs[objective->nav]);
}

PilotSet objective_intruders(const World *world, const Defs *defs, int index) {
    const Objective *objective = &defs->scenario->objectives[index];
    PilotSet found = 0;
    if (objective->goal != GOAL_HOLD || !forces_of(defs)->is_on_open_field)
        return 0;
    PilotSet there = who_inside(world, who_alive(&world->sim, (Who){.pilots = ~(PilotSet)0}),
                                &defs->scenario->navs[objective->nav]);
    FOR_EACH_PILOT(i, there) {
        const Pilot *pilot = &world->sim.pilots[i];
        const MechDef *def = &defs->mech.mechs[pilot->vehicle];
        if (pilot->team == ENEMY_TEAM && def->weapon_count > 0 &&
            def->machine.kind != MACHINE_AIRCRAFT)
            found |= pilot_bit(i);
    }
    return found;
}

static void advance(const Director *director, int index, ObjectiveState *state) {
    const Objective *objective = &director->scenario->objectives[index];
    if (objective->goal == GOAL_ESCORT) {
        PilotSet arrived = inside(director, objective, objective->who);
        state->arrived[0] |= (uint32_t)arrived;
        state->arrived[1] |= (uint32_t)(arrived >> 32);
    }
    if (objective->goal == GOAL_HOLD && inside(director, objective, who_players(director->sim)) &&
        !objective_intruders(director->world, director->defs, index))
        state->held_ticks++;
}

static bool is_achieved(const Director *director, int index) {
    const Objective *objective = &director->scenario->objectives[index];
    Tally tally = objective_tally(director->world, director->scenario, index);
    if (objective->goal == GOAL_REACH)
        return inside(director, objective, who_players(director->sim)) != 0;
    return objective->goal != GOAL_TASK && objective->goal != GOAL_PROTECT &&
           tally.count >= tally.needed;
}

// Even one that is still hidden: the mission could not be won without it.
static bool is_out_of_reach(const Director *director, int index) {
    const SimState *sim = director->sim;
    const Objective *objective = &director->scenario->objectives[index];
    if (objective->who.pilots == 0 || objective->goal == GOAL_TASK)
        return false;
    int count = objective_tally(director->world, director->scenario, index).count;
    if (objective->goal != GOAL_PROTECT)
        count += pilots_count(objective_subjects(director->world, director->scenario, index) |
                              who_in_reserve(sim, objective->who));
    return count < count_needed(sim, objective);
}

// What is only to be protected is done when all the rest is.
void objectives_settle_outcome(const Director *director) {
    const Scenario *scenario = director->scenario;
    int done = 0;
    int left = 0;
    for (int i = 0; i < scenario->objective_count; i++) {
        int status = director->progress->objectives[i].status;
        if (scenario->objectives[i].is_optional)
            continue;
        if (status == OBJECTIVE_FAILED)
            director_end(director, OUTCOME_LOST, ENDING_FAILED, i);
        bool counts = scenario->objectives[i].goal != GOAL_PROTECT;
        done += counts && status == OBJECTIVE_DONE;
        left += counts && status != OBJECTIVE_DONE;
    }
    if (done > 0 && left == 0)
        director_end(director, OUTCOME_WON, ENDING_ALL_DONE, 0);
}

void objectives_step(const Director *director) {
    for (int i = 0; i < director->scenario->objective_count; i++) {
        ObjectiveState *state = &director->progress->objectives[i];
        if (state->status == OBJECTIVE_OPEN)
            advance(director, i, state);
        if (state->status == OBJECTIVE_OPEN && is_achieved(director, i))
            objective_set_status(director, i, OBJECTIVE_DONE);
        else if (state->status < OBJECTIVE_DONE && is_out_of_reach(director, i))
            objective_set_status(director, i, OBJECTIVE_FAILED);
    }
}
