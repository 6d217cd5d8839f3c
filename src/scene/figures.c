#include "scene/figures.h"

#include "gfx/color.h"

// As a share of the view's half height. A model's radius is about its whole height.
#define NEAR_SIZE 0.22f
#define HYSTERESIS 0.33f
#define SHADOW_SIZE 0.07f
#define SMALLEST_SIZE 0.011f

#define BURNT_OUT 0.59f // From here its lamps are dark.
#define SOOT 0xFF38322Cu
#define SHADOW_LIFT_M 0.12f
#define SHADOW_RELIEF_M 9.0f // Over rougher ground than this a shadow would hang in the air.
#define LAMP_RGB ((Vec3){0.9f, 0.85f, 0.7f})
enum { STENCIL_SHADOW = 1 };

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

static const Transform *transform_of(const Figure *figure, const Face *face) {
    return face->joint == NONE ? &figure->pose->root : &figure->pose->joints[face->joint];
}

static Vec3 corner_of(const Figure *figure, const Face *face, int corner) {
    Vec3 point = vec3_scale(face->corners[corner], figure->scale);
    point.z *= 1 - figure->squash;
    return transform_point(transform_of(figure, face), point);
}

static Vec3 normal_of(const Figure *figure, const Face *face) {
    Vec3 normal = face->normal;
    if (figure->squash > 0)
        normal = vec3_unit((Vec3){normal.x, normal.y, normal.z / (1 - figure->squash)});
    return transform_direction(transform_of(figure, face), normal);
}

static bool is_lost(const Figure *figure, const Face *face) {
    return face->zone != NONE && figure->lost_zones >> face->zone & 1;
}

static uint32_t paint_of(const Figure *figure, const Face *face) {
    uint32_t color =
        face->is_team ? color_light(face->color, color_rgb(figure->team)) : face->color;
    float level = figure->zones && face->zone != NONE ? figure->zones[face->zone].level : 0;
    float soot = is_lost(figure, face) ? 0 : real_max(figure->burnt, 0.6f * level);
    return soot > 0 ? color_mix(color, SOOT, soot) : color;
}

// From cold violet through red and yellow to white. Faces turned aside read a little cooler, which
// keeps the shape.
static uint32_t thermal_color(const Figure *figure, const Face *face, float facing) {
    static const uint32_t RAMP[] = {0xFF241C60, 0xFF8040B0, 0xFFE83820, 0xFFFFB820, 0xFFFFFFE8};
    float warmth = face->finish == FINISH_GLOW ? 1 : real_max(figure->warmth, 0.2f);
    float place = real_clamp(warmth - 0.2f + 0.24f * facing, 0, 0.999f) * (COUNT_OF(RAMP) - 1);
    return color_mix(RAMP[(int)place], RAMP[(int)place + 1], place - (float)(int)place);
}

