// What moves on a course: VTVs, shots and doors, and the ornaments beside it.
#include "scene/games.h"

#include "gfx/color.h"
#include "scene/loft.h"
#include "scene/vtv/canal_mesh.h"
#include "scene/vtv/effects.h"
#include "scene/vtv/guides.h"
#include "scene/vtv/pose.h"
#include "scene/vtv/viewpoint.h"

#define GHOST_COLOR 0x9030C0FFu

typedef struct {
    Model *vtvs, *ornaments;
    Model *doors; // By obstacle.
    Model pack, chute;
    VtvEffects effects;
    uint8_t vtv_levels[MAX_PILOTS], ghost_level;
    uint8_t *ornament_levels;
} VtvArt;

// A slab in upright stripes.
static void build_door(Model *model, const Course *course, const Obstacle *door, Arena *arena) {
    float roof_m = course_slice(course, door->along_m).roof_m;
    float height_m = roof_m > 0 ? roof_m : DOOR_HEIGHT_M;
    int stripes = int_clamp((int)(door->half_width_m / 3) * 2 + 1, 3, LOFT_MAX_RINGS - 1);
    Loft loft = {.axes = {{0, 1, 0}, {0, 0, 1}}, .ring_count = stripes + 1};
    for (int i = 0; i <= stripes; i++)
        loft.rings[i] = (Ring){
            .center = {door->half_width_m * (2 * (float)i / (float)stripes - 1), 0, height_m / 2},
            .size = {2 * door->half_length_m, height_m},
            .skin = {.color = i % 2 ? 0xFFC8401C : 0xFFD0C8B8,
                     .finish = i == 1 || i == stripes ? FINISH_GLOW : FINISH_ARMOR,
                     .tile_m = 24,
                     .joint = NONE,
                     .zone = NONE}};
    loft_build(&loft, true, arena, &model->levels[0]);
    model->levels[1] = model->levels[0];
    model_measure(model);
}

static void *load(Content *content, const Catalog *catalog, const Look *look MAYBE_UNUSED,
                  Clutter *clutter MAYBE_UNUSED, Error *error) {
    const Course *course = catalog->course;
    Arena *arena = content->arena;
    VtvArt *art = ARENA_NEW(arena, VtvArt, 1);
    art->vtvs = ARENA_NEW(arena, Model, catalog->vehicle_count);
    art->ornaments = ARENA_NEW(arena, Model, course->model_count);
    art->doors = ARENA_NEW(arena, Model, course->obstacle_count);
    art->ornament_levels = ARENA_NEW(arena, uint8_t, course->ornament_count);
    bool ok = model_load(content, "vtv/pack", (Names){0}, &art->pack, error) &&
              model_load(content, "vtv/chute", (Names){0}, &art->chute, error) &&
              vtv_effects_load(content, &art->effects, error);
    for (int i = 0; ok && i < catalog->vehicle_count; i++) {
        const VehicleSpec *spec = &catalog->vehicles[i];
        ok = model_load(content, spec->model, SPEC_NAMES(spec->zones, spec->zone_count),
                        &art->vtvs[i], error);
    }
    for (int i = 0; ok && i < course->model_count; i++)
        ok = model_load(content, course->models[i], (Names){0}, &art->ornaments[i], error);
    for (int i = 0; ok && i < course->ornament_count; i++) {
        const Ornament *it = &course->ornaments[i];
        ok = mesh_check_size(course->models[it->model], art->ornaments[it->model].mesh_extent,
                             it->scale, error);
    }
    for (int i = 0; i < course->obstacle_count; i++)
        if (course->obstacles[i].kind == OBSTACLE_DOOR)
            build_door(&art->doors[i], course, &course->obstacles[i], arena);
    return ok ? art : NULL;
}

// In a tunnel the day's light is gone, and its lamps' comes and goes.
static float gloom_at(const Course *course, const Figures *figures, Vec3 spot) {
    bool is_inside = canal_is_roofed(course, spot) &&
                     fabsf(spot.x) < course_slice(course, spot.y).half_width_m + 2;
    return is_inside ? (1 - look_darkness(figures->look)) *
                           (0.6f - 0.6f * canal_lamplight(course, figures->look, spot))
                     : 0;
}

