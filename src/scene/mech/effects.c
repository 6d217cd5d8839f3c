#include "scene/mech/effects.h"

#define SMOKES_FROM 0.6f // A zone's level.
#define RUIN_STRENGTH 1.6f

static const Vec3 UP = {0, 0, 1};

bool mech_effects_load(Content *content, const Catalog *catalog, MechEffects *out, Error *error) {
    static const char *const STOCK_NAMES[MECH_EFFECT_COUNT] = {
        "death",  "zone_lost", "landing", "footfall", "wreck",
        "damage", "jets",      "ram",     "crush",    "eject"};
    out->weapons = ARENA_NEW(content->arena, Effect, catalog->weapon_count);
    for (int i = 0; i < catalog->weapon_count; i++)
        if (!effect_load(content, catalog->weapons[i].mech.effect, &out->weapons[i], error))
            return false;
    for (int i = 0; i < MECH_EFFECT_COUNT; i++)
        if (!effect_load(content, STOCK_NAMES[i], &out->stock[i], error))
            return false;
    return true;
}

// A salvo's missiles leave together, and fly in a loose ring that opens with distance. The seed
// is the same for a shot in flight and for its impact, so that its trail does not jump.
static void show_flight(const Effect *effect, const MechWeaponSpec *weapon, Vec3 origin,
                        Vec3 position, float ended_s, Particles *particles) {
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
        Emission emission = {.effect = effect,
                             .cue = CUE_TRAIL,
                             .position = at,
                             .direction = vec3_scale(direction, -1),
                             .velocity =
                                 vec3_scale(vec3_sub(at, origin), 1 / real_max(flown_s, 0.001f)),
                             .age_s = flown_s,
                             .ended_s = ended_s,
                             .strength = 1,
                             .seed = random_seed_at(origin) + (uint32_t)i};
        if (i < 4) // More trails than these add only overdraw.
            particles_emit(particles, &emission);
        emission.cue = CUE_SHOT;
        emission.age_s = 0;
        if (ended_s == 0)
            particles_emit(particles, &emission);
    }
}

static void show_shot(const MechEffects *effects, const View *view, const Event *event, float age_s,
                      Particles *particles) {
    const Effect *effect = &effects->weapons[event->weapon];
    const MechWeaponSpec *weapon = &view->catalog->weapons[event->weapon].mech;
    if (age_s > real_max(effect->longest_s, weapon->discharge_s))
        return;
    const MechPose *stance = &view->poses.mechs[event->pilot];
    Vec3 muzzle = mech_pose_torso_point(
        stance, view_vehicle(view, event->pilot)->subsystems[event->part].mech.muzzle);
    if (vec3_distance(muzzle, event->from) > 50) // The mech that fired is no more.
        return;
    particles_emit(particles, &(Emission){.effect = effect,
                                          .cue = CUE_MUZZLE,
                                          .position = muzzle,
                                          .direction = vec3_unit(vec3_sub(event->to, muzzle)),
                                          .age_s = age_s,
                                          .strength = 1,
                                          .seed = random_seed_at(event->from)});
    if (effect->beam.width_m > 0 && age_s < weapon->discharge_s)
        particles_beam(particles, &effect->beam, muzzle, event->to,
                       real_fraction(age_s / weapon->discharge_s, 1, 0.5f),
                       random_seed_at(event->from) + (uint32_t)(age_s * 20));
}

static void show_impact(const MechEffects *effects, const View *view, const Event *event,
                        float age_s, Particles *particles) {
    const Effect *effect = &effects->weapons[event->weapon];
    const MechWeaponSpec *weapon = &view->catalog->weapons[event->weapon].mech;
    if (age_s > effect->longest_s)
        return;
    if (weapon->kind != WEAPON_BEAM)
        show_flight(effect, weapon, event->from, event->to,
                    real_max(age_s + (float)event->delay_ticks * TICK_S, 0.001f), particles);
    Vec3 back = vec3_unit(vec3_sub(event->from, event->to));
    // Debris comes back off armour, and up off the ground.
    Vec3 direction = vec3_unit(vec3_raise(back, event->other == NONE ? 1.5f : 0.3f));
    particles_emit(particles,
                   &(Emission){.effect = effect,
                               .cue = CUE_IMPACT,
                               .position = vec3_along(event->to, back, 1),
                               .direction = direction,
                               .age_s = age_s,
                               .strength = 1,
                               .seed = random_seed_at(event->from) + (uint32_t)event->tick});
}

// Its size, or 0 for an event that shows nothing.
static float find_burst(const View *view, const Event *event, MechEffect *out) {
    static const struct {
        MechEffect effect;
        float strength;
    } BURSTS[EVENT_KINDS] = {[EVENT_ZONE_LOST] = {MECH_EFFECT_ZONE_LOST, 1},
                             [EVENT_KILL] = {MECH_EFFECT_DEATH, 1},
                             [EVENT_LANDING] = {MECH_EFFECT_LANDING, 1},
                             [EVENT_FOOTFALL] = {MECH_EFFECT_FOOTFALL, 1},
                             [EVENT_COOK_OFF] = {MECH_EFFECT_DEATH, 0.6f},
                             [EVENT_RAM] = {MECH_EFFECT_RAM, 1},
                             [EVENT_CRUSH] = {MECH_EFFECT_CRUSH, 1},
                             [EVENT_EJECT] = {MECH_EFFECT_EJECT, 1},
                             [EVENT_CRASH] = {MECH_EFFECT_DEATH, 0.7f}};
    *out = BURSTS[event->kind].effect;
    if (event->kind == EVENT_KILL && view_is_machine(view, event->pilot))
        return real_lerp(0.5f, 1.8f,
                         real_fraction(view_vehicle(view, event->pilot)->tons, 10, 200));
    return BURSTS[event->kind].strength *
           (event->kind == EVENT_CRUSH && event->amount < 0.5f ? 0.4f : 1);
}

