// game/mission.h: a world being played: its definitions, its bots and its recent events.
#pragma once

#include "game/games.h"
#include "mech/bot.h"
#include "vtv/bot.h"

typedef struct {
    Arena arena;
    Defs defs;
    Nav nav; // Built when the first bot needs it.
    World world;
    Bot bots[MAX_PILOTS]; // Each game has its own kind.
    Racer racers[MAX_PILOTS];
    bool bots_wait; // They do nothing while it is set.
    EventLog events;
    TickInput input; // For the next step. Fill in the pilots who are not bots.
} Mission;

// Loads the map and the vehicles, and starts an empty world. NULL on failure.
Mission *mission_open(const Mounts *mounts, const char *map, const WorldSetup *setup, Error *error);
void mission_close(Mission *mission);

// Starts an empty world again on the same map.
void mission_restart(Mission *mission, const WorldSetup *setup);

// Adds a pilot without time passing. A skill from 1 makes it a bot. Gives its index, or NONE.
int mission_join(Mission *mission, const Join *join, int bot_skill);

// Adds bots of mixed vehicles, under their own callsigns. A skill of 0 mixes the skills too.
void mission_add_bots(Mission *mission, int count, int skill);

// Lets the bots think, steps the world, and clears the input's events and commands.
void mission_step(Mission *mission);

static inline bool mission_is_bot(const Mission *mission, int pilot) {
    return mission->bots[pilot].skill || mission->racers[pilot].skill;
}

static inline Race mission_race(const Mission *mission) {
    return world_race(&mission->world, &mission->defs);
}

static inline Battle mission_battle(const Mission *mission) {
    return world_battle(&mission->world, &mission->defs);
}
