#include "scene/searchlights.h"

#include "gfx/color.h"
#include "scene/ground.h"

enum { POOL_ROWS = 20, POOL_COLUMNS = 8, SHAFT_SIDES = 12 };
#define REACH_M 320.0f
#define POOL_LIFT_M 0.25f
#define SHAFT_M 70.0f

void searchlights_add(Lights *lights, Ray ray) {
    float strength = real_lerp(0.25f, 1, lights->darkness);
    lights_add(lights, (GfxLight){.from = ray.from,
                                  .span = ray.direction,
                                  .color = vec3_scale((Vec3){1.1f, 1.04f, 0.86f}, strength),
                                  .reach_m = REACH_M,
                                  .is_spot = true});
}

// Rows are closer together near the lamp, where the eye usually is.
static GfxVertex pool_vertex(const GfxLight *lamp, const Terrain *terrain, const Look *look,
                             int row, int column) {
    float along = (float)row / POOL_ROWS;
    float heading_deg =
        vec3_heading(lamp->span) + GFX_SPOT_DEG * (2 * (float)column / POOL_COLUMNS - 1);
    Vec3 at = terrain_drop(terrain, vec3_along(lamp->from, vec3_from_heading(heading_deg),
                                               real_lerp(8, REACH_M, along * along)));
    float aim = vec3_dot(vec3_unit(vec3_sub(at, lamp->from)), lamp->span);
    float light =
        lamp->color.y *
        real_smooth(real_fraction(aim, cos_deg(GFX_SPOT_DEG), cos_deg(GFX_SPOT_DEG / 2))) *
        real_fraction(vec3_distance(at, lamp->from), REACH_M, REACH_M / 5);
    uint32_t color = terrain_normal(terrain, at).z < 0.88f ? look->slope : look->ground[0];
    return (GfxVertex){.position = vec3_raise(at, POOL_LIFT_M),
                       .color = color_fade(color, 0.8f * light),
                       .uv = {at.x / GROUND_TILE_M, at.y / GROUND_TILE_M}};
}

void searchlights_draw_pools(const GfxWorld *world, const Terrain *terrain, Textures *textures,
                             Batch *batch) {
    FOR_EACH(const GfxLight, lamp, world->lights, int_min(world->light_count, GFX_MAX_SPOTLIGHTS)) {
        GfxVertex grid[POOL_ROWS + 1][POOL_COLUMNS + 1];
        for (int row = 0; row <= POOL_ROWS; row++) {
            for (int column = 0; column <= POOL_COLUMNS; column++) {
                grid[row][column] = pool_vertex(lamp, terrain, textures->look, row, column);
                if (row > 0 && column > 0)
                    batch_quad(batch,
                               (GfxVertex[]){grid[row - 1][column - 1], grid[row - 1][column],
                                             grid[row][column], grid[row][column - 1]});
            }
        }
    }
    batch_flush(batch, textures->gfx,
                (GfxDraw){.textures = {textures_get(textures, TEXTURE_SOIL)},
                          .blend = BLEND_ALPHA,
                          .is_hidden_by_solids = true,
                          .is_biased = true});
}

// A cone that only adds light, and fades from its tip. One's own would only fog the view.
void searchlights_draw_shafts(const GfxWorld *world, Gfx *gfx, Batch *batch) {
    FOR_EACH(const GfxLight, lamp, world->lights, world->light_count) {
        if (!lamp->is_spot || vec3_distance(lamp->from, world->camera.eye) < 4)
            continue;
        Vec3 side = vec3_unit(vec3_cross(lamp->span, (Vec3){0, 0, 1}));
        Vec3 up = vec3_cross(side, lamp->span);
        for (int i = 0; i < SHAFT_SIDES; i++) {
            GfxVertex *fan = batch_extend(batch, 3);
            fan[0] = (GfxVertex){.position = lamp->from,
                                 .color = color_make(vec3_scale(lamp->color, 0.16f), 0)};
            for (int k = 0; k < 2; k++) {
                float degrees = 360 * (float)(i + k) / SHAFT_SIDES;
                Vec3 out = vec3_along(vec3_scale(side, cos_deg(degrees)), up, sin_deg(degrees));
                fan[1 + k] =
                    (GfxVertex){.position = vec3_along(vec3_along(lamp->from, lamp->span, SHAFT_M),
                                                       out, SHAFT_M / 8)};
            }
        }
    }
    batch_flush(batch, gfx, (GfxDraw){.blend = BLEND_PREMULTIPLIED, .is_hidden_by_solids = true});
}
