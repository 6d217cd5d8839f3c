#include "scene/lights.h"

#include "base/random.h"
#include "gfx/color.h"

#define SPOT_WEIGHT 1e6f // So that they come first.
#define LEAST_WEIGHT 0.012f

void lights_begin(Lights *lights, GfxWorld *world, const Look *look, int limit) {
    lights->world = world;
    lights->darkness = look_darkness(look);
    lights->limit = limit;
    lights->count = 0;
}

// A light weighs as much as it is bright, and large in the view.
void lights_add(Lights *lights, GfxLight light) {
    const Camera *camera = &lights->world->camera;
    float length_m = light.is_spot ? 0 : vec3_length(light.span);
    Vec3 middle = vec3_along(light.from, light.span, 0.5f);
    if (!light.is_spot &&
        (lights->limit == 0 || !camera_sees(camera, middle, light.reach_m + length_m / 2)))
        return;
    float distance_m = real_max(vec3_distance(middle, camera->eye) - length_m / 2, 0);
    float weight = vec3_length(light.color) * light.reach_m / (distance_m + light.reach_m);
    weight *= light.is_spot ? SPOT_WEIGHT : 1;
    int room = 1 + int_max(lights->limit, GFX_MAX_SPOTLIGHTS);
    int place = lights->count;
    if (!light.is_spot) // By day the eye is used to more.
        light.color = vec3_scale(light.color, real_lerp(0.55f, 0.85f, lights->darkness));
    if (weight < LEAST_WEIGHT || (place == room && weight <= lights->weights[room - 1]))
        return;
    lights->count = int_min(place + 1, room);
    for (place = lights->count - 1; place > 0 && lights->weights[place - 1] < weight; place--) {
        lights->items[place] = lights->items[place - 1];
        lights->weights[place] = lights->weights[place - 1];
    }
    lights->items[place] = light;
    lights->weights[place] = weight;
}

float lights_flicker(const Lights *lights, uint32_t seed) {
    return 0.9f + 0.16f * noise_at(7 * lights->world->time_s, 0.5f + (float)(seed % 251), 1, 3);
}

void lights_add_lamps(Lights *lights, const Model *model, const Transform *place, float scale,
                      bool is_in_tunnel) {
    float darkness = is_in_tunnel ? 1 : sqrtf(lights->darkness);
    FOR_EACH(const ModelLamp, lamp, model->lamps, lights->limit ? model->lamp_count : 0) {
        Vec3 at = transform_point(place, vec3_scale(lamp->at, scale));
        float strength = lamp->is_fire ? real_lerp(0.8f, 1.9f, darkness) *
                                             lights_flicker(lights, random_seed_at(at))
                                       : 2.3f * darkness;
        lights_add(lights, (GfxLight){.from = at,
                                      .color = vec3_scale(color_rgb(lamp->color), strength),
                                      .reach_m = lamp->reach_m * scale});
    }
}

// The least of them gives way.
void lights_add_shimmer(Lights *lights, GfxShimmer shimmer) {
    GfxWorld *world = lights->world;
    if (lights->limit == 0 || !camera_sees(&world->camera, shimmer.center, shimmer.radius_m))
        return;
    if (world->shimmer_count < GFX_MAX_SHIMMERS) {
        world->shimmers[world->shimmer_count++] = shimmer;
        return;
    }
    for (int i = 0; i < GFX_MAX_SHIMMERS; i++) {
        GfxShimmer kept = world->shimmers[i];
        if (kept.radius_m * vec3_distance(shimmer.center, world->camera.eye) <
            shimmer.radius_m * vec3_distance(kept.center, world->camera.eye)) {
            world->shimmers[i] = shimmer;
            shimmer = kept;
        }
    }
}

// Each fades as it nears the first that is left out, so that none pops in or out.
void lights_end(Lights *lights) {
    GfxWorld *world = lights->world;
    world->light_count = int_min(lights->count, int_max(lights->limit, GFX_MAX_SPOTLIGHTS));
    float least =
        lights->count > world->light_count ? lights->weights[world->light_count] : LEAST_WEIGHT;
    for (int i = 0; i < world->light_count; i++) {
        world->lights[i] = lights->items[i];
        if (!world->lights[i].is_spot)
            world->lights[i].color = vec3_scale(
                lights->items[i].color, real_fraction(lights->weights[i], least, 1.5f * least));
    }
}
