#include "scene/skyline.h"

#define LEAST_COVER_DEG 3.0f
#define GROUND_GAP_M 0.5f // More than this under a bulk, and the eye could see through.

static float bearing_of(const Skyline *skyline, Vec3 point) {
    return wrap_deg(vec3_heading(vec3_sub(point, skyline->eye)) - skyline->heading_deg);
}

static bool is_grounded(const Terrain *terrain, Vec3 foot) {
    return foot.z < terrain_height(terrain, foot) + GROUND_GAP_M;
}

static void add_bulk(Skyline *skyline, const Terrain *terrain, const Bulk *bulk, Transform place,
                     float scale) {
    Vec3 middle = transform_point(&place, vec3_scale(bulk->foot, scale));
    float rise_m = middle.z + bulk->size.z * scale - skyline->eye.z;
    if (rise_m <= 0 || !is_grounded(terrain, middle))
        return;
    Cover cover = {.from_deg = 180, .to_deg = -180};
    for (int i = 0; i < 4; i++) {
        Vec3 offset = {bulk->size.x * (i & 1 ? 0.5f : -0.5f), bulk->size.y * (i & 2 ? 0.5f : -0.5f),
                       0};
        Vec3 corner = transform_point(&place, vec3_scale(vec3_add(bulk->foot, offset), scale));
        if (!is_grounded(terrain, corner))
            return;
        float bearing_deg = bearing_of(skyline, corner);
        cover.from_deg = real_min(cover.from_deg, bearing_deg);
        cover.to_deg = real_max(cover.to_deg, bearing_deg);
        cover.beyond_m = real_max(cover.beyond_m, vec3_flat_distance(skyline->eye, corner));
    }
    cover.slope = rise_m / cover.beyond_m;
    float span_deg = cover.to_deg - cover.from_deg;
    // Half a circle or more means that it is behind the eye, or round it.
    if (span_deg > LEAST_COVER_DEG && span_deg < 180)
        skyline->covers[skyline->cover_count++] = cover;
}

void skyline_add(Skyline *skyline, const Terrain *terrain, const Model *model, Transform place,
                 float scale) {
    for (int i = 0; i < model->bulk_count && skyline->cover_count < SKYLINE_MAX_COVERS; i++)
        add_bulk(skyline, terrain, &model->bulks[i], place, scale);
}

// How far round from `from_deg` one cover hides what is `near_m` away and rises to `slope`.
static float hidden_until(const Skyline *skyline, float from_deg, float near_m, float slope) {
    float to_deg = from_deg;
    FOR_EACH(const Cover, cover, skyline->covers, skyline->cover_count)
        if (cover->from_deg <= from_deg && cover->beyond_m <= near_m && cover->slope >= slope)
            to_deg = real_max(to_deg, cover->to_deg);
    return to_deg;
}

bool skyline_hides(const Skyline *skyline, const Model *model, Vec3 position, float scale) {
    float spread_m = model->spread_m * scale;
    float distance_m = vec3_flat_distance(skyline->eye, position);
    float near_m = distance_m - spread_m;
    if (skyline->cover_count == 0 || near_m <= 0)
        return false;
    float slope = (position.z + model->height_m * scale - skyline->eye.z) / near_m;
    float half_deg = atan2_deg(spread_m, sqrtf(near_m * (distance_m + spread_m)));
    float bearing_deg = bearing_of(skyline, position);
    float reached_deg = bearing_deg - half_deg;
    while (reached_deg < bearing_deg + half_deg) {
        float further_deg = hidden_until(skyline, reached_deg, near_m, slope);
        if (further_deg <= reached_deg)
            return false;
        reached_deg = further_deg;
    }
    return true;
}