static void show_event(const MechEffects *effects, const View *view, const Event *event,
                       Particles *particles) {
    MechEffect burst;
    float strength = find_burst(view, event, &burst);
    float age_s = view_age_s(view, event);
    if (event->kind == EVENT_SHOT) {
        show_shot(effects, view, event, age_s, particles);
    } else if (event->kind == EVENT_IMPACT) {
        show_impact(effects, view, event, age_s, particles);
    } else if (strength > 0) {
        const Effect *effect = &effects->stock[burst];
        if (age_s < effect->longest_s && camera_sees(particles->camera, event->to, 60))
            particles_emit(particles, &(Emission){.effect = effect,
                                                  .cue = CUE_BURST,
                                                  .position = event->to,
                                                  .direction = UP,
                                                  .age_s = age_s,
                                                  .strength = strength,
                                                  .seed = random_seed_at(event->to)});
    }
}

static void show_mech(const MechEffects *effects, const View *view, int pilot,
                      Particles *particles) {
    const MechView *mech = &view->shared.mech.mechs[pilot];
    const VehicleSpec *spec = view_vehicle(view, pilot);
    const MechPose *stance = &view->poses.mechs[pilot];
    Emission emission = {
        .effect = &effects->stock[MECH_EFFECT_DAMAGE],
        .cue = CUE_STEADY,
        .direction = UP,
        .velocity = vec3_scale(vec3_from_heading(stance->heading_deg), stance->speed_kmh / 3.6f),
        .age_s = view_time_s(view) + EFFECT_LONGEST_S};
    for (int i = 0, shown = 0; i < MECH_ZONES && shown < 3; i++) {
        if (mech->zones[i].level < SMOKES_FROM)
            continue;
        shown++;
        emission.position = mech_pose_torso_point(stance, spec->zones[i].mech.center);
        emission.strength = mech->zones[i].level;
        emission.seed = (uint32_t)(pilot * MECH_ZONES + i);
        particles_emit(particles, &emission);
    }
    if (mech->is_dropping)
        particles_emit(particles, &(Emission){.effect = &effects->stock[MECH_EFFECT_JETS],
                                              .cue = CUE_STEADY,
                                              .position = stance->position,
                                              .direction = {0, 0, -1},
                                              .age_s = emission.age_s,
                                              .strength = 1});
}

// It burns for the rest of the mission.
static void show_ruin(const MechEffects *effects, const View *view, int pilot,
                      Particles *particles) {
    Vec3 at = vec3_raise(view->poses.mechs[pilot].position, 2);
    if (camera_sees(particles->camera, at, 60))
        particles_emit(particles, &(Emission){.effect = &effects->stock[MECH_EFFECT_WRECK],
                                              .cue = CUE_STEADY,
                                              .position = at,
                                              .direction = UP,
                                              .age_s = view_time_s(view) + EFFECT_LONGEST_S,
                                              .strength = RUIN_STRENGTH,
                                              .seed = (uint32_t)pilot});
}

void mech_effects_show(const MechEffects *effects, const View *view, bool is_inside,
                       Particles *particles) {
    const MechWorldView *world = &view->shared.mech;
    for (int i = 0; i < world->projectile_count; i++) {
        const MechProjectileView *shot = &world->projectiles[i];
        const MechWeaponSpec *weapon = &view->catalog->weapons[shot->weapon].mech;
        Vec3 position =
            vec3_along(shot->position, shot->direction, -weapon->speed_m_s * view->lag_s);
        show_flight(&effects->weapons[shot->weapon], weapon, shot->origin, position, 0, particles);
    }
    const Event *event;
    for (int back = 0; (event = view_event(view, back, EFFECT_LONGEST_S)); back++)
        show_event(effects, view, event, particles);
    for (int i = 0; i < world->wreck_count; i++) {
        const WreckView *wreck = &world->wrecks[i];
        float age_s = (float)wreck->age_ticks * TICK_S - view->lag_s;
        Vec3 top = vec3_raise(wreck->pose.position, real_max(3.5f - wreck_sink_m(age_s), 0.5f));
        particles_emit(particles,
                       &(Emission){.effect = &effects->stock[MECH_EFFECT_WRECK],
                                   .cue = CUE_STEADY,
                                   .position = top,
                                   .direction = UP,
                                   .age_s = age_s,
                                   .strength = real_fraction(age_s, WRECK_TICKS * TICK_S, 11),
                                   .seed = random_seed_at(wreck->pose.position)});
    }
    for (int i = 0; i < world->mech_count; i++) {
        bool is_alive = view->shared.pilots[i].is_alive;
        if (is_alive && !(is_inside && i == view->cockpit.pilot))
            show_mech(effects, view, i, particles);
        if (!is_alive && view_vehicle(view, i)->mech.machine == MACHINE_BUILDING)
            show_ruin(effects, view, i, particles);
    }
}
