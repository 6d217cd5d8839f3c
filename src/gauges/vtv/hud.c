// A VTV's HUD: speed, height, armour, the stick's layout, and the way to go.
#include "gauges/vtv/gauges.h"

#include "base/str.h"

#define WARNING_S 3.2f // How far ahead a bend or a hazard is announced.

static void draw_bar(const Hud *hud, Point corner, float width, float filled, uint32_t color) {
    float scale = hud->overlay->scale;
    Box bar = {corner.x, corner.y, width * scale, 11 * scale};
    Box inner = box_inset(bar, 2 * scale);
    inner.width *= filled;
    overlay_fill(hud->overlay, bar, HUD_SHADE);
    overlay_frame(hud->overlay, bar, scale, color);
    overlay_fill(hud->overlay, inner, color);
}

// An arc that is whole at the top speed, and goes on in amber with a booster.
static void draw_speed(const Hud *hud) {
    const View *view = hud->view;
    float scale = hud->overlay->scale;
    float pace = real_clamp(
        view_own_vtv(view)->speed_kmh / 3.6f / view_own_vehicle(view)->vtv.top_m_s, 0, 1.45f);
    Point center = hud_point(hud, 0, 1, 72, -62);
    for (int degrees = 0; degrees < 360; degrees += 20)
        overlay_triangle(hud->overlay, center, point_around(center, 54 * scale, (float)degrees),
                         point_around(center, 54 * scale, (float)degrees + 20), HUD_SHADE);
    overlay_arc(hud->overlay, center, 52 * scale, -130, 130, 1.5f * scale, HUD_GREEN);
    overlay_arc(hud->overlay, center, 46 * scale, 130 - 180 * real_min(pace, 1), 130, 8 * scale,
                HUD_GREEN);
    if (pace > 1)
        overlay_arc(hud->overlay, center, 46 * scale, 130 - 180 * pace, -50, 8 * scale, HUD_AMBER);
    overlay_text(hud->overlay, center,
                 (TextStyle){.size = TEXT_LARGE,
                             .color = pace > 1.03f ? HUD_AMBER : HUD_WHITE,
                             .align = ALIGN_CENTER},
                 "%d", real_round(view_own_vtv(view)->speed_kmh));
    overlay_text(hud->overlay, hud_point(hud, 0, 1, 72, -36),
                 (TextStyle){.size = TEXT_TINY, .color = HUD_GREEN, .align = ALIGN_CENTER}, "KM/H");
}

static void draw_condition(const Hud *hud) {
    const VtvView *vtv = view_own_vtv(hud->view);
    uint32_t color = hud_alarm_color(1 - vtv->health);
    draw_bar(hud, hud_point(hud, 0, 1, 136, -24), 100, vtv->health, color);
    overlay_text(hud->overlay, hud_point(hud, 0, 1, 139, -35),
                 hud_text(TEXT_SMALL, color, ALIGN_LEFT), "ARMOUR");
    draw_bar(hud, hud_point(hud, 0, 1, 136, -60), 100,
             real_fraction(vtv->height_m, 0, view_own_vehicle(hud->view)->vtv.ceiling_m),
             HUD_GREEN);
    overlay_text(hud->overlay, hud_point(hud, 0, 1, 139, -71),
                 hud_text(TEXT_SMALL, HUD_GREEN, ALIGN_LEFT), "HEIGHT %d M",
                 real_round(vtv->height_m));
}

// What is on each stick button: bright while ready, amber at work, and grey once spent.
static void draw_layout(const Hud *hud) {
    static const char *const BUTTONS[GROUP_COUNT] = {"PINKY", "LO", "TRIG", "HI"};
    const View *view = hud->view;
    overlay_text(hud->overlay, hud_point(hud, 1, 1, -14, -88),
                 hud_text(TEXT_SMALL, HUD_AMBER, ALIGN_RIGHT), "PRESET %d",
                 view->cockpit.vtv.preset);
    for (int column = 0; column < GROUP_COUNT; column++) {
        uint64_t cell = subsystem_set(view->cockpit.groups[PRESET_COLUMNS[column]]);
        uint32_t color = 0xFF909898;
        for (int i = 0; i < view_own_vehicle(view)->subsystem_count; i++)
            if (cell >> i & 1 && (view->cockpit.vtv.subsystems[i].is_active ||
                                  view->cockpit.vtv.subsystems[i].is_ready))
                color = view->cockpit.vtv.subsystems[i].is_active ? HUD_AMBER : HUD_GREEN;
        char labels[40];
        spec_list_labels(view_own_vehicle(view), cell, " + ", labels, sizeof labels);
        if (view->cockpit.controls[GROUP_BUTTONS[PRESET_COLUMNS[column]]].intercom ==
                INTERCOM_TALK &&
            view->intercom.is_on)
            str_copy(labels, sizeof labels, "TALK");
        overlay_text(hud->overlay, hud_point(hud, 1, 1, -14, -70 + 17 * (float)column),
                     hud_text(TEXT_SMALL, color, ALIGN_RIGHT), "%s  %s", *labels ? labels : "-",
                     BUTTONS[PRESET_COLUMNS[column]]);
    }
}

