#include "scene/fireworks.h"

#define SMOKES_FROM 0.6f // A zone's level.

static const Vec3 UP = {0, 0, 1};

bool fireworks_load(Content *content, const MechDefs *defs, Fireworks *out, Error *error) {
    static const char *const STOCK_NAMES[STOCK_COUNT] = {
        "death",  "zone_lost", "landing", "footfall", "wreck",
        "damage", "jets",      "ram",     "crush",    "eject"};
    out->weapons = ARENA_NEW(content->arena, Effect, defs->weapon_count);
    for (int i = 0; i < defs->weapon_count; i++)
        if (!effect_load(content, defs->weapons[i].effect, &out->weapons[i], error))
            return false;
    for (int i = 0; i < STOCK_COUNT; i++)
        if (!effect_load(content, STOCK_NAMES[i], &out->stock[i], error))
            return false;
    return true;
}

// A salvo's missiles leave together, and fly in a loose ring that opens with distance. The seed
// is the same for a shot in flight and for its impact, so that its trail does not jump.
static void show_flight(const Effect *effect, const WeaponDef *weapon, Vec3 origin, Vec3 position,
                        float ended_s, Particles *particles) {
    float flown_m = vec3_distance(origin, position);
    Vec3 direction = vec3_unit(vec3_sub(position, origin));
    Vec3 side = vec3_unit(vec3_cross(direction, UP));
    float flown_s = flown_m / weapon->speed_m_s;
    for (int i = 0; i < weapon->salvo; i++) {
        float out =
            weapon->spread_m * real_min(flown_m / 60, 1) * sqrtf((float)i / (float)weapon->salvo);
        float around_deg = 137.5f * (float)i;
        Vec3 at = vec3_raise(vec3_along(position, side, out * cos_deg(around_deg)),
                             out * sin_deg(around_deg));
        at = vec3_along(at, direction, -real_min(flown_m / 2, 1.3f * (float)i));
        Emission emission = {effect,
                             CUE_TRAIL,
                             at,
                             vec3_scale(direction, -1),
                             vec3_scale(vec3_sub(at, origin), 1 / real_max(flown_s, 0.001f)),
                             flown_s,
                             ended_s,
                             1,
                             random_seed_at(origin) + (uint32_t)i};
        if (i < 4) // More trails than these add only overdraw.
            particles_emit(particles, &emission);
        emission.cue = CUE_SHOT;
        emission.age_s = 0;
        if (ended_s == 0)
            particles_emit(particles, &emission);
    }
}

static void show_shot(const Fireworks *fireworks, const Moment *moment, const Event *event,
                      float age_s, Particles *particles) {
    const Effect *effect = &fireworks->weapons[event->weapon];
    const WeaponDef *weapon = &moment->battle.defs->weapons[event->weapon];
    if (age_s > real_max(effect->longest_s, weapon->discharge_s))
        return;
    const MechPose *stance = &moment->stances[event->pilot];
    Vec3 muzzle = mech_pose_torso_point(
        stance, battle_def(&moment->battle, event->pilot)->subsystems[event->part].muzzle);
    if (vec3_distance(muzzle, event->from) > 50) // The mech that fired is no more.
        return;
    particles_emit(particles,
                   &(Emission){effect, CUE_MUZZLE, muzzle, vec3_unit(vec3_sub(event->to, muzzle)),
                               .age_s = age_s, .strength = 1, .seed = random_seed_at(event->from)});
    if (effect->beam.width_m > 0 && age_s < weapon->discharge_s)
        particles_beam(particles, &effect->beam, muzzle, event->to,
                       real_fraction(age_s / weapon->discharge_s, 1, 0.5f),
                       random_seed_at(event->from) + (uint32_t)(age_s * 20));
}

static void show_impact(const Fireworks *fireworks, const Moment *moment, const Event *event,
                        float age_s, Particles *particles) {
    const Effect *effect = &fireworks->weapons[event->weapon];
    const WeaponDef *weapon = &moment->battle.defs->weapons[event->weapon];
    if (age_s > effect->longest_s)
        return;
    if (weapon->kind != WEAPON_BEAM)
        show_flight(effect, weapon, event->from, event->to,
                    real_max(age_s + (float)event->delay_ticks * TICK_S, 0.001f), particles);
    Vec3 back = vec3_unit(vec3_sub(event->from, event->to));
    // Debris comes back off armour, and up off the ground.
    Vec3 direction = vec3_unit(vec3_raise(back, event->other == NONE ? 1.5f : 0.3f));
    particles_emit(particles,
                   &(Emission){effect, CUE_IMPACT, vec3_along(event->to, back, 1), direction,
                               .age_s = age_s, .strength = 1,
                               .seed = random_seed_at(event->from) + (uint32_t)event->tick});
}