// `wants_lost` chooses the faces of lost zones, or the others.
static void add_solid(Figures *figures, const Figure *figure, const FaceList *list,
                      bool wants_lost) {
    const Look *look = figures->look;
    FOR_EACH(const Face, face, list->faces, list->count) {
        if (is_lost(figure, face) != wants_lost)
            continue;
        Vec3 normal = normal_of(figure, face);
        Vec3 first = corner_of(figure, face, 0);
        Vec3 to_eye = vec3_sub(figures->camera->eye, first);
        if (vec3_dot(normal, to_eye) <= 0)
            continue;
        bool is_burnt_out = face->finish == FINISH_GLOW && figure->burnt > BURNT_OUT && !wants_lost;
        Finish finish = is_burnt_out ? FINISH_PLAIN : face->finish;
        bool is_foliage = finish == FINISH_FOLIAGE;
        if (is_foliage) // A plant is lit as a whole, and not card by card.
            normal = vec3_unit(vec3_raise(normal, 2));
        uint32_t color = paint_of(figure, face);
        float lamplight = finish == FINISH_GLOW ? 0 : lamps_light(figures->lamps, first, normal);
        if (figures->is_thermal) {
            color = thermal_color(figure, face, vec3_dot(normal, vec3_unit(to_eye)));
            finish = FINISH_GLOW;
        } else if (lamplight > 0.02f) {
            color = color_light(
                color, vec3_along(look_light(look, normal, figure->sunshine), LAMP_RGB, lamplight));
            finish = FINISH_GLOW;
        }
        if (is_foliage) { // Its light is worked out here, so that one batch has every cut-out.
            color = finish == FINISH_GLOW
                        ? color
                        : color_light(color, look_light(look, normal, figure->sunshine));
            finish = FINISH_FOLIAGE;
        }
        // Shortening the normal's share toward the sun puts the face in shade, light for light.
        float sunward = real_max(vec3_dot(normal, look->sun), 0);
        normal = vec3_along(normal, look->sun, -0.8f * sunward * (1 - figure->sunshine));
        GfxVertex *vertices = batch_extend(&figures->finishes[finish], 3);
        for (int c = 0; c < 3; c++)
            vertices[c] = (GfxVertex){.position = c ? corner_of(figure, face, c) : first,
                                      .normal = normal,
                                      .color = color,
                                      .uv = {face->uv[c][0], face->uv[c][1]}};
    }
}

// It is brightest where it is seen edge on, which keeps its shape.
static void add_veil(Figures *figures, const Figure *figure, const FaceList *list) {
    FOR_EACH(const Face, face, list->faces, list->count) {
        Vec3 to_eye = vec3_unit(vec3_sub(figures->camera->eye, corner_of(figure, face, 0)));
        float facing = vec3_dot(normal_of(figure, face), to_eye);
        if (facing <= 0)
            continue;
        uint32_t color = color_fade(color_mix(0xFFFFFFFF, figure->veil, sqrtf(facing)),
                                    (float)(figure->veil >> 24) / 255);
        GfxVertex *vertices = batch_extend(&figures->veils, 3);
        for (int c = 0; c < 3; c++)
            vertices[c] = (GfxVertex){.position = corner_of(figure, face, c), .color = color};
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
        if (vec3_dot(normal_of(figure, face), sun) <= 0)
            continue;
        Vec3 corners[3] = {corner_of(figure, face, 0), corner_of(figure, face, 1),
                           corner_of(figure, face, 2)};
        if (real_max(corners[0].z, real_max(corners[1].z, corners[2].z)) < ground_m)
            continue; // It has sunk.
        float low_m = ground_m;
        float high_m = ground_m;
        for (int c = 0; c < 3; c++) {
            Vec3 point = vec3_along(corners[c], sun, -real_max(corners[c].z - ground_m, 0) / sun.z);
            corners[c] = vec3_raise(terrain_drop(figures->terrain, point), SHADOW_LIFT_M);
            low_m = real_min(low_m, corners[c].z);
            high_m = real_max(high_m, corners[c].z);
        }
        if (high_m - low_m > SHADOW_RELIEF_M)
            continue;
        bool is_foliage = face->finish == FINISH_FOLIAGE;
        GfxVertex *vertices =
            batch_extend(is_foliage ? &figures->leaf_shadows : &figures->shadows, 3);
        for (int c = 0; c < 3; c++)
            vertices[c] = (GfxVertex){.position = corners[c],
                                      .color = color_fade(color, is_foliage ? 0.6f : 1),
                                      .uv = {face->uv[c][0], face->uv[c][1]}};
    }
}

// Straight down, which also shows how high it flies.
static void add_hover_shadow(Figures *figures, const Figure *figure, const FaceList *list,
                             float strength) {
    Ray floor = figure->floor;
    uint32_t color = color_fade(
        0xFF0C0A20,
        0.45f * strength * real_fraction(figure->pose->root.origin.z - floor.from.z, 25, 3));
    FOR_EACH(const Face, face, list->faces, list->count) {
        if (normal_of(figure, face).z <= 0.05f)
            continue;
        GfxVertex *vertices = batch_extend(&figures->shadows, 3);
        for (int c = 0; c < 3; c++) {
            Vec3 point = corner_of(figure, face, c);
            point.z += SHADOW_LIFT_M -
                       vec3_dot(vec3_sub(point, floor.from), floor.direction) / floor.direction.z;
            vertices[c] = (GfxVertex){.position = point, .color = color};
        }
    }
}

