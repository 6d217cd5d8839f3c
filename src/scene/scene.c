#include "scene/scene.h"

#include "base/str.h"
#include "gfx/color.h"
#include "scene/cabin.h"
#include "scene/games.h"
#include "scene/searchlights.h"
#include "scene/sky.h"
#include "scene/weather.h"

#define NEAR_M 1.0f

_Static_assert((int)EFFECT_LONGEST_S <= VIEW_EVENT_S, "an effect must end before its event goes");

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
    const Catalog *catalog;
    const GameScene *game;
    Backdrop plain, thermal;
    Cabin **cabins; // By vehicle.
    void *art;      // The game's own.
    Clutter *clutter;

    Marks *marks; // From the first View on.
    int followed_tick, followed_events;

    Gfx *gfx; // From the first frame on.
    GfxList *list;
    bool is_fine; // What is on the device was made for this, and for `figures.detail`.
    Figures figures;
    Particles particles;
    Lights lights;
};

// Many vehicles have the same one.
static bool load_cabins(Content *content, Scene *scene, Error *error) {
    const Catalog *catalog = scene->catalog;
    scene->cabins = ARENA_NEW(content->arena, Cabin *, catalog->vehicle_count);
    for (int i = 0; i < catalog->vehicle_count; i++) {
        const VehicleSpec *vehicle = &catalog->vehicles[i];
        for (int earlier = 0; earlier < i && !scene->cabins[i]; earlier++)
            if (str_same(catalog->vehicles[earlier].canopy, vehicle->canopy))
                scene->cabins[i] = scene->cabins[earlier];
        if (scene->cabins[i] || vehicle->mech.machine != MACHINE_NONE)
            continue;
        scene->cabins[i] = ARENA_NEW(content->arena, Cabin, 1);
        if (!canopy_load(content, vehicle->canopy, &scene->cabins[i]->canopy, error))
            return false;
    }
    return true;
}

Scene *scene_load_with(Content *content, const Catalog *catalog, const GameScene *game, void *art,
                       Error *error) {
    Arena *arena = content->arena;
    Scene *scene = ARENA_NEW(arena, Scene, 1);
    scene->arena = scene->figures.veils.arena = scene->figures.shades.arena =
        scene->particles.batch.arena = arena;
    scene->catalog = catalog;
    scene->game = game;
    scene->figures.terrain = catalog->map ? &catalog->map->terrain : NULL;
    scene->figures.lights = scene->particles.lights = &scene->lights;
    scene->figures.store.textures = &scene->plain.textures;
    if (!load_cabins(content, scene, error) ||
        !look_load(content, catalog->setting.look, &scene->plain.look, error))
        return NULL;
    scene->clutter = clutter_load(content, &scene->plain.look, error);
    if (!scene->clutter ||
        (game->is_thermal && !look_load(content, "thermal", &scene->thermal.look, error)))
        return NULL;
    scene->art =
        art ? art : game->load(content, catalog, &scene->plain.look, scene->clutter, error);
    return scene->art ? scene : NULL;
}

Scene *scene_load(Content *content, const Catalog *catalog, Error *error) {
    return scene_load_with(content, catalog, game_scene(catalog), NULL, error);
}

bool scene_has_leaves_between(const Scene *scene, const View *view, Vec3 vehicle, Vec3 eye) {
    Ray ray = {vehicle, vec3_unit(vec3_sub(eye, vehicle))};
    float length_m = vec3_distance(vehicle, eye);
    return scene->game->ray_leaves &&
           scene->game->ray_leaves(scene->art, view, ray, length_m) < length_m;
}

void scene_forget(Scene *scene) {
    scene->followed_tick = INT32_MAX;
}

// A pod's clock may be put back a little, and that is no new start.
void scene_follow(Scene *scene, const View *view) {
    const SharedView *shared = &view->shared;
    if (!scene->marks)
        scene->marks = ARENA_NEW(scene->arena, Marks, 1);
    if (shared->tick < scene->followed_tick - TICKS_PER_SECOND) {
        scene->marks->scar_total = scene->marks->footprint_total = scene->followed_events = 0;
        scene->game->remember(scene->art, view, NULL, scene->marks);
    }
    for (int i = view_first_new_event(view, scene->followed_events); i < shared->event_count; i++)
        scene->game->remember(scene->art, view, &shared->events[i], scene->marks);
    scene->followed_tick = shared->tick;
    scene->followed_events = shared->event_total;
}

static void release_backdrop(Backdrop *backdrop, Gfx *gfx) {
    ground_free(&backdrop->ground, gfx);
    gfx_buffer_free(gfx, backdrop->sky.buffer);
    textures_free(&backdrop->textures);
    backdrop->sky = (Sky){0};
    backdrop->is_built = false;
}

void scene_release(Scene *scene) {
    Gfx *gfx = scene->gfx;
    if (!gfx)
        return;
    mesh_store_empty(&scene->figures.store);
    release_backdrop(&scene->plain, gfx);
    release_backdrop(&scene->thermal, gfx);
    batch_free(&scene->figures.shades, gfx);
    batch_free(&scene->figures.veils, gfx);
    batch_free(&scene->particles.batch, gfx);
    scene->gfx = NULL;
}

