#include "scene/scene.h"

#include "base/random.h"
#include "scene/canopy.h"
#include "scene/figures.h"
#include "scene/fireworks.h"
#include "scene/ground.h"
#include "scene/sky.h"
#include "scene/wreckage.h"

enum { DEBRIS_PIECES = 9 };
#define NEAR_M 1.0f
#define SLUMP_S 0.9f
#define CRUSHED_HEIGHT_M 0.7f

// How many times over particles may cover the view.
#define SOFTWARE_OVERDRAW 0.9f
#define HARDWARE_OVERDRAW 30.0f

typedef struct {
    Model model;
    Rig rig;
    Canopy canopy;
} MechArt;

typedef struct {
    float sunshine;
    uint8_t level;
} PropState;

// The land and sky as the eye sees them, or as the thermal sight does. Built when first drawn.
typedef struct {
    Look look;
    bool is_built;
    Textures textures;
    Ground ground;
    Sky sky;
} Backdrop;

struct Scene {
    Arena *arena;
    const Defs *defs;
    Backdrop plain, thermal;
    MechArt *mechs;
    Model *prop_models;
    Model debris;
    Fireworks fireworks;

    Gfx *gfx; // The rest is made by the first frame.
    PropState *props;
    uint8_t mech_levels[MAX_PILOTS], wreck_levels[MAX_WRECKS];
    Figures figures;
    Particles particles;
    Lamps lamps;
};

Scene *scene_load(Content *content, const Defs *defs, Error *error) {
    Scene *scene = ARENA_NEW(content->arena, Scene, 1);
    scene->arena = content->arena;
    scene->defs = defs;
    scene->mechs = ARENA_NEW(content->arena, MechArt, defs->mech.mech_count);
    scene->prop_models = ARENA_NEW(content->arena, Model, defs->map.prop_def_count);
    for (int i = 0; i < defs->mech.mech_count; i++) {
        const MechDef *def = &defs->mech.mechs[i];
        MechArt *art = &scene->mechs[i];
        if (!model_load(content, def->model, mech_zone_names(def), &art->model, error) ||
            !canopy_load(content, def->canopy, &art->canopy, error))
            return NULL;
        wreckage_build(&art->model, def, content->arena);
        art->rig = rig_find(&art->model);
    }
    for (int i = 0; i < defs->map.prop_def_count; i++)
        if (!model_load(content, defs->map.prop_defs[i].model, (Names){0}, &scene->prop_models[i],
                        error))
            return NULL;
    bool ok = model_load(content, "debris", (Names){0}, &scene->debris, error) &&
              look_load(content, defs->map.looks[defs->light], &scene->plain.look, error) &&
              look_load(content, "thermal", &scene->thermal.look, error) &&
              fireworks_load(content, &defs->mech, &scene->fireworks, error);
    return ok ? scene : NULL;
}

static void prepare(Scene *scene, Gfx *gfx) {
    const Map *map = &scene->defs->map;
    scene->gfx = gfx;
    scene->props = ARENA_NEW(scene->arena, PropState, map->prop_count);
    for (int i = 0; i < map->prop_count; i++)
        scene->props[i].sunshine =
            ground_sunshine(&map->terrain, &scene->plain.look, map->props[i].position);

    scene->figures.terrain = &map->terrain;
    scene->figures.lamps = &scene->lamps;
    scene->figures.shadows.arena = scene->particles.batch.arena = scene->lamps.batch.arena =
        scene->arena;
    for (int i = 0; i < FINISH_COUNT; i++)
        scene->figures.finishes[i].arena = scene->arena;
}

static void build_backdrop(Scene *scene, Backdrop *backdrop) {
    backdrop->textures = textures_make(scene->gfx, &backdrop->look);
    ground_build(&backdrop->ground, scene->gfx, &scene->defs->map.terrain, &backdrop->look,
                 scene->arena);
    sky_build(&backdrop->sky, scene->gfx, &backdrop->look);
    backdrop->is_built = true;
}

