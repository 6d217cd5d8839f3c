#include "scene/viewpoint.h"

#include "scene/games.h"

float viewpoint_glance_deg(const View *view, ViewChoice choice) {
    const CockpitView *cockpit = &view->cockpit;
    if (choice.looks_behind || cockpit->glance_back > 0)
        return 180;
    return 60 * (float)((cockpit->glance_left > 0) - (cockpit->glance_right > 0));
}

static void widen(Camera *camera, float widening) {
    camera->half_width *= 1 + widening;
    camera->half_height *= 1 + widening;
}

// In a zoomed view the head moves the picture no farther than in a plain one.
static Camera move_head(Camera camera, HeadPose head, float share) {
    Vec3 way = vec3_from_angles(share * head.yaw_deg, share * head.pitch_deg);
    Vec3 right = vec3_from_heading(share * head.yaw_deg - 90);
    Camera moved = camera;
    moved.eye = vec3_add(camera.eye, camera_direction(&camera, head.offset_m));
    moved.forward = camera_direction(&camera, way);
    moved.right = camera_direction(&camera, right);
    moved.up = vec3_cross(moved.right, moved.forward);
    return camera_roll(moved, head.roll_deg);
}

static bool is_moved(HeadPose head) {
    return head.yaw_deg != 0 || head.pitch_deg != 0 || head.roll_deg != 0 ||
           vec3_length(head.offset_m) > 0;
}

Viewpoint viewpoint_find(const View *view, ViewChoice choice, float aspect) {
    const GameScene *game = game_scene(view->catalog);
    if (choice.camera)
        return (Viewpoint){.camera = *choice.camera, .is_detached = true};
    Viewpoint seen = choice.is_circling
                         ? (Viewpoint){.camera = game->circle(view, choice.circle_deg, aspect)}
                         : game->find_viewpoint(view, choice, aspect);
    if (seen.is_inside && is_moved(choice.head)) {
        float share = real_min(seen.camera.half_height / VIEW_HALF_HEIGHT, 1);
        seen.ahead = seen.camera.forward;
        seen.camera = move_head(seen.camera, choice.head, share);
        seen.head = move_head(seen.head, choice.head, share);
    }
    widen(&seen.camera, choice.widening);
    widen(&seen.head, choice.widening);
    seen.camera.shift = choice.aside;
    return seen;
}

float viewpoint_widening(float across_deg) {
    return sin_deg(across_deg / 2) / cos_deg(across_deg / 2) * cos_deg(30) / sin_deg(30) - 1;
}
