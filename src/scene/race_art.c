#include "scene/race_art.h"

#include "scene/canal_mesh.h"
#include "scene/loft.h"
#include "scene/race_effects.h"

struct RaceArt {
    Model *vtvs, *ornaments;
    Model *doors; // By obstacle.
    Model pack, chute;
    RaceEffects effects;
    uint8_t vtv_levels[MAX_PILOTS];
    uint8_t *ornament_levels;
};

// A slab in upright stripes.
static void build_door(Model *model, const Course *course, const Obstacle *door, Arena *arena) {
    float roof_m = course_slice(course, door->along_m).roof_m;
    float height_m = roof_m > 0 ? roof_m : DOOR_HEIGHT_M;
    int stripes = int_clamp((int)(door->half_width_m / 3) * 2 + 1, 3, LOFT_MAX_RINGS - 1);
    Loft loft = {.axes = {{0, 1, 0}, {0, 0, 1}}, .ring_count = stripes + 1};
    for (int i = 0; i <= stripes; i++)
        loft.rings[i] =
            (Ring){{door->half_width_m * (2 * (float)i / (float)stripes - 1), 0, height_m / 2},
                   {2 * door->half_length_m, height_m},
                   .skin = {.color = i % 2 ? 0xFFE84820 : 0xFFF0E8D8,
                            .finish = i == 1 || i == stripes ? FINISH_GLOW : FINISH_METAL,
                            .joint = NONE,
                            .zone = NONE}};
    loft_build(&loft, true, arena, &model->levels[0]);
    model->levels[1] = model->levels[0];
    model->radius_m = door->half_width_m + height_m;
}

RaceArt *race_art_load(Content *content, const Defs *defs, Error *error) {
    const Course *course = &defs->course;
    Arena *arena = content->arena;
    RaceArt *art = ARENA_NEW(arena, RaceArt, 1);
    art->vtvs = ARENA_NEW(arena, Model, defs->vehicle_count);
    art->ornaments = ARENA_NEW(arena, Model, course->model_count);
    art->doors = ARENA_NEW(arena, Model, course->obstacle_count);
    art->ornament_levels = ARENA_NEW(arena, uint8_t, course->ornament_count);
    bool ok = model_load(content, "vtv/pack", (Names){0}, &art->pack, error) &&
              model_load(content, "vtv/chute", (Names){0}, &art->chute, error) &&
              race_effects_load(content, &art->effects, error);
    for (int i = 0; ok && i < defs->vehicle_count; i++)
        ok = model_load(content, defs->vehicles[i].model, defs->vehicles[i].zones, &art->vtvs[i],
                        error);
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

Transform race_art_place(const VtvPose *attitude) {
    Vec3 forward = vec3_from_angles(attitude->heading_deg, attitude->pitch_deg);
    Vec3 level_right = vec3_from_heading(attitude->heading_deg - 90);
    Vec3 right = vec3_along(vec3_scale(level_right, cos_deg(attitude->roll_deg)),
                            vec3_cross(level_right, forward), sin_deg(attitude->roll_deg));
    return (Transform){right, forward, vec3_cross(right, forward), attitude->position};
}

static void add_fixtures(RaceArt *art, const Moment *moment, Figures *figures) {
    const Course *course = moment->race.course;
    for (int i = 0; i < course->ornament_count; i++) {
        const Ornament *it = &course->ornaments[i];
        figures_add_rigid(figures, transform_placed(it->position, it->heading_deg),
                          (Figure){&art->ornaments[it->model], .scale = it->scale, .sunshine = 1,
                                   .team = 0xFFFFFFFF, .level = &art->ornament_levels[i]});
    }
    for (int i = 0; i < course->obstacle_count; i++) {
        const Obstacle *it = &course->obstacles[i];
        if (it->kind != OBSTACLE_DOOR)
            continue;
        Slice slice = course_slice(course, it->along_m);
        Vec3 spot = {obstacle_across_m(it, moment_time_s(moment)), it->along_m, slice.center.z};
        figures_add_rigid(
            figures, transform_placed(course_point(course, spot), vec3_heading(slice.forward)),
            (Figure){&art->doors[i], .scale = 1, .sunshine = 1, .level = &(uint8_t){0}});
    }
    const VtvWorld *world = moment->race.world;
    FOR_EACH(const VtvProjectile, it, world->ordnance, world->ordnance_count)
        if (it->kind == GEAR_DEMO)
            figures_add_rigid(
                figures, transform_placed(it->position, it->along_m),
                (Figure){&art->pack, .scale = 1.6f, .sunshine = 1, .level = &(uint8_t){0}});
}

// A new VTV blinks while nothing can touch it, and a wreck lies on the floor.
static void add_vtv(RaceArt *art, const Moment *moment, int pilot, bool is_unseen, Figures *figures,
                    Particles *particles) {
    const Course *course = moment->race.course;
    const Vtv *vtv = &moment->race.world->vtvs[pilot];
    const Model *model = &art->vtvs[moment->sim->pilots[pilot].vehicle];
    bool is_alive = moment->sim->pilots[pilot].is_alive;
    VtvPose attitude = moment->attitudes[pilot];
    Slice slice = course_slice(course, attitude.along_m);
    Vec3 ground = vec3_raise(attitude.position,
                             vtv->attitude.position.z - vtv->height_m - attitude.position.z +
                                 slice.slope * (attitude.along_m - vtv->attitude.along_m));
    if (!is_alive) {
        attitude.position.z = real_max(ground.z + VTV_HALF_HEIGHT_M, attitude.position.z - 6);
        attitude.roll_deg = 24;
    }
    Transform place = race_art_place(&attitude);
    Figure figure = {
        model,
        .scale = 1,
        .team = moment_pilot_color(moment, pilot),
        .sunshine = real_lerp(0.4f, 1, canal_sunshine(course, figures->look, vtv_spot(vtv))),
        .burnt = is_alive ? 0.4f * (1 - vtv->health) : 0.92f,
        .is_unseen = is_unseen || (is_alive && vtv->ghost_ticks / 6 % 3 == 2),
        .level = &art->vtv_levels[pilot],
        .floor = {ground, vec3_unit(vec3_along((Vec3){0, 0, 1}, slice.forward, -slice.slope))}};
    figures_add_rigid(figures, place, figure);
    if (!is_alive || is_unseen)
        return;
    race_effects_of_vtv(&art->effects, moment, pilot, model, &place, particles);
    if (vtv_is_using(vtv, race_def(&moment->race, pilot), GEAR_CHUTE))
        figures_add_rigid(figures, place,
                          (Figure){&art->chute, .scale = 1, .sunshine = 1, .team = figure.team,
                                   .level = &(uint8_t){0}});
}

void race_art_add(RaceArt *art, const Moment *moment, bool is_inside, Figures *figures,
                  Particles *particles) {
    add_fixtures(art, moment, figures);
    for (int i = 0; i < moment->sim->pilot_count; i++)
        if (moment->sim->pilots[i].is_present)
            add_vtv(art, moment, i, is_inside && i == moment->pilot, figures, particles);
    race_effects_of_course(&art->effects, moment, particles);
}
