#include "scene/figures.h"

#include "gfx/color.h"

// As a share of the view's half height. A model's radius is about its whole height.
#define NEAR_SIZE 0.22f
#define HYSTERESIS 0.33f
#define SHADOW_SIZE 0.07f
#define SMALLEST_SIZE 0.011f

#define SOOT 0xFF38322Cu
#define SHADOW_LIFT_M 0.12f
enum { STENCIL_SHADOW = 1 };

static float apparent_size(const Camera *camera, Vec3 position, float radius_m) {
    return radius_m / (real_max(vec3_distance(position, camera->eye), 0.1f) * camera->half_height);
}

bool figures_could_show(const Figures *figures, Vec3 position, float radius_m) {
    return apparent_size(figures->camera, position, radius_m) > SMALLEST_SIZE &&
           vec3_distance(position, figures->camera->eye) < figures->look->fog_m[1] &&
           camera_sees(figures->camera, position, radius_m / figures->look->sun.z);
}

static const Transform *transform_of(const Figure *figure, const Face *face) {
    return face->joint == NONE ? &figure->pose->root : &figure->pose->joints[face->joint];
}

static Vec3 corner_of(const Figure *figure, const Face *face, int corner) {
    return transform_point(transform_of(figure, face),
                           vec3_scale(face->corners[corner], figure->scale));
}

static float soot_on(const Figure *figure, const Face *face) {
    float level = figure->zones && face->zone != NONE ? figure->zones[face->zone].level : 0;
    return real_max(figure->burnt, level < 1 ? 0.6f * level : 0.92f);
}

static void add_solid(Figures *figures, const Figure *figure, const FaceList *list) {
    for (int i = 0; i < list->count; i++) {
        const Face *face = &list->faces[i];
        Vec3 normal = transform_direction(transform_of(figure, face), face->normal);
        Vec3 first = corner_of(figure, face, 0);
        if (vec3_dot(normal, vec3_sub(first, figures->camera->eye)) >= 0)
            continue;
        uint32_t color =
            face->is_team ? color_light(face->color, color_rgb(figure->team)) : face->color;
        float soot = soot_on(figure, face);
        if (soot > 0)
            color = color_mix(color, SOOT, soot);
        // Shortening the normal's share toward the sun puts the face in shade, light for light.
        float sunward = real_max(vec3_dot(normal, figures->look->sun), 0);
        normal = vec3_along(normal, figures->look->sun, -0.8f * sunward * (1 - figure->sunshine));
        GfxVertex *vertices = batch_extend(&figures->finishes[face->finish], 3);
        for (int c = 0; c < 3; c++)
            vertices[c] = (GfxVertex){c ? corner_of(figure, face, c) : first, normal, color,
                                      .uv = {face->uv[c][0], face->uv[c][1]}};
    }
}

// The faces that the sun lights, thrown on level ground and then draped over the real ground.
static void add_shadow(Figures *figures, const Figure *figure, const FaceList *list,
                       float strength) {
    Vec3 sun = figures->look->sun;
    float ground_m = terrain_height(figures->terrain, figure->pose->root.origin);
    uint32_t color = color_fade(0xFF0C0A20, figures->look->shadow * strength);
    for (int i = 0; i < list->count; i++) {
        const Face *face = &list->faces[i];
        if (vec3_dot(transform_direction(transform_of(figure, face), face->normal), sun) <= 0)
            continue;
        GfxVertex *vertices = batch_extend(&figures->shadows, 3);
        for (int c = 0; c < 3; c++) {
            Vec3 point = corner_of(figure, face, c);
            point = vec3_along(point, sun, -real_max(point.z - ground_m, 0) / sun.z);
            vertices[c] = (GfxVertex){
                vec3_raise(terrain_drop(figures->terrain, point), SHADOW_LIFT_M), .color = color};
        }
    }
}

void figures_add(Figures *figures, const Figure *figure) {
    Vec3 position = figure->pose->root.origin;
    float radius_m = figure->model->radius_m * figure->scale;
    float size = apparent_size(figures->camera, position, radius_m);
    *figure->level = size < NEAR_SIZE * (*figure->level ? 1 : 1 / (1 + HYSTERESIS));
    if (!figure->is_unseen && camera_sees(figures->camera, position, radius_m))
        add_solid(figures, figure, &figure->model->levels[*figure->level]);
    float strength = figure->sunshine * real_fraction(size, SHADOW_SIZE, 1.5f * SHADOW_SIZE);
    if (strength > 0)
        add_shadow(figures, figure, &figure->model->levels[MODEL_LEVELS - 1], strength);
}

int figures_draw_solids(Figures *figures, Gfx *gfx, const Textures *textures) {
    GfxTexture skins[FINISH_COUNT] = {textures->metal, textures->stone};
    int vertices = 0;
    for (int i = 0; i < FINISH_COUNT; i++) {
        vertices += figures->finishes[i].count;
        batch_flush(&figures->finishes[i], gfx,
                    (GfxDraw){.textures = {skins[i]},
                              .depth = DEPTH_READ_WRITE,
                              .is_lit = i != FINISH_GLOW,
                              .is_fogged = true});
    }
    return vertices / 3;
}

int figures_draw_shadows(Figures *figures, Gfx *gfx) {
    int vertices = figures->shadows.count;
    // The stencil lets each pixel be darkened only once.
    batch_flush(&figures->shadows, gfx,
                (GfxDraw){.blend = BLEND_ALPHA,
                          .depth = DEPTH_READ,
                          .stencil = {STENCIL_SHADOW, true, true},
                          .is_fogged = true,
                          .is_biased = true});
    return vertices / 3;
}
