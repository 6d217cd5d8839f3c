#include "scene/clutter.h"

#include "base/random.h"
#include "scene/land.h"

#define SQUARE_M 4.0f
#define DRY_M 0.15f          // Above any water.
enum { KEPT_SQUARES = 128 }; // Each way. It is more than any level of detail shows.

typedef struct {
    bool is_known;
    int column, row;
    int kind; // Or NONE.
    Transform place;
    float scale, sunshine;
} Square;

// A level triangle of water.
typedef struct {
    Vec3 corners[3];
} Pool;

struct Clutter {
    Arena *arena;
    const Look *look;
    Model models[LOOK_MAX_CLUTTER];
    Pool *pools;
    int pool_count;
    Square *squares; // From the first frame that has any.
};

Clutter *clutter_load(Content *content, const Look *look, Error *error) {
    Clutter *clutter = ARENA_NEW(content->arena, Clutter, 1);
    clutter->arena = content->arena;
    clutter->look = look;
    for (int i = 0; i < look->clutter_count; i++)
        if (!model_load(content, look->clutter[i].model, (Names){0}, &clutter->models[i], error))
            return NULL;
    return clutter;
}

void clutter_avoid_water(Clutter *clutter, const Model *model, Transform place, float scale) {
    enum { MOST_POOLS = 4096 };
    FOR_EACH(const Face, face, model->levels[MODEL_LEVELS - 1].faces,
             model->levels[MODEL_LEVELS - 1].count) {
        if (face->skin.finish != FINISH_WATER || face->normal.z < 0.9f ||
            clutter->pool_count == MOST_POOLS)
            continue;
        Pool *pool = ARENA_PUSH(clutter->arena, clutter->pools, clutter->pool_count);
        for (int i = 0; i < 3; i++)
            pool->corners[i] = transform_point(&place, vec3_scale(face->corners[i], scale));
    }
}

static bool is_wet(const Clutter *clutter, Vec3 at) {
    FOR_EACH(const Pool, pool, clutter->pools, clutter->pool_count) {
        bool is_inside = at.z < pool->corners[0].z + DRY_M;
        for (int i = 0; is_inside && i < 3; i++)
            is_inside = vec3_cross(vec3_sub(pool->corners[(i + 1) % 3], pool->corners[i]),
                                   vec3_sub(at, pool->corners[i]))
                            .z >= 0;
        if (is_inside)
            return true;
    }
    return clutter->look->water && at.z < clutter->look->water_m + DRY_M;
}

// They grow in patches.
static Square survey(const Clutter *clutter, const Terrain *terrain, int column, int row) {
    const Look *look = clutter->look;
    Random random = random_stream((uint32_t)column, (uint32_t)row);
    Square square = {.is_known = true, .column = column, .row = row, .kind = NONE};
    int kind = random_below(&random, look->clutter_count);
    Vec3 at = {0};
    at.x = SQUARE_M * ((float)column + random_real(&random, 0, 1));
    at.y = SQUARE_M * ((float)row + random_real(&random, 0, 1));
    at = terrain_drop(terrain, at);
    square.scale = random_real(&random, 0.6f, 1.4f);
    float chance = random_real(&random, 0, 1);
    if (chance > look->clutter[kind].share * (1 + 1.5f * noise_at(at.x / 30, at.y / 30, 1, kind)) ||
        terrain_normal(terrain, at).z < 0.9f || is_wet(clutter, at))
        return square;
    square.kind = kind;
    square.place = transform_placed(at, random_real(&random, 0, 360));
    square.sunshine = land_sunshine(terrain, look, at);
    return square;
}

// They shrink away toward the limit instead of vanishing.
void clutter_add(Clutter *clutter, Figures *figures) {
    const Camera *camera = figures->camera;
    float reach_m = figures->detail->clutter_m;
    int reach = clutter->look->clutter_count ? (int)(reach_m / SQUARE_M) : 0;
    int middle[] = {real_floor(camera->eye.x / SQUARE_M), real_floor(camera->eye.y / SQUARE_M)};
    if (reach > 0 && !clutter->squares)
        clutter->squares = ARENA_NEW(clutter->arena, Square, KEPT_SQUARES * KEPT_SQUARES);
    for (int row = middle[1] - reach; row < middle[1] + reach; row++) {
        for (int column = middle[0] - reach; column < middle[0] + reach; column++) {
            Square *it = &clutter->squares[(row & (KEPT_SQUARES - 1)) * KEPT_SQUARES +
                                           (column & (KEPT_SQUARES - 1))];
            if (!it->is_known || it->column != column || it->row != row)
                *it = survey(clutter, figures->terrain, column, row);
            if (it->kind == NONE ||
                vec3_dot(vec3_sub(it->place.origin, camera->eye), camera->forward) < 0)
                continue;
            float share = real_fraction(vec3_distance(it->place.origin, camera->eye), reach_m,
                                        0.7f * reach_m);
            if (share > 0 && camera_sees(camera, it->place.origin, 3))
                figures_add_rigid(figures, it->place,
                                  (Figure){.model = &clutter->models[it->kind],
                                           .scale = share * it->scale,
                                           .sunshine = it->sunshine,
                                           .team = 0xFFFFFFFF,
                                           .casts_no_shadow = true,
                                           .level = &(uint8_t){0}});
        }
    }
}