static void fit_device(Scene *scene, Gfx *gfx, const Detail *detail) {
    const Detail *last = scene->figures.detail;
    bool is_fine = detail->shadow_size > 0 && gfx_can_shade(gfx);
    if (scene->gfx && (is_fine != scene->is_fine || detail->ground_cuts != last->ground_cuts))
        scene_release(scene);
    if (!scene->list)
        scene->list = ARENA_NEW(scene->arena, GfxList, 1);
    for (int i = 0; i < 2 && !scene->gfx; i++) {
        Backdrop *backdrop = i ? &scene->thermal : &scene->plain;
        backdrop->textures =
            (Textures){.gfx = gfx, .look = &backdrop->look, .are_large = detail->has_trimmings};
    }
    scene->gfx = gfx;
    scene->is_fine = is_fine;
    scene->figures.detail = detail;
    scene->figures.store.has_trimmings = detail->has_trimmings;
}

static void build_backdrop(const Scene *scene, Backdrop *backdrop) {
    scene->game->build_ground(&(GroundBuilder){.ground = &backdrop->ground,
                                               .textures = &backdrop->textures,
                                               .detail = scene->figures.detail,
                                               .is_fine = scene->is_fine},
                              scene->catalog);
    sky_build(&backdrop->sky, &backdrop->textures);
    backdrop->is_built = true;
}

// Fills the world's list and lights, and the batches of all that is unlit.
static void gather(Scene *scene, Backdrop *backdrop, const View *view, const Viewpoint *viewpoint,
                   GfxWorld *world) {
    Figures *figures = &scene->figures;
    Particles *particles = &scene->particles;
    const Detail *detail = figures->detail;
    const Look *look = &backdrop->look;
    figures->world = world;
    figures->look = particles->look = look;
    figures->camera = particles->camera = &world->camera;
    figures->is_thermal = backdrop == &scene->thermal;
    particles->is_detached = viewpoint->is_detached;
    particles->coverage_left = detail->overdraw;
    particles->daylight = vec3_no_longer_than(look_light(look, (Vec3){0, 0, 1}, 0.85f), 1.75f);
    gfx_shadow_zones(world, figures->zones);
    gfx_list_clear(world->list);
    lights_begin(&scene->lights, world, look, world->is_fine ? detail->lights : 0);

    Cabin *cabin = viewpoint->has_canopy ? scene->cabins[view_pilot(view)->vehicle] : NULL;
    if (cabin)
        cabin_show(cabin, viewpoint,
                   figures->is_thermal ? 0
                                       : scene->game->cabin_sunshine(view, look, world->camera.eye),
                   figures, scene->arena);
    if (scene->marks && !figures->is_thermal)
        marks_show(scene->marks, view->shared.tick, &world->camera, look, detail, &figures->shades);
    scene->game->add(scene->art, view, viewpoint->is_inside, figures, particles);
    ground_show(&backdrop->ground, figures);
    if (figures->terrain && !figures->is_thermal)
        clutter_add(scene->clutter, figures);
    weather_show(detail, world->time_s, viewpoint->velocity, particles);
    lights_end(&scene->lights);
}

// What lies on the ground comes after it, and the sky fills only what is left.
static void draw(Scene *scene, Backdrop *backdrop, const GfxWorld *world) {
    Gfx *gfx = scene->gfx;
    Figures *figures = &scene->figures;
    Batch *spare = &scene->particles.batch;
    gfx_world_begin(gfx, world);
    gfx_world_draw(gfx, LAYER_CABIN);
    gfx_world_draw(gfx, LAYER_TINTED);
    gfx_world_draw(gfx, LAYER_SOLID);
    if (!world->is_fine && figures->terrain)
        searchlights_draw_pools(world, figures->terrain, &backdrop->textures, spare);
    marks_flush(&figures->shades, &scene->plain.textures);
    gfx_world_draw(gfx, LAYER_FLAT_SHADOWS);
    sky_draw(&backdrop->sky, gfx, &world->camera);
    gfx_world_draw(gfx, LAYER_GHOSTS);
    batch_flush(&figures->veils, gfx,
                (GfxDraw){.blend = BLEND_ALPHA, .is_hidden_by_solids = true, .is_biased = true});
    if (figures->terrain)
        searchlights_draw_shafts(world, gfx, spare);
    particles_draw(&scene->particles, &scene->plain.textures);
    gfx_world_end(gfx);
}

void scene_draw(Scene *scene, Gfx *gfx, Rect area, const View *view, const Viewpoint *viewpoint,
                const Detail *detail) {
    bool is_thermal =
        !viewpoint->is_detached && scene->game->is_thermal && scene->game->is_thermal(view);
    Backdrop *backdrop = is_thermal ? &scene->thermal : &scene->plain;
    fit_device(scene, gfx, detail);
    if (!backdrop->is_built)
        build_backdrop(scene, backdrop);
    GfxWorld world = {
        .area = area,
        .camera = viewpoint->camera,
        .near_m = NEAR_M,
        .far_m = 1.2f * backdrop->look.fog_m[1],
        .atmosphere = look_atmosphere(&backdrop->look),
        .list = scene->list,
        .is_fine = scene->is_fine,
        .shadow_size = detail->shadow_size,
        .shadow_m = detail->shadow_m,
        .noise =
            textures_get(&scene->plain.textures, scene->is_fine ? TEXTURE_NOISE : TEXTURE_NONE),
        .time_s = view_time_s(view),
        .rush = real_fraction(vec3_dot(viewpoint->velocity, viewpoint->camera.forward), 45, 170)};
    gather(scene, backdrop, view, viewpoint, &world);
    draw(scene, backdrop, &world);
}
