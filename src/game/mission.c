#include "game/mission.h"

#include <string.h>

#include "base/str.h"

Mission *mission_open(const Mounts *mounts, const char *map, const WorldSetup *setup,
                      Error *error) {
    Arena arena = {0};
    Mission *mission = ARENA_NEW(&arena, Mission, 1);
    mission->arena = arena;
    if (!defs_load(mounts, map, (Daylight)setup->light, &mission->arena, &mission->defs, error)) {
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

void mission_restart(Mission *mission, const WorldSetup *setup) {
    world_start(&mission->world, setup);
    memset(mission->bots, 0, sizeof mission->bots);
    memset(&mission->input, 0, sizeof mission->input);
    mission->events.total = 0;
}

int mission_join(Mission *mission, const Join *join, int bot_skill) {
    const SimState *sim = &mission->world.sim;
    int pilot = sim->pilot_count;
    TickInput input = {
        .is_setup = true, .command_count = 1, .commands = {{COMMAND_JOIN, .join = *join}}};
    world_step(&mission->world, &mission->defs, &input, &mission->events);
    if (sim->pilot_count == pilot)
        return NONE;
    bot_start(&mission->bots[pilot], bot_skill, sim->seed, pilot);
    return pilot;
}

// The first that no pilot has.
static void choose_callsign(const SimState *sim, char callsign[CALLSIGN_SIZE]) {
    static const char *const CALLSIGNS[] = {"Anvil", "Brick", "Cinder", "Dingo", "Ember", "Flint",
                                            "Gizmo", "Havoc", "Ivy",    "Jinx",  "Kite",  "Lynx",
                                            "Moth",  "Nomad", "Onyx",   "Pike"};
    int number = 0;
    int holder;
    Error unused;
    do {
        str_copy(callsign, CALLSIGN_SIZE, CALLSIGNS[number % COUNT_OF(CALLSIGNS)]);
        if (number >= COUNT_OF(CALLSIGNS))
            str_append(callsign, CALLSIGN_SIZE, "%d", 1 + number / COUNT_OF(CALLSIGNS));
        number++;
    } while (pilots_find(sim, callsign, &holder, &unused));
}

void mission_add_bots(Mission *mission, int count, int skill) {
    static const int MIXED_SKILLS[] = {1, 1, 2, 1, 2, 1, 2, 3};
    const SimState *sim = &mission->world.sim;
    for (int i = 0; i < count; i++) {
        Join join = {.vehicle = (i + 1) % mission->defs.mech.mech_count,
                     .mode = MODE_ADVANCED,
                     .experience = STANDARD,
                     .team = sim->has_teams ? 1 + sim->pilot_count % 2 : 0};
        choose_callsign(sim, join.callsign);
        mission_join(mission, &join, skill ? skill : MIXED_SKILLS[i % COUNT_OF(MIXED_SKILLS)]);
    }
}

static void let_bots_think(Mission *mission) {
    Battle battle = mission_battle(mission);
    for (int i = 0; i < battle.sim->pilot_count; i++) {
        if (!mission->bots[i].skill)
            continue;
        if (!mission->nav.side)
            nav_build(&mission->nav, battle.map, &mission->arena);
        PilotInput *input = &mission->input.pilots[i];
        PilotInput pressed = *input; // A script may reach over and press a bot's buttons.
        bot_think(&mission->bots[i], &battle, i, &mission->nav, input);
        for (int e = 0; e < pressed.event_count; e++)
            input_add_event(input, pressed.events[e].source, pressed.events[e].is_down);
    }
}

void mission_step(Mission *mission) {
    if (!sim_is_over(&mission->world.sim))
        let_bots_think(mission);
    world_step(&mission->world, &mission->defs, &mission->input, &mission->events);
    mission->input.command_count = 0;
    for (int i = 0; i < mission->world.sim.pilot_count; i++)
        mission->input.pilots[i].event_count = 0;
}
