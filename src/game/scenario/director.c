// Running a mission within each step: its objectives, its triggers, its lines and its end.
#include "game/scenario/forces.h"

#include <string.h>

// From the outcome to the end. In between, it waits for the last line.
enum { LEAST_AFTERMATH_TICKS = 3 * TICKS_PER_SECOND, MOST_AFTERMATH_TICKS = 20 * TICKS_PER_SECOND };

Director director_begin(World *world, const Defs *defs, EventLog *events, GameStep *step) {
    Director director = {.world = world,
                         .defs = defs,
                         .scenario = defs->scenario,
                         .sim = &world->sim,
                         .progress = &world->sim.progress,
                         .step = step,
                         .events = events};
    forces_of(defs)->begin_step(&director);
    return director;
}

void director_end(const Director *director, OutcomeKind outcome, Ending ending, int by) {
    Progress *progress = director->progress;
    if (progress->outcome != OUTCOME_OPEN)
        return;
    for (int i = 0; outcome == OUTCOME_WON && i < progress->objective_count; i++)
        if (director->scenario->objectives[i].goal == GOAL_PROTECT)
            objective_set_status(director, i, OBJECTIVE_DONE);
    progress->outcome = (int32_t)outcome;
    progress->outcome_tick = director->sim->tick;
    progress->ending = (int32_t)ending;
    progress->ended_by = by;
    progress->pointer = 0;
}

static bool all_hold(const Director *director, const Trigger *trigger, const TriggerState *state) {
    FOR_EACH(const Condition, condition, trigger->conditions, trigger->condition_count)
        if (!condition_holds(director, condition, state))
            return false;
    return true;
}

static bool asks_for_outcome(const Trigger *trigger) {
    FOR_EACH(const Condition, condition, trigger->conditions, trigger->condition_count)
        if (condition->kind == TEST_WORLD_VALUE &&
            condition->world_value.attribute.offset == offsetof(World, sim.progress.outcome))
            return true;
    return false;
}

// Once there is an outcome, only the triggers that ask for it still run.
static bool is_armed(const Director *director, int index) {
    const Trigger *trigger = &director->scenario->triggers[index];
    const TriggerState *state = &director->progress->triggers[index];
    if ((trigger->follows && !state[-1].has_fired) ||
        (director->progress->outcome != OUTCOME_OPEN && !asks_for_outcome(trigger)))
        return false;
    return !state->has_fired || (trigger->again_ticks > 0 &&
                                 director->sim->tick - state->armed_tick >= trigger->again_ticks);
}

static bool awaits_event(const Trigger *trigger) {
    FOR_EACH(const Condition, condition, trigger->conditions, trigger->condition_count)
        if (condition->kind == TEST_EVENT && !condition->is_negated)
            return true;
    return false;
}

// Each time that its conditions come to have held for long enough counts once. So does each tick
// with an event that it awaits.
static bool is_due(const Director *director, int index) {
    const Trigger *trigger = &director->scenario->triggers[index];
    TriggerState *state = &director->progress->triggers[index];
    int held_before = trigger->hold_ticks == 0 && awaits_event(trigger) ? 0 : state->held_ticks;
    state->held_ticks = all_hold(director, trigger, state) ? held_before + 1 : 0;
    return state->held_ticks == trigger->hold_ticks + 1 && ++state->count >= trigger->times;
}

static void fire(const Director *director, int index) {
    const Trigger *trigger = &director->scenario->triggers[index];
    TriggerState *state = &director->progress->triggers[index];
    bool is_followed = index + 1 < director->scenario->trigger_count && trigger[1].follows;
    if (is_followed && !state->has_fired)
        state[1].armed_tick = director->sim->tick;
    *state = (TriggerState){.armed_tick = director->sim->tick, .has_fired = true};
    for (int i = 0; i < trigger->deed_count; i++)
        deed_do(director, trigger->first_deed + i);
}