static void release_backdrop(Backdrop *backdrop, Gfx *gfx) {
    if (!backdrop->is_built)
        return;
    textures_free(&backdrop->textures, gfx);
    gfx_buffer_free(gfx, backdrop->ground.buffer);
    gfx_buffer_free(gfx, backdrop->sky.buffer);
    backdrop->is_built = false;
}

void scene_release(Scene *scene) {
    Gfx *gfx = scene->gfx;
    if (!gfx)
        return;
    release_backdrop(&scene->plain, gfx);
    release_backdrop(&scene->thermal, gfx);
    batch_free(&scene->figures.shadows, gfx);
    batch_free(&scene->particles.batch, gfx);
    batch_free(&scene->lamps.batch, gfx);
    for (int i = 0; i < FINISH_COUNT; i++)
        batch_free(&scene->figures.finishes[i], gfx);
    scene->gfx = NULL;
}

static void add_rigid(Scene *scene, Transform place, Figure figure) {
    Pose pose;
    pose.root = place;
    for (int joint = 0; joint < figure.model->joint_count; joint++)
        pose.joints[joint] = place;
    figure.pose = &pose;
    figures_add(&scene->figures, &figure);
}

// A crushed prop lies flat.
static void add_props(Scene *scene, const Breakage *breakage) {
    const Map *map = &scene->defs->map;
    for (int i = 0; i < map->prop_count; i++) {
        const Prop *prop = &map->props[i];
        const Model *model = &scene->prop_models[prop->def];
        float radius_m = model->radius_m * prop->scale;
        if (!figures_could_show(&scene->figures, prop->position, radius_m))
            continue;
        Transform place = transform_placed(prop->position, prop->heading_deg);
        float level = breakage_level(breakage, i);
        add_rigid(
            scene, place,
            (Figure){model, .scale = prop->scale, .sunshine = scene->props[i].sunshine,
                     .team = 0xFFFFFFFF, .burnt = 0.6f * level,
                     .squash = level < 1 ? 0 : real_max(1 - CRUSHED_HEIGHT_M / radius_m, 0.8f),
                     .level = &scene->props[i].level});
    }
}

// `figure` comes with how the mech is painted. A wreck slumps as it burns.
static void add_mech(Scene *scene, int vehicle, const Stance *stance, Figure figure) {
    const MechArt *art = &scene->mechs[vehicle];
    const Terrain *terrain = &scene->defs->map.terrain;
    if (!figures_could_show(&scene->figures, stance->position, art->model.radius_m))
        return;
    Pose pose;
    pose_mech(&pose, &art->model, &art->rig, &scene->defs->mech.mechs[vehicle], stance, terrain,
              figure.burnt);
    figure.model = &art->model;
    figure.pose = &pose;
    figure.scale = 1;
    figure.sunshine =
        ground_sunshine(terrain, &scene->plain.look, terrain_drop(terrain, stance->position));
    figures_add(&scene->figures, &figure);
}

// Pieces fly out from the wreck, land, and in the end sink with it.
static void add_debris(Scene *scene, Vec3 center, float age_s) {
    Random random = random_stream(random_seed_at(center), 0);
    for (int i = 0; i < DEBRIS_PIECES; i++) {
        float heading_deg = 360 * ((float)i + random_real(&random, 0, 1)) / DEBRIS_PIECES;
        float distance_m = random_real(&random, 4, 15);
        float scale = random_real(&random, 0.6f, 1.3f);
        float flight = real_fraction(age_s, 0, 0.6f + distance_m / 20);
        Vec3 at =
            terrain_drop(&scene->defs->map.terrain,
                         vec3_along(center, vec3_from_heading(heading_deg), distance_m * flight));
        at.z +=
            (1 - flight) * (4 + 2 * distance_m * flight) - real_max(wreck_sink_m(age_s) - 5.5f, 0);
        if (figures_could_show(&scene->figures, at, scene->debris.radius_m * scale))
            add_rigid(scene, transform_placed(at, 7 * heading_deg + 300 * flight),
                      (Figure){&scene->debris, .scale = scale, .sunshine = 1, .warmth = 0.6f,
                               .level = &(uint8_t){0}});
    }
}

