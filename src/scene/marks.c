#include "scene/marks.h"

#include "gfx/color.h"

#define LIFT_M 0.1f
#define SMALLEST_SIZE 0.02f // As a share of the view's half height.
#define DRAPED_FROM_M 2.0f

void marks_add(Marks *marks, Mark mark) {
    if (mark.kind == MARK_FOOT)
        marks->footprints[marks->footprint_total++ % MOST_FOOTPRINTS] = mark;
    else
        marks->scars[marks->scar_total++ % MOST_SCARS] = mark;
}

void mark_show(const Mark *mark, uint32_t color, Batch *batch) {
    enum { MOST_CUTS = 3 };
    int cuts = mark->terrain && mark->radius_m > DRAPED_FROM_M ? MOST_CUTS : 1;
    Vec3 right = vec3_unit(vec3_cross(mark->forward, mark->place.direction));
    Vec3 forward = vec3_cross(mark->place.direction, right);
    GfxVertex grid[MOST_CUTS + 1][MOST_CUTS + 1];
    for (int row = 0; row <= cuts; row++) {
        for (int column = 0; column <= cuts; column++) {
            float u = (float)column / (float)cuts;
            float v = (float)row / (float)cuts;
            Vec3 at = vec3_along(vec3_along(mark->place.from, right, (2 * u - 1) * mark->radius_m),
                                 forward, (2 * v - 1) * mark->radius_m);
            grid[row][column] = (GfxVertex){
                .position = vec3_along(mark->terrain ? terrain_drop(mark->terrain, at) : at,
                                       mark->place.direction, LIFT_M),
                .color = color_fade(color, mark->strength),
                .uv = {((float)mark->kind + u) / MARK_KINDS, v}};
            if (row > 0 && column > 0)
                batch_quad(batch, (GfxVertex[]){grid[row - 1][column - 1], grid[row - 1][column],
                                                grid[row][column], grid[row][column - 1]});
        }
    }
}

typedef struct {
    int tick;
    const Camera *camera;
    float reach, fog_m[2];
    float coverage_left; // In views. Past this the older ones are dropped.
    uint32_t color;
} Showing;

static void show_ring(const Mark *ring, int size, int total, Showing *it, Batch *batch) {
    for (int age = 0; age < int_min(total, size) && it->coverage_left > 0; age++) {
        const Mark *stored = &ring[(total - 1 - age) % size];
        Vec3 to_eye = vec3_sub(it->camera->eye, stored->place.from);
        float farthest_m = it->reach * stored->radius_m / (SMALLEST_SIZE * it->camera->half_height);
        if (vec3_dot(to_eye, to_eye) > farthest_m * farthest_m || stored->tick > it->tick ||
            !camera_sees(it->camera, stored->place.from, 1.5f * stored->radius_m))
            continue;
        Mark mark = *stored;
        float distance_m = real_max(vec3_length(to_eye), mark.radius_m);
        float size_seen = mark.radius_m / (distance_m * it->camera->half_height);
        it->coverage_left -=
            size_seen * size_seen * fabsf(vec3_dot(to_eye, mark.place.direction)) / distance_m;
        mark.strength *= real_fraction(distance_m, farthest_m, 0.7f * farthest_m) *
                         real_fraction(distance_m, it->fog_m[1], it->fog_m[0]) *
                         real_fraction((float)age, (float)size, 0.8f * (float)size);
        mark_show(&mark, it->color, batch);
    }
}

// They are not lit, so they take the ground's colour in half light.
void marks_show(const Marks *marks, int tick, const Camera *camera, const Look *look,
                const Detail *detail, Batch *batch) {
    Showing it = {.tick = tick,
                  .camera = camera,
                  .reach = real_min(detail->reach, 2),
                  .fog_m = {look->fog_m[0], look->fog_m[1]},
                  .coverage_left = detail->overdraw / 3,
                  .color = color_light(look->ground[0], look_light(look, (Vec3){0, 0, 1}, 0.5f))};
    show_ring(marks->footprints, MOST_FOOTPRINTS, marks->footprint_total, &it, batch);
    show_ring(marks->scars, MOST_SCARS, marks->scar_total, &it, batch);
}

void marks_flush(Batch *batch, Textures *textures) {
    if (batch->count > 0)
        batch_flush(batch, textures->gfx,
                    (GfxDraw){.textures = {textures_get(textures, TEXTURE_MARKS)},
                              .blend = BLEND_ALPHA,
                              .is_hidden_by_solids = true,
                              .is_biased = true});
}
