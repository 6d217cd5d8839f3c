#include "gfx/backend.h"

#define NEAR_SHADOW_M 60.0f
#define CABIN_M 1.7f
#define CABIN_NEAR_M 0.1f
#define CABIN_FAR_M 4.0f
#define CABIN_DEPTH                                                                                \
    0.005f // Its share of the depth buffer. The world has only its first 5 mm there.

void gfx_list_clear(GfxList *list) {
    FOR_EACH(const GfxGroup, group, list->groups, list->group_count)
        list->group_of[group->mesh.id][group->layer] = 0;
    list->placement_count = list->sorted_count = list->use_count = list->group_count = 0;
}

GfxPlacement *gfx_list_place(GfxList *list, int parts) {
    if (list->placement_count + parts > GFX_MAX_PLACEMENTS)
        return NULL;
    list->placement_count += parts;
    return &list->placements[list->placement_count - parts];
}

void gfx_list_add(GfxList *list, GfxLayer layer, GfxMesh mesh, const GfxPlacement *placements,
                  int parts) {
    uint16_t *number = &list->group_of[mesh.id][layer];
    if (!mesh.id || list->sorted_count + parts > GFX_MAX_PLACEMENTS ||
        (*number == 0 && list->group_count == GFX_MAX_GROUPS))
        return;
    if (*number == 0) {
        list->groups[list->group_count++] =
            (GfxGroup){.mesh = mesh, .layer = layer, .parts = parts};
        *number = (uint16_t)list->group_count;
    }
    list->groups[*number - 1].uses++;
    list->sorted_count += parts;
    list->uses[list->use_count++] =
        (GfxUse){.group = *number - 1, .first = (int)(placements - list->placements)};
}

// Each group's placements come together. They are measured from the eye, so that what is near it
// does not tremble far out on a map.
static void sort_placements(GfxList *list, Vec3 eye) {
    int next[GFX_MAX_GROUPS];
    for (int i = 0, total = 0; i < list->group_count; i++) {
        next[i] = list->groups[i].first = total;
        total += list->groups[i].uses * list->groups[i].parts;
    }
    FOR_EACH(const GfxUse, use, list->uses, list->use_count) {
        for (int part = 0; part < list->groups[use->group].parts; part++) {
            // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): every use has a group.
            GfxPlacement *placement = &list->sorted[next[use->group]++];
            *placement = list->placements[use->first + part];
            placement->origin = vec3_sub(placement->origin, eye);
        }
    }
}

// They lie ahead, and farther ahead in a zoomed view.
void gfx_shadow_zones(const GfxWorld *world, GfxShadowZone out[GFX_SHADOW_ZONES]) {
    const Camera *camera = &world->camera;
    float radii_m[] = {NEAR_SHADOW_M, world->shadow_m / 1.7f};
    float ahead = real_clamp(0.3f / camera->half_height, 0.7f, 1.4f);
    for (int i = 0; i < COUNT_OF(radii_m); i++)
        out[i] = (GfxShadowZone){
            .center = vec3_along(camera->eye, camera->forward, (i ? ahead : 0.7f) * radii_m[i]),
            .radius_m = radii_m[i]};
    out[GFX_SHADOW_ZONES - 1] = (GfxShadowZone){.center = camera->eye, .radius_m = CABIN_M};
}

// A map is square, so its corners reach beyond the ball.
bool gfx_can_shade_zone(const GfxShadowZone *zone, Vec3 sun, Vec3 center, float radius_m) {
    Vec3 offset = vec3_sub(center, zone->center);
    float sunward_m = vec3_dot(offset, sun);
    return sunward_m > -(2 * zone->radius_m + radius_m) &&
           vec3_length(vec3_along(offset, sun, -sunward_m)) < 1.42f * zone->radius_m + radius_m;
}

Matrix gfx_layer_projection(const GfxWorld *world, GfxLayer layer) {
    if (layer != LAYER_CABIN)
        return camera_projection(&world->camera, world->near_m, world->far_m);
    Camera lens = world->camera;
    lens.half_width /= world->cabin_zoom;
    lens.half_height /= world->cabin_zoom;
    Matrix matrix = camera_projection(&lens, CABIN_NEAR_M, CABIN_FAR_M);
    for (float *column = matrix.m; column < matrix.m + 16; column += 4)
        column[2] = CABIN_DEPTH * column[2] - (1 - CABIN_DEPTH) * column[3];
    return matrix;
}

GfxAtmosphere gfx_layer_atmosphere(const GfxWorld *world, GfxLayer layer) {
    GfxAtmosphere atmosphere = world->atmosphere;
    if (layer == LAYER_CABIN)
        atmosphere.ambient = vec3_add(atmosphere.ambient, world->cabin_light);
    if (gfx_layer_is_painted(layer))
        return atmosphere;
    float shaping = layer == LAYER_FLAT_SHADOWS ? 0 : 0.3f;
    atmosphere.sun = vec3_scale(world->camera.forward, -1);
    atmosphere.sun_color = (Vec3){shaping, shaping, shaping};
    atmosphere.ambient = (Vec3){1 - shaping, 1 - shaping, 1 - shaping};
    atmosphere.fill_color = (Vec3){0};
    return atmosphere;
}

int gfx_spotlight_count(const GfxWorld *world, GfxLayer layer) {
    int count = 0;
    while (layer == LAYER_SOLID && count < int_min(world->light_count, GFX_MAX_SPOTLIGHTS) &&
           world->lights[count].is_spot)
        count++;
    return count;
}

// What is cut out costs less once the rest has hidden some of it.
void gfx_visit_layer(Gfx *gfx, GfxLayer layer, GfxGroupVisitor *visit) {
    const GfxList *list = gfx->world->list;
    for (int cuts_out = 0; cuts_out < 2; cuts_out++)
        FOR_EACH(const GfxGroup, group, list->groups, list->group_count)
            if (group->layer == layer)
                visit(gfx, group, cuts_out);
}

void gfx_world_begin(Gfx *gfx, const GfxWorld *world) {
    gfx->world = world;
    sort_placements(world->list, world->camera.eye);
    gfx_set_viewport(gfx, world->area);
    gfx->backend->world_begin(gfx);
}

void gfx_world_draw(Gfx *gfx, GfxLayer layer) {
    const GfxWorld *world = gfx->world;
    bool has_any = false;
    FOR_EACH(const GfxGroup, group, world->list->groups, world->list->group_count) {
        has_any |= group->layer == layer;
        if (group->layer == layer)
            gfx->counts.triangles += group->uses * gfx->meshes[group->mesh.id].index_count / 3;
    }
    if (has_any)
        gfx->backend->world_draw(gfx, layer);
    camera_apply(&world->camera, gfx, world->near_m, world->far_m);
}

void gfx_world_end(Gfx *gfx) {
    gfx->backend->world_end(gfx);
    gfx->world = NULL;
}