// The lamps near the eye light what passes under them, and by night the pilot's own lamp the way.
static void add_lights(const View *view, Figures *figures, Particles *particles) {
    const Course *course = view->catalog->course;
    const VtvPose *own = &view->poses.vtvs[view->cockpit.pilot];
    Vec3 eye = particles->is_detached ? course_search(course, figures->camera->eye)
                                      : course_locate(course, figures->camera->eye, own->along_m);
    int nearest = real_round(eye.y / (STATION_M * TUNNEL_LAMP_STATIONS));
    particles->is_sheltered = canal_is_roofed(course, eye);
    for (int lamp = nearest - 4; lamp <= nearest + 4; lamp++) {
        float along_m = ((float)(lamp * TUNNEL_LAMP_STATIONS) + 0.5f) * STATION_M;
        Slice slice = course_slice(course, along_m);
        if (slice.roof_m > 0)
            lights_add(figures->lights,
                       (GfxLight){.from = vec3_raise(slice.center, slice.roof_m - 2.5f),
                                  .color = vec3_scale(
                                      figures->world->atmosphere.lamp,
                                      1.1f * real_fraction(fabsf(along_m - eye.y), 105, 50)),
                                  .reach_m = slice.roof_m + 22});
    }
    float darkness = particles->is_sheltered ? 1 : figures->lights->darkness;
    Vec3 ahead = vec3_from_angles(own->heading_deg, own->pitch_deg - 5);
    if (figures->world->is_fine && darkness > 0.3f && view_pilot(view)->is_alive)
        lights_add(figures->lights,
                   (GfxLight){.from = vec3_along(own->position, ahead, 4),
                              .span = ahead,
                              .color = vec3_scale((Vec3){0.8f, 0.8f, 0.74f}, darkness),
                              .reach_m = 260,
                              .is_spot = true});
}

static void add_fixtures(VtvArt *art, const View *view, Figures *figures) {
    const Course *course = view->catalog->course;
    for (int i = 0; i < course->ornament_count; i++) {
        const Ornament *it = &course->ornaments[i];
        if (!figures_could_show(figures, it->position,
                                art->ornaments[it->model].radius_m * it->scale))
            continue;
        figures_add_rigid(
            figures, transform_placed(it->position, it->heading_deg),
            (Figure){.model = &art->ornaments[it->model],
                     .scale = it->scale,
                     .sunshine = 1,
                     .gloom = gloom_at(course, figures,
                                       course_locate(course, it->position, it->along_m)),
                     .team = 0xFFFFFFFF,
                     .level = &art->ornament_levels[i]});
    }
    for (int i = 0; i < course->obstacle_count; i++) {
        const Obstacle *it = &course->obstacles[i];
        if (it->kind != OBSTACLE_DOOR)
            continue;
        Slice slice = course_slice(course, it->along_m);
        Vec3 spot = {obstacle_across_m(it, view_race_time_s(view)), it->along_m, slice.center.z};
        figures_add_rigid(
            figures, transform_placed(course_point(course, spot), vec3_heading(slice.forward)),
            (Figure){.model = &art->doors[i], .scale = 1, .sunshine = 1, .level = &(uint8_t){0}});
    }
    const VtvWorldView *world = &view->shared.vtv;
    FOR_EACH(const VtvProjectileView, it, world->projectiles, world->projectile_count)
        if (it->kind == GEAR_DEMO)
            figures_add_rigid(
                figures, transform_placed(it->position, it->along_m),
                (Figure){
                    .model = &art->pack, .scale = 1.6f, .sunshine = 1, .level = &(uint8_t){0}});
}

// A new VTV blinks while nothing can touch it, and a wreck lies on the floor.
static void add_vtv(VtvArt *art, const View *view, int pilot, bool is_unseen, Figures *figures,
                    Particles *particles) {
    const Course *course = view->catalog->course;
    const VtvView *vtv = &view->shared.vtv.vtvs[pilot];
    Model *model = &art->vtvs[view->shared.pilots[pilot].vehicle];
    bool is_alive = view->shared.pilots[pilot].is_alive;
    VtvPose attitude = view->poses.vtvs[pilot];
    Slice slice = course_slice(course, attitude.along_m);
    Vec3 ground =
        vec3_raise(attitude.position, vtv->pose.position.z - vtv->height_m - attitude.position.z +
                                          slice.slope * (attitude.along_m - vtv->pose.along_m));
    if (!is_alive) {
        attitude.position.z = real_max(ground.z + VTV_HALF_HEIGHT_M, attitude.position.z - 6);
        attitude.roll_deg = 24;
    }
    Vec3 spot = {vtv->across_m, vtv->pose.along_m, vtv->pose.position.z};
    Transform place = pose_vtv(&attitude);
    Figure figure = {
        .model = model,
        .scale = 1,
        .team = pilot_color(view, pilot),
        .number = pilot,
        .sunshine = figures->world->is_fine
                        ? (float)!canal_is_roofed(course, spot)
                        : real_lerp(0.4f, 1, canal_sunshine(course, figures->look, spot)),
        .gloom = gloom_at(course, figures, spot),
        .burnt = is_alive ? 0.58f * (1 - vtv->health) : 0.92f,
        .is_unseen = is_unseen || (is_alive && vtv->ghost_ticks / 6 % 3 == 2),
        .level = &art->vtv_levels[pilot],
        .floor = {ground, vec3_unit(vec3_along((Vec3){0, 0, 1}, slice.forward, -slice.slope))}};
    figures_add_rigid(figures, place, figure);
    if (!is_alive || is_unseen)
        return;
    vtv_effects_of_vtv(&art->effects, view, pilot, model, &place, particles);
    if (vtv->has_chute_open)
        figures_add_rigid(figures, place,
                          (Figure){.model = &art->chute,
                                   .scale = 1,
                                   .sunshine = 1,
                                   .team = figure.team,
                                   .level = &(uint8_t){0}});
}

