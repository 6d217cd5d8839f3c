// What stands on a mech map: props, mechs and wrecks.
#include "scene/games.h"

#include <stdlib.h>

#include "scene/land.h"
#include "scene/mech/crowns.h"
#include "scene/mech/effects.h"
#include "scene/mech/limbs.h"
#include "scene/mech/markers.h"
#include "scene/mech/pose.h"
#include "scene/mech/scars.h"
#include "scene/mech/viewpoint.h"
#include "scene/mech/wreckage.h"
#include "scene/searchlights.h"
#include "scene/skyline.h"

enum { DEBRIS_PIECES = 9, MOST_LIMBS = 24 };
#define RECOIL_S 0.45f
#define SEARCHLIGHT_DIP_DEG 5.0f
#define WRECK_HEIGHT_M 7.0f // A lower wreck sinks more slowly, so as to last as long.
#define SLUMP_S 0.9f
#define CRUSHED_HEIGHT_M 0.7f

typedef struct {
    Model model;
    Rig rig;
} RiggedModel;

typedef struct {
    float sunshine;
    uint8_t level;
} PropState;

typedef struct {
    int prop;
    float distance_m;
} PropInView;

typedef struct {
    const Catalog *catalog;
    const Look *look;
    RiggedModel *mechs;
    Model *prop_models;
    Crown *prop_crowns;
    Effect *prop_effects;
    Model debris;
    MechEffects effects;

    Figures *figures; // These two are of the frame being drawn.
    float time_s;
    PropState *props;
    PropInView *props_in_view;
    uint8_t mech_levels[MAX_PILOTS], wreck_levels[MAX_WRECKS];
    Limb limbs[MOST_LIMBS];
    int limb_total;
} MechArt;

static void *load(Content *content, const Catalog *catalog, const Look *look, Clutter *clutter,
                  Error *error) {
    const Map *map = catalog->map;
    MechArt *art = ARENA_NEW(content->arena, MechArt, 1);
    art->catalog = catalog;
    art->look = look;
    art->mechs = ARENA_NEW(content->arena, RiggedModel, catalog->vehicle_count);
    art->prop_models = ARENA_NEW(content->arena, Model, map->prop_def_count);
    art->prop_effects = ARENA_NEW(content->arena, Effect, map->prop_def_count);
    art->props = ARENA_NEW(content->arena, PropState, map->prop_count);
    art->props_in_view = ARENA_NEW(content->arena, PropInView, map->prop_count);
    for (int i = 0; i < catalog->vehicle_count; i++) {
        const VehicleSpec *spec = &catalog->vehicles[i];
        RiggedModel *mech = &art->mechs[i];
        if (!model_load(content, spec->model, SPEC_NAMES(spec->zones, spec->zone_count),
                        &mech->model, error))
            return NULL;
        wreckage_build(&mech->model, spec, content->arena);
        mech->rig = rig_find(&mech->model);
    }
    for (int i = 0; i < map->prop_def_count; i++)
        if (!model_load(content, map->prop_defs[i].model, (Names){0}, &art->prop_models[i],
                        error) ||
            (map->prop_defs[i].effect &&
             !effect_load(content, map->prop_defs[i].effect, &art->prop_effects[i], error)))
            return NULL;
    art->prop_crowns = ARENA_NEW(content->arena, Crown, map->prop_def_count);
    for (int i = 0; i < map->prop_def_count; i++)
        art->prop_crowns[i] = crown_of(&art->prop_models[i]);
    for (int i = 0; i < map->prop_count; i++) {
        const Prop *prop = &map->props[i];
        if (!mesh_check_size(map->prop_defs[prop->def].model,
                             art->prop_models[prop->def].mesh_extent, prop->scale, error))
            return NULL;
        if (content->drops_models)
            continue;
        art->props[i].sunshine = land_sunshine(&map->terrain, look, prop->position);
        clutter_avoid_water(clutter, &art->prop_models[prop->def],
                            transform_placed(prop->position, prop->heading_deg), prop->scale);
    }
    bool ok = model_load(content, "debris", (Names){0}, &art->debris, error) &&
              mech_effects_load(content, catalog, &art->effects, error);
    return ok ? art : NULL;
}

static int compare_distances(const void *a, const void *b) {
    float a_m = ((const PropInView *)a)->distance_m;
    float b_m = ((const PropInView *)b)->distance_m;
    return (a_m > b_m) - (a_m < b_m);
}

