// What a VTV's HUD marks in the world: the others, the ghost, and a mission's places.
#include "gauges/vtv/gauges.h"

#include "base/str.h"

#define TAG_RANGE_M 600.0f
#define NAME_RANGE_M 120.0f
#define NEAREST_M 8.0f

// A pointer from above, with a label unless that is empty.
static void draw_tag(const Hud *hud, Vec3 seen, uint32_t color, uint32_t ink, const char *label) {
    float scale = hud->overlay->scale;
    overlay_triangle(hud->overlay, (Point){seen.x, seen.y + 2 * scale},
                     (Point){seen.x - 8 * scale, seen.y - 11 * scale},
                     (Point){seen.x + 8 * scale, seen.y - 11 * scale}, HUD_SHADE);
    overlay_triangle(hud->overlay, (Point){seen.x, seen.y},
                     (Point){seen.x - 5.5f * scale, seen.y - 9.5f * scale},
                     (Point){seen.x + 5.5f * scale, seen.y - 9.5f * scale}, color);
    if (*label)
        overlay_text(hud->overlay, (Point){seen.x, seen.y - 21 * scale},
                     hud_text(TEXT_TINY, ink, ALIGN_CENTER), "%s", label);
}

// Gives whether a VTV there is near enough for a tag, even round a bend.
static bool place_tag(const Hud *hud, const VtvPose *pose, Vec3 *seen) {
    const VtvPose *own = &hud->view->poses.vtvs[hud->view->cockpit.pilot];
    *seen = camera_project(hud->camera, hud->area, vec3_raise(pose->position, 3));
    return seen->z >= NEAREST_M && seen->z <= TAG_RANGE_M &&
           fabsf(pose->along_m - own->along_m) <= TAG_RANGE_M;
}

// A runner is always named by its role, and so is an enemy crusher to those whom it concerns.
static bool shows_role(const View *view, int pilot) {
    int role = view->shared.vtv.vtvs[pilot].role;
    return role == ROLE_RUNNER || (role == ROLE_CRUSHER && view->cockpit.is_enemy[pilot] &&
                                   view_own_vtv(view)->role != ROLE_CRUSHER);
}

// One who is coming the other way is marked in red.
static void draw_pilot(const Hud *hud, int pilot) {
    const View *view = hud->view;
    const VtvPose *other = &view->poses.vtvs[pilot];
    Vec3 offset = vec3_sub(other->position, view->poses.vtvs[view->cockpit.pilot].position);
    Vec3 seen;
    if (!place_tag(hud, other, &seen))
        return;
    int role = view->shared.vtv.vtvs[pilot].role;
    bool is_oncoming = vec3_dot(other->velocity, offset) < -20 * seen.z;
    bool is_named = shows_role(view, pilot) || (seen.z < NAME_RANGE_M && !is_oncoming);
    const char *name = role ? ROLE_NAMES[role] : view_callsign(view, pilot);
    draw_tag(hud, seen, is_oncoming ? HUD_RED : pilot_color(view, pilot),
             role ? pilot_color(view, pilot) : HUD_WHITE, is_named ? name : "");
}

static void draw_place(const Hud *hud, const MarkerView *marker) {
    Vec3 own = view_own_vtv(hud->view)->pose.position;
    Vec3 seen = camera_project(hud->camera, hud->area,
                               vec3_raise(marker->position, real_min(marker->radius_m, 20) + 3));
    char label[CALLSIGN_SIZE + 16] = "";
    str_append(label, sizeof label, "%s  %d m", marker->label,
               real_round(vec3_flat_distance(own, marker->position)));
    if (seen.z >= NEAREST_M)
        draw_tag(hud, seen, HUD_PLACE, HUD_PLACE, label);
}

void vtv_hud_draw_tags(const Hud *hud) {
    const SharedView *shared = &hud->view->shared;
    Vec3 seen;
    for (int i = 0; i < shared->pilot_count; i++)
        if (i != hud->view->cockpit.pilot && shared->pilots[i].is_alive)
            draw_pilot(hud, i);
    if (shared->vtv.ghost.is_seen && place_tag(hud, &shared->vtv.ghost.pose, &seen) &&
        seen.z > 5 * NEAREST_M)
        draw_tag(hud, seen, HUD_FRIEND, HUD_FRIEND, "");
    FOR_EACH(const MarkerView, marker, shared->tasks.markers, shared->tasks.marker_count)
        if (marker->pilot == NONE)
            draw_place(hud, marker);
}