// From -1 to 1, at the pilot's goal.
static float progress_of(const View *view, float along_m) {
    return (2 * along_m / view->catalog->course->length_m - 1) * (float)view_own_vtv(view)->way;
}

// The course laid straight, with the pilot's goal on the right. A runner has a ring.
static void draw_progress(const Hud *hud) {
    enum { HALF = 120, BELOW = 22 };
    const View *view = hud->view;
    hud_line(hud, hud_point(hud, 0.5f, 0, -HALF, BELOW), hud_point(hud, 0.5f, 0, HALF, BELOW), 2,
             HUD_GREEN);
    hud_line(hud, hud_point(hud, 0.5f, 0, HALF, BELOW - 9),
             hud_point(hud, 0.5f, 0, HALF, BELOW + 9), 4, HUD_GREEN);
    for (int i = 1; view->shared.vtv.is_trial && i <= SPLITS; i++) {
        float x = HALF * (2 * (float)i / (SPLITS + 1) - 1);
        hud_line(hud, hud_point(hud, 0.5f, 0, x, BELOW - 4), hud_point(hud, 0.5f, 0, x, BELOW + 4),
                 1.5f, HUD_GREEN);
    }
    if (view->shared.vtv.ghost.is_seen) {
        float x = HALF * progress_of(view, view->shared.vtv.ghost.pose.along_m);
        hud_line(hud, hud_point(hud, 0.5f, 0, x, BELOW - 9), hud_point(hud, 0.5f, 0, x, BELOW + 9),
                 3, HUD_FRIEND);
    }
    for (int n = 1; n <= view->shared.pilot_count; n++) {
        int i = (view->cockpit.pilot + n) % view->shared.pilot_count; // The pilot's own comes last.
        if (!view->shared.pilots[i].is_present)
            continue;
        float x = HALF * progress_of(view, view->poses.vtvs[i].along_m);
        float size = i == view->cockpit.pilot ? 8 : 5;
        float ahead = size * (float)(view->shared.vtv.vtvs[i].way * view_own_vtv(view)->way);
        overlay_triangle(hud->overlay, hud_point(hud, 0.5f, 0, x + ahead, BELOW),
                         hud_point(hud, 0.5f, 0, x - ahead, BELOW - size),
                         hud_point(hud, 0.5f, 0, x - ahead, BELOW + size),
                         i == view->cockpit.pilot ? HUD_WHITE : pilot_color(view, i));
        if (view->shared.vtv.vtvs[i].role == ROLE_RUNNER)
            overlay_arc(hud->overlay, hud_point(hud, 0.5f, 0, x, BELOW), 11 * hud->overlay->scale,
                        0, 360, 2 * hud->overlay->scale, pilot_color(view, i));
    }
}

static const char *hazard_ahead(const View *view, float way, float reach_m) {
    static const char *const WORDS[] = {"PILLARS", "BLOCK", "FORK", "DOOR"};
    const Course *course = view->catalog->course;
    const char *word = "";
    FOR_EACH(const Obstacle, it, course->obstacles, course->obstacle_count) {
        float ahead_m = (it->along_m - view_own_vtv(view)->pose.along_m) * way - it->half_length_m;
        float rise_m = obstacle_rise_m(course, it, (int)way);
        if (ahead_m < 0 || ahead_m > reach_m || it->bottom_m > -SKY_HIGH_M || rise_m < 2)
            continue;
        reach_m = ahead_m;
        word = it->kind != OBSTACLE_FACE
                   ? WORDS[it->kind]
                   : (rise_m > PIT_DEPTH_M / 2 ? "PIT: KEEP SPEED" : "STEP UP");
    }
    return word;
}

// A crusher or a blocker may go either way, so it is the way that it faces.
static int way_to_go(const View *view) {
    const VtvView *vtv = view_own_vtv(view);
    Vec3 forward = course_slice(view->catalog->course, vtv->pose.along_m).forward;
    if (vtv->role == ROLE_NONE || vtv->role == ROLE_RUNNER)
        return vtv->way;
    return vec3_dot(vec3_from_heading(vtv->pose.heading_deg), forward) < 0 ? -1 : 1;
}

