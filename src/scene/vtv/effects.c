#include "scene/vtv/effects.h"

#include <string.h>

#define BEAM_S 0.15f
#define FLAMES_SHOW_M 500.0f
#define SMOKES_BELOW 0.4f

static const Vec3 UP = {0, 0, 1};

bool vtv_effects_load(Content *content, VtvEffects *out, Error *error) {
    static const char *const NAMES[VTV_EFFECT_COUNT] = {
        "vtv/exhaust", "vtv/booster", "vtv/wake",  "vtv/smoke", "vtv/scrape", "vtv/crash",
        "vtv/wreck",   "vtv/eject",   "vtv/laser", "vtv/gun",   "vtv/demo"};
    for (int i = 0; i < VTV_EFFECT_COUNT; i++)
        if (!effect_load(content, NAMES[i], &out->all[i], error))
            return false;
    return true;
}

static const Effect *weapon_effect(const VtvEffects *effects, int kind) {
    return &effects->all[VTV_EFFECT_LASER + kind - GEAR_LASER];
}

// A flame rides with its nozzle, and a trail is left where the VTV was.
void vtv_effects_of_vtv(const VtvEffects *effects, const View *view, int pilot, const Model *model,
                        const Transform *place, Particles *particles) {
    const VtvView *vtv = &view->shared.vtv.vtvs[pilot];
    const VtvPose *attitude = &view->poses.vtvs[pilot];
    if (vec3_distance(attitude->position, particles->camera->eye) > FLAMES_SHOW_M)
        return;
    Emission emission = {.cue = CUE_STEADY,
                         .direction = vec3_scale(place->forward, -1),
                         .age_s = view_time_s(view) + EFFECT_LONGEST_S};
    for (int i = 0; i < model->joint_count; i++) {
        bool is_booster = strstr(model->joints[i].name, "booster");
        if (is_booster ? !vtv->is_boosting : !strstr(model->joints[i].name, "exhaust"))
            continue;
        emission.effect = &effects->all[is_booster ? VTV_EFFECT_BOOSTER : VTV_EFFECT_EXHAUST];
        emission.position = transform_point(place, model->joints[i].pivot);
        emission.strength = is_booster ? 1 : 0.45f + 0.7f * vtv->thrust_share;
        emission.seed = (uint32_t)(pilot * MODEL_MAX_JOINTS + i);
        particles_emit(particles, &emission);
    }
    emission.velocity = attitude->velocity;
    emission.direction = UP;
    emission.position = attitude->position;
    emission.effect = &effects->all[VTV_EFFECT_SMOKE];
    emission.strength = vtv->is_boosting ? 1 : real_fraction(vtv->health, SMOKES_BELOW, 0.1f);
    if (emission.strength > 0)
        particles_emit(particles, &emission);
    emission.effect = &effects->all[VTV_EFFECT_WAKE];
    emission.position.z -= vtv->height_m - 0.6f;
    emission.strength = real_fraction(vtv->height_m, 8, 2) * real_fraction(vtv->speed_kmh, 20, 200);
    if (emission.strength > 0)
        particles_emit(particles, &emission);
}

static void show_shot(const VtvEffects *effects, const View *view, const Event *event, float age_s,
                      Particles *particles) {
    const Effect *effect = weapon_effect(effects, view->catalog->weapons[event->weapon].vtv.kind);
    const VtvPose *owner = &view->poses.vtvs[event->pilot];
    if (age_s > BEAM_S || !view->shared.pilots[event->pilot].is_alive)
        return;
    Vec3 muzzle =
        vec3_raise(vec3_along(owner->position, vec3_from_heading(owner->heading_deg), 4.5f), -0.5f);
    Vec3 to = event->other == NONE ? event->to : view->poses.vtvs[event->other].position;
    particles_emit(particles, &(Emission){.effect = effect,
                                          .cue = CUE_MUZZLE,
                                          .position = muzzle,
                                          .direction = vec3_unit(vec3_sub(to, muzzle)),
                                          .age_s = age_s,
                                          .strength = 1,
                                          .seed = (uint32_t)event->tick});
    if (effect->beam.width_m > 0)
        particles_beam(particles, &effect->beam, muzzle, to,
                       real_fraction(age_s, BEAM_S, BEAM_S / 2), (uint32_t)event->tick);
}

