#include "net/prediction.h"

#include <assert.h>
#include <string.h>

static_assert((int)PRESET_MAX_SYSTEMS <= (int)MECH_MAX_SUBSYSTEMS, "shots_shown fits either game");

static bool read_axes(Prediction *prediction, Reader *reader) {
    prediction->fixed = (TickInput){0};
    for (int i = 0; i < prediction->confirmed.sim.pilot_count; i++) {
        PilotInput *input = &prediction->fixed.pilots[i];
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            uint32_t raised = read_u32(reader);
            if (raised > 2 * AXIS_FULL)
                return false;
            input->axes[axis] = (int16_t)((int)raised - AXIS_FULL);
        }
    }
    return !reader->overrun && reader->offset == reader->bytes.size;
}

bool prediction_load(Prediction *prediction, Bytes blob, bool is_first, Error *error) {
    Mission *mission = prediction->mission;
    const SimState *sim = &prediction->confirmed.sim;
    Reader reader = {.bytes = blob};
    if (!world_read(&prediction->confirmed, &mission->defs, &reader, error) ||
        !chronicle_read(&prediction->chronicle, &prediction->confirmed, &mission->defs, &reader,
                        error))
        return false;
    if (!read_axes(prediction, &reader) || int_max(prediction->pilot, 0) >= sim->pilot_count)
        return FAIL(error, "its pilots do not add up");
    prediction->is_stale = true;
    memset(prediction->shots_shown, 0, sizeof prediction->shots_shown);
    if (is_first) {
        mission_restart(mission, &(WorldSetup){.game = mission->defs.game});
        input_queue_drop(&prediction->pending, INPUT_QUEUE_SIZE);
        memset(prediction->nudges, 0, sizeof prediction->nudges);
        prediction->tick = 0;
        prediction->before = (Poses){0};
        prediction_refresh(prediction);
    }
    return true;
}

static bool is_counted(const Event *event) {
    return event->kind == EVENT_SHOT || event->kind == EVENT_SYSTEM;
}

static bool is_of_moving(const Event *event) {
    return event->kind == EVENT_FOOTFALL || event->kind == EVENT_GAIT ||
           event->kind == EVENT_SCRAPE;
}

typedef enum { STEP_CONFIRMED, STEP_NEW, STEP_AGAIN } StepKind;

static bool is_to_be_shown(Prediction *prediction, const Event *event, StepKind step) {
    bool is_own = event->pilot == prediction->pilot && prediction->pilot != NONE;
    if (is_own && is_counted(event)) { // By whichever step has it first.
        int *shown = &prediction->shots_shown[event->part];
        bool is_new = event->count > *shown;
        *shown = int_max(*shown, event->count);
        return is_new;
    }
    return step == (is_own && is_of_moving(event) ? STEP_NEW : STEP_CONFIRMED);
}

// What is shown counts as having happened now, so that it is seen from its beginning.
static void step(Prediction *prediction, World *world, const TickInput *input, StepKind kind) {
    Mission *mission = prediction->mission;
    EventLog *events = &prediction->scratch;
    events->total = 0;
    if (kind == STEP_CONFIRMED)
        chronicle_step(&prediction->chronicle, world, &mission->defs, input, events);
    else
        world_step(world, &mission->defs, input, events);
    int now = int_max(prediction->tick, world->sim.tick) - 1;
    for (uint64_t i = 0; i < events->total && i < EVENT_LOG_SIZE; i++)
        if (is_to_be_shown(prediction, &events->ring[i], kind))
            events_add(&mission->events, now, events->ring[i]);
}

static bool is_own_alive(const Prediction *prediction) {
    return prediction->pilot != NONE &&
           prediction->confirmed.sim.pilots[prediction->pilot].is_alive;
}

bool prediction_confirm(Prediction *prediction, const TickInput *tick, int frames_used) {
    TickInput input = *tick;
    for (int i = 0; i < MAX_PILOTS; i++)
        if (!axes_from_change(&input.pilots[i], &prediction->fixed.pilots[i]))
            return false;
    bool was_alive = is_own_alive(prediction);
    prediction->fixed = input;
    step(prediction, &prediction->confirmed, &input, STEP_CONFIRMED);
    if (was_alive && !is_own_alive(prediction)) // The next vehicle counts from nothing.
        memset(prediction->shots_shown, 0, sizeof prediction->shots_shown);
    input_queue_drop(&prediction->pending, frames_used);
    prediction->is_stale = true;
    return true;
}

// The others are taken to hold their controls still.
static void predict(Prediction *prediction, StepKind kind) {
    World *world = &prediction->mission->world;
    TickInput input = {.is_predicted = true};
    for (int i = 0; i < world->sim.pilot_count; i++)
        memcpy(input.pilots[i].axes, prediction->fixed.pilots[i].axes, sizeof input.pilots[i].axes);
    if (prediction->pilot != NONE) {
        prediction->own.event_count = 0;
        prediction->pending_used += input_queue_merge(
            &prediction->pending, prediction->pending_used, world->sim.tick, &prediction->own);
        input.pilots[prediction->pilot] = prediction->own;
    }
    world_poses(world, &prediction->before);
    step(prediction, world, &input, kind);
}

void prediction_refresh(Prediction *prediction) {
    World *world = &prediction->mission->world;
    const SimState *confirmed = &prediction->confirmed.sim;
    if (!prediction->is_stale)
        return;
    Poses shown;
    world_poses(world, &shown);
    *world = prediction->confirmed;
    for (int i = 0; i < confirmed->pilot_count; i++) // All that a View takes from a chronicle.
        prediction->mission->chronicle.records[i].is_bot = prediction->chronicle.records[i].is_bot;
    prediction->is_stale = false;
    prediction->pending_used = 0;
    prediction->own = prediction->fixed.pilots[int_max(prediction->pilot, 0)];
    int ahead = sim_is_over(confirmed) ? 0 : prediction->tick - confirmed->tick;
    ahead = int_clamp(ahead, 0, MOST_LEAD_TICKS);
    for (int i = 0; i < ahead; i++)
        predict(prediction, STEP_AGAIN);
    if (ahead == 0)
        world_poses(world, &prediction->before);
    prediction->tick = world->sim.tick;
    Poses corrected;
    world_poses(world, &corrected);
    nudges_add(prediction->nudges, &shown, &corrected);
}

// Only the host can end a mission.
bool prediction_can_advance(const Prediction *prediction) {
    const SimState *sim = &prediction->confirmed.sim;
    return prediction->tick - sim->tick < MOST_LEAD_TICKS &&
           prediction->pending.count < INPUT_QUEUE_SIZE &&
           (sim->end_tick == 0 || prediction->tick + 1 < sim->end_tick);
}

void prediction_advance(Prediction *prediction, const PilotInput *input) {
    if (input)
        input_queue_push(&prediction->pending,
                         (InputFrame){.tick = prediction->tick, .input = *input});
    predict(prediction, STEP_NEW);
    prediction->tick++;
}
