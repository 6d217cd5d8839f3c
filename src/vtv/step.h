// vtv/step.h: one tick of the hover game, and what its parts share while it runs.
#pragma once

#include "sim/events.h"
#include "sim/tick.h"
#include "vtv/state.h"

void vtv_step(SimState *sim, VtvWorld *world, const VtvDefs *defs, const Course *course,
              const TickInput *input, EventLog *events);

typedef struct {
    Race race; // The same world, for functions that only read.
    SimState *sim;
    VtvWorld *world;
    EventLog *events;
    bool is_predicted;
} RaceStep;

// One pilot's share of a step.
typedef struct {
    RaceStep *step;
    int index;
    Pilot *pilot;
    Vtv *vtv;
    const VtvDef *def;
    const VtvTuning *tuning;
    const Course *course;
} Flier;

static inline Flier flier_at(RaceStep *step, int pilot) {
    return (Flier){step,
                   pilot,
                   &step->sim->pilots[pilot],
                   &step->world->vtvs[pilot],
                   race_def(&step->race, pilot),
                   &step->race.defs->tuning,
                   step->race.course};
}

// The event is this pilot's.
static inline void flier_event(const Flier *flier, Event event) {
    event.pilot = flier->index;
    events_add(flier->step->events, flier->step->sim->tick, event);
}

static inline int ticks_in(float seconds) {
    return int_max(real_round(seconds * TICKS_PER_SECOND), 1);
}