// Nearest first, so that the depth test spares the hidden pixels. Gives how many there are.
static int list_props_in_view(MechArt *art) {
    const Map *map = art->catalog->map;
    int count = 0;
    for (int i = 0; i < map->prop_count; i++) {
        const Prop *prop = &map->props[i];
        if (figures_could_show(art->figures, prop->position,
                               art->prop_models[prop->def].radius_m * prop->scale))
            art->props_in_view[count++] = (PropInView){
                .prop = i, .distance_m = vec3_distance(prop->position, art->figures->camera->eye)};
    }
    if (count > 1)
        qsort(art->props_in_view, (size_t)count, sizeof(PropInView), compare_distances);
    return count;
}

// A crushed prop lies flat. One behind a building only casts its shadow.
static void add_props(MechArt *art, const Breakage *breakage) {
    const Camera *camera = art->figures->camera;
    Skyline skyline = {.eye = camera->eye, .heading_deg = vec3_heading(camera->forward)};
    int count = list_props_in_view(art);
    for (int seen = 0; seen < count; seen++) {
        int i = art->props_in_view[seen].prop;
        const Prop *prop = &art->catalog->map->props[i];
        Model *model = &art->prop_models[prop->def];
        float radius_m = model->radius_m * prop->scale;
        Transform place = transform_placed(prop->position, prop->heading_deg);
        float level = breakage_level(breakage, i);
        bool is_hidden = skyline_hides(&skyline, model, prop->position, prop->scale);
        if (!is_hidden && level < 1)
            skyline_add(&skyline, art->figures->terrain, model, place, prop->scale);
        figures_add_rigid(
            art->figures, place,
            (Figure){.model = model,
                     .scale = prop->scale,
                     .sunshine = art->props[i].sunshine,
                     .team = 0xFFFFFFFF,
                     .burnt = 0.6f * level,
                     .squash = level < 1 ? 0 : real_max(1 - CRUSHED_HEIGHT_M / radius_m, 0.8f),
                     .is_unseen = is_hidden,
                     .level = &art->props[i].level});
    }
}

// A gun kicks at once, and slides home.
static void add_recoil(const View *view, int pilot, const RiggedModel *mech, Pose *pose) {
    const Event *event;
    for (int back = 0; (event = view_event(view, back, RECOIL_S)); back++) {
        if (event->kind != EVENT_SHOT || event->pilot != pilot)
            continue;
        const MechWeaponSpec *weapon = &view->catalog->weapons[event->weapon].mech;
        float left = real_fraction(view_age_s(view, event), RECOIL_S, 0);
        float kick_m = weapon->kind == WEAPON_BEAM ? 0.03f * real_min(weapon->recharge_s, 7)
                                                   : (weapon->salvo > 1 ? 0.2f : 0.55f);
        pose_recoil(pose, &mech->model, &mech->rig,
                    view_vehicle(view, pilot)->subsystems[event->part].mech.muzzle,
                    kick_m * left * left);
    }
}

// `figure` comes with how the mech is painted. A wreck, which has no pilot, slumps as it burns.
static void add_mech(MechArt *art, const View *view, int pilot, int vehicle, const MechPose *stance,
                     Figure figure) {
    RiggedModel *mech = &art->mechs[vehicle];
    const Terrain *terrain = &art->catalog->map->terrain;
    const MechSpec *spec = &art->catalog->vehicles[vehicle].mech;
    if (spec->machine == MACHINE_BUILDING || // It is drawn as a prop.
        !figures_could_show(art->figures, stance->position, mech->model.radius_m))
        return;
    Pose pose;
    if (spec->machine == MACHINE_NONE)
        pose_mech(&pose, &mech->model, &mech->rig, spec, stance, terrain, figure.burnt);
    else
        pose_machine(&pose, &mech->model, spec, stance, terrain,
                     figure.burnt > 0 ? 0 : art->time_s);
    if (pilot != NONE && *figure.level == 0)
        add_recoil(view, pilot, mech, &pose);
    Vec3 ground = terrain_drop(terrain, stance->position);
    figure.model = &mech->model;
    figure.pose = &pose;
    figure.scale = 1;
    figure.sunshine = land_sunshine(terrain, art->look, ground);
    figure.floor = (Ray){ground, {0, 0, 1}};
    figures_add(art->figures, &figure);
}

