#include "scene/viewpoint.h"

#include "scene/pose.h"

// A 4:3 view is 60 degrees wide, like the radar's wedge. A wider one shows more at the sides.
#define HALF_HEIGHT 0.433f

// The gyro moves the eye only a hand's breadth, which shows in what is near: the canopy swings by
// this much, and the head nods a little with it.
#define CANOPY_DEG_PER_M 26.0f
#define NOD_DEG_PER_M 7.0f
#define LOWEST_EYE_M 1.6f

// From behind and above a point, as far back as the ground and the props allow.
static Camera follow(const Moment *moment, Vec3 focus, float heading_deg, float back_m,
                     float pitch_deg, float aspect) {
    Ray ray = {focus, vec3_from_angles(heading_deg + 180, 14)};
    float clear_m =
        collide_ray_map(moment->battle.map, &moment->battle.sim->breakage, ray, back_m + 2) - 2;
    return camera_make(vec3_along(focus, ray.direction, real_max(clear_m, 0)), heading_deg,
                       pitch_deg, HALF_HEIGHT, aspect);
}

static float glance_deg(const Cockpit *cockpit, ViewChoice choice) {
    if (choice.looks_behind || cockpit->glance_back > 0)
        return 180;
    return 60 * (float)((cockpit->glance_left > 0) - (cockpit->glance_right > 0));
}

Viewpoint viewpoint_find(const Moment *moment, ViewChoice choice, float aspect) {
    const Stance *stance = &moment->stances[moment->pilot];
    const Pilot *pilot = &moment->battle.sim->pilots[moment->pilot];
    const Cockpit *cockpit = &moment->mech->cockpit;
    float height_m = moment->def->body.height_m;
    float glance = glance_deg(cockpit, choice);
    float heading_deg = stance->heading_deg + stance->twist_deg + glance;
    Viewpoint view = {0};
    if (!pilot->is_alive) { // Circling the wreck.
        float orbit_deg = 12 * ((float)pilot->respawn_ticks * TICK_S + moment->lag_s);
        view.camera = follow(moment, vec3_raise(stance->position, height_m),
                             heading_deg + orbit_deg, 5 * height_m, -14, aspect);
        return view;
    }
    if (choice.is_chasing && cockpit->view_zoom == 0) {
        view.camera = follow(moment, vec3_raise(stance->position, 0.8f * height_m), heading_deg,
                             3.1f * height_m, -7, aspect);
        return view;
    }

    // The eye stays level, unless it is zoomed: then it must follow the guns, or lose them.
    float half_height = HALF_HEIGHT / (float)(1 << cockpit->view_zoom);
    float nod_deg = cockpit->glance_up > 0 ? 25 : 0;
    float pitch_deg = cockpit->view_zoom > 0 ? stance->elevation_deg : nod_deg;
    float steadiness = 1 / (float)(1 << cockpit->view_zoom);
    Vec3 sway = vec3_into_frame(stance->sway, vec3_from_heading(heading_deg));
    float nod_m = sway.z - sway.y; // Thrown back, the head tips up.
    float dip_m = cockpit->view_zoom > 0 ? 0 : pose_dip_m(stance, moment->def);
    Vec3 eye = vec3_add(vec3_raise(stance_torso_point(stance, moment->def->eye), -dip_m / 2),
                        stance->sway);
    eye.z = real_max(eye.z, terrain_height(&moment->battle.map->terrain, eye) + LOWEST_EYE_M);
    pitch_deg += 0.8f * stance->tilt_deg * cos_deg(stance->twist_deg + glance);
    view.camera = camera_make(eye, heading_deg - steadiness * NOD_DEG_PER_M * sway.x,
                              real_clamp(pitch_deg + steadiness * NOD_DEG_PER_M * nod_m, -85, 85),
                              half_height, aspect);
    view.head = camera_make((Vec3){0}, glance - CANOPY_DEG_PER_M * sway.x,
                            nod_deg + CANOPY_DEG_PER_M * nod_m - 1.5f * dip_m, half_height, aspect);
    view.is_inside = true;
    view.has_canopy = !choice.hides_canopy && glance != 180 && cockpit->view_zoom == 0;
    return view;
}
