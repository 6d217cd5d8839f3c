#include "scene/scene.h"

#include "scene/canopy.h"
#include "scene/clutter.h"
#include "scene/games.h"
#include "scene/sky.h"

#define NEAR_M 1.0f

_Static_assert((int)EFFECT_LONGEST_S <= VIEW_EVENT_S, "an effect must end before its event goes");

// The land and sky as the eye sees them, or as the thermal sight does. Built when first drawn.
typedef struct {
    Look look;
    const Detail *detail; // That it is built for, or NULL.
    Textures textures;
    Ground ground;
    Sky sky;
} Backdrop;

struct Scene {
    Arena *arena;
    const Catalog *catalog;
    const GameScene *game;
    Backdrop plain, thermal;
    Canopy *canopies; // By vehicle.
    void *art;        // The game's own.
    Model *clutter;

    Gfx *gfx; // From the first frame on.
    Figures figures;
    Particles particles;
    Lamps lamps;
};

Scene *scene_load(Content *content, const Catalog *catalog, Error *error) {
    Arena *arena = content->arena;
    Scene *scene = ARENA_NEW(arena, Scene, 1);
    scene->arena = arena;
    scene->catalog = catalog;
    scene->game = game_scene(catalog);
    scene->figures.terrain = catalog->map ? &catalog->map->terrain : NULL;
    scene->figures.lamps = &scene->lamps;
    scene->figures.veils.arena = scene->figures.shadows.arena = scene->figures.leaf_shadows.arena =
        scene->particles.batch.arena = scene->lamps.batch.arena = arena;
    for (int i = 0; i < FINISH_COUNT; i++)
        scene->figures.finishes[i].arena = arena;
    scene->canopies = ARENA_NEW(arena, Canopy, catalog->vehicle_count);
    for (int i = 0; i < catalog->vehicle_count; i++)
        if (catalog->vehicles[i].mech.machine == MACHINE_NONE &&
            !canopy_load(content, catalog->vehicles[i].canopy, &scene->canopies[i], error))
            return NULL;
    if (!look_load(content, catalog->setting.look, &scene->plain.look, error))
        return NULL;
    scene->clutter = clutter_load(content, &scene->plain.look, error);
    if (!scene->clutter)
        return NULL;
    if (scene->game->is_thermal && !look_load(content, "thermal", &scene->thermal.look, error))
        return NULL;
    scene->art = scene->game->load(content, catalog, &scene->plain.look, error);
    return scene->art ? scene : NULL;
}

static void build_backdrop(Scene *scene, Backdrop *backdrop, const Detail *detail) {
    const Look *look = &backdrop->look;
    backdrop->textures = textures_make(scene->gfx, look);
    scene->game->build_ground(&backdrop->ground, scene->gfx, scene->catalog, look, detail,
                              scene->arena);
    sky_build(&backdrop->sky, scene->gfx, look);
    backdrop->detail = detail;
}

static void release_backdrop(Backdrop *backdrop, Gfx *gfx) {
    if (!backdrop->detail)
        return;
    textures_free(&backdrop->textures, gfx);
    gfx_buffer_free(gfx, backdrop->ground.buffer);
    gfx_buffer_free(gfx, backdrop->sky.buffer);
    backdrop->detail = NULL;
}

bool scene_has_leaves_between(const Scene *scene, const View *view, Vec3 vehicle, Vec3 eye) {
    Ray ray = {vehicle, vec3_unit(vec3_sub(eye, vehicle))};
    float length_m = vec3_distance(vehicle, eye);
    return scene->game->ray_leaves &&
           scene->game->ray_leaves(scene->art, view, ray, length_m) < length_m;
}

void scene_release(Scene *scene) {
    Gfx *gfx = scene->gfx;
    if (!gfx)
        return;
    release_backdrop(&scene->plain, gfx);
    release_backdrop(&scene->thermal, gfx);
    batch_free(&scene->figures.shadows, gfx);
    batch_free(&scene->figures.leaf_shadows, gfx);
    batch_free(&scene->figures.veils, gfx);
    batch_free(&scene->particles.batch, gfx);
    batch_free(&scene->lamps.batch, gfx);
    for (int i = 0; i < FINISH_COUNT; i++)
        batch_free(&scene->figures.finishes[i], gfx);
    scene->gfx = NULL;
}

int scene_draw(Scene *scene, Gfx *gfx, Rect area, const View *view, const Viewpoint *viewpoint,
               const Detail *detail) {
    scene->gfx = gfx;
    bool is_thermal =
        !viewpoint->is_detached && scene->game->is_thermal && scene->game->is_thermal(view);
    Backdrop *backdrop = is_thermal ? &scene->thermal : &scene->plain;
    if (!backdrop->detail || backdrop->detail->ground_cuts != detail->ground_cuts) {
        release_backdrop(backdrop, gfx);
        build_backdrop(scene, backdrop, detail);
    }
    const Look *look = &backdrop->look;
    const Textures *textures = &backdrop->textures;
    const Camera *camera = &viewpoint->camera;
    scene->figures.look = scene->particles.look = look;
    scene->figures.camera = scene->particles.camera = camera;
    scene->figures.is_thermal = is_thermal;
    scene->particles.is_detached = viewpoint->is_detached;
    scene->particles.coverage_left = detail->overdraw;
    scene->figures.detail = detail;
    lamps_begin(&scene->lamps, look);
    if (scene->game->add_lamps && !is_thermal)
        scene->game->add_lamps(view, camera->eye, &scene->lamps);
    if (scene->figures.terrain)
        clutter_add(scene->clutter, look, &scene->figures);
    scene->game->add(scene->art, view, viewpoint->is_inside, &scene->figures, &scene->particles);

    gfx_set_viewport(gfx, area);
    float reach_m = look->fog_m[1];
    GfxAtmosphere atmosphere = look_atmosphere(look);

    camera_apply(camera, gfx, NEAR_M, 1.2f * reach_m);
    gfx_set_atmosphere(gfx, &atmosphere);
    int triangles = figures_draw_solids(&scene->figures, gfx, textures);
    triangles += ground_draw(&backdrop->ground, gfx, camera, look, textures, detail);
    triangles += figures_draw_foliage(&scene->figures, gfx, textures);
    triangles += figures_draw_shadows(&scene->figures, gfx, textures);
    triangles += lamps_draw_pools(&scene->lamps, gfx, scene->figures.terrain, look, textures);
    sky_draw(&backdrop->sky, gfx, camera);
    camera_apply(camera, gfx, NEAR_M, 1.2f * reach_m);
    triangles += figures_draw_veils(&scene->figures, gfx);
    triangles += lamps_draw_shafts(&scene->lamps, gfx, camera->eye);
    triangles += particles_draw(&scene->particles, gfx, textures->sprites);
    if (viewpoint->has_canopy)
        canopy_draw(&scene->canopies[view_pilot(view)->vehicle], gfx, area, &viewpoint->head,
                    &scene->particles.batch);
    return triangles;
}
