// mech/step.h: one tick of the mech game, and what its parts share while it runs.
#pragma once

#include "mech/crowd.h"
#include "sim/events.h"
#include "sim/tick.h"

typedef enum {
    RULES_FFA,
    RULES_TEAMS,
    RULES_KILLS,
    RULES_HILL,
    RULES_BEACON,
    RULES_SURVIVAL,
    RULES_WAVES,
    MECH_RULES_COUNT
} MechRules;
extern const char *const MECH_RULES_NAMES[MECH_RULES_COUNT];

void mech_step(SimState *sim, MechWorld *world, const MechDefs *defs, const Map *map,
               const TickInput *input, EventLog *events);

// Damage on its way to a mech. It lands once everyone has fired, so two can kill each other.
typedef struct {
    int victim, attacker;
    int weapon; // Or NONE.
    int zone;   // Or NONE, for the cylinder table to choose for each piece.
    int pieces;
    float amount;
    Vec3 from, point;
    Harm cause;
} Hit;

enum { MAX_HITS = MAX_PILOTS * (MECH_MAX_WEAPONS + 3) + MECH_MAX_PROJECTILES + TICK_MAX_COMMANDS };

typedef struct {
    Battle battle; // The same world, for functions that only read.
    SimState *sim;
    MechWorld *world;
    EventLog *events;
    bool is_predicted;
    Crowd crowd; // From the start of the moving.
    int hit_count;
    Hit hits[MAX_HITS];
} MechStep;

// One pilot's share of a step.
typedef struct {
    MechStep *step;
    int index;
    Pilot *pilot;
    Mech *mech;
    const MechDef *def;
} MechUnit;

// For what changes a world from outside mech_step. End with mech_damage_land_hits.
void mech_step_begin(MechStep *step, SimState *sim, MechWorld *world, const MechDefs *defs,
                     const Map *map, EventLog *events);

static inline MechUnit mech_unit_at(MechStep *step, int pilot) {
    return (MechUnit){.step = step,
                      .index = pilot,
                      .pilot = &step->sim->pilots[pilot],
                      .mech = &step->world->mechs[pilot],
                      .def = battle_def(&step->battle, pilot)};
}

// A step with no log is one that no one is to see or hear.
static inline void mech_step_event(MechStep *step, Event event) {
    if (step->events)
        events_add(step->events, step->sim->tick, event);
}
