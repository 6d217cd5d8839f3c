// game/scenario/director.h: what the files that run a mission share.
#pragma once

#include "game/scenario/scenario.h"

// A step of whichever game it is, for changing its vehicles.
typedef union {
    MechStep mech;
    VtvStep vtv;
} GameStep;

// One tick's running of a mission, after its vehicles have moved and fought.
typedef struct {
    World *world;
    const Defs *defs;
    const Scenario *scenario;
    SimState *sim;
    Progress *progress;
    GameStep *step;
    EventLog *events;        // NULL while nothing that it does is to be seen.
    uint64_t earlier_events; // The log's total before this tick.
} Director;

// Visits each pilot of a set.
// NOLINTBEGIN(bugprone-macro-parentheses): it declares `pilot`.
#define FOR_EACH_PILOT(pilot, set)                                                                 \
    for (int pilot = pilots_next(set, 0); pilot < MAX_PILOTS; pilot = pilots_next(set, pilot + 1))
// NOLINTEND(bugprone-macro-parentheses)

// who.c. The first at or after `from`, or MAX_PILOTS.
int pilots_next(PilotSet set, int from);
int pilots_count(PilotSet set);

// Those who take part at this difficulty; of them, the living, those who are still to come, and the
// destroyed.
PilotSet who_all(const SimState *sim, Who who);
PilotSet who_alive(const SimState *sim, Who who);
PilotSet who_in_reserve(const SimState *sim, Who who);
PilotSet who_destroyed(const SimState *sim, Who who);

// Of a set, those within a nav point's radius; and the nearest to a point, or NONE.
PilotSet who_inside(const World *world, PilotSet set, const NavPoint *nav);
int who_nearest(const World *world, PilotSet set, Vec3 point);

static inline Who who_players(const SimState *sim) {
    return (Who){.pilots = pilot_bit(sim->progress.lance_count) - 1, .are_players = true};
}

Vec3 who_position(const World *world, int pilot);

// conditions.c
bool condition_holds(const Director *director, const Condition *condition,
                     const TriggerState *state);

// deeds.c
void deed_do(const Director *director, int index);

// Does a `set` to a vehicle's state, unless that vehicle lacks the value.
void deed_set_value(const Deed *deed, int vehicle, void *state);

// For how long a line is on the air. A recording of it must be no longer.
int deed_line_ticks(const char *text);

// objectives.c. The triggers run between the first two, so that they can answer the last objective.
void objectives_step(const Director *director);
void objectives_settle_outcome(const Director *director);
void objective_set_status(const Director *director, int index, ObjectiveStatus status);

// How far one has come. `needed` is 0 if it is not counted.
typedef struct {
    int count, needed;
} Tally;
Tally objective_tally(const World *world, const Scenario *scenario, int index);

// The enemies who keep a place from being held: those on the ground in it, with a gun.
PilotSet objective_intruders(const World *world, const Defs *defs, int index);

// Those of its force that it is still about.
PilotSet objective_subjects(const World *world, const Scenario *scenario, int index);

// duties.c. The first gives a deed's order to a pilot. The second keeps all duties up to date.
void duty_order(const Director *director, int pilot, int deed);
void duties_step(const Director *director);

// director.c. The director points at `step`, which it sets up.
Director director_begin(World *world, const Defs *defs, EventLog *events, GameStep *step);
void director_end(const Director *director, OutcomeKind outcome, Ending ending, int by);
