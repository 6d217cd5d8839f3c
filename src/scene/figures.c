#include "scene/figures.h"

#include "gfx/color.h"

// As a share of the view's half height. A model's radius is about its whole height.
#define NEAR_SIZE 0.22f
#define HYSTERESIS 0.33f
#define SHADOW_SIZE 0.07f
#define SMALLEST_SIZE 0.011f

enum { GROUND_ROOM = 4096 }; // The ground comes last to the list, and must never be left out.

#define BURNT_OUT 0.59f // From here its lamps are dark.
#define SOOT ((Vec3){0.3f, 0.27f, 0.25f})
#define SHADOW_COLOR 0xFF0C0A20u
#define SHADOW_LIFT_M 0.15f
#define SHADOW_RELIEF_M 9.0f // Over rougher ground than this a shadow would hang in the air.

static float apparent_size(const Figures *figures, Vec3 position, float radius_m) {
    const Camera *camera = figures->camera;
    return figures->detail->reach * radius_m /
           (real_max(vec3_distance(position, camera->eye), 0.1f) * camera->half_height);
}

bool figures_could_show(const Figures *figures, Vec3 position, float radius_m) {
    return apparent_size(figures, position, radius_m) > SMALLEST_SIZE &&
           vec3_distance(position, figures->camera->eye) < figures->look->fog_m[1] &&
           camera_sees(figures->camera, position, radius_m / figures->look->sun.z);
}

static GfxPlacement placement_of(const Transform *t, float scale, float squash) {
    return (GfxPlacement){.x_axis = vec3_scale(t->right, scale),
                          .y_axis = vec3_scale(t->forward, scale),
                          .z_axis = vec3_scale(t->up, scale * (1 - squash)),
                          .origin = t->origin,
                          .tint = {1, 1, 1},
                          .alpha = 1};
}

GfxPlacement *figures_place(const Figures *figures, const Transform *place, int parts,
                            float sunshine) {
    GfxPlacement *placements = gfx_list_place(figures->world->list, parts);
    for (int i = 0; placements && i < parts; i++) {
        placements[i] = placement_of(place, 1, 0);
        placements[i].sunshine = sunshine;
    }
    return placements;
}

// From cold violet through red and yellow to white.
static Vec3 thermal_color(float warmth) {
    static const uint32_t RAMP[] = {0xFF241C60, 0xFF8040B0, 0xFFE83820, 0xFFFFB820, 0xFFFFFFE8};
    float place = real_clamp(warmth, 0.2f, 0.999f) * (COUNT_OF(RAMP) - 1);
    return vec3_lerp(color_rgb(RAMP[(int)place]), color_rgb(RAMP[(int)place + 1]),
                     real_cycle(place));
}

// The colours of the HUD are too bright and pure for paint.
static Vec3 team_paint(uint32_t team) {
    Vec3 rgb = color_rgb(team);
    float most = real_max(rgb.x, real_max(rgb.y, rgb.z));
    float purity = most - real_min(rgb.x, real_min(rgb.y, rgb.z));
    return vec3_scale(vec3_lerp(rgb, rgb_grey((rgb.x + rgb.y + rgb.z) / 3), 0.15f),
                      1 - 0.24f * purity);
}

static void paint(const Figures *figures, const Figure *figure, const MeshPart *part, bool is_stump,
                  GfxPlacement *it) {
    enum { NUMBERS_IN_ROW = DECAL_COLUMNS / 2 };
    float level = figure->zones && part->zone != NONE ? figure->zones[part->zone].level : 0;
    float soot =
        is_stump ? 0 : real_max(figure->burnt, (figures->world->is_fine ? 0.25f : 0.7f) * level);
    it->sunshine = figure->sunshine;
    it->damage = is_stump ? 0.8f : real_max(level, figure->burnt);
    it->tint = part->is_team ? team_paint(figure->team) : it->tint;
    if (!part->glows)
        it->tint = vec3_scale(vec3_lerp(it->tint, SOOT, soot), 1 - figure->gloom);
    else if (figure->burnt > BURNT_OUT && !is_stump)
        it->tint = rgb_grey(0.08f);
    if (part->is_number) {
        int row = figure->number / NUMBERS_IN_ROW;
        it->shift_u = (float)(figure->number % NUMBERS_IN_ROW) / DECAL_COLUMNS;
        it->shift_v = (float)row / DECAL_ROWS;
    }
    if (figures->is_thermal)
        it->tint = thermal_color(part->glows && figure->burnt <= BURNT_OUT ? 1 : figure->warmth);
    if (figure->veil) {
        it->tint = color_rgb(figure->veil);
        it->alpha = (float)(figure->veil >> 24) / 255;
    }
}

