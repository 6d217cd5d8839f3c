#include "game/moment.h"

// Anything farther in one tick is a new vehicle, and does not glide.
#define LONGEST_STEP_M 5.0f
#define LONGEST_FLIGHT_M 12.0f
#define LONGEST_NUDGE_M 20.0f

void afterimage_take(Afterimage *afterimage, const World *world) {
    afterimage->count = world->sim.pilot_count;
    for (int i = 0; i < afterimage->count; i++) {
        if (world->game == GAME_MECH)
            afterimage->stances[i] = world->mech.mechs[i].stance;
        else
            afterimage->attitudes[i] = world->vtv.vtvs[i].attitude;
    }
}

static void blend_mechs(Moment *moment, const Afterimage *before, float blend) {
    moment->mech = &moment->world->mech.mechs[moment->pilot];
    moment->def = battle_def(&moment->battle, moment->pilot);
    for (int i = 0; i < moment->sim->pilot_count; i++) {
        const MechPose *now = &moment->world->mech.mechs[i].stance;
        bool glides = before && i < before->count &&
                      vec3_distance(before->stances[i].position, now->position) < LONGEST_STEP_M;
        moment->stances[i] = glides ? mech_pose_blend(&before->stances[i], now, blend) : *now;
    }
}

static void blend_vtvs(Moment *moment, const Afterimage *before, float blend) {
    moment->vtv = &moment->world->vtv.vtvs[moment->pilot];
    moment->vtv_def = race_def(&moment->race, moment->pilot);
    for (int i = 0; i < moment->sim->pilot_count; i++) {
        const VtvPose *now = &moment->world->vtv.vtvs[i].attitude;
        bool glides =
            before && i < before->count &&
            vec3_distance(before->attitudes[i].position, now->position) < LONGEST_FLIGHT_M;
        moment->attitudes[i] = glides ? vtv_pose_blend(&before->attitudes[i], now, blend) : *now;
    }
}

void moment_make(Moment *moment, const Mission *mission, int pilot, const Afterimage *before,
                 float blend) {
    *moment = (Moment){&mission->world,
                       &mission->defs,
                       &mission->world.sim,
                       &mission->events,
                       pilot,
                       before ? (1 - blend) * TICK_S : 0,
                       .battle = mission_battle(mission),
                       .race = mission_race(mission)};
    if (mission->world.game == GAME_MECH)
        blend_mechs(moment, before, blend);
    else
        blend_vtvs(moment, before, blend);
}

static Nudge pose_in(const Afterimage *image, GameId game, int pilot) {
    const MechPose *stance = &image->stances[pilot];
    const VtvPose *attitude = &image->attitudes[pilot];
    return game == GAME_MECH ? (Nudge){stance->position, stance->heading_deg, stance->twist_deg,
                                       stance->elevation_deg}
                             : (Nudge){attitude->position, attitude->heading_deg, 0, 0};
}

void afterimage_nudge(Nudge nudges[MAX_PILOTS], const Afterimage *shown, const World *world) {
    Afterimage now;
    afterimage_take(&now, world);
    for (int i = 0; i < int_min(shown->count, now.count); i++) {
        Nudge was = pose_in(shown, world->game, i);
        Nudge is = pose_in(&now, world->game, i);
        Nudge *nudge = &nudges[i];
        nudge->position = vec3_add(nudge->position, vec3_sub(was.position, is.position));
        nudge->heading_deg = wrap_deg(nudge->heading_deg + was.heading_deg - is.heading_deg);
        nudge->twist_deg += was.twist_deg - is.twist_deg;
        nudge->elevation_deg += was.elevation_deg - is.elevation_deg;
        if (vec3_length(nudge->position) > LONGEST_NUDGE_M)
            *nudge = (Nudge){0};
    }
}

void moment_nudge(Moment *moment, const Nudge nudges[MAX_PILOTS]) {
    for (int i = 0; i < moment->sim->pilot_count; i++) {
        MechPose *stance = &moment->stances[i];
        VtvPose *attitude = &moment->attitudes[i];
        stance->position = vec3_add(stance->position, nudges[i].position);
        stance->heading_deg = wrap_deg(stance->heading_deg + nudges[i].heading_deg);
        stance->twist_deg += nudges[i].twist_deg;
        stance->elevation_deg += nudges[i].elevation_deg;
        attitude->position = vec3_add(attitude->position, nudges[i].position);
        attitude->heading_deg = wrap_deg(attitude->heading_deg + nudges[i].heading_deg);
    }
}

const Mapping *moment_describe(const Moment *moment, int source) {
    return mapper_describe(&moment_pilot(moment)->controls,
                           world_stream(moment->world, moment->defs, moment->pilot), source);
}

float moment_time_s(const Moment *moment) {
    return (float)moment->sim->tick * TICK_S - moment->lag_s;
}

// A pod's world can fall back to before an event that it has shown, as when the host stops it.
float moment_age_s(const Moment *moment, const Event *event) {
    float since_s = (float)(moment->sim->tick - event->tick) * TICK_S - moment->lag_s;
    return real_max(since_s, 0) - (float)event->delay_ticks * TICK_S;
}

const Event *moment_event(const Moment *moment, int back, float seconds) {
    return events_recent(moment->events, back,
                         moment->sim->tick - real_round(seconds * TICKS_PER_SECOND));
}

// The second set differs in lightness as well as in hue.
uint32_t moment_team_color(const Moment *moment, int team) {
    static const uint32_t COLORS[PALETTES][MAX_TEAMS] = {
        {0xFF2F7FE0, 0xFFE8541E, 0xFFF0D030, 0xFF1FB08A, 0xFFD050B0, 0xFFF0F0F0, 0xFF70D0F0,
         0xFF8CD030},
        {0xFF4058EF, 0xFFFFA010, 0xFFFFFFFF, 0xFFE83020, 0xFF58D0F7, 0xFF80B8A8, 0xFFC03890,
         0xFFF7D878}};
    return COLORS[moment->palette][(team - 1) % MAX_TEAMS];
}

uint32_t moment_pilot_color(const Moment *moment, int pilot) {
    int team = moment->sim->pilots[pilot].team;
    return moment_team_color(moment, moment->sim->has_teams && team ? team : 1 + pilot);
}