void figures_add(Figures *figures, const Figure *figure) {
    Vec3 position = figure->pose->root.origin;
    float radius_m = figure->model->radius_m * figure->scale;
    float size = apparent_size(figures, position, radius_m);
    *figure->level = size < NEAR_SIZE * (*figure->level ? 1 : 1 / (1 + HYSTERESIS));
    if (figure->veil) {
        add_veil(figures, figure, &figure->model->levels[*figure->level]);
        return;
    }
    if (!figure->is_unseen && camera_sees(figures->camera, position, radius_m)) {
        add_solid(figures, figure, &figure->model->levels[*figure->level], false);
        if (figure->lost_zones)
            add_solid(figures, figure, &figure->model->wrecked[*figure->level], true);
    }
    if (figure->casts_no_shadow || figure->model->casts_no_shadow)
        return;
    bool is_fine = figures->detail->has_fine_shadows && figure->model->joint_count > 0;
    const FaceList *outline = &figure->model->levels[is_fine ? *figure->level : MODEL_LEVELS - 1];
    float strength = real_fraction(size, SHADOW_SIZE, 1.5f * SHADOW_SIZE);
    if (figures->terrain && strength * figure->sunshine * figures->look->shadow > 0)
        add_shadow(figures, figure, outline, strength * figure->sunshine);
    else if (figure->floor.direction.z > 0 && strength > 0)
        add_hover_shadow(figures, figure, outline, strength);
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

int figures_draw_solids(Figures *figures, Gfx *gfx, const Textures *textures) {
    GfxTexture skins[FINISH_COUNT] = {textures->metal, textures->stone};
    int vertices = 0;
    for (int i = 0; i < FINISH_COUNT; i++) {
        if (i == FINISH_FOLIAGE)
            continue;
        vertices += figures->finishes[i].count;
        batch_flush(&figures->finishes[i], gfx,
                    (GfxDraw){.textures = {skins[i]},
                              .depth = DEPTH_READ_WRITE,
                              .is_lit = i != FINISH_GLOW,
                              .is_fogged = true});
    }
    return vertices / 3;
}

int figures_draw_foliage(Figures *figures, Gfx *gfx, const Textures *textures) {
    int vertices = figures->finishes[FINISH_FOLIAGE].count;
    batch_flush(&figures->finishes[FINISH_FOLIAGE], gfx,
                (GfxDraw){.textures = {textures->foliage},
                          .depth = DEPTH_READ_WRITE,
                          .is_fogged = true,
                          .cuts_out = true});
    return vertices / 3;
}

int figures_draw_shadows(Figures *figures, Gfx *gfx, const Textures *textures) {
    int vertices = figures->shadows.count + figures->leaf_shadows.count;
    // The stencil lets each pixel be darkened only once. Leaves' shadows are fainter, and add up.
    GfxDraw draw = {.blend = BLEND_ALPHA,
                    .depth = DEPTH_READ,
                    .stencil = {.value = STENCIL_SHADOW, .marks = true, .avoids = true},
                    .is_fogged = true,
                    .is_biased = true};
    batch_flush(&figures->shadows, gfx, draw);
    draw.textures[0] = textures->foliage;
    draw.stencil.marks = false;
    batch_flush(&figures->leaf_shadows, gfx, draw);
    return vertices / 3;
}

int figures_draw_veils(Figures *figures, Gfx *gfx) {
    int vertices = figures->veils.count;
    batch_flush(
        &figures->veils, gfx,
        (GfxDraw){.blend = BLEND_ALPHA, .depth = DEPTH_READ, .is_fogged = true, .is_biased = true});
    return vertices / 3;
}
