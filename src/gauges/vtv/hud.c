// A VTV's HUD: speed, height, armour, the stick's layout, the way to go, and the rivals.
#include "gauges/vtv/gauges.h"

#define WARNING_S 3.2f // How far ahead a bend or a hazard is announced.
#define TAG_RANGE_M 600.0f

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
        overlay_text(hud->overlay, hud_point(hud, 1, 1, -14, -70 + 17 * (float)column),
                     hud_text(TEXT_SMALL, color, ALIGN_RIGHT), "%s  %s", *labels ? labels : "-",
                     BUTTONS[PRESET_COLUMNS[column]]);
    }
}

// The course laid straight, with the pilot's goal on the right.
static void draw_progress(const Hud *hud) {
    enum { HALF = 120, BELOW = 22 };
    const View *view = hud->view;
    hud_line(hud, hud_point(hud, 0.5f, 0, -HALF, BELOW), hud_point(hud, 0.5f, 0, HALF, BELOW), 2,
             HUD_GREEN);
    hud_line(hud, hud_point(hud, 0.5f, 0, HALF, BELOW - 9),
             hud_point(hud, 0.5f, 0, HALF, BELOW + 9), 4, HUD_GREEN);
    for (int n = 1; n <= view->shared.pilot_count; n++) {
        int i = (view->cockpit.pilot + n) % view->shared.pilot_count; // The pilot's own comes last.
        if (!view->shared.pilots[i].is_present)
            continue;
        float x = HALF * (2 * view->poses.vtvs[i].along_m / view->catalog->course->length_m - 1) *
                  (float)view_own_vtv(view)->way;
        float size = i == view->cockpit.pilot ? 8 : 5;
        float ahead = size * (float)(view->shared.vtv.vtvs[i].way * view_own_vtv(view)->way);
        overlay_triangle(hud->overlay, hud_point(hud, 0.5f, 0, x + ahead, BELOW),
                         hud_point(hud, 0.5f, 0, x - ahead, BELOW - size),
                         hud_point(hud, 0.5f, 0, x - ahead, BELOW + size),
                         i == view->cockpit.pilot ? HUD_WHITE : pilot_color(view, i));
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

// An arrow toward the canal some way ahead. It turns red if the VTV is too fast for what it shows.
static void draw_way(const Hud *hud) {
    const View *view = hud->view;
    const VtvPose *own = &view->poses.vtvs[view->cockpit.pilot];
    float scale = hud->overlay->scale;
    float way = (float)view_own_vtv(view)->way;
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

// A rival who is coming the other way is marked in red, even round a bend.
static void draw_tags(const Hud *hud) {
    const View *view = hud->view;
    const VtvPose *own = &view->poses.vtvs[view->cockpit.pilot];
    float scale = hud->overlay->scale;
    for (int i = 0; i < view->shared.pilot_count; i++) {
        const VtvPose *other = &view->poses.vtvs[i];
        Vec3 seen = camera_project(hud->camera, hud->area, vec3_raise(other->position, 3));
        if (i == view->cockpit.pilot || !view->shared.pilots[i].is_alive || seen.z < 8 ||
            fabsf(other->along_m - own->along_m) > TAG_RANGE_M || seen.z > TAG_RANGE_M)
            continue;
        bool is_oncoming =
            vec3_dot(other->velocity, vec3_sub(other->position, own->position)) < -20 * seen.z;
        uint32_t color = is_oncoming ? HUD_RED : pilot_color(view, i);
        overlay_triangle(hud->overlay, (Point){seen.x, seen.y + 2 * scale},
                         (Point){seen.x - 8 * scale, seen.y - 11 * scale},
                         (Point){seen.x + 8 * scale, seen.y - 11 * scale}, HUD_SHADE);
        overlay_triangle(hud->overlay, (Point){seen.x, seen.y},
                         (Point){seen.x - 5.5f * scale, seen.y - 9.5f * scale},
                         (Point){seen.x + 5.5f * scale, seen.y - 9.5f * scale}, color);
        Role role = (Role)view->shared.vtv.vtvs[i].role;
        if (role == ROLE_RUNNER || (seen.z < 120 && !is_oncoming))
            overlay_text(hud->overlay, (Point){seen.x, seen.y - 21 * scale},
                         hud_text(TEXT_TINY, role ? pilot_color(view, i) : HUD_WHITE, ALIGN_CENTER),
                         "%s", role ? ROLE_NAMES[role] : view_callsign(view, i));
    }
}

void vtv_hud_draw(const Hud *hud) {
    draw_tags(hud);
    draw_reticle(hud);
    draw_speed(hud);
    draw_condition(hud);
    draw_layout(hud);
    draw_progress(hud);
    draw_way(hud);
}
