#include "scene/scene.h"

#include "scene/canopy.h"
#include "scene/figures.h"
#include "scene/fireworks.h"
#include "scene/ground.h"
#include "scene/sky.h"

#define NEAR_M 1.0f
#define SLUMP_S 0.9f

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

struct Scene {
    Arena *arena;
    const Defs *defs;
    Look look;
    MechArt *mechs;
    Model *prop_models;
    Fireworks fireworks;

    Gfx *gfx; // The rest is made by the first frame.
    Textures textures;
    Ground ground;
    Sky sky;
    PropState *props;
    uint8_t mech_levels[MAX_PILOTS], wreck_levels[MAX_WRECKS];
    Figures figures;
    Particles particles;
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
        art->rig = rig_find(&art->model);
    }
    for (int i = 0; i < defs->map.prop_def_count; i++)
        if (!model_load(content, defs->map.prop_defs[i].model, (Names){0}, &scene->prop_models[i],
                        error))
            return NULL;
    bool ok = look_load(content, defs->map.looks[defs->light], &scene->look, error) &&
              fireworks_load(content, &defs->mech, &scene->fireworks, error);
    return ok ? scene : NULL;
}

static void prepare(Scene *scene, Gfx *gfx) {
    const Map *map = &scene->defs->map;
    scene->gfx = gfx;
    scene->textures = textures_make(gfx, &scene->look);
    ground_build(&scene->ground, gfx, &map->terrain, &scene->look, scene->arena);
    sky_build(&scene->sky, gfx, &scene->look);
    scene->props = ARENA_NEW(scene->arena, PropState, map->prop_count);
    for (int i = 0; i < map->prop_count; i++)
        scene->props[i].sunshine =
            ground_sunshine(&map->terrain, &scene->look, map->props[i].position);

    scene->figures.terrain = &map->terrain;
    scene->figures.look = scene->particles.look = &scene->look;
    scene->figures.shadows.arena = scene->particles.batch.arena = scene->arena;
    for (int i = 0; i < FINISH_COUNT; i++)
        scene->figures.finishes[i].arena = scene->arena;
}

void scene_release(Scene *scene) {
    Gfx *gfx = scene->gfx;
    if (!gfx)
        return;
    textures_free(&scene->textures, gfx);
    gfx_buffer_free(gfx, scene->ground.buffer);
    gfx_buffer_free(gfx, scene->sky.buffer);
    batch_free(&scene->figures.shadows, gfx);
    batch_free(&scene->particles.batch, gfx);
    for (int i = 0; i < FINISH_COUNT; i++)
        batch_free(&scene->figures.finishes[i], gfx);
    scene->gfx = NULL;
}

static void add_props(Scene *scene) {
    const Map *map = &scene->defs->map;
    for (int i = 0; i < map->prop_count; i++) {
        const Prop *prop = &map->props[i];
        const Model *model = &scene->prop_models[prop->def];
        if (!figures_could_show(&scene->figures, prop->position, model->radius_m * prop->scale))
            continue;
        Pose pose;
        pose.root = transform_placed(prop->position, prop->heading_deg);
        for (int joint = 0; joint < model->joint_count; joint++)
            pose.joints[joint] = pose.root;
        figures_add(&scene->figures,
                    &(Figure){model, &pose, prop->scale, scene->props[i].sunshine,
                              .team = 0xFFFFFFFF, .level = &scene->props[i].level});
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
        ground_sunshine(terrain, &scene->look, terrain_drop(terrain, stance->position));
    figures_add(&scene->figures, &figure);
}

static void add_mechs(Scene *scene, const Moment *moment, bool is_inside) {
    const Battle *battle = &moment->battle;
    for (int i = 0; i < battle->sim->pilot_count; i++)
        if (battle->sim->pilots[i].is_alive)
            add_mech(scene, battle->sim->pilots[i].vehicle, &moment->stances[i],
                     (Figure){.team = pilot_color(battle->sim, i),
                              .zones = battle->world->mechs[i].zones,
                              .is_unseen = is_inside && i == moment->pilot,
                              .level = &scene->mech_levels[i]});
    for (int i = 0; i < battle->world->wreck_count; i++) {
        const Wreck *wreck = &battle->world->wrecks[i];
        float age_s = (float)wreck->age_ticks * TICK_S - moment->lag_s;
        Stance stance = wreck->stance;
        stance.position.z -= wreck_sink_m(age_s);
        add_mech(scene, wreck->vehicle, &stance,
                 (Figure){.team = 0xFF808080,
                          .burnt = 0.92f * real_smooth(real_fraction(age_s, 0, SLUMP_S)),
                          .level = &scene->wreck_levels[i]});
    }
}

int scene_draw(Scene *scene, Gfx *gfx, Rect view, const Moment *moment,
               const Viewpoint *viewpoint) {
    if (!scene->gfx)
        prepare(scene, gfx);
    const Camera *camera = &viewpoint->camera;
    scene->figures.camera = scene->particles.camera = camera;
    scene->particles.coverage_left = gfx_is_software(gfx) ? SOFTWARE_OVERDRAW : HARDWARE_OVERDRAW;
    add_props(scene);
    add_mechs(scene, moment, viewpoint->is_inside);
    fireworks_show(&scene->fireworks, moment, viewpoint->is_inside, &scene->particles);

    gfx_set_viewport(gfx, view);
    float reach_m = scene->look.fog_m[1];
    GfxAtmosphere atmosphere = look_atmosphere(&scene->look);

    camera_apply(camera, gfx, NEAR_M, 1.2f * reach_m);
    gfx_set_atmosphere(gfx, &atmosphere);
    int triangles = figures_draw_solids(&scene->figures, gfx, &scene->textures);
    triangles += ground_draw(&scene->ground, gfx, camera, &scene->look, &scene->textures);
    triangles += figures_draw_shadows(&scene->figures, gfx);
    sky_draw(&scene->sky, gfx, camera);
    camera_apply(camera, gfx, NEAR_M, 1.2f * reach_m);
    triangles += particles_draw(&scene->particles, gfx, scene->textures.sprites);
    if (viewpoint->has_canopy)
        canopy_draw(&scene->mechs[moment->battle.sim->pilots[moment->pilot].vehicle].canopy, gfx,
                    view, &viewpoint->head, &scene->particles.batch);
    return triangles;
}
