// The part of the HUD that follows the guns: reticle, pips, hot box, and hits given and taken.
#include "gauges/mech/gauges.h"

#include "gfx/color.h"

#define HIT_SHOWN_S 0.45f
#define INCOMING_SHOWN_S 1.5f

static Point shifted(const Hud *hud, Point from, float right, float below) {
    return (Point){from.x + right * hud->overlay->scale, from.y + below * hud->overlay->scale};
}

// Red would be lost against red rock.
static uint32_t allegiance_color(const View *view, int other) {
    return view->cockpit.is_enemy[other] ? 0xFFFFEC40 : HUD_FRIEND;
}

static void draw_spokes(const Hud *hud, Point center, float first_deg, float inner, float outer,
                        float width, uint32_t color) {
    for (int i = 0; i < 4; i++) {
        float degrees = first_deg + 90 * (float)i;
        hud_line(hud, point_around(center, inner * hud->overlay->scale, degrees),
                 point_around(center, outer * hud->overlay->scale, degrees), width, color);
    }
}

static void draw_reticle(const Hud *hud, Point center, uint32_t color) {
    float scale = hud->overlay->scale;
    if (hud->view->cockpit.has_plain_reticle) {
        draw_spokes(hud, center, 45, 3, 12, 2, color);
        return;
    }
    draw_spokes(hud, center, 0, 7, 17, 2, color);
    hud_line(hud, shifted(hud, center, -1, 0), shifted(hud, center, 1, 0), 2, color);
    for (int side = -90; side <= 90; side += 180) {
        overlay_arc(hud->overlay, center, 30 * scale, (float)side - 32, (float)side + 32, 4 * scale,
                    HUD_SHADE);
        overlay_arc(hud->overlay, center, 30 * scale, (float)side - 32, (float)side + 32,
                    1.5f * scale, color);
    }
}

// One for each weapon: it fills as it charges, and turns amber if the range is too long for it.
static void draw_pips(const Hud *hud, Point center, float range_m) {
    const View *view = hud->view;
    float scale = hud->overlay->scale;
    const MechSpec *spec = &view_own_vehicle(view)->mech;
    for (int i = 0; i < spec->weapon_count; i++) {
        int index = spec->weapons[i];
        const MechSubsystemView *system = &view->cockpit.mech.subsystems[index];
        Point corner =
            shifted(hud, center, 11 * ((float)i - (float)spec->weapon_count / 2) + 1, 42);
        Box pip = box_of((Rect){(int)corner.x, (int)corner.y, (int)(9 * scale), (int)(12 * scale)});
        bool reaches = range_m <= system->range_m;
        uint32_t color = color_fade(reaches ? HUD_GREEN : HUD_AMBER, system->is_ready ? 1 : 0.5f);
        overlay_fill(hud->overlay, pip, HUD_SHADE);
        pip = box_inset(pip, 1);
        if (system->status >= STATUS_HOT && !system->is_ready) {
            overlay_frame(hud->overlay, pip, scale,
                          system->status < STATUS_EMPTY ? HUD_RED : 0xFF707070);
            continue;
        }
        float lacking = pip.height * (1 - system->charge);
        overlay_fill(hud->overlay, (Box){pip.x, pip.y + lacking, pip.width, pip.height - lacking},
                     color);
    }
}

static Vec3 top_of(const View *view, int pilot) {
    const VehicleSpec *spec = view_vehicle(view, pilot);
    const MechPose *stance = &view->poses.mechs[pilot];
    return vec3_raise(mech_pose_base(stance, spec->mech.body),
                      mech_pose_height_m(stance, spec->mech.body));
}

