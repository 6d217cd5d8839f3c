#include "desktop/talk_badge.h"

#include "gauges/hud.h"

static void draw_line(const Hud *hud, int line, uint32_t color, const char *who,
                      const char *where) {
    float below = 26 * (float)line;
    float scale = hud->overlay->scale;
    overlay_arc(hud->overlay, hud_point(hud, 1, 0.68f, -18, below), 3 * scale, 0, 360, 6 * scale,
                color);
    overlay_text(hud->overlay, hud_point(hud, 1, 0.68f, -34, below),
                 hud_text(TEXT_MEDIUM, color, ALIGN_RIGHT), "%s: %s", who, where);
}

void talk_badge_draw(Overlay *overlay, Rect area, const IntercomView *intercom) {
    const IntercomPerson *speaker = &intercom->speaker;
    Hud hud = {.overlay = overlay, .area = area};
    if (!intercom->is_talking && !speaker->is_speaking)
        return;
    overlay_begin(overlay, area);
    if (intercom->is_talking)
        draw_line(&hud, 0, HUD_RED, "TALKING",
                  *intercom->trouble ? intercom->trouble : CHANNEL_TITLES[intercom->channel]);
    if (speaker->is_speaking)
        draw_line(&hud, 1, speaker->channel == CHANNEL_TEAM ? HUD_FRIEND : HUD_WHITE,
                  speaker->callsign, CHANNEL_TITLES[speaker->channel]);
    overlay_end(overlay);
}
