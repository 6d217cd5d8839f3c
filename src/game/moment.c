#include "game/moment.h"

#define LONGEST_STEP_M 5.0f // Anything farther in one tick is a new mech, and does not glide.

void afterimage_take(Afterimage *afterimage, const World *world) {
    afterimage->count = world->mech.mech_count;
    for (int i = 0; i < afterimage->count; i++)
        afterimage->stances[i] = world->mech.mechs[i].stance;
}

void moment_make(Moment *moment, const Mission *mission, int pilot, const Afterimage *before,
                 float blend) {
    moment->battle = mission_battle(mission);
    moment->events = &mission->events;
    moment->pilot = pilot;
    moment->mech = &mission->world.mech.mechs[pilot];
    moment->def = battle_def(&moment->battle, pilot);
    moment->lag_s = before ? (1 - blend) * TICK_S : 0;
    for (int i = 0; i < mission->world.mech.mech_count; i++) {
        const Stance *now = &mission->world.mech.mechs[i].stance;
        bool glides = before && i < before->count &&
                      vec3_distance(before->stances[i].position, now->position) < LONGEST_STEP_M;
        moment->stances[i] = glides ? stance_blend(&before->stances[i], now, blend) : *now;
    }
}

float moment_time_s(const Moment *moment) {
    return (float)moment->battle.sim->tick * TICK_S - moment->lag_s;
}

float moment_age_s(const Moment *moment, const Event *event) {
    int ticks = moment->battle.sim->tick - event->tick - event->delay_ticks;
    return (float)ticks * TICK_S - moment->lag_s;
}

const Event *moment_event(const Moment *moment, int back, float seconds) {
    return events_recent(moment->events, back,
                         moment->battle.sim->tick - real_round(seconds * TICKS_PER_SECOND));
}

uint32_t team_color(int team) {
    static const uint32_t COLORS[MAX_TEAMS] = {0xFF2F7FE0, 0xFFE8541E, 0xFFF0D030, 0xFF1FB08A,
                                               0xFFD050B0, 0xFFF0F0F0, 0xFF70D0F0, 0xFF8CD030};
    return COLORS[(team - 1) % MAX_TEAMS];
}

uint32_t pilot_color(const SimState *sim, int pilot) {
    int team = sim->pilots[pilot].team;
    return team_color(sim->has_teams && team ? team : 1 + pilot);
}
