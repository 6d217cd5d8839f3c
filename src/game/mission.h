// game/mission.h: a world being played: its definitions, its bots and its recent events.
//
//     Mission *mission = mission_open(mounts, "basin", &(WorldSetup){.time_s = 600}, error);
//     int pilot = mission_join(mission, &(Join){.callsign = "Ace"}, 0);
//     mission_add_bots(mission, 5, 0);
//     while (!sim_is_over(&mission->world.sim)) {
//         mission->input.pilots[pilot] = read_the_controls();
//         mission_step(mission);
//     }
//     mission_close(mission);
#pragma once

#include "game/chronicle.h"
#include "game/games.h"
#include "game/vtv/ghost.h"

typedef struct {
    Arena arena; // Holds the mission itself, and all that it loaded.
    Defs defs;
    Nav nav;                 // Built when the first bot needs it.
    struct Catalog *catalog; // Made when the mission is first viewed.
    World world;
    Bot bots[MAX_PILOTS];                           // By pilot.
    bool bots_wait;                                 // They do nothing while it is set.
    EventLog events;                                // Of the last few seconds.
    uint64_t events_before_step, events_after_step; // Their totals, round the last step.
    Chronicle chronicle;                            // Of the whole mission.
    TickInput input; // For the next step. Fill in the pilots who are not bots.

    // In a trial. Each is NULL until one is needed, and counts only if it has its `seconds`.
    Ghost *flown, *rival;
} Mission;

// A tick as it truly came out, which is what a replay keeps. In a pod that is not the mission's own
// world, which runs ahead.
typedef struct {
    Mission *mission;
    const World *world;
    const Chronicle *chronicle;
    const EventLog *events;
    uint64_t first_new_event;
} Step;

static inline Step mission_last_step(Mission *mission) {
    return (Step){.mission = mission,
                  .world = &mission->world,
                  .chronicle = &mission->chronicle,
                  .events = &mission->events,
                  .first_new_event = mission->events_before_step};
}

// Loads the map and the vehicles, and starts an empty world. NULL on failure.
Mission *mission_open(const Mounts *mounts, const char *map, const WorldSetup *setup, Error *error);
void mission_close(Mission *mission); // Closing NULL does nothing.

// Whether mission_open would load what this one has.
bool mission_is_on(const Mission *mission, const Mounts *mounts, const char *map,
                   const WorldSetup *setup);

// Starts an empty world again on the same map.
void mission_restart(Mission *mission, const WorldSetup *setup);

// Adds a pilot without time passing. A skill from 1 makes it a bot. Gives its index, or NONE.
// In a mission from a file, it takes the next of the players' places.
int mission_join(Mission *mission, const Join *join, int bot_skill);

// Adds bots of mixed vehicles, under their own callsigns. The seed chooses which. A skill of 0
// mixes the skills too. A mission from a file has its own forces, and takes none. Nor does a trial.
void mission_add_bots(Mission *mission, int count, int skill);

// The same, but none has a callsign like one of these, of which there are at most MAX_PILOTS.
void mission_add_bots_unlike(Mission *mission, int count, int skill, Names reserved);

// Gives a pilot's controls to a bot. A skill of 0 takes them back.
void mission_seat_bot(Mission *mission, int pilot, int skill);

// Shows a copy of this ghost, until the mission is restarted. It must be of the mission's course.
bool mission_race_ghost(Mission *mission, const Ghost *ghost, Error *error);

// Of a trial that one pilot has flown to the finish, with each tick stepped here; or NULL.
const Ghost *mission_flown_ghost(const Mission *mission);

// The first fills in the bots' input. The second steps the world, and clears the input's events
// and commands. A step is one and then the other.
void mission_think(Mission *mission);
void mission_apply(Mission *mission);
void mission_step(Mission *mission);

// For a bot that flies a pod, in a world that something else steps: its input for the next tick.
// It is seated at the first call.
PilotInput mission_bot_input(Mission *mission, int pilot, int skill);

static inline bool mission_is_bot(const Mission *mission, int pilot) {
    return mission->bots[pilot].skill > 0;
}

// Each is of use only in its own game.
static inline Race mission_race(const Mission *mission) {
    return world_race(&mission->world, &mission->defs);
}

static inline Battle mission_battle(const Mission *mission) {
    return world_battle(&mission->world, &mission->defs);
}
