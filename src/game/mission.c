#include "game/mission.h"

#include <string.h>

#include "base/str.h"

Mission *mission_open(const Mounts *mounts, const char *map, const WorldSetup *setup,
                      Error *error) {
    Arena arena = {0};
    Mission *mission = ARENA_NEW(&arena, Mission, 1);
    mission->arena = arena;
    if (!defs_load(mounts, setup->game, map, (Daylight)setup->light, &mission->arena,
                   &mission->defs, error)) {
        mission_close(mission);
        return NULL;
    }
    mission_restart(mission, setup);
    return mission;
}

void mission_close(Mission *mission) {
    if (!mission)
        return;
    Arena arena = mission->arena; // The mission lives in it.
    arena_free(&arena);
}

bool mission_is_on(const Mission *mission, const Mounts *mounts, const char *map,
                   const WorldSetup *setup) {
    const Defs *defs = &mission->defs;
    return defs->game == setup->game && (int)defs->light == setup->light &&
           str_same(defs->place.name, map) &&
           memcmp(&defs->cache->mounts.vehicles, &mounts->vehicles, sizeof mounts->vehicles) == 0;
}

void mission_restart(Mission *mission, const WorldSetup *setup) {
    world_start(&mission->world, setup);
    memset(mission->bots, 0, sizeof mission->bots);
    memset(&mission->input, 0, sizeof mission->input);
    mission->events.total = 0;
    chronicle_start(&mission->chronicle);
    mission->bots_wait = false;
}

static const GameBots *bots_of(const Mission *mission) {
    return game_of(mission->world.game)->bots;
}

void mission_seat_bot(Mission *mission, int pilot, int skill) {
    bots_of(mission)->start(&mission->bots[pilot], skill, mission->world.sim.seed, pilot);
    mission->chronicle.records[pilot].is_bot = skill > 0;
}

int mission_join(Mission *mission, const Join *join, int bot_skill) {
    const SimState *sim = &mission->world.sim;
    int pilot = sim->pilot_count;
    TickInput input = {
        .is_setup = true, .command_count = 1, .commands = {{.kind = COMMAND_JOIN, .join = *join}}};
    world_step(&mission->world, &mission->defs, &input, &mission->events);
    if (sim->pilot_count == pilot)
        return NONE;
    mission->chronicle.record_count = sim->pilot_count;
    mission_seat_bot(mission, pilot, bot_skill);
    return pilot;
}

// The first that is like no pilot's, from a place in the list. Gives the place that it has there.
static int choose_callsign(const SimState *sim, uint32_t first, char callsign[CALLSIGN_SIZE]) {
    static const char *const CALLSIGNS[] = {"Anvil", "Brick", "Cinder", "Dingo", "Ember", "Flint",
                                            "Gizmo", "Havoc", "Ivy",    "Jinx",  "Kite",  "Lynx",
                                            "Moth",  "Nomad", "Onyx",   "Pike"};
    CallsignShape taken[MAX_PILOTS];
    for (int i = 0; i < sim->pilot_count; i++)
        taken[i] = callsign_shape(sim->pilots[i].callsign);
    for (int number = 0;; number++) {
        int place = (int)((first + (uint32_t)number) % COUNT_OF(CALLSIGNS));
        str_copy(callsign, CALLSIGN_SIZE, CALLSIGNS[place]);
        if (number >= COUNT_OF(CALLSIGNS))
            str_append(callsign, CALLSIGN_SIZE, "%d", 1 + number / COUNT_OF(CALLSIGNS));
        if (!callsign_is_among(callsign, taken, sim->pilot_count))
            return place;
    }
}

void mission_add_bots(Mission *mission, int count, int skill) {
    static const int MIXED_SKILLS[] = {1, 1, 2, 1, 2, 1, 2, 3};
    const SimState *sim = &mission->world.sim;
    uint32_t first_callsign = (sim->seed - 1) * (uint32_t)count; // The next seed has the next ones.
    for (int i = 0; i < count; i++) {
        Join join = bots_of(mission)->choose_join(&mission->world, &mission->defs, i);
        join.experience = STANDARD;
        int name = choose_callsign(sim, first_callsign, join.callsign);
        if (bots_of(mission)->has_temperaments) // A name always fights in the same way.
            join.temperament = (int)temperament_in_turn((uint32_t)name);
        mission_join(mission, &join, skill ? skill : MIXED_SKILLS[i % COUNT_OF(MIXED_SKILLS)]);
    }
}

void mission_think(Mission *mission) {
    if (sim_is_over(&mission->world.sim) || mission->bots_wait)
        return;
    BotContext context = {.world = &mission->world,
                          .defs = &mission->defs,
                          .nav = &mission->nav,
                          .arena = &mission->arena};
    for (int i = 0; i < mission->world.sim.pilot_count; i++) {
        if (!mission_is_bot(mission, i))
            continue;
        PilotInput *input = &mission->input.pilots[i];
        PilotInput pressed = *input; // A script may reach over and press a bot's buttons.
        bots_of(mission)->think(&mission->bots[i], &context, i, input);
        for (int e = 0; e < pressed.event_count; e++)
            input_add_event(input, pressed.events[e].source, pressed.events[e].is_down);
    }
}

void mission_apply(Mission *mission) {
    chronicle_step(&mission->chronicle, &mission->world, &mission->defs, &mission->input,
                   &mission->events);
    mission->input.command_count = 0;
    for (int i = 0; i < mission->world.sim.pilot_count; i++)
        mission->input.pilots[i].event_count = 0;
}

void mission_step(Mission *mission) {
    mission_think(mission);
    mission_apply(mission);
}

PilotInput mission_bot_input(Mission *mission, int pilot, int skill) {
    if (!mission_is_bot(mission, pilot))
        mission_seat_bot(mission, pilot, skill);
    mission->input.pilots[pilot].event_count = 0; // The last tick's have been sent.
    mission_think(mission);
    return mission->input.pilots[pilot];
}