// Of the parts that it still has, or of the stumps of the rest. NULL if the list is full.
static GfxPlacement *place_parts(const Figures *figures, const Figure *figure, bool are_stumps) {
    const ModelMeshes *meshes = figure->model->meshes;
    GfxPlacement *placements = gfx_list_place(figures->world->list, meshes->part_count);
    for (int i = 0; placements && i < meshes->part_count; i++) {
        const MeshPart *part = &meshes->parts[i];
        bool is_lost = part->zone != NONE && figure->lost_zones >> part->zone & 1;
        placements[i] = (GfxPlacement){0};
        if (is_lost != (are_stumps || figure->is_fallen_off))
            continue;
        placements[i] = placement_of(part->joint == NONE ? &figure->pose->root
                                                         : &figure->pose->joints[part->joint],
                                     figure->scale, figure->squash);
        paint(figures, figure, part, are_stumps, &placements[i]);
    }
    return placements;
}

// Not quite flat, so that it still has normals.
static Vec3 flattened(Vec3 v, Vec3 toward_light, Vec3 normal) {
    return vec3_along(v, toward_light,
                      -0.999f * vec3_dot(v, normal) / vec3_dot(toward_light, normal));
}

static void add_flat_shadow(Figures *figures, const Figure *figure, const GfxPlacement *whole,
                            Vec3 toward_light, Ray plane, float alpha) {
    int parts = figure->model->meshes->part_count;
    GfxPlacement *flat = alpha > 0.01f && vec3_dot(toward_light, plane.direction) > 0.08f
                             ? gfx_list_place(figures->world->list, parts)
                             : NULL;
    if (!flat)
        return;
    plane.from.z += SHADOW_LIFT_M;
    for (int i = 0; i < parts; i++)
        flat[i] = (GfxPlacement){
            .x_axis = flattened(whole[i].x_axis, toward_light, plane.direction),
            .y_axis = flattened(whole[i].y_axis, toward_light, plane.direction),
            .z_axis = flattened(whole[i].z_axis, toward_light, plane.direction),
            .origin = vec3_add(plane.from, flattened(vec3_sub(whole[i].origin, plane.from),
                                                     toward_light, plane.direction)),
            .tint = color_rgb(SHADOW_COLOR),
            .alpha = alpha * whole[i].alpha};
    gfx_list_add(figures->world->list, LAYER_FLAT_SHADOWS,
                 mesh_store_get(&figures->store, figure->model, MODEL_LEVELS - 1, false), flat,
                 parts);
}

// On the plane that meets the ground at its foot and at its shadow's tip, and is above it between.
static void add_ground_shadow(Figures *figures, const Figure *figure, const GfxPlacement *whole,
                              float strength) {
    const Terrain *terrain = figures->terrain;
    Vec3 sun = figures->look->sun;
    Vec3 origin = figure->pose->root.origin;
    float height_m = figure->model->height_m * figure->scale * (1 - figure->squash);
    float spread_m = real_max(figure->model->spread_m * figure->scale / 2, 0.5f);
    float above_m = origin.z - terrain_height(terrain, origin);
    Vec3 foot = terrain_drop(terrain, vec3_along(origin, sun, -real_max(above_m, 0) / sun.z));
    Vec3 tip = terrain_drop(terrain, vec3_along(foot, sun, -real_max(height_m, spread_m) / sun.z));
    Vec3 middle = vec3_lerp(foot, tip, 0.5f);
    Vec3 side = vec3_scale(vec3_from_heading(vec3_heading(sun) + 90), spread_m);
    Vec3 across = vec3_sub(terrain_drop(terrain, vec3_add(middle, side)),
                           terrain_drop(terrain, vec3_sub(middle, side)));
    if (fabsf(tip.z - foot.z) > SHADOW_RELIEF_M)
        return;
    Ray plane = {
        vec3_raise(foot, real_clamp(terrain_height(terrain, middle) - middle.z, 0, 0.4f)),
        vec3_unit(vec3_cross(
            across, vec3_along(vec3_sub(tip, foot), vec3_from_heading(vec3_heading(sun)), -0.1f)))};
    add_flat_shadow(figures, figure, whole, sun, plane,
                    strength * figure->sunshine * figures->look->shadow *
                        real_fraction(above_m, -0.8f * height_m - 0.01f, -0.3f * height_m));
}

