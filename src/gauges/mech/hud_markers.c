// The HUD's markers: where the objectives are, through hills and behind the pilot's back.
#include "gauges/mech/gauges.h"

#define DIAMOND 7.0f     // In scaled pixels, as are the next two.
#define EDGE_RING 150.0f // One that is out of the view is shown on a ring round the crosshair.
#define VIEW_MARGIN 24.0f
#define PLACE_LIFT_M 12.0f
#define BODY_LIFT_M 5.0f // Above its caret.

bool mech_marker_is_shown(const View *view, const MarkerView *marker) {
    if (marker->pilot == NONE || marker->radius_m > 0)
        return true;
    return marker->pilot != view->cockpit.pilot &&
           (marker->kind != MARKER_ENEMY || view->cockpit.is_enemy[marker->pilot]);
}

static uint32_t color_of(const View *view, const MarkerView *marker) {
    if (marker->pilot == NONE)
        return HUD_PLACE;
    return view->cockpit.is_enemy[marker->pilot] ? 0xFFFF8848 : HUD_FRIEND;
}

static Vec3 point_of(const View *view, const MarkerView *marker) {
    if (marker->pilot == NONE || marker->radius_m > 0)
        return vec3_raise(marker->position, PLACE_LIFT_M);
    return vec3_raise(view->poses.mechs[marker->pilot].position,
                      view_vehicle(view, marker->pilot)->mech.body.height_m + BODY_LIFT_M);
}

static float distance_m(const View *view, const MarkerView *marker) {
    return vec3_flat_distance(view_own_mech(view)->pose.position, marker->position);
}

static bool is_nearest_of_group(const View *view, const MarkerView *marker) {
    const TasksView *tasks = &view->shared.tasks;
    FOR_EACH(const MarkerView, other, tasks->markers, tasks->marker_count)
        if (other->group == marker->group && mech_marker_is_shown(view, other) &&
            distance_m(view, other) < distance_m(view, marker))
            return false;
    return true;
}

static void draw_diamond(const Hud *hud, Point at, float size, uint32_t color) {
    float radius = size * hud->overlay->scale;
    for (int side = 0; side < 4; side++)
        hud_line(hud, point_around(at, radius, 90 * (float)side),
                 point_around(at, radius, 90 * (float)(side + 1)), 2, color);
}

static void draw_label(const Hud *hud, Point at, Align align, const MarkerView *marker) {
    overlay_text(hud->overlay, at, hud_text(TEXT_SMALL, color_of(hud->view, marker), align),
                 "%s  %d m", marker->label, real_round(distance_m(hud->view, marker)));
}

static void draw_marker(const Hud *hud, const MarkerView *marker) {
    const View *view = hud->view;
    float scale = hud->overlay->scale;
    Vec3 point = point_of(view, marker);
    Vec3 seen = camera_project(hud->camera, hud->area, point);
    Box inside = box_inset(box_of(hud->area), VIEW_MARGIN * scale);
    bool is_in_view = seen.z > 1 && seen.x > inside.x && seen.x < inside.x + inside.width &&
                      seen.y > inside.y && seen.y < inside.y + inside.height;
    bool is_first = is_nearest_of_group(view, marker);
    uint32_t color = color_of(view, marker);
    if (marker->pilot != NONE && marker->pilot == view->cockpit.mech.lock && marker->radius_m == 0)
        return; // Its hot box says as much.
    if (is_in_view) {
        Point at = {seen.x, seen.y - (marker->pilot == NONE ? 0 : 2 * DIAMOND * scale)};
        draw_diamond(hud, at, is_first && !marker->is_optional ? DIAMOND : 0.6f * DIAMOND, color);
        if (is_first)
            draw_label(hud, (Point){at.x, at.y - 18 * scale}, ALIGN_CENTER, marker);
    } else if (is_first && !marker->is_optional && distance_m(view, marker) > marker->radius_m) {
        Point center = hud_point(hud, 0.5f, 0.5f, 0, 0);
        float degrees = mech_hud_bearing_deg(hud, point);
        hud_triangle(hud, point_around(center, (EDGE_RING + 12) * scale, degrees),
                     point_around(center, EDGE_RING * scale, degrees - 3),
                     point_around(center, EDGE_RING * scale, degrees + 3), color);
        draw_label(hud, point_around(center, (EDGE_RING - 8) * scale, degrees),
                   degrees > 0 ? ALIGN_LEFT : ALIGN_RIGHT, marker);
    }
}

void mech_hud_draw_markers(const Hud *hud) {
    const TasksView *tasks = &hud->view->shared.tasks;
    FOR_EACH(const MarkerView, marker, tasks->markers, tasks->marker_count)
        if (mech_marker_is_shown(hud->view, marker))
            draw_marker(hud, marker);
}
