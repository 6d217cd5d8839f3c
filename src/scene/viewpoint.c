#include "scene/viewpoint.h"

#include "scene/pose.h"

// A 4:3 view is 60 degrees wide, like the radar's wedge. A wider one shows more at the sides.
#define HALF_HEIGHT 0.433f
#define JOLT_S 0.5f

// How hard the pilot is being shaken by hits and landings, from -1 to 1.
static float jolt(const Moment *moment) {
    float sum = 0;
    const Event *event;
    for (int back = 0; (event = moment_event(moment, back, JOLT_S)); back++) {
        if (event->pilot != moment->pilot ||
            (event->kind != EVENT_DAMAGE && event->kind != EVENT_LANDING))
            continue;
        float age_s = moment_age_s(moment, event);
        float force = event->kind == EVENT_LANDING ? 1 : event->amount / 30;
        sum += force * real_fraction(age_s, JOLT_S, 0) * sin_deg(age_s * 2600);
    }
    return real_clamp(sum, -1, 1);
}

// From behind and above a point, as far back as the ground and the props allow.
static Camera follow(const Moment *moment, Vec3 focus, float heading_deg, float back_m,
                     float pitch_deg, float aspect) {
    Ray ray = {focus, vec3_from_angles(heading_deg + 180, 14)};
    float clear_m = collide_ray_map(moment->battle.map, ray, back_m + 2) - 2;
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
    float shake = jolt(moment) / (float)(1 << cockpit->view_zoom);
    float dip_m = cockpit->view_zoom > 0 ? 0 : pose_dip_m(stance, moment->def);
    Vec3 eye = vec3_raise(stance_torso_point(stance, moment->def->eye), -dip_m / 2);
    view.camera = camera_make(eye, heading_deg + 0.25f * shake, pitch_deg + 0.5f * shake,
                              half_height, aspect);
    view.head =
        camera_make((Vec3){0}, glance + shake, nod_deg + shake - 1.5f * dip_m, half_height, aspect);
    view.is_inside = true;
    view.has_canopy = !choice.hides_canopy && glance != 180 && cockpit->view_zoom == 0;
    return view;
}