static void draw_hot_box(const Hud *hud, int other, uint32_t color) {
    const View *view = hud->view;
    const VehicleSpec *spec = view_vehicle(view, other);
    Vec3 low = camera_project(hud->camera, hud->area,
                              mech_pose_base(&view->poses.mechs[other], spec->mech.body));
    Vec3 high = camera_project(hud->camera, hud->area, top_of(view, other));
    if (low.z <= 1 || high.z <= 1)
        return;
    float scale = hud->overlay->scale;
    Point center = {(low.x + high.x) / 2, (low.y + high.y) / 2};
    float half = real_max(0.6f * (low.y - high.y), 21 * scale);
    for (int corner = 0; corner < 4; corner++) {
        float x = corner & 1 ? half : -half;
        float y = corner & 2 ? half : -half;
        Point tip = {center.x + x, center.y + y};
        hud_line(hud, tip, (Point){center.x + 0.6f * x, tip.y}, 2.2f, color);
        hud_line(hud, tip, (Point){tip.x, center.y + 0.6f * y}, 2.2f, color);
    }
    Point top = {center.x, real_max(center.y - half, (float)hud->area.y + 110 * scale)};
    overlay_text(hud->overlay, shifted(hud, top, 0, -22),
                 hud_text(TEXT_SMALL, HUD_WHITE, ALIGN_CENTER), "%s", view_callsign(view, other));
    float peril = view->shared.mech.mechs[other].peril;
    hud_line(hud, shifted(hud, top, -22, -9), shifted(hud, top, 22, -9), 3.5f, 0xC0202020);
    overlay_line(hud->overlay, shifted(hud, top, -22, -9), shifted(hud, top, 22 - 44 * peril, -9),
                 3.5f * scale, hud_alarm_color(peril));
}

// A far mech is a few pixels on a desktop, so each contact in plain sight gets a caret. Its name
// and its hot box still need a lock.
static void draw_carets(const Hud *hud) {
    const View *view = hud->view;
    for (int other = 0; other < view->shared.pilot_count; other++) {
        Vec3 head = top_of(view, other);
        if (other == view->cockpit.mech.lock || !view->cockpit.mech.is_detected[other] ||
            !camera_sees(hud->camera, head, 0) ||
            !collide_can_see(view->catalog->map, &view->shared.breakage, hud->camera->eye, head))
            continue;
        Vec3 seen = camera_project(hud->camera, hud->area, head);
        Point tip = shifted(hud, (Point){seen.x, seen.y}, 0, -6);
        hud_triangle(hud, tip, shifted(hud, tip, -5, -8), shifted(hud, tip, 5, -8),
                     allegiance_color(view, other));
    }
}

float mech_hud_bearing_deg(const Hud *hud, Vec3 point) {
    Vec3 offset = vec3_sub(point, hud->camera->eye);
    float right = vec3_dot(offset, hud->camera->right);
    float ahead = vec3_dot(offset, hud->camera->forward);
    return atan2_deg(-right, ahead);
}

static void draw_guide_arrow(const Hud *hud, Point center, int other) {
    const View *view = hud->view;
    Vec3 chest = mech_pose_chest(&view->poses.mechs[other], view_vehicle(view, other)->mech.body);
    Vec3 seen = camera_project(hud->camera, hud->area, chest);
    float scale = hud->overlay->scale;
    Vec3 way = {seen.x - center.x, center.y - seen.y, 0};
    if (seen.z > 0 && vec3_length(way) < (other == view->cockpit.mech.lock ? 90.0f : 30.0f) * scale)
        return;
    float degrees =
        seen.z > 0 ? vec3_heading(way) : (mech_hud_bearing_deg(hud, chest) > 0 ? 90.0f : -90.0f);
    hud_triangle(hud, point_around(center, 84 * scale, degrees),
                 point_around(center, 70 * scale, degrees - 6),
                 point_around(center, 70 * scale, degrees + 6), HUD_AMBER);
}

