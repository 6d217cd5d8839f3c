#include "gauges/hud.h"

#include "gauges/games.h"
#include "gfx/color.h"

void hud_line(const Hud *hud, Point from, Point to, float width, uint32_t color) {
    float scale = hud->overlay->scale;
    overlay_line(hud->overlay, from, to, (width + 1.4f) * scale,
                 color_fade(HUD_SHADE, (float)(color >> 24) / 255));
    overlay_line(hud->overlay, from, to, width * scale, color);
}

uint32_t hud_alarm_color(float level) {
    return level < 0.5f ? color_mix(HUD_GREEN, HUD_AMBER, 2 * level)
                        : color_mix(HUD_AMBER, HUD_RED, 2 * level - 1);
}

void hud_draw(const Hud *hud) {
    const GameGauges *game = game_gauges(hud->view->catalog);
    if (view_pilot(hud->view)->is_alive)
        game->draw_hud(hud);
    hud_draw_board(hud);
    game->draw_banner(hud);
}