static void add_limbs(MechArt *art, const View *view) {
    const Terrain *terrain = &art->catalog->map->terrain;
    FOR_EACH(Limb, limb, art->limbs, int_min(art->limb_total, MOST_LIMBS)) {
        RiggedModel *mech = &art->mechs[limb->vehicle];
        const VehicleSpec *spec = &art->catalog->vehicles[limb->vehicle];
        float age_s = (float)(view->shared.tick - limb->tick) * TICK_S - view->lag_s;
        Pose pose;
        if (limb->tick > view->shared.tick ||
            !figures_could_show(art->figures, limb->stance.position, 3 * mech->model.radius_m))
            continue;
        pose_mech(&pose, &mech->model, &mech->rig, &spec->mech, &limb->stance, terrain, 0);
        limb_throw(limb, &spec->zones[limb->zone].mech, terrain, age_s, mech->model.joint_count,
                   &pose);
        figures_add(art->figures,
                    &(Figure){.model = &mech->model,
                              .pose = &pose,
                              .scale = 1,
                              .sunshine = land_sunshine(terrain, art->look, limb->stance.position),
                              .team = limb->team,
                              .lost_zones = 1u << limb->zone,
                              .is_fallen_off = true,
                              .warmth = real_fraction(age_s, 30, 0),
                              .burnt = 0.6f,
                              .casts_no_shadow = !art->figures->world->is_fine,
                              .level = &limb->level});
    }
}

// Pieces fly out from the wreck, land, and in the end sink with it.
static void add_debris(MechArt *art, Vec3 center, float age_s) {
    Random random = random_stream(random_seed_at(center), 0);
    for (int i = 0; i < DEBRIS_PIECES; i++) {
        float heading_deg = 360 * ((float)i + random_real(&random, 0, 1)) / DEBRIS_PIECES;
        float distance_m = random_real(&random, 4, 15);
        float scale = random_real(&random, 0.6f, 1.3f);
        float flight = real_fraction(age_s, 0, 0.6f + distance_m / 20);
        Vec3 at =
            terrain_drop(&art->catalog->map->terrain,
                         vec3_along(center, vec3_from_heading(heading_deg), distance_m * flight));
        at.z +=
            (1 - flight) * (4 + 2 * distance_m * flight) - real_max(wreck_sink_m(age_s) - 5.5f, 0);
        figures_add_rigid(art->figures, transform_placed(at, 7 * heading_deg + 300 * flight),
                          (Figure){.model = &art->debris,
                                   .scale = scale,
                                   .sunshine = 1,
                                   .burnt = 0.5f,
                                   .warmth = 0.6f,
                                   .level = &(uint8_t){0}});
    }
}

// To the thermal sight, a mech is as bright as its sink bank is hot.
static float warmth_of(const MechView *mech) {
    return real_lerp(0.55f, 1, real_fraction(mech->sink_temperature_k, AMBIENT_K, 600));
}

static void add_mechs(MechArt *art, const View *view, bool is_inside) {
    for (int i = 0; i < view->shared.pilot_count; i++) {
        const MechView *mech = &view->shared.mech.mechs[i];
        if (view->shared.pilots[i].is_alive)
            add_mech(art, view, i, view->shared.pilots[i].vehicle, &view->poses.mechs[i],
                     (Figure){.team = pilot_color(view, i),
                              .number = i,
                              .zones = mech->zones,
                              .lost_zones = mech->lost_zones,
                              .warmth = warmth_of(mech),
                              .is_unseen = is_inside && i == view->cockpit.pilot,
                              .level = &art->mech_levels[i]});
    }
    for (int i = 0; i < view->shared.mech.wreck_count; i++) {
        const WreckView *wreck = &view->shared.mech.wrecks[i];
        float age_s = (float)wreck->age_ticks * TICK_S - view->lag_s;
        MechPose stance = wreck->pose;
        const MechSpec *spec = &art->catalog->vehicles[wreck->vehicle].mech;
        float size = spec->machine == MACHINE_NONE ? 1 : spec->body.height_m / WRECK_HEIGHT_M;
        stance.position.z -= size * wreck_sink_m(age_s);
        add_mech(art, view, NONE, wreck->vehicle, &stance,
                 (Figure){.team = 0xFF808080,
                          .lost_zones = wreck->lost_zones,
                          .burnt = 0.92f * real_smooth(real_fraction(age_s, 0, SLUMP_S)),
                          .warmth = 0.9f,
                          .level = &art->wreck_levels[i]});
        if (art->catalog->vehicles[wreck->vehicle].mech.machine != MACHINE_AIRCRAFT)
            add_debris(art, wreck->pose.position, age_s);
    }
}

