// A mech's HUD: compass, twist, speed and elevation.
#include "gauges/mech/gauges.h"

// The stem points north, so it swings right as the mech turns left. A dot marks the target.
static void draw_compass(const Hud *hud, const MechPose *stance) {
    const View *view = hud->view;
    float scale = hud->overlay->scale;
    Point center = hud_point(hud, 0.5f, 0, 0, 32);
    for (int degrees = 0; degrees < 360; degrees += 20)
        overlay_triangle(hud->overlay, center, point_around(center, 21 * scale, (float)degrees),
                         point_around(center, 21 * scale, (float)degrees + 20), HUD_SHADE);
    overlay_arc(hud->overlay, center, 20 * scale, 0, 360, 1.5f * scale, HUD_GREEN);
    overlay_line(hud->overlay, center, point_around(center, 19 * scale, -stance->heading_deg),
                 2.5f * scale, HUD_WHITE);
    if (view->cockpit.target != NONE) {
        Vec3 offset = vec3_sub(view->poses.mechs[view->cockpit.target].position, stance->position);
        float bearing_deg = vec3_heading(offset) - stance->heading_deg;
        overlay_arc(hud->overlay, center, 20 * scale, bearing_deg - 10, bearing_deg + 10, 6 * scale,
                    HUD_RED);
    }
    // Clockwise from north, as on any compass.
    overlay_text(hud->overlay, hud_point(hud, 0.5f, 0, 30, 32),
                 hud_text(TEXT_SMALL, HUD_GREEN, ALIGN_LEFT), "%03d",
                 (360 - real_round(stance->heading_deg)) % 360);
}

static void draw_twist(const Hud *hud, const MechPose *stance) {
    enum { HALF = 90, BELOW = 68 };
    float limit_deg = view_own_vehicle(hud->view)->mech.twist_limit_deg;
    if (limit_deg == 0)
        return;
    hud_line(hud, hud_point(hud, 0.5f, 0, -HALF, BELOW), hud_point(hud, 0.5f, 0, HALF, BELOW), 1.2f,
             HUD_GREEN);
    for (int i = -2; i <= 2; i++) {
        float x = (float)i * HALF / 2;
        hud_line(hud, hud_point(hud, 0.5f, 0, x, BELOW - (i % 2 ? 3.0f : 6.0f)),
                 hud_point(hud, 0.5f, 0, x, BELOW), 1.2f, HUD_GREEN);
    }
    float x = -stance->twist_deg / limit_deg * HALF;
    hud_line(hud, hud_point(hud, 0.5f, 0, 0, BELOW + 3), hud_point(hud, 0.5f, 0, x, BELOW + 3), 4,
             HUD_AMBER);
    hud_triangle(hud, hud_point(hud, 0.5f, 0, x, BELOW + 2),
                 hud_point(hud, 0.5f, 0, x - 6, BELOW + 12),
                 hud_point(hud, 0.5f, 0, x + 6, BELOW + 12), HUD_AMBER);
}

// An upright scale beside the crosshair. `side` is -1 on the left and 1 on the right.
enum { TAPE_HALF = 80, TAPE_ASIDE = 190 };

static Point tape_point(const Hud *hud, float side, float outward, float fraction) {
    return hud_point(hud, 0.5f, 0.5f, side * (TAPE_ASIDE + outward),
                     TAPE_HALF * (1 - 2 * fraction));
}

static void draw_tape(const Hud *hud, float side, float fraction) {
    for (int i = 0; i <= 8; i++)
        hud_line(hud, tape_point(hud, side, 0, (float)i / 8),
                 tape_point(hud, side, i % 4 ? 5 : 11, (float)i / 8), 1.6f, HUD_GREEN);
    hud_triangle(hud, tape_point(hud, side, -2, fraction),
                 tape_point(hud, side, -12, fraction + 0.035f),
                 tape_point(hud, side, -12, fraction - 0.035f), HUD_WHITE);
}

static void draw_tapes(const Hud *hud, const MechPose *stance) {
    const View *view = hud->view;
    const MechSpec *spec = &view_own_vehicle(view)->mech;
    float pace = real_min(fabsf(stance->speed_kmh) / spec->top_kmh, 1.15f);
    float demand = fabsf(view->cockpit.mech.speed_demand_kmh) / spec->top_kmh;
    uint32_t color = stance->speed_kmh < 0 || view->cockpit.reverse > 0 ? HUD_AMBER : HUD_GREEN;
    hud_line(hud, tape_point(hud, -1, 2, 0), tape_point(hud, -1, 2, demand), 4, color);
    draw_tape(hud, -1, pace);
    overlay_text(hud->overlay, tape_point(hud, -1, 20, pace),
                 hud_text(TEXT_MEDIUM, color, ALIGN_RIGHT), "%d", real_round(stance->speed_kmh));
    overlay_text(hud->overlay, tape_point(hud, -1, 4, -0.12f),
                 hud_text(TEXT_TINY, color, ALIGN_CENTER), color == HUD_AMBER ? "REVERSE" : "KM/H");

    float raised = 0.5f + 0.5f * stance->elevation_deg / spec->elevation_limit_deg;
    draw_tape(hud, 1, raised);
    overlay_text(hud->overlay, tape_point(hud, 1, 20, raised),
                 hud_text(TEXT_MEDIUM, HUD_GREEN, ALIGN_LEFT), "%d\xC2\xB0",
                 real_round(stance->elevation_deg));
    overlay_text(hud->overlay, tape_point(hud, 1, 4, -0.12f),
                 hud_text(TEXT_TINY, HUD_GREEN, ALIGN_CENTER), "ELEV");
}

// A damaged HUD drops out for moments, and a destroyed one for good.
static bool is_working(const View *view) {
    float level = view->cockpit.mech.subsystems[view_own_vehicle(view)->mech.hud].level;
    Random random = random_stream((uint32_t)view->shared.tick / 6, 0);
    return level < 1 && random_real(&random, 0, 1) >= level / 4;
}

void mech_hud_draw(const Hud *hud) {
    const MechPose *stance = &hud->view->poses.mechs[hud->view->cockpit.pilot];
    if (!is_working(hud->view))
        return;
    Hud glass = hud_on_glass(hud);
    draw_compass(&glass, stance);
    draw_twist(&glass, stance);
    draw_tapes(&glass, stance);
    mech_hud_draw_status(hud);
    mech_hud_draw_markers(hud);
    mech_hud_draw_sight(hud);
}