// It fades as it comes close, so that it never hides the way.
static void add_ghost(VtvArt *art, const View *view, Figures *figures) {
    const GhostView *ghost = &view->shared.vtv.ghost;
    VtvPose pose = ghost->pose;
    pose.position = vec3_along(pose.position, pose.velocity, -view->lag_s);
    float strength = real_fraction(vec3_distance(pose.position, figures->camera->eye), 4, 16);
    if (ghost->is_seen && strength > 0)
        figures_add_rigid(figures, pose_vtv(&pose),
                          (Figure){.model = &art->vtvs[ghost->vehicle],
                                   .scale = 1,
                                   .veil = color_fade(GHOST_COLOR, strength),
                                   .level = &art->ghost_level});
}

static void add(void *context, const View *view, bool is_inside, Figures *figures,
                Particles *particles) {
    VtvArt *art = context;
    add_fixtures(art, view, figures);
    for (int i = 0; i < view->shared.pilot_count; i++)
        if (view->shared.pilots[i].is_present)
            add_vtv(art, view, i, is_inside && i == view->cockpit.pilot, figures, particles);
    add_lights(view, figures, particles);
    guides_add(view, &figures->veils);
    add_ghost(art, view, figures);
    vtv_effects_of_course(&art->effects, view, particles);
}

static void build_ground(GroundBuilder *builder, const Catalog *catalog) {
    canal_build(builder, catalog->course);
}

// A crash scorches the floor, as does a shot that strikes near it; and a scrape the wall.
static void remember(void *art MAYBE_UNUSED, const View *view, const Event *event, Marks *marks) {
    const Course *course = view->catalog->course;
    if (!event || (event->kind != EVENT_KILL && event->kind != EVENT_SCRAPE &&
                   (event->kind != EVENT_IMPACT || event->other != NONE)))
        return;
    Vec3 spot = course_search(course, event->to);
    Slice slice = course_slice(course, spot.y);
    float height_m = spot.z - slice.center.z;
    float side = spot.x < 0 ? -1 : 1;
    Mark mark = {.kind = MARK_SCORCH,
                 .forward = slice.forward,
                 .radius_m = event->kind == EVENT_KILL ? 7 : 1.8f,
                 .strength = 0.8f,
                 .tick = event->tick};
    if (event->kind != EVENT_KILL && fabsf(spot.x) > slice.half_width_m - 1 && height_m < 4)
        mark.place =
            (Ray){course_point(course, (Vec3){side * (slice.half_width_m - 0.1f), spot.y, spot.z}),
                  vec3_turn(slice.forward, 90 * side)};
    else if (!slice.is_pit && event->kind != EVENT_SCRAPE && height_m < 1.5f * mark.radius_m)
        mark.place = (Ray){vec3_raise(event->to, -height_m),
                           vec3_unit(vec3_along((Vec3){0, 0, 1}, slice.forward, -slice.slope))};
    else
        return;
    marks_add(marks, mark);
}

static float cabin_sunshine(const View *view, const Look *look, Vec3 eye) {
    const Course *course = view->catalog->course;
    return canal_sunshine(
        course, look, course_locate(course, eye, view->poses.vtvs[view->cockpit.pilot].along_m));
}

const GameScene VTV_SCENE = {
    .load = load,
    .build_ground = build_ground,
    .remember = remember,
    .cabin_sunshine = cabin_sunshine,
    .add = add,
    .find_viewpoint = vtv_viewpoint_find,
    .circle = vtv_viewpoint_circle,
};
