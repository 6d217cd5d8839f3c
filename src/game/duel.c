#include "game/duel.h"

#define LONGEST_S 300.0f

void duel_fight(Mission *mission, Duel *duel) {
    const Map *map = &mission->defs.map;
    const SimState *sim = &mission->world.sim;
    mission_restart(mission, &(WorldSetup){.seed = duel->seed, .time_s = LONGEST_S});
    Random random = random_stream(duel->seed, 2 * MAX_PILOTS);
    int spawn = random_below(&random, map->spawn_count);
    for (int pilot = 0; pilot < 2; pilot++) {
        Duelist side = duel->sides[pilot ^ duel->is_swapped];
        Spawn place = map->spawns[spawn];
        Join join = {.callsign = {(char)('a' + pilot)},
                     .vehicle = side.vehicle,
                     .mode = MECH_MODE_ADVANCED,
                     .stream = STREAM_RIO,
                     .experience = EXPERT,
                     .team = 0,
                     .has_x = true,
                     .has_y = true,
                     .has_heading = true,
                     .x = place.position.x,
                     .y = place.position.y,
                     .heading_deg = place.heading_deg};
        mission_join(mission, &join, duel->skill);
        mission->bots[pilot].mech.ignores_heat = side.ignores_heat;
        spawn = (spawn + 1 + random_below(&random, int_max(map->spawn_count - 1, 1))) %
                map->spawn_count;
    }
    const Pilot *pilots = sim->pilots;
    int quiet_ticks = 0;
    while (pilots[0].is_alive && pilots[1].is_alive && !sim_is_over(sim)) {
        mission_step(mission);
        quiet_ticks += pilots[0].damage_taken + pilots[1].damage_taken == 0;
    }
    duel->length_s = (float)(sim->tick - quiet_ticks) * TICK_S;
    duel->winner =
        pilots[0].is_alive == pilots[1].is_alive ? NONE : pilots[1].is_alive ^ duel->is_swapped;
}
