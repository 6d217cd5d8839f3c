#include "scene/viewpoint.h"

#include "scene/race_art.h"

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
        collide_ray_map(moment->battle.map, &moment->sim->breakage, ray, back_m + 2) - 2;
    return camera_make(vec3_along(focus, ray.direction, real_max(clear_m, 0)), heading_deg,
                       pitch_deg, HALF_HEIGHT, aspect);
}

static float glance_deg(int back, int left, int right, ViewChoice choice) {
    if (choice.looks_behind || back > 0)
        return 180;
    return 60 * (float)((left > 0) - (right > 0));
}

static Viewpoint from_mech(const Moment *moment, ViewChoice choice, float aspect) {
    const MechPose *stance = &moment->stances[moment->pilot];
    const Pilot *pilot = &moment->sim->pilots[moment->pilot];
    const MechCockpit *cockpit = &moment->mech->cockpit;
    float height_m = moment->def->body.height_m;
    float glance =
        glance_deg(cockpit->glance_back, cockpit->glance_left, cockpit->glance_right, choice);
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
    Vec3 sway =
        vec3_into_frame(vec3_scale(stance->sway, 1 - choice.calm), vec3_from_heading(heading_deg));
    float nod_m = sway.z - sway.y; // Thrown back, the head tips up.
    float dip_m = cockpit->view_zoom > 0 ? 0 : (1 - choice.calm) * pose_dip_m(stance, moment->def);
    Vec3 eye = vec3_add(vec3_raise(mech_pose_torso_point(stance, moment->def->eye), -dip_m / 2),
                        vec3_scale(stance->sway, 1 - choice.calm));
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

// From behind and above, and kept inside the canal.
static Vec3 chase_eye(const Moment *moment, const VtvPose *attitude, float heading_deg,
                      float back_m) {
    Vec3 focus = vec3_raise(attitude->position, 1.5f);
    Vec3 direction = vec3_from_angles(heading_deg + 180, 12 - 0.6f * attitude->pitch_deg);
    const Course *course = moment->race.course;
    Vec3 spot = course_locate(course, vec3_along(focus, direction, back_m), attitude->along_m);
    Slice slice = course_slice(course, spot.y);
    spot.x = real_clamp(spot.x, 1.5f - slice.half_width_m, slice.half_width_m - 1.5f);
    spot.y = real_clamp(spot.y, 1.5f, course->length_m - 1.5f);
    spot.z = real_clamp(spot.z, slice.center.z + 1.5f,
                        slice.center.z + (slice.roof_m > 0 ? slice.roof_m - 1.2f : SKY_HIGH_M));
    return course_point(course, spot);
}

// The view widens with speed, and trembles on a booster or against a wall.
static Viewpoint from_vtv(const Moment *moment, ViewChoice choice, float aspect) {
    const VtvPose *attitude = &moment->attitudes[moment->pilot];
    const Vtv *vtv = moment->vtv;
    const VtvCockpit *helm = &vtv->helm;
    float time_s = moment_time_s(moment);
    float speed_m_s = vec3_length(attitude->velocity);
    float half_height = 0.5f + 0.24f * real_fraction(speed_m_s, 20, 190);
    float glance = glance_deg(helm->glance_back, helm->glance_left, helm->glance_right, choice);
    float rough_deg = 0.1f * real_fraction(speed_m_s, 80, 150) + (vtv->is_scraping ? 0.7f : 0) +
                      (vtv_is_using(vtv, moment->vtv_def, GEAR_BOOSTER) ? 0.35f : 0);
    rough_deg *= 1 - choice.calm;
    float heading_deg =
        attitude->heading_deg + glance + rough_deg * noise_at(23 * time_s, 0.5f, 1, 1);
    float pitch_deg =
        attitude->pitch_deg * cos_deg(glance) + rough_deg * noise_at(23 * time_s, 7.5f, 1, 2);
    Viewpoint view = {0};
    if (!moment_pilot(moment)->is_alive) {
        heading_deg = vec3_heading(vec3_scale(
            course_slice(moment->race.course, attitude->along_m).forward, (float)vtv->way));
        Vec3 eye = chase_eye(moment, attitude, heading_deg, 36);
        Vec3 gaze = vec3_sub(attitude->position, eye);
        view.camera =
            camera_make(eye, vec3_heading(gaze), vec3_elevation(gaze) + 6, half_height, aspect);
    } else if (choice.is_chasing) {
        heading_deg -= 0.45f * vtv->slip_deg;
        view.camera =
            camera_roll(camera_make(chase_eye(moment, attitude, heading_deg,
                                              3.6f * moment->vtv_def->radius_m + 6),
                                    heading_deg, 0.6f * pitch_deg - 5, half_height, aspect),
                        0.2f * attitude->roll_deg * cos_deg(glance));
    } else {
        Transform place = race_art_place(attitude);
        float nod_deg = helm->glance_up > 0 ? 25 : 0;
        float roll_deg = attitude->roll_deg * cos_deg(glance);
        view.camera =
            camera_roll(camera_make(transform_point(&place, moment->vtv_def->eye), heading_deg,
                                    pitch_deg + nod_deg, half_height, aspect),
                        0.45f * roll_deg);
        view.head =
            camera_roll(camera_make((Vec3){0}, glance, nod_deg, 0.66f, aspect), -0.15f * roll_deg);
        view.is_inside = true;
        view.has_canopy = !choice.hides_canopy && glance != 180;
    }
    return view;
}

// It looks a little below the vehicle, which leaves room for words under it.
static Camera circle(const Moment *moment, float circle_deg, float aspect) {
    if (moment->vtv) {
        const VtvPose *attitude = &moment->attitudes[moment->pilot];
        float heading_deg = attitude->heading_deg + circle_deg;
        Vec3 eye = vec3_along(attitude->position, vec3_from_angles(heading_deg + 180, 11),
                              2.5f * moment->vtv_def->radius_m + 7);
        return camera_make(eye, heading_deg, -12, HALF_HEIGHT, aspect);
    }
    const MechPose *stance = &moment->stances[moment->pilot];
    float height_m = moment->def->body.height_m;
    float heading_deg = stance->heading_deg + circle_deg;
    Vec3 eye = vec3_along(vec3_raise(stance->position, 0.55f * height_m),
                          vec3_from_heading(heading_deg), -(1.5f * height_m + 8));
    eye.z = real_max(eye.z, terrain_height(&moment->battle.map->terrain, eye) + LOWEST_EYE_M);
    return camera_make(eye, heading_deg, -3.5f, HALF_HEIGHT, aspect);
}

static void widen(Camera *camera, float widening) {
    camera->half_width *= 1 + widening;
    camera->half_height *= 1 + widening;
}

Viewpoint viewpoint_find(const Moment *moment, ViewChoice choice, float aspect) {
    Viewpoint view =
        moment->vtv ? from_vtv(moment, choice, aspect) : from_mech(moment, choice, aspect);
    if (choice.is_circling)
        view = (Viewpoint){.camera = circle(moment, choice.circle_deg, aspect)};
    widen(&view.camera, choice.widening);
    widen(&view.head, choice.widening);
    view.camera.shift = choice.aside;
    return view;
}

float viewpoint_widening(float across_deg) {
    return sin_deg(across_deg / 2) / cos_deg(across_deg / 2) * cos_deg(30) / sin_deg(30) - 1;
}
