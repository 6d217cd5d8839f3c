#include "game/mission.h"

#include <string.h>

#include "base/str.h"
#include "game/scenario/scenario.h"

Mission *mission_open(const Mounts *mounts, const char *map, const WorldSetup *setup,
                      Error *error) {
    Arena arena = {0};
    Mission *mission = ARENA_NEW(&arena, Mission, 1);
    mission->arena = arena;
    if (!defs_load(mounts, map, setup, &mission->arena, &mission->defs, error)) {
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
    bool is_same = defs->scenario
                       ? str_same_folded(defs->scenario->card.name, setup->mission)
                       : !*setup->mission && defs->game == setup->game &&
                             (int)defs->light == setup->light && str_same(defs->place.name, map);
    return is_same &&
           memcmp(&defs->cache->mounts.vehicles, &mounts->vehicles, sizeof mounts->vehicles) == 0;
}

static const GameBots *bots_of(const Mission *mission) {
    return game_of(mission->world.game)->bots;
}

// For those whom a mission or a game type has brought in.
static void seat_wanted_bots(Mission *mission) {
    const SimState *sim = &mission->world.sim;
    for (int i = 0; i < sim->pilot_count; i++)
        if (sim->pilots[i].bot_skill > 0 && sim->pilots[i].bot_skill != mission->bots[i].skill)
            bots_of(mission)->start(&mission->bots[i], sim->pilots[i].bot_skill, sim->seed, i);
}

void mission_restart(Mission *mission, const WorldSetup *setup) {
    world_start(&mission->world, &mission->defs, setup);
    memset(mission->bots, 0, sizeof mission->bots);
    memset(&mission->input, 0, sizeof mission->input);
    mission->events.total = mission->events_before_step = mission->events_after_step = 0;
    chronicle_start(&mission->chronicle);
    mission->chronicle.record_count = mission->world.sim.pilot_count;
    mission->bots_wait = false;
    if (mission->flown)
        memset(mission->flown, 0, offsetof(Ghost, poses));
    if (mission->rival)
        mission->rival->seconds = 0;
    seat_wanted_bots(mission);
}

void mission_seat_bot(Mission *mission, int pilot, int skill) {
    bots_of(mission)->start(&mission->bots[pilot], skill, mission->world.sim.seed, pilot);
    mission->chronicle.records[pilot].is_bot = skill > 0;
}

static void record_ghost(Mission *mission) {
    if (!world_is_trial(&mission->world) || mission->world.sim.pilot_count != 1)
        return;
    if (!mission->flown)
        mission->flown = ARENA_NEW(&mission->arena, Ghost, 1);
    ghost_record(mission->flown, &mission->world, &mission->defs);
}

int mission_join(Mission *mission, const Join *join, int bot_skill) {
    const SimState *sim = &mission->world.sim;
    bool has_places = sim_has_scenario(sim);
    int pilot = has_places ? scenario_free_place(sim, 0) : sim->pilot_count;
    TickInput input = {
        .is_setup = true, .command_count = 1, .commands = {{.kind = COMMAND_JOIN, .join = *join}}};
    world_step(&mission->world, &mission->defs, &input, &mission->events);
    if (has_places ? pilot == NONE || !sim->pilots[pilot].is_player : sim->pilot_count == pilot)
        return NONE;
    mission->chronicle.record_count = sim->pilot_count;
    mission_seat_bot(mission, pilot, bot_skill);
    record_ghost(mission);
    return pilot;
}

// The first that is like no pilot's, from a place in the list. Gives the place that it has there.
static int choose_callsign(const SimState *sim, Names reserved, uint32_t first,
                           char callsign[CALLSIGN_SIZE]) {
    static const char *const CALLSIGNS[] = {"Anvil", "Brick", "Cinder", "Dingo", "Ember", "Flint",
                                            "Gizmo", "Havoc", "Ivy",    "Jinx",  "Kite",  "Lynx",
                                            "Moth",  "Nomad", "Onyx",   "Pike"};
    CallsignShape taken[2 * MAX_PILOTS];
    int count = 0;
    for (int i = 0; i < sim->pilot_count; i++)
        taken[count++] = callsign_shape(sim->pilots[i].callsign);
    for (int i = 0; i < reserved.count; i++)
        taken[count++] = callsign_shape(names_at(reserved, i));
    for (int number = 0;; number++) {
        int place = (int)((first + (uint32_t)number) % COUNT_OF(CALLSIGNS));
        str_copy(callsign, CALLSIGN_SIZE, CALLSIGNS[place]);
        if (number >= COUNT_OF(CALLSIGNS))
            str_append(callsign, CALLSIGN_SIZE, "%d", 1 + number / COUNT_OF(CALLSIGNS));
        if (!callsign_is_among(callsign, taken, count))
            return place;
    }
}

void mission_add_bots(Mission *mission, int count, int skill) {
    mission_add_bots_unlike(mission, count, skill, (Names){0});
}

void mission_add_bots_unlike(Mission *mission, int count, int skill, Names reserved) {
    enum { MOST_ALLIES = 32 }; // The other places are for those who attack them.
    static const int MIXED_SKILLS[] = {1, 1, 2, 1, 2, 1, 2, 3};
    const SimState *sim = &mission->world.sim;
    uint32_t first_callsign = (sim->seed - 1) * (uint32_t)count; // The next seed has the next ones.
    if (game_is_cooperative(game_of(mission->world.game), sim->rules))
        count = int_min(count, MOST_ALLIES - sim->pilot_count);
    if (sim_has_scenario(sim) || world_is_trial(&mission->world))
        return;
    for (int i = 0; i < count; i++) {
        Join join = bots_of(mission)->choose_join(&mission->world, &mission->defs, i);
        int own_skill = skill ? skill : MIXED_SKILLS[i % COUNT_OF(MIXED_SKILLS)];
        join.mode = bots_of(mission)->mode_for_skill[own_skill];
        join.experience = STANDARD;
        int name = choose_callsign(sim, reserved, first_callsign, join.callsign);
        if (bots_of(mission)->has_temperaments) // A name always fights in the same way.
            join.temperament = (int)temperament_in_turn((uint32_t)name);
        mission_join(mission, &join, own_skill);
    }
}

static void think_for(Mission *mission, int pilot) {
    if (sim_is_over(&mission->world.sim) || mission->bots_wait || !mission_is_bot(mission, pilot))
        return;
    BotContext context = {.world = &mission->world,
                          .defs = &mission->defs,
                          .nav = &mission->nav,
                          .arena = &mission->arena};
    PilotInput *input = &mission->input.pilots[pilot];
    PilotInput pressed = *input; // A script may reach over and press a bot's buttons.
    bots_of(mission)->think(&mission->bots[pilot], &context, pilot, input);
    for (int e = 0; e < pressed.event_count; e++)
        input_add_event(input, pressed.events[e].source, pressed.events[e].is_down);
}

void mission_think(Mission *mission) {
    for (int i = 0; i < mission->world.sim.pilot_count; i++)
        think_for(mission, i);
}

bool mission_race_ghost(Mission *mission, const Ghost *ghost, Error *error) {
    if (!world_is_trial(&mission->world))
        return FAIL(error, "a ghost needs the rules 'trial'");
    if (!str_same_folded(ghost->course, mission->defs.place.name))
        return FAIL(error, "the ghost flew '%s', and this is '%s'", ghost->course,
                    mission->defs.place.name);
    if (!mission->rival)
        mission->rival = ARENA_NEW(&mission->arena, Ghost, 1);
    *mission->rival = *ghost;
    return true;
}

const Ghost *mission_flown_ghost(const Mission *mission) {
    return mission->flown && mission->flown->seconds > 0 ? mission->flown : NULL;
}

void mission_apply(Mission *mission) {
    chronicle_step(&mission->chronicle, &mission->world, &mission->defs, &mission->input,
                   &mission->events);
    mission->events_before_step = mission->events_after_step;
    mission->events_after_step = mission->events.total;
    record_ghost(mission);
    mission->input.command_count = 0;
    for (int i = 0; i < mission->world.sim.pilot_count; i++)
        mission->input.pilots[i].event_count = 0;
    seat_wanted_bots(mission);
}

void mission_step(Mission *mission) {
    mission_think(mission);
    mission_apply(mission);
}

PilotInput mission_bot_input(Mission *mission, int pilot, int skill) {
    if (mission->bots[pilot].skill != skill)
        mission_seat_bot(mission, pilot, skill);
    mission->input.pilots[pilot].event_count = 0; // The last tick's have been sent.
    think_for(mission, pilot);
    return mission->input.pilots[pilot];
}