// Sparks and wreckage keep some of the speed that made them.
static void show_event(const VtvEffects *effects, const View *view, const Event *event,
                       Particles *particles) {
    float age_s = view_age_s(view, event);
    Emission emission = {.cue = CUE_BURST,
                         .position = event->to,
                         .direction = UP,
                         .age_s = age_s,
                         .strength = 1,
                         .seed = random_seed_at(event->to)};
    if (event->kind == EVENT_SHOT) {
        show_shot(effects, view, event, age_s, particles);
    } else if (event->kind == EVENT_IMPACT) {
        emission.effect = weapon_effect(effects, view->catalog->weapons[event->weapon].vtv.kind);
        emission.cue = CUE_IMPACT;
        if (event->other != NONE)
            emission.position =
                vec3_along(event->to, view->poses.vtvs[event->other].velocity, 0.8f * age_s);
    } else if (event->kind == EVENT_SCRAPE || event->kind == EVENT_RAM) {
        emission.effect = &effects->all[VTV_EFFECT_SCRAPE];
        emission.position = vec3_along(event->to, event->from, 0.85f * age_s);
        emission.strength = real_min(0.7f + event->amount / 30, 1.6f);
    } else if (event->kind == EVENT_KILL || event->kind == EVENT_EJECT) {
        emission.effect =
            &effects->all[event->kind == EVENT_KILL ? VTV_EFFECT_CRASH : VTV_EFFECT_EJECT];
    }
    if (emission.effect && age_s < emission.effect->longest_s &&
        camera_sees(particles->camera, emission.position, 60))
        particles_emit(particles, &emission);
}

// Motes hang in the air, one in each cell of a grid round the eye. At speed they are streaks.
static void show_motes(const View *view, Particles *particles) {
    enum { SIDE = 6, LAYERS = 2 };
    const float cell_m = 11;
    Vec3 velocity = view->poses.vtvs[view->cockpit.pilot].velocity;
    float alpha = 0.42f * real_fraction(vec3_length(velocity), 55, 170);
    Vec3 middle =
        vec3_scale(vec3_along(particles->camera->eye, particles->camera->forward, 26), 1 / cell_m);
    for (int i = 0; alpha > 0 && i < SIDE * SIDE * LAYERS; i++) {
        int places[] = {i % SIDE - SIDE / 2, i / SIDE % SIDE - SIDE / 2,
                        i / (SIDE * SIDE) - LAYERS / 2};
        Vec3 cell = {(float)(real_round(middle.x) + places[0]),
                     (float)(real_round(middle.y) + places[1]),
                     (float)(real_round(middle.z) + places[2])};
        Random random = random_stream(random_seed_at(cell), 0);
        cell.x += random_real(&random, 0, 1);
        cell.y += random_real(&random, 0, 1);
        cell.z += random_real(&random, 0, 1);
        Vec3 at = vec3_scale(cell, cell_m);
        particles_streak(particles, at, vec3_along(at, velocity, 0.035f), 0xFFFFF0DC,
                         alpha * real_fraction(vec3_distance(at, particles->camera->eye), 50, 25));
    }
}

void vtv_effects_of_course(const VtvEffects *effects, const View *view, Particles *particles) {
    const VtvWorldView *world = &view->shared.vtv;
    const Event *event;
    for (int back = 0; (event = view_event(view, back, EFFECT_LONGEST_S / 2)); back++)
        show_event(effects, view, event, particles);
    FOR_EACH(const VtvProjectileView, it, world->projectiles, world->projectile_count)
        particles_emit(
            particles,
            &(Emission){.effect = weapon_effect(effects, it->kind),
                        .cue = CUE_SHOT,
                        .position = vec3_raise(vec3_along(it->position, it->velocity, -view->lag_s),
                                               it->kind == GEAR_DEMO ? 1.6f : 0),
                        .direction = UP,
                        .velocity = it->velocity,
                        .strength = 1});
    for (int i = 0; i < world->vtv_count; i++)
        if (view->shared.pilots[i].is_present && !view->shared.pilots[i].is_alive)
            particles_emit(particles, &(Emission){.effect = &effects->all[VTV_EFFECT_WRECK],
                                                  .cue = CUE_STEADY,
                                                  .position = view->poses.vtvs[i].position,
                                                  .direction = UP,
                                                  .age_s = view_time_s(view) + EFFECT_LONGEST_S,
                                                  .strength = 1,
                                                  .seed = (uint32_t)i});
    if (!particles->is_detached)
        show_motes(view, particles);
}