// To the thermal sight, a mech is as bright as its sink bank is hot.
static float warmth_of(const Mech *mech, const MechDef *def) {
    return real_lerp(0.55f, 1,
                     real_fraction(mech->subsystems[def->bank].temperature_k, AMBIENT_K, 600));
}

static void add_mechs(Scene *scene, const Moment *moment, bool is_inside) {
    const Battle *battle = &moment->battle;
    for (int i = 0; i < battle->sim->pilot_count; i++) {
        const Mech *mech = &battle->world->mechs[i];
        if (battle->sim->pilots[i].is_alive)
            add_mech(scene, battle->sim->pilots[i].vehicle, &moment->stances[i],
                     (Figure){.team = pilot_color(battle->sim, i),
                              .zones = mech->zones,
                              .lost_zones = mech_lost_zones(mech),
                              .warmth = warmth_of(mech, battle_def(battle, i)),
                              .is_unseen = is_inside && i == moment->pilot,
                              .level = &scene->mech_levels[i]});
    }
    for (int i = 0; i < battle->world->wreck_count; i++) {
        const Wreck *wreck = &battle->world->wrecks[i];
        float age_s = (float)wreck->age_ticks * TICK_S - moment->lag_s;
        Stance stance = wreck->stance;
        stance.position.z -= wreck_sink_m(age_s);
        add_mech(scene, wreck->vehicle, &stance,
                 (Figure){.team = 0xFF808080,
                          .lost_zones = wreck->lost_zones,
                          .burnt = 0.92f * real_smooth(real_fraction(age_s, 0, SLUMP_S)),
                          .warmth = 0.9f,
                          .level = &scene->wreck_levels[i]});
        add_debris(scene, wreck->stance.position, age_s);
    }
}

int scene_draw(Scene *scene, Gfx *gfx, Rect view, const Moment *moment,
               const Viewpoint *viewpoint) {
    if (!scene->gfx)
        prepare(scene, gfx);
    bool is_thermal = moment->mech->subsystems[moment->def->thermal].is_active;
    Backdrop *backdrop = is_thermal ? &scene->thermal : &scene->plain;
    if (!backdrop->is_built)
        build_backdrop(scene, backdrop);
    const Look *look = &backdrop->look;
    const Textures *textures = &backdrop->textures;
    const Camera *camera = &viewpoint->camera;
    scene->figures.look = scene->particles.look = look;
    scene->figures.camera = scene->particles.camera = camera;
    scene->figures.is_thermal = is_thermal;
    scene->particles.coverage_left = gfx_is_software(gfx) ? SOFTWARE_OVERDRAW : HARDWARE_OVERDRAW;
    scene->lamps.count = 0;
    if (!is_thermal)
        lamps_find(&scene->lamps, moment, look, camera->eye);
    add_props(scene, &moment->battle.sim->breakage);
    add_mechs(scene, moment, viewpoint->is_inside);
    fireworks_show(&scene->fireworks, moment, viewpoint->is_inside, &scene->particles);

    gfx_set_viewport(gfx, view);
    float reach_m = look->fog_m[1];
    GfxAtmosphere atmosphere = look_atmosphere(look);

    camera_apply(camera, gfx, NEAR_M, 1.2f * reach_m);
    gfx_set_atmosphere(gfx, &atmosphere);
    int triangles = figures_draw_solids(&scene->figures, gfx, textures);
    triangles += ground_draw(&backdrop->ground, gfx, camera, look, textures);
    triangles += figures_draw_shadows(&scene->figures, gfx);
    triangles += lamps_draw_pools(&scene->lamps, gfx, scene->figures.terrain, look, textures);
    sky_draw(&backdrop->sky, gfx, camera);
    camera_apply(camera, gfx, NEAR_M, 1.2f * reach_m);
    triangles += lamps_draw_shafts(&scene->lamps, gfx, camera->eye);
    triangles += particles_draw(&scene->particles, gfx, textures->sprites);
    if (viewpoint->has_canopy)
        canopy_draw(&scene->mechs[moment->battle.sim->pilots[moment->pilot].vehicle].canopy, gfx,
                    view, &viewpoint->head, &scene->particles.batch);
    return triangles;
}
