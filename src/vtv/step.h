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
} VtvStep;

// For changing a world from outside vtv_step, as a mission's triggers do.
VtvStep vtv_step_begin(SimState *sim, VtvWorld *world, const VtvDefs *defs, const Course *course,
                       EventLog *events);

// One pilot's share of a step.
typedef struct {
    VtvStep *step;
    int index;
    Pilot *pilot;
    Vtv *vtv;
    const VtvDef *def;
    const VtvTuning *tuning;
    const Course *course;
} VtvUnit;

static inline VtvUnit vtv_unit_at(VtvStep *step, int pilot) {
    return (VtvUnit){.step = step,
                     .index = pilot,
                     .pilot = &step->sim->pilots[pilot],
                     .vtv = &step->world->vtvs[pilot],
                     .def = race_def(&step->race, pilot),
                     .tuning = &step->race.defs->tuning,
                     .course = step->race.course};
}

// The event is this pilot's.
static inline void vtv_unit_event(const VtvUnit *unit, Event event) {
    event.pilot = unit->index;
    events_add(unit->step->events, unit->step->sim->tick, event);
}

static inline int ticks_in(float seconds) {
    return int_max(real_round(seconds * TICKS_PER_SECOND), 1);
}
