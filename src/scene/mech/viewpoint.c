#include "scene/mech/viewpoint.h"

#include "scene/mech/pose.h"

// The gyro moves the eye only a hand's breadth, which shows in what is near: the canopy swings by
// this much, and the head nods a little with it.
#define CANOPY_DEG_PER_M 26.0f
#define NOD_DEG_PER_M 7.0f
#define LOWEST_EYE_M 1.6f
#define PAST_THE_SMOKE_DEG 14.0f

// A mech that falls takes the eye down to the ground, but the pilot looks on at the fight.
#define HEAD_TILT_SHARE 0.12f

// From behind and above a point, as far back as the ground and the props allow.
static Camera follow(const View *view, Vec3 focus, float heading_deg, float back_m, float pitch_deg,
                     float aspect) {
    Ray ray = {focus, vec3_from_angles(heading_deg + 180, 14)};
    float clear_m =
        collide_ray_map(view->catalog->map, &view->shared.breakage, ray, back_m + 2) - 2;
    return camera_make(vec3_along(focus, ray.direction, real_max(clear_m, 0)), heading_deg,
                       pitch_deg, VIEW_HALF_HEIGHT, aspect);
}

Viewpoint mech_viewpoint_find(const View *view, ViewChoice choice, float aspect) {
    const MechPose *stance = &view->poses.mechs[view->cockpit.pilot];
    const PilotView *pilot = view_pilot(view);
    const MechCockpitView *cockpit = &view->cockpit.mech;
    float height_m = view_own_vehicle(view)->mech.body.height_m;
    float glance = viewpoint_glance_deg(view, choice);
    float heading_deg = stance->heading_deg + stance->twist_deg + glance;
    Viewpoint seen = {0};
    if (!pilot->is_alive) { // Looking past the wreck at the killer, or else circling it.
        float orbit_deg = 12 * ((float)pilot->respawn_ticks * TICK_S + view->lag_s);
        if (cockpit->killer != NONE) {
            heading_deg = vec3_heading(
                vec3_sub(view->poses.mechs[cockpit->killer].position, stance->position));
            orbit_deg = PAST_THE_SMOKE_DEG;
        }
        seen.camera = follow(view, vec3_raise(stance->position, height_m), heading_deg + orbit_deg,
                             5 * height_m, -14, aspect);
        return seen;
    }
    if (choice.is_chasing && cockpit->view_zoom == 0) {
        seen.camera = follow(view, vec3_raise(stance->position, 0.8f * height_m), heading_deg,
                             3.1f * height_m, -7, aspect);
        return seen;
    }

    // The eye stays level, unless it is zoomed: then it must follow the guns, or lose them.
    float half_height = VIEW_HALF_HEIGHT / (float)(1 << cockpit->view_zoom);
    float nod_deg = view->cockpit.glance_up > 0 ? 25 : 0;
    float pitch_deg = cockpit->view_zoom > 0 ? stance->elevation_deg : nod_deg;
    float steadiness = 1 / (float)(1 << cockpit->view_zoom);
    Vec3 sway =
        vec3_into_frame(vec3_scale(stance->sway, 1 - choice.calm), vec3_from_heading(heading_deg));
    float nod_m = sway.z - sway.y; // Thrown back, the head tips up.
    float dip_m = cockpit->view_zoom > 0
                      ? 0
                      : (1 - choice.calm) * pose_dip_m(stance, &view_own_vehicle(view)->mech);
    Vec3 eye =
        vec3_add(vec3_raise(mech_pose_torso_point(stance, view_own_vehicle(view)->eye), -dip_m / 2),
                 vec3_scale(stance->sway, 1 - choice.calm));
    eye.z = real_max(eye.z, terrain_height(&view->catalog->map->terrain, eye) + LOWEST_EYE_M);
    pitch_deg += HEAD_TILT_SHARE * stance->tilt_deg * cos_deg(stance->twist_deg + glance);
    seen.camera = camera_make(eye, heading_deg - steadiness * NOD_DEG_PER_M * sway.x,
                              real_clamp(pitch_deg + steadiness * NOD_DEG_PER_M * nod_m, -85, 85),
                              half_height, aspect);
    seen.head = camera_make((Vec3){0}, glance - CANOPY_DEG_PER_M * sway.x,
                            nod_deg + CANOPY_DEG_PER_M * nod_m - 1.5f * dip_m, half_height, aspect);
    seen.is_inside = true;
    seen.has_canopy = !choice.hides_canopy && glance != 180 && cockpit->view_zoom == 0;
    return seen;
}

// It looks a little below the vehicle, which leaves room for words under it.
Camera mech_viewpoint_circle(const View *view, float circle_deg, float aspect) {
    const MechPose *stance = &view->poses.mechs[view->cockpit.pilot];
    float height_m = view_own_vehicle(view)->mech.body.height_m;
    float heading_deg = stance->heading_deg + circle_deg;
    Vec3 eye = vec3_along(vec3_raise(stance->position, 0.55f * height_m),
                          vec3_from_heading(heading_deg), -(1.5f * height_m + 8));
    eye.z = real_max(eye.z, terrain_height(&view->catalog->map->terrain, eye) + LOWEST_EYE_M);
    return camera_make(eye, heading_deg, -3.5f, VIEW_HALF_HEIGHT, aspect);
}
