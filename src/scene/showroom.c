#include "scene/showroom.h"

#include "scene/games.h"
#include "scene/land.h"
#include "scene/mech/pose.h"

#define USUAL_RADIUS_M 8.0f
#define HEADING_DEG 165.0f // Toward the sun of the range.
#define WALK_KMH 28.0f

static void build_ground(GroundBuilder *builder, const Catalog *catalog) {
    land_build(builder, catalog->map);
}

static void add(void *art, const View *view, bool is_inside MAYBE_UNUSED, Figures *figures,
                Particles *particles MAYBE_UNUSED) {
    Showroom *showroom = art;
    Model *model = &showroom->model;
    const Terrain *terrain = figures->terrain;
    MechSpec spec = showroom->catalog->vehicles[0].mech;
    float time_s = view_time_s(view);
    Rig rig = rig_find(model);
    bool walks = rig.sides[0].thigh != NONE && showroom->scale == 1;
    MechPose stance = {.position = vec3_raise(terrain_drop(terrain, (Vec3){0}), showroom->lift_m),
                       .heading_deg = HEADING_DEG,
                       .twist_deg = showroom->scale == 1 ? 25 * sin_deg(50 * time_s) : 0,
                       .speed_kmh = WALK_KMH,
                       .step_lift = 1};
    Pose pose;
    spec.body.height_m = real_max(model->height_m, 1);
    stance.step_phase =
        real_cycle(time_s * mech_pose_cadence_hz(&stance, spec.cadence_hz, spec.top_kmh));
    if (walks)
        pose_mech(&pose, model, &rig, &spec, &stance, terrain, 0);
    else
        pose_machine(&pose, model, &spec, &stance, terrain, showroom->scale == 1 ? time_s : 0);
    figures_add(figures, &(Figure){.model = model,
                                   .pose = &pose,
                                   .scale = showroom->scale,
                                   .sunshine = 1,
                                   .team = team_color(view, 1),
                                   .number = 6,
                                   .level = &(uint8_t){0}});
}

bool showroom_load(Content *content, const Catalog *catalog, const char *model, Showroom *out,
                   Error *error) {
    static const GameScene SHOWROOM = {.build_ground = build_ground, .add = add};
    const VehicleSpec *first = &catalog->vehicles[0];
    *out = (Showroom){.scale = 1, .catalog = catalog};
    if (!model_load(content, model, SPEC_NAMES(first->zones, first->zone_count), &out->model,
                    error))
        return false;
    float lowest_m = 0;
    FOR_EACH(const Face, face, out->model.levels[0].faces, out->model.levels[0].count)
        lowest_m = real_min(lowest_m, face->corners[0].z);
    if (out->model.radius_m < 2 || out->model.radius_m > 400)
        out->scale = USUAL_RADIUS_M / real_max(out->model.radius_m, 1e-6f);
    if (lowest_m < -0.3f * out->model.height_m)
        out->lift_m = 1 - out->scale * lowest_m;
    out->scene = scene_load_with(content, catalog, &SHOWROOM, out, error);
    return out->scene;
}

Viewpoint showroom_viewpoint(const Showroom *showroom, float round_deg, float above_deg, float zoom,
                             float aspect) {
    const float half_height = 0.3f;
    const Terrain *terrain = &showroom->catalog->map->terrain;
    float height_m = showroom->scale * showroom->model.height_m + showroom->lift_m;
    float size_m = real_max(0.56f * height_m, 0.8f * showroom->scale * showroom->model.spread_m);
    Vec3 middle =
        vec3_raise(terrain_drop(terrain, (Vec3){0}), real_max(height_m / 2, showroom->lift_m));
    Camera camera =
        camera_make(middle, HEADING_DEG + 180 + round_deg, -above_deg, half_height, aspect);
    camera.eye = vec3_along(middle, camera.forward, -1.12f * size_m / (half_height * zoom));
    return (Viewpoint){.camera = camera, .is_detached = true};
}
