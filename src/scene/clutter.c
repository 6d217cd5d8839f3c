#include "scene/clutter.h"

#include "base/random.h"

#define SQUARE_M 4.0f

Model *clutter_load(Content *content, const Look *look, Error *error) {
    Model *models = ARENA_NEW(content->arena, Model, LOOK_MAX_CLUTTER);
    for (int i = 0; i < look->clutter_count; i++)
        if (!model_load(content, look->clutter[i].model, (Names){0}, &models[i], error))
            return NULL;
    return models;
}

static void add_square(const Model *models, const Look *look, Figures *figures, int column,
                       int row) {
    Random random = random_stream((uint32_t)column, (uint32_t)row);
    int kind = random_below(&random, look->clutter_count);
    Vec3 at = {0};
    at.x = SQUARE_M * ((float)column + random_real(&random, 0, 1));
    at.y = SQUARE_M * ((float)row + random_real(&random, 0, 1));
    at = terrain_drop(figures->terrain, at);
    // They grow in patches, and shrink away toward the limit instead of vanishing.
    float reach_m = figures->detail->clutter_m;
    float scale = random_real(&random, 0.6f, 1.4f) *
                  real_fraction(vec3_distance(at, figures->camera->eye), reach_m, 0.7f * reach_m);
    float chance = random_real(&random, 0, 1);
    if (scale == 0 || !camera_sees(figures->camera, at, 3) ||
        chance > look->clutter[kind].share * (1 + 1.5f * noise_at(at.x / 30, at.y / 30, 1, kind)) ||
        terrain_normal(figures->terrain, at).z < 0.9f)
        return;
    figures_add_rigid(figures, transform_placed(at, random_real(&random, 0, 360)),
                      (Figure){.model = &models[kind],
                               .scale = scale,
                               .sunshine = 0.8f,
                               .casts_no_shadow = true,
                               .level = &(uint8_t){0}});
}

void clutter_add(const Model *models, const Look *look, Figures *figures) {
    int reach = look->clutter_count ? (int)(figures->detail->clutter_m / SQUARE_M) : 0;
    int column = real_floor(figures->camera->eye.x / SQUARE_M);
    int row = real_floor(figures->camera->eye.y / SQUARE_M);
    for (int y = -reach; y < reach; y++)
        for (int x = -reach; x < reach; x++)
            add_square(models, look, figures, column + x, row + y);
}
