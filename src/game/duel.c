#include "game/duel.h"

#define LONGEST_S 300.0f

static const Duelist *side_of(const Duel *duel, int pilot) {
    return &duel->sides[pilot ^ duel->is_swapped];
}

static void take_places(Mission *mission, const Duel *duel) {
    const Map *map = &mission->defs.map;
    Random random = random_stream(duel->seed, 2 * MAX_PILOTS);
    int spawn = random_below(&random, map->spawn_count);
    for (int pilot = 0; pilot < 2; pilot++) {
        const Duelist *side = side_of(duel, pilot);
        Spawn place = map->spawns[spawn];
        Join join = {.callsign = {(char)('a' + pilot)},
                     .vehicle = side->vehicle,
                     .mode = MECH_MODE_ADVANCED,
                     .stream = STREAM_RIO,
                     .experience = duel->experience,
                     .temperament = 1 + random_below(&random, TEMPERAMENT_COUNT - 1),
                     .has_x = true,
                     .has_y = true,
                     .has_heading = true,
                     .x = place.position.x,
                     .y = place.position.y,
                     .heading_deg = place.heading_deg};
        mission_join(mission, &join, side->skill);
        mission->bots[pilot].mech.ignores_heat = side->ignores_heat;
        spawn = (spawn + 1 + random_below(&random, int_max(map->spawn_count - 1, 1))) %
                map->spawn_count;
    }
}

static void count_hits(const Mission *mission, uint64_t earlier_events, Duel *duel) {
    for (int back = 0; (uint64_t)back < mission->events.total - earlier_events; back++) {
        const Event *event = events_recent(&mission->events, back, 0);
        if (event && event->kind == EVENT_DAMAGE && event->weapon != NONE)
            duel->hits[int_min((int)vec3_distance(event->from, event->to) / RANGE_BAND_M,
                               RANGE_BANDS - 1)]++;
    }
}

static void step(Mission *mission, Duel *duel) {
    Battle battle = mission_battle(mission);
    uint64_t earlier_events = mission->events.total;
    for (int pilot = 0; pilot < 2; pilot++) {
        const Duelist *side = side_of(duel, pilot);
        if (side->skill == 0)
            mech_lazy_think(side->habit, side->aim_zone, &battle, pilot, 1 - pilot,
                            &mission->input.pilots[pilot]);
    }
    mission_step(mission);
    count_hits(mission, earlier_events, duel);
}

void duel_fight(Mission *mission, Duel *duel) {
    const SimState *sim = &mission->world.sim;
    const Pilot *pilots = sim->pilots;
    mission_restart(mission, &(WorldSetup){.seed = duel->seed, .time_s = LONGEST_S});
    take_places(mission, duel);
    int quiet_ticks = 0;
    while (pilots[0].is_alive && pilots[1].is_alive && !sim_is_over(sim)) {
        step(mission, duel);
        quiet_ticks += pilots[0].damage_taken + pilots[1].damage_taken == 0;
    }
    duel->length_s = (float)(sim->tick - quiet_ticks) * TICK_S;
    duel->winner =
        pilots[0].is_alive == pilots[1].is_alive ? NONE : pilots[1].is_alive ^ duel->is_swapped;
    for (int pilot = 0; pilot < 2; pilot++) {
        duel->deaths += pilots[pilot].deaths;
        duel->knockdowns += mission->world.mech.mechs[pilot].cockpit.knockdowns;
    }
}