static void draw_hits(const Hud *hud, Point center) {
    const View *view = hud->view;
    float scale = hud->overlay->scale;
    float dealt = 0;
    float freshness = 0;
    const Event *event;
    for (int back = 0; (event = view_event(view, back, INCOMING_SHOWN_S)); back++) {
        float age_s = view_age_s(view, event);
        if (event->kind != EVENT_DAMAGE)
            continue;
        if (event->other == view->cockpit.pilot && age_s < 2 * HIT_SHOWN_S) {
            dealt += event->amount;
            freshness = real_max(freshness, 1 - age_s / (2 * HIT_SHOWN_S));
        } else if (event->pilot == view->cockpit.pilot && event->other != NONE) {
            float degrees = mech_hud_bearing_deg(hud, event->from);
            overlay_arc(hud->overlay, hud_point(hud, 0.5f, 0.5f, 0, 0), 130 * scale, degrees - 14,
                        degrees + 14, 7 * scale,
                        color_fade(HUD_RED, 0.8f * (1 - age_s / INCOMING_SHOWN_S)));
        }
    }
    if (freshness <= 0)
        return;
    draw_spokes(hud, center, 45, 12, 24, 2.4f, color_fade(HUD_WHITE, 2 * freshness - 0.6f));
    overlay_text(hud->overlay, shifted(hud, center, -48, 48),
                 hud_text(TEXT_MEDIUM, color_fade(HUD_WHITE, 3 * freshness), ALIGN_RIGHT), "+%d",
                 real_round(dealt));
}

// It flashes, with a pointer on the side that they come from.
static void draw_missile_warning(const Hud *hud) {
    const View *view = hud->view;
    if (!view->cockpit.mech.has_missile_warning)
        return;
    float scale = hud->overlay->scale;
    Point center = hud_point(hud, 0.5f, 0.5f, 0, 0);
    float degrees = mech_hud_bearing_deg(hud, view->cockpit.mech.missile_position);
    uint32_t color = view->shared.tick / 8 % 2 ? HUD_WHITE : HUD_RED;
    hud_triangle(hud, point_around(center, 104 * scale, degrees),
                 point_around(center, 122 * scale, degrees - 5),
                 point_around(center, 122 * scale, degrees + 5), color);
    overlay_text(hud->overlay, shifted(hud, center, 0, -154),
                 hud_text(TEXT_BIG, color, ALIGN_CENTER), "MISSILES");
}

// An expert finds and follows the enemy unaided: no caret, hot box or arrow.
void mech_hud_draw_sight(const Hud *hud) {
    const View *view = hud->view;
    const MechCockpitView *mech = &view->cockpit.mech;
    Ray sight =
        mech_pose_boresight(&view->poses.mechs[view->cockpit.pilot], view_own_vehicle(view)->eye);
    Vec3 aim = camera_project(hud->camera, hud->area,
                              vec3_along(sight.from, sight.direction, mech->sight_m));
    Point center = {aim.x, aim.y};
    bool is_aided = view_pilot(view)->experience != EXPERT;
    if (is_aided)
        draw_carets(hud);
    draw_missile_warning(hud);
    if (aim.z <= 0) { // Looking behind.
        draw_hits(hud, hud_point(hud, 0.5f, 0.5f, 0, 0));
        return;
    }
    uint32_t color = mech->lock != NONE ? allegiance_color(view, mech->lock) : HUD_GREEN;
    if (is_aided && mech->lock != NONE)
        draw_hot_box(hud, mech->lock, color);
    int guided = mech->picked != NONE ? mech->picked : mech->lock;
    if (is_aided && guided != NONE)
        draw_guide_arrow(hud, center, guided);
    draw_reticle(hud, center, color);
    draw_pips(hud, center, mech->lock != NONE ? mech->sight_m : 0);
    if (mech->has_sighted)
        overlay_text(hud->overlay, shifted(hud, center, 0, 67),
                     hud_text(TEXT_SMALL, color, ALIGN_CENTER),
                     mech->lock != NONE ? "%d m  LOCK" : "%d m", real_round(mech->sight_m));
    if (mech->view_zoom > 0)
        overlay_text(hud->overlay, shifted(hud, center, 0, 84),
                     hud_text(TEXT_SMALL, color, ALIGN_CENTER), "\xC3\x97%d", 1 << mech->view_zoom);
    draw_hits(hud, center);
}
