#include "scene/mech/crowns.h"

#define THICK_SHARE 0.75f // Of the spread: leaves thin out toward their edge.

Crown crown_of(const Model *model) {
    float bottom_m = model->height_m;
    float top_m = 0;
    float spread_m = 0;
    FOR_EACH(const Face, face, model->levels[0].faces, model->levels[0].count) {
        for (int i = 0; face->skin.finish == FINISH_FOLIAGE && i < 3; i++) {
            bottom_m = real_min(bottom_m, face->corners[i].z);
            top_m = real_max(top_m, face->corners[i].z);
            spread_m = real_max(spread_m, vec3_length(vec3_flat(face->corners[i])));
        }
    }
    return (Crown){.bottom_m = bottom_m,
                   .body = {.radius_m = THICK_SHARE * spread_m, .height_m = top_m - bottom_m}};
}

float crowns_ray(const Crown *crowns, const Map *map, const Breakage *breakage, Ray ray,
                 float reach_m) {
    for (int i = 0; i < map->prop_count; i++) {
        const Prop *prop = &map->props[i];
        const Crown *crown = &crowns[prop->def];
        Body body = {crown->body.radius_m * prop->scale, crown->body.height_m * prop->scale};
        if (body.radius_m == 0 || breakage_is_crushed(breakage, i) ||
            vec3_flat_distance(prop->position, ray.from) > reach_m + body.radius_m)
            continue;
        float distance_m = collide_ray_body(
            vec3_raise(prop->position, crown->bottom_m * prop->scale), body, ray, reach_m);
        reach_m = distance_m > 0 ? distance_m : reach_m;
    }
    return reach_m;
}