static void add_prop_effects(const MechArt *art, const View *view, Particles *particles) {
    const Map *map = art->catalog->map;
    for (int i = 0; i < map->prop_count; i++) {
        const Prop *prop = &map->props[i];
        const PropDef *def = &map->prop_defs[prop->def];
        if (!def->effect || breakage_is_crushed(&view->shared.breakage, i))
            continue;
        Vec3 at =
            vec3_along(prop->position, vec3_turn(def->effect_at, prop->heading_deg), prop->scale);
        if (figures_could_show(art->figures, at, 40 * prop->scale))
            particles_emit(particles, &(Emission){.effect = &art->prop_effects[prop->def],
                                                  .cue = CUE_STEADY,
                                                  .position = at,
                                                  .direction = {0, 0, 1},
                                                  .age_s = view_time_s(view) + EFFECT_LONGEST_S,
                                                  .strength = prop->scale,
                                                  .seed = (uint32_t)i});
    }
}

static void add_searchlights(const View *view, Lights *lights) {
    for (int i = 0; i < view->shared.mech.mech_count; i++) {
        if (!view->shared.mech.mechs[i].has_searchlight_on)
            continue;
        MechPose pose = view->poses.mechs[i];
        pose.elevation_deg -= SEARCHLIGHT_DIP_DEG;
        Ray ray = mech_pose_boresight(&pose, view_vehicle(view, i)->eye);
        ray.from = vec3_along(ray.from, ray.direction, 1.5f);
        searchlights_add(lights, ray);
    }
}

static void add(void *context, const View *view, bool is_inside, Figures *figures,
                Particles *particles) {
    MechArt *art = context;
    art->figures = figures;
    art->time_s = view_time_s(view);
    add_mechs(art, view, is_inside);
    add_props(art, &view->shared.breakage);
    add_limbs(art, view);
    if (!figures->is_thermal)
        add_searchlights(view, figures->lights);
    mech_effects_show(&art->effects, view, is_inside, particles);
    add_prop_effects(art, view, particles);
    markers_show(view, particles);
}

static void build_ground(GroundBuilder *builder, const Catalog *catalog) {
    land_build(builder, catalog->map);
}

static void remember(void *context, const View *view, const Event *event, Marks *marks) {
    MechArt *art = context;
    if (!event) {
        art->limb_total = 0;
        return;
    }
    scars_add(view, event, marks);
    if (event->kind != EVENT_ZONE_LOST || view_is_machine(view, event->pilot) ||
        !limb_can_fall(&view_vehicle(view, event->pilot)->zones[event->part].mech))
        return;
    Limb *limb = &art->limbs[art->limb_total++ % MOST_LIMBS];
    *limb = (Limb){.vehicle = view->shared.pilots[event->pilot].vehicle,
                   .zone = event->part,
                   .team = pilot_color(view, event->pilot),
                   .tick = event->tick,
                   .stance = view->shared.mech.mechs[event->pilot].pose};
    // The mech may have walked on since.
    Vec3 now = mech_pose_torso_point(
        &limb->stance, view_vehicle(view, event->pilot)->zones[event->part].mech.center);
    limb->stance.position = vec3_add(limb->stance.position, vec3_sub(event->to, now));
}

static float cabin_sunshine(const View *view, const Look *look, Vec3 eye) {
    float sunshine = 0;
    for (int i = -1; i <= 1; i++) {
        Vec3 from = vec3_add(eye, vec3_scale((Vec3){0.8f, 0.6f, 1}, (float)i));
        sunshine += collide_can_see(view->catalog->map, &view->shared.breakage, from,
                                    vec3_along(from, look->sun, 400))
                        ? 1.0f / 3
                        : 0;
    }
    return sunshine;
}

static bool is_thermal(const View *view) {
    return view->cockpit.mech.subsystems[view_own_vehicle(view)->mech.thermal].is_active;
}

static float ray_leaves(const void *context, const View *view, Ray ray, float reach_m) {
    const MechArt *art = context;
    return crowns_ray(art->prop_crowns, art->catalog->map, &view->shared.breakage, ray, reach_m);
}

const GameScene MECH_SCENE = {
    .load = load,
    .build_ground = build_ground,
    .add = add,
    .remember = remember,
    .cabin_sunshine = cabin_sunshine,
    .is_thermal = is_thermal,
    .ray_leaves = ray_leaves,
    .find_viewpoint = mech_viewpoint_find,
    .circle = mech_viewpoint_circle,
};