void figures_cast_shadow(const Figures *figures, const GfxMesh near_and_far[2],
                         const GfxPlacement *placements, int parts, GfxShadowZone ball) {
    for (int i = 0; i < 2; i++)
        if (gfx_can_shade_zone(&figures->zones[i], figures->look->sun, ball.center, ball.radius_m))
            gfx_list_add(figures->world->list, i ? LAYER_FAR_CASTERS : LAYER_NEAR_CASTERS,
                         near_and_far[i], placements, parts);
}

// What is straight below a vehicle also shows how high it flies.
static void add_shadow(Figures *figures, const Figure *figure, const GfxPlacement *whole,
                       float size) {
    Model *model = figure->model;
    Vec3 origin = figure->pose->root.origin;
    float strength = real_fraction(size, SHADOW_SIZE, 1.5f * SHADOW_SIZE);
    float below = figure->floor.direction.z > 0
                      ? strength * real_fraction(origin.z - figure->floor.from.z, 25, 3)
                      : 0;
    if (!figures->world->is_fine) {
        if (figures->terrain && strength * figure->sunshine * figures->look->shadow > 0)
            add_ground_shadow(figures, figure, whole, strength);
        else if (!figures->terrain)
            add_flat_shadow(figures, figure, whole, (Vec3){0, 0, 1}, figure->floor, 0.45f * below);
        return;
    }
    const GfxMesh meshes[] = {mesh_store_get(&figures->store, model, *figure->level, false),
                              mesh_store_get(&figures->store, model, MODEL_LEVELS - 1, false)};
    if (strength > 0 && !figures->is_thermal)
        figures_cast_shadow(
            figures, meshes, whole, model->meshes->part_count,
            (GfxShadowZone){.center = origin, .radius_m = model->radius_m * figure->scale});
    if (below > 0)
        mark_show(&(Mark){.kind = MARK_SHADE,
                          .place = figure->floor,
                          .forward = {0, 1, 0},
                          .radius_m = model->spread_m * figure->scale,
                          .strength = (figures->terrain ? 0.3f : 0.5f) * below,
                          .terrain = figures->terrain},
                  0xFF000000, &figures->shades);
}

void figures_add(Figures *figures, const Figure *figure) {
    Model *model = figure->model;
    GfxList *list = figures->world->list;
    Vec3 position = figure->pose->root.origin;
    float radius_m = model->radius_m * figure->scale;
    float size = apparent_size(figures, position, radius_m);
    GfxLayer layer =
        figure->veil ? LAYER_GHOSTS : (figures->is_thermal ? LAYER_TINTED : LAYER_SOLID);
    int parts = mesh_store_parts(&figures->store, model)->part_count;
    int level = *figure->level = size < NEAR_SIZE * (*figure->level ? 1 : 1 / (1 + HYSTERESIS));
    bool has_room =
        int_max(list->placement_count, list->sorted_count) < GFX_MAX_PLACEMENTS - GROUND_ROOM;
    const GfxPlacement *whole = has_room ? place_parts(figures, figure, false) : NULL;
    if (!whole || parts == 0)
        return;
    if (!figure->is_unseen && camera_sees(figures->camera, position, radius_m)) {
        const GfxPlacement *stumps = figure->lost_zones && !figure->is_fallen_off
                                         ? place_parts(figures, figure, true)
                                         : NULL;
        gfx_list_add(list, layer, mesh_store_get(&figures->store, model, level, false), whole,
                     parts);
        if (stumps)
            gfx_list_add(list, layer, mesh_store_get(&figures->store, model, level, true), stumps,
                         parts);
    }
    if (figure->veil)
        return;
    if (figure->burnt <= BURNT_OUT && !figures->is_thermal)
        lights_add_lamps(figures->lights, model, &figure->pose->root, figure->scale,
                         figure->gloom > 0);
    if (!figure->casts_no_shadow &&
        (model->shadow == SHADOW_ON || (model->shadow == SHADOW_FINE && figures->world->is_fine)))
        add_shadow(figures, figure, whole, size);
}

void figures_add_rigid(Figures *figures, Transform place, Figure figure) {
    if (!figures_could_show(figures, place.origin, figure.model->radius_m * figure.scale))
        return;
    Pose pose;
    pose.root = place;
    for (int joint = 0; joint < figure.model->joint_count; joint++)
        pose.joints[joint] = place;
    figure.pose = &pose;
    figures_add(figures, &figure);
}
