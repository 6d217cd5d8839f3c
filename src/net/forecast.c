#include "net/forecast.h"

#include <assert.h>
#include <string.h>

static_assert((int)PRESET_MAX_SYSTEMS <= (int)MECH_MAX_SUBSYSTEMS, "shots_shown fits either game");

static bool read_axes(Forecast *forecast, Reader *reader) {
    forecast->fixed = (TickInput){0};
    for (int i = 0; i < forecast->confirmed.sim.pilot_count; i++) {
        PilotInput *input = &forecast->fixed.pilots[i];
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            uint32_t raised = read_u32(reader);
            if (raised > 2 * AXIS_FULL)
                return false;
            input->axes[axis] = (int16_t)((int)raised - AXIS_FULL);
        }
    }
    return !reader->overrun && reader->offset == reader->bytes.size;
}

bool forecast_load(Forecast *forecast, Bytes blob, bool is_first, Error *error) {
    Mission *mission = forecast->mission;
    const SimState *sim = &forecast->confirmed.sim;
    Reader reader = {.bytes = blob};
    if (!world_read(&forecast->confirmed, &mission->defs, &reader, error) ||
        !chronicle_read(&forecast->chronicle, &forecast->confirmed, &mission->defs, &reader, error))
        return false;
    if (!read_axes(forecast, &reader) || int_max(forecast->pilot, 0) >= sim->pilot_count)
        return FAIL(error, "its pilots do not add up");
    forecast->is_stale = true;
    memset(forecast->shots_shown, 0, sizeof forecast->shots_shown);
    if (is_first) {
        mission_restart(mission, &(WorldSetup){.game = mission->defs.game});
        frames_drop(&forecast->pending, MOST_FRAMES);
        memset(forecast->nudges, 0, sizeof forecast->nudges);
        forecast->tick = forecast->before.count = 0;
        forecast_refresh(forecast);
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

static bool is_to_be_shown(Forecast *forecast, const Event *event, StepKind step) {
    bool is_own = event->pilot == forecast->pilot && forecast->pilot != NONE;
    if (is_own && is_counted(event)) { // By whichever step has it first.
        int *shown = &forecast->shots_shown[event->part];
        bool is_new = event->count > *shown;
        *shown = int_max(*shown, event->count);
        return is_new;
    }
    return step == (is_own && is_of_moving(event) ? STEP_NEW : STEP_CONFIRMED);
}

// What is shown counts as having happened now, so that it is seen from its beginning.
static void step(Forecast *forecast, World *world, const TickInput *input, StepKind kind) {
    Mission *mission = forecast->mission;
    EventLog *events = &forecast->scratch;
    events->total = 0;
    if (kind == STEP_CONFIRMED)
        chronicle_step(&forecast->chronicle, world, &mission->defs, input, events);
    else
        world_step(world, &mission->defs, input, events);
    int now = int_max(forecast->tick, world->sim.tick) - 1;
    for (uint64_t i = 0; i < events->total && i < EVENT_LOG_SIZE; i++)
        if (is_to_be_shown(forecast, &events->ring[i], kind))
            events_add(&mission->events, now, events->ring[i]);
}

static bool is_own_alive(const Forecast *forecast) {
    return forecast->pilot != NONE && forecast->confirmed.sim.pilots[forecast->pilot].is_alive;
}

bool forecast_confirm(Forecast *forecast, const TickInput *tick, int frames_used) {
    TickInput input = *tick;
    for (int i = 0; i < MAX_PILOTS; i++)
        if (!axes_from_change(&input.pilots[i], &forecast->fixed.pilots[i]))
            return false;
    bool was_alive = is_own_alive(forecast);
    forecast->fixed = input;
    step(forecast, &forecast->confirmed, &input, STEP_CONFIRMED);
    if (was_alive && !is_own_alive(forecast)) // The next vehicle counts from nothing.
        memset(forecast->shots_shown, 0, sizeof forecast->shots_shown);
    frames_drop(&forecast->pending, frames_used);
    forecast->is_stale = true;
    return true;
}

// The others are taken to hold their controls still.
static void predict(Forecast *forecast, StepKind kind) {
    World *world = &forecast->mission->world;
    TickInput input = {.is_predicted = true};
    for (int i = 0; i < world->sim.pilot_count; i++)
        memcpy(input.pilots[i].axes, forecast->fixed.pilots[i].axes, sizeof input.pilots[i].axes);
    if (forecast->pilot != NONE) {
        forecast->own.event_count = 0;
        forecast->pending_used += frames_merge(&forecast->pending, forecast->pending_used,
                                               world->sim.tick, &forecast->own);
        input.pilots[forecast->pilot] = forecast->own;
    }
    afterimage_take(&forecast->before, world);
    step(forecast, world, &input, kind);
}

void forecast_refresh(Forecast *forecast) {
    World *world = &forecast->mission->world;
    const SimState *confirmed = &forecast->confirmed.sim;
    if (!forecast->is_stale)
        return;
    Afterimage shown;
    afterimage_take(&shown, world);
    *world = forecast->confirmed;
    forecast->is_stale = false;
    forecast->pending_used = 0;
    forecast->own = forecast->fixed.pilots[int_max(forecast->pilot, 0)];
    int ahead = sim_is_over(confirmed) ? 0 : forecast->tick - confirmed->tick;
    ahead = int_clamp(ahead, 0, MOST_LEAD_TICKS);
    for (int i = 0; i < ahead; i++)
        predict(forecast, STEP_AGAIN);
    if (ahead == 0)
        afterimage_take(&forecast->before, world);
    forecast->tick = world->sim.tick;
    nudges_add(forecast->nudges, &shown, world);
}

// Only the host can end a mission.
bool forecast_can_advance(const Forecast *forecast) {
    const SimState *sim = &forecast->confirmed.sim;
    return forecast->tick - sim->tick < MOST_LEAD_TICKS && forecast->pending.count < MOST_FRAMES &&
           (sim->end_tick == 0 || forecast->tick + 1 < sim->end_tick);
}

void forecast_advance(Forecast *forecast, const PilotInput *input) {
    if (input)
        frames_push(&forecast->pending, (Frame){forecast->tick, *input});
    predict(forecast, STEP_NEW);
    forecast->tick++;
}
