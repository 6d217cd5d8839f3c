#include "scene/model.h"

#include "scene/imported.h"
#include "scene/recipe.h"

void model_measure(Model *model) {
    FOR_EACH(const Face, face, model->levels[0].faces, model->levels[0].count) {
        FOR_EACH(const Vec3, corner, face->corners, 3) {
            model->radius_m = real_max(model->radius_m, vec3_length(*corner));
            model->spread_m = real_max(model->spread_m, vec3_length(vec3_flat(*corner)));
            model->height_m = real_max(model->height_m, corner->z);
        }
    }
}

bool model_load(Content *content, const char *name, Names zones, Model *out, Error *error) {
    Place place;
    *out = (Model){0};
    if (!content_find(content, "model", name, &place, error) ||
        !(mesh_is_at(&place) ? imported_load(content, &place, zones, out, error)
                             : recipe_load(content, name, zones, out, error)))
        return false;
    model_measure(out);
    return true;
}
