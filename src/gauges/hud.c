#include "gauges/hud.h"

#include "gauges/games.h"
#include "gfx/color.h"

#define EDGE 1.2f // In scaled pixels.

void hud_line(const Hud *hud, Point from, Point to, float width, uint32_t color) {
    float scale = hud->overlay->scale;
    Vec3 along = vec3_scale(vec3_unit((Vec3){to.x - from.x, to.y - from.y, 0}), EDGE * scale);
    overlay_line(hud->overlay, (Point){from.x - along.x, from.y - along.y},
                 (Point){to.x + along.x, to.y + along.y}, (width + 2 * EDGE) * scale,
                 color_fade(HUD_SHADE, (float)(color >> 24) / 255));
    overlay_line(hud->overlay, from, to, width * scale, color);
}

void hud_triangle(const Hud *hud, Point a, Point b, Point c, uint32_t color) {
    Point corners[] = {a, b, c};
    for (int i = 0; i < 3; i++)
        overlay_line(hud->overlay, corners[i], corners[(i + 1) % 3], 2 * EDGE * hud->overlay->scale,
                     HUD_SHADE);
    overlay_triangle(hud->overlay, a, b, c, color);
}

uint32_t hud_alarm_color(float level) {
    return level < 0.5f ? color_mix(HUD_GREEN, HUD_AMBER, 2 * level)
                        : color_mix(HUD_AMBER, HUD_RED, 2 * level - 1);
}

Hud hud_on_glass(const Hud *hud) {
    const float far_m = 1000;
    Hud glass = *hud;
    if (vec3_length(hud->ahead) == 0)
        return glass;
    Vec3 seen =
        camera_project(hud->camera, hud->area, vec3_along(hud->camera->eye, hud->ahead, far_m));
    Point middle = hud_point(hud, 0.5f, 0.5f, 0, 0);
    float most = 2 * (float)hud->area.width; // That is out of sight.
    glass.shift = (Point){real_clamp(seen.x - middle.x, -most, most),
                          real_clamp(seen.y - middle.y, -most, most)};
    return glass;
}

void hud_draw(const Hud *hud) {
    const GameGauges *game = game_gauges(hud->view->catalog);
    if (view_pilot(hud->view)->is_alive)
        game->draw_hud(hud);
    hud_draw_board(hud);
    if (!hud_draw_outcome(hud))
        game->draw_banner(hud);
}