static void run_lines(const Director *director) {
    Progress *progress = director->progress;
    if (progress->line_ticks > 0 && --progress->line_ticks == 0 && progress->line_count > 0) {
        memmove(progress->lines, progress->lines + 1,
                sizeof progress->lines - sizeof *progress->lines);
        progress->lines[MAX_QUEUED_LINES - 1] = 0;
        progress->line_count--;
    }
    if (progress->line_ticks == 0 && progress->line_count > 0) {
        progress->line_ticks = deed_line_ticks(director->scenario->deeds[progress->lines[0]].text);
        progress->lines_begun++;
    }
}

// Lance-mates do not fight on for players who are all dead.
static bool is_lance_lost(const SimState *sim) {
    Who players = who_players(sim);
    return who_alive(sim, who_all(sim, players) ? players : (Who){.pilots = players.pilots}) == 0;
}

static void watch_the_end(const Director *director) {
    SimState *sim = director->sim;
    const Progress *progress = director->progress;
    if (sim->tick + 1 == sim->end_tick)
        director_end(director, OUTCOME_LOST, ENDING_TIME_UP, 0);
    int since = sim->tick - progress->outcome_tick;
    if (progress->outcome != OUTCOME_OPEN &&
        since >= (progress->line_count > 0 ? MOST_AFTERMATH_TICKS : LEAST_AFTERMATH_TICKS))
        sim->end_tick = sim->tick + 1;
}

void scenario_step(World *world, const Defs *defs, EventLog *events, uint64_t earlier_events) {
    GameStep step;
    Director director = director_begin(world, defs, events, &step);
    director.earlier_events = earlier_events;
    if (director.sim->has_one_life && is_lance_lost(director.sim))
        director_end(&director, OUTCOME_LOST, ENDING_DESTROYED, 0);
    objectives_step(&director);
    for (int i = 0; i < director.scenario->trigger_count; i++)
        if (is_armed(&director, i) && is_due(&director, i))
            fire(&director, i);
    objectives_settle_outcome(&director);
    forces_of(defs)->end_step(&director);
    run_lines(&director);
    watch_the_end(&director);
}

static bool is_deed(const Scenario *scenario, int index, DeedKind kind) {
    return index >= 0 && index < scenario->deed_count && scenario->deeds[index].kind == kind;
}

static bool is_progress_valid(const Progress *progress, const Scenario *scenario) {
    for (int i = 0; i < progress->line_count; i++)
        if (!is_deed(scenario, progress->lines[i], DO_SAY))
            return false;
    int pointer = progress->pointer - 1;
    return (pointer == NONE ||
            (is_deed(scenario, pointer, DO_POINT) && scenario->deeds[pointer].pointer)) &&
           (progress->ending != ENDING_TRIGGER || is_deed(scenario, progress->ended_by, DO_END)) &&
           (progress->ending != ENDING_FAILED || progress->ended_by < scenario->objective_count) &&
           progress->lance_count == scenario->lance_count &&
           progress->objective_count == scenario->objective_count &&
           progress->trigger_count == scenario->trigger_count;
}

bool scenario_validate(const World *world, const Defs *defs, Error *error) {
    static const Scenario NO_SCENARIO = {0};
    const Scenario *scenario = defs->scenario ? defs->scenario : &NO_SCENARIO;
    const SimState *sim = &world->sim;
    if (!is_progress_valid(&sim->progress, scenario) ||
        (defs->scenario && sim->pilot_count != scenario->member_count))
        return FAIL(error, "it is not of this mission");
    for (int i = 0; i < sim->pilot_count; i++) {
        const Pilot *pilot = &sim->pilots[i];
        bool may_choose = i < scenario->lance_count || !defs->scenario;
        if ((pilot->duty.order > 0 && !is_deed(scenario, pilot->duty.order - 1, DO_ORDER)) ||
            (may_choose ? pilot->vehicle >= defs->vehicle_count
                        : pilot->vehicle != scenario->members[i].vehicle))
            return FAIL(error, "pilot %d has an order or a vehicle that the mission does not give",
                        i);
    }
    return true;
}
