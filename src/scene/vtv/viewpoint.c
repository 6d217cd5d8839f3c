#include "scene/vtv/viewpoint.h"

#include "scene/vtv/pose.h"

// From behind and above, and kept inside the canal.
static Vec3 chase_eye(const View *view, const VtvPose *attitude, float heading_deg, float back_m) {
    Vec3 focus = vec3_raise(attitude->position, 1.5f);
    Vec3 direction = vec3_from_angles(heading_deg + 180, 12 - 0.6f * attitude->pitch_deg);
    const Course *course = view->catalog->course;
    Vec3 spot = course_locate(course, vec3_along(focus, direction, back_m), attitude->along_m);
    Slice slice = course_slice(course, spot.y);
    spot.x = real_clamp(spot.x, 1.5f - slice.half_width_m, slice.half_width_m - 1.5f);
    spot.y = real_clamp(spot.y, 1.5f, course->length_m - 1.5f);
    spot.z = real_clamp(spot.z, slice.center.z + 1.5f,
                        slice.center.z + (slice.roof_m > 0 ? slice.roof_m - 1.2f : SKY_HIGH_M));
    return course_point(course, spot);
}

// The view widens with speed, and trembles on a booster or against a wall.
Viewpoint vtv_viewpoint_find(const View *view, ViewChoice choice, float aspect) {
    const VtvPose *attitude = &view->poses.vtvs[view->cockpit.pilot];
    const VtvView *vtv = view_own_vtv(view);
    float time_s = view_time_s(view);
    float speed_m_s = vec3_length(attitude->velocity);
    float half_height = 0.5f + 0.24f * real_fraction(speed_m_s, 20, 190);
    float glance = viewpoint_glance_deg(view, choice);
    float rough_deg = 0.1f * real_fraction(speed_m_s, 80, 150) + (vtv->is_scraping ? 0.7f : 0) +
                      (vtv->is_boosting ? 0.35f : 0);
    rough_deg *= 1 - choice.calm;
    float heading_deg =
        attitude->heading_deg + glance + rough_deg * noise_at(23 * time_s, 0.5f, 1, 1);
    float pitch_deg =
        attitude->pitch_deg * cos_deg(glance) + rough_deg * noise_at(23 * time_s, 7.5f, 1, 2);
    Viewpoint seen = {.velocity = view_pilot(view)->is_alive
                                      ? vec3_scale(attitude->velocity, 1 - choice.calm)
                                      : (Vec3){0}};
    if (!view_pilot(view)->is_alive) {
        heading_deg = vec3_heading(vec3_scale(
            course_slice(view->catalog->course, attitude->along_m).forward, (float)vtv->way));
        Vec3 eye = chase_eye(view, attitude, heading_deg, 36);
        Vec3 gaze = vec3_sub(attitude->position, eye);
        seen.camera =
            camera_make(eye, vec3_heading(gaze), vec3_elevation(gaze) + 6, half_height, aspect);
    } else if (choice.is_chasing) {
        heading_deg -= 0.45f * view->cockpit.vtv.slip_deg;
        seen.camera =
            camera_roll(camera_make(chase_eye(view, attitude, heading_deg,
                                              3.6f * view_own_vehicle(view)->vtv.radius_m + 6),
                                    heading_deg, 0.6f * pitch_deg - 5, half_height, aspect),
                        0.2f * attitude->roll_deg * cos_deg(glance));
    } else {
        Transform place = pose_vtv(attitude);
        float nod_deg = view->cockpit.glance_up > 0 ? 25 : 0;
        float roll_deg = attitude->roll_deg * cos_deg(glance);
        seen.camera =
            camera_roll(camera_make(transform_point(&place, view_own_vehicle(view)->eye),
                                    heading_deg, pitch_deg + nod_deg, half_height, aspect),
                        0.45f * roll_deg);
        seen.head =
            camera_roll(camera_make((Vec3){0}, glance, nod_deg, 0.66f, aspect), -0.15f * roll_deg);
        seen.is_inside = true;
        seen.has_canopy = !choice.hides_canopy && glance != 180;
    }
    return seen;
}

// It looks a little below the vehicle, which leaves room for words under it.
Camera vtv_viewpoint_circle(const View *view, float circle_deg, float aspect) {
    const VtvPose *attitude = &view->poses.vtvs[view->cockpit.pilot];
    float heading_deg = attitude->heading_deg + circle_deg;
    Vec3 eye = vec3_along(attitude->position, vec3_from_angles(heading_deg + 180, 11),
                          2.5f * view_own_vehicle(view)->vtv.radius_m + 7);
    return camera_make(eye, heading_deg, -12, VIEW_HALF_HEIGHT, aspect);
}