// An arrow toward the canal some way ahead. It turns red if the VTV is too fast for what it shows.
static void draw_way(const Hud *hud) {
    const View *view = hud->view;
    const VtvPose *own = &view->poses.vtvs[view->cockpit.pilot];
    float scale = hud->overlay->scale;
    float way = (float)way_to_go(view);
    float speed_m_s = vec3_length(own->velocity);
    Slice ahead = course_slice(view->catalog->course, own->along_m + way * (30 + 1.8f * speed_m_s));
    float turn_deg = wrap_deg(vec3_heading(vec3_scale(ahead.forward, way)) - own->heading_deg);
    bool is_too_fast =
        speed_m_s * speed_m_s * fabsf(ahead.bend) > 1.25f * view_own_vehicle(view)->vtv.grip_m_s2;
    uint32_t color = is_too_fast ? HUD_RED : HUD_GREEN;
    Point center = hud_point(hud, 0.5f, 0, 0, 62);
    Point tip = point_around(center, 20 * scale, turn_deg);
    hud_line(hud, point_around(center, 16 * scale, turn_deg + 180), tip, 5, color);
    for (int side = -1; side <= 1; side += 2)
        hud_line(hud, tip, point_around(tip, 17 * scale, turn_deg + 142 * (float)side), 5, color);
    const char *word = is_too_fast ? "SLOW" : hazard_ahead(view, way, 60 + WARNING_S * speed_m_s);
    if (*word)
        overlay_text(hud->overlay, hud_point(hud, 0.5f, 0, 0, 100),
                     hud_text(TEXT_MEDIUM, is_too_fast ? HUD_RED : HUD_AMBER, ALIGN_CENTER), "%s",
                     word);
}

static void draw_ring(const Hud *hud, Vec3 point, float radius, float from_deg, uint32_t color) {
    Vec3 seen = camera_project(hud->camera, hud->area, point);
    for (int quarter = 0; seen.z > 1 && quarter < 4; quarter++)
        overlay_arc(hud->overlay, (Point){seen.x, seen.y}, radius * hud->overlay->scale,
                    90 * (float)quarter + from_deg, 90 * (float)quarter + 90 - from_deg,
                    2 * hud->overlay->scale, color);
}

// The reticle is where the nose points, and the small ring where the VTV is really going.
static void draw_reticle(const Hud *hud) {
    const View *view = hud->view;
    const VtvPose *own = &view->poses.vtvs[view->cockpit.pilot];
    bool is_plain = view->cockpit.has_plain_reticle;
    draw_ring(hud, vec3_along(own->position, vec3_from_heading(own->heading_deg), 300),
              is_plain ? 3 : 13, is_plain ? 0 : 22, HUD_GREEN);
    if (!is_plain && view_own_vtv(view)->speed_kmh > 40)
        draw_ring(hud, vec3_along(own->position, vec3_unit(own->velocity), 300), 4, 0, HUD_WHITE);
    if (view->cockpit.target != NONE)
        draw_ring(hud, view->poses.vtvs[view->cockpit.target].position, 22, 18, HUD_AMBER);
}

// A crusher is told where the other runner is, and a blocker where its own is.
static void draw_role(const Hud *hud) {
    static const char *const TITLES[ROLE_COUNT] = {"", "RUNNER", "CRUSHER", "BLOCKER"};
    const View *view = hud->view;
    const VtvView *own = view_own_vtv(view);
    if (own->role == ROLE_NONE)
        return;
    overlay_text(hud->overlay, hud_point(hud, 1, 0, -14, 120),
                 hud_text(TEXT_MEDIUM, HUD_AMBER, ALIGN_RIGHT), "%s", TITLES[own->role]);
    bool is_crusher = own->role == ROLE_CRUSHER;
    for (int i = 0; own->role != ROLE_RUNNER && i < view->shared.pilot_count; i++) {
        const VtvView *other = &view->shared.vtv.vtvs[i];
        float ahead_m = (other->pose.along_m - own->pose.along_m) * (float)way_to_go(view);
        if (other->role == ROLE_RUNNER && view->shared.pilots[i].is_present &&
            (view->cockpit.is_enemy[i] != 0) == is_crusher)
            overlay_text(hud->overlay, hud_point(hud, 1, 0, -14, 139),
                         hud_text(TEXT_SMALL, HUD_WHITE, ALIGN_RIGHT), "%s RUNNER %.1f KM %s%s",
                         is_crusher ? "THEIR" : "YOUR", (double)fabsf(ahead_m) / 1000,
                         ahead_m < 0 ? "BEHIND" : "AHEAD",
                         ahead_m * (float)(other->way * way_to_go(view)) < 0 ? ", COMING" : "");
    }
}

void vtv_hud_draw(const Hud *hud) {
    vtv_hud_draw_tags(hud);
    draw_reticle(hud);
    Hud glass = hud_on_glass(hud);
    draw_speed(&glass);
    draw_condition(&glass);
    draw_layout(&glass);
    draw_progress(&glass);
    draw_way(&glass);
    draw_role(hud);
}
