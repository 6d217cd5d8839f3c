#include "scene/lamps.h"

#include "gfx/color.h"
#include "scene/ground.h"

enum { POOL_ROWS = 20, POOL_COLUMNS = 8, SHAFT_SIDES = 12 };
#define REACH_M 320.0f
#define SPREAD_DEG 17.0f
#define POOL_LIFT_M 0.25f
#define SHAFT_M 70.0f

void lamps_begin(Lamps *lamps, const Look *look) {
    Vec3 daylight = look_light(look, (Vec3){0, 0, 1}, 1);
    lamps->strength = real_lerp(0.25f, 1, real_fraction(daylight.y, 0.8f, 0.35f));
    lamps->count = 0;
}

void lamps_add(Lamps *lamps, Ray ray, Vec3 eye) {
    int place = lamps->count;
    lamps->count = int_min(place + 1, MAX_LAMPS);
    for (; place > 0 &&
           vec3_distance(lamps->rays[place - 1].from, eye) > vec3_distance(ray.from, eye);
         place--)
        if (place < MAX_LAMPS)
            lamps->rays[place] = lamps->rays[place - 1];
    if (place < MAX_LAMPS)
        lamps->rays[place] = ray;
}

// `toward` is set to the way back to the lamp.
static float beam_at(Ray ray, Vec3 point, Vec3 *toward) {
    static const float EDGE = 0.9563f; // The cosines of SPREAD_DEG, and of half that.
    static const float CORE = 0.9890f;
    Vec3 offset = vec3_sub(point, ray.from);
    float distance_m = real_max(vec3_length(offset), 0.1f);
    *toward = vec3_scale(offset, -1 / distance_m);
    return real_smooth(real_fraction(-vec3_dot(*toward, ray.direction), EDGE, CORE)) *
           real_fraction(distance_m, REACH_M, REACH_M / 5);
}

float lamps_light(const Lamps *lamps, Vec3 point, Vec3 normal) {
    float light = 0;
    for (int i = 0; i < lamps->count; i++) {
        Vec3 toward;
        float beam = beam_at(lamps->rays[i], point, &toward);
        light += beam * real_fraction(vec3_dot(normal, toward), -0.3f, 1);
    }
    return lamps->strength * real_min(light, 1);
}

// Rows are closer together near the lamp, where the eye usually is.
static GfxVertex pool_vertex(const Lamps *lamps, Ray ray, const Terrain *terrain, const Look *look,
                             int row, int column) {
    float along = (float)row / POOL_ROWS;
    float heading_deg =
        vec3_heading(ray.direction) + SPREAD_DEG * (2 * (float)column / POOL_COLUMNS - 1);
    Vec3 at = terrain_drop(terrain, vec3_along(ray.from, vec3_from_heading(heading_deg),
                                               real_lerp(8, REACH_M, along * along)));
    Vec3 toward;
    float light = lamps->strength * beam_at(ray, at, &toward);
    uint32_t color = terrain_normal(terrain, at).z < 0.88f ? look->slope : look->ground[0];
    return (GfxVertex){.position = vec3_raise(at, POOL_LIFT_M),
                       .color = color_fade(color, 0.8f * light),
                       .uv = {at.x / GROUND_TILE_M, at.y / GROUND_TILE_M}};
}

int lamps_draw_pools(Lamps *lamps, Gfx *gfx, const Terrain *terrain, const Look *look,
                     const Textures *textures) {
    for (int i = 0; i < lamps->count; i++) {
        GfxVertex grid[POOL_ROWS + 1][POOL_COLUMNS + 1];
        for (int row = 0; row <= POOL_ROWS; row++) {
            for (int column = 0; column <= POOL_COLUMNS; column++) {
                grid[row][column] = pool_vertex(lamps, lamps->rays[i], terrain, look, row, column);
                if (row > 0 && column > 0)
                    batch_quad(&lamps->batch,
                               (GfxVertex[]){grid[row - 1][column - 1], grid[row - 1][column],
                                             grid[row][column], grid[row][column - 1]});
            }
        }
    }
    int triangles = lamps->batch.count / 3;
    batch_flush(&lamps->batch, gfx,
                (GfxDraw){.textures = {textures->ground},
                          .blend = BLEND_ALPHA,
                          .depth = DEPTH_READ,
                          .is_biased = true});
    return triangles;
}

// A cone that only adds light, and fades from its tip. One's own would only fog the view.
int lamps_draw_shafts(Lamps *lamps, Gfx *gfx, Vec3 eye) {
    uint32_t glow = color_make(vec3_scale((Vec3){0.2f, 0.19f, 0.15f}, lamps->strength), 0);
    FOR_EACH(const Ray, ray, lamps->rays, lamps->count) {
        Vec3 side = vec3_unit(vec3_cross(ray->direction, (Vec3){0, 0, 1}));
        Vec3 up = vec3_cross(side, ray->direction);
        for (int i = 0; i < SHAFT_SIDES && vec3_distance(ray->from, eye) > 4; i++) {
            GfxVertex *fan = batch_extend(&lamps->batch, 3);
            fan[0] = (GfxVertex){.position = ray->from, .color = glow};
            for (int k = 0; k < 2; k++) {
                float degrees = 360 * (float)(i + k) / SHAFT_SIDES;
                Vec3 out = vec3_along(vec3_scale(side, cos_deg(degrees)), up, sin_deg(degrees));
                fan[1 + k] = (GfxVertex){
                    .position = vec3_along(vec3_along(ray->from, ray->direction, SHAFT_M), out,
                                           SHAFT_M / 8),
                    .color = 0};
            }
        }
    }
    int triangles = lamps->batch.count / 3;
    batch_flush(&lamps->batch, gfx, (GfxDraw){.blend = BLEND_PREMULTIPLIED, .depth = DEPTH_READ});
    return triangles;
}