// Its size, or 0 for an event that shows nothing.
static float find_burst(const Event *event, StockEffect *out) {
    static const struct {
        StockEffect effect;
        float strength;
    } BURSTS[EVENT_KINDS] = {
        [EVENT_ZONE_LOST] = {STOCK_ZONE_LOST, 1}, [EVENT_KILL] = {STOCK_DEATH, 1},
        [EVENT_LANDING] = {STOCK_LANDING, 1},     [EVENT_FOOTFALL] = {STOCK_FOOTFALL, 1},
        [EVENT_COOK_OFF] = {STOCK_DEATH, 0.6f},   [EVENT_RAM] = {STOCK_RAM, 1},
        [EVENT_CRUSH] = {STOCK_CRUSH, 1},         [EVENT_EJECT] = {STOCK_EJECT, 1}};
    *out = BURSTS[event->kind].effect;
    return BURSTS[event->kind].strength *
           (event->kind == EVENT_CRUSH && event->amount < 0.5f ? 0.4f : 1);
}

static void show_event(const Fireworks *fireworks, const Moment *moment, const Event *event,
                       Particles *particles) {
    StockEffect burst;
    float strength = find_burst(event, &burst);
    float age_s = moment_age_s(moment, event);
    if (event->kind == EVENT_SHOT) {
        show_shot(fireworks, moment, event, age_s, particles);
    } else if (event->kind == EVENT_IMPACT) {
        show_impact(fireworks, moment, event, age_s, particles);
    } else if (strength > 0) {
        const Effect *effect = &fireworks->stock[burst];
        if (age_s < effect->longest_s && camera_sees(particles->camera, event->to, 60))
            particles_emit(particles,
                           &(Emission){effect, CUE_BURST, event->to, UP, .age_s = age_s,
                                       .strength = strength, .seed = random_seed_at(event->to)});
    }
}

static void show_mech(const Fireworks *fireworks, const Moment *moment, int pilot,
                      Particles *particles) {
    const Mech *mech = &moment->battle.world->mechs[pilot];
    const MechDef *def = battle_def(&moment->battle, pilot);
    const MechPose *stance = &moment->stances[pilot];
    Emission emission = {
        .effect = &fireworks->stock[STOCK_DAMAGE],
        .cue = CUE_STEADY,
        .direction = UP,
        .velocity = vec3_scale(vec3_from_heading(stance->heading_deg), stance->speed_kmh / 3.6f),
        .age_s = moment_time_s(moment) + EFFECT_LONGEST_S};
    for (int i = 0, shown = 0; i < MECH_ZONES && shown < 3; i++) {
        if (mech->zones[i].level < SMOKES_FROM)
            continue;
        shown++;
        emission.position = mech_pose_torso_point(stance, def->zones[i].center);
        emission.strength = mech->zones[i].level;
        emission.seed = (uint32_t)(pilot * MECH_ZONES + i);
        particles_emit(particles, &emission);
    }
    if (mech->fall_m_s > 0)
        particles_emit(particles, &(Emission){&fireworks->stock[STOCK_JETS],
                                              CUE_STEADY,
                                              stance->position,
                                              {0, 0, -1},
                                              .age_s = emission.age_s,
                                              .strength = 1});
}

void fireworks_show(const Fireworks *fireworks, const Moment *moment, bool is_inside,
                    Particles *particles) {
    const MechWorld *world = moment->battle.world;
    for (int i = 0; i < world->projectile_count; i++) {
        const MechProjectile *shot = &world->projectiles[i];
        const WeaponDef *weapon = &moment->battle.defs->weapons[shot->weapon];
        Vec3 position =
            vec3_along(shot->position, shot->direction, -weapon->speed_m_s * moment->lag_s);
        show_flight(&fireworks->weapons[shot->weapon], weapon, shot->origin, position, 0,
                    particles);
    }
    const Event *event;
    for (int back = 0; (event = moment_event(moment, back, EFFECT_LONGEST_S)); back++)
        show_event(fireworks, moment, event, particles);
    for (int i = 0; i < world->wreck_count; i++) {
        const Wreck *wreck = &world->wrecks[i];
        float age_s = (float)wreck->age_ticks * TICK_S - moment->lag_s;
        Vec3 top = vec3_raise(wreck->stance.position, real_max(3.5f - wreck_sink_m(age_s), 0.5f));
        particles_emit(particles,
                       &(Emission){&fireworks->stock[STOCK_WRECK], CUE_STEADY, top, UP,
                                   .age_s = age_s,
                                   .strength = real_fraction(age_s, WRECK_TICKS * TICK_S, 11),
                                   .seed = random_seed_at(wreck->stance.position)});
    }
    for (int i = 0; i < world->mech_count; i++)
        if (moment->sim->pilots[i].is_alive && !(is_inside && i == moment->pilot))
            show_mech(fireworks, moment, i, particles);
}
