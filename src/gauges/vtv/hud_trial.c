// A time trial's corner of the HUD: the clock, the gap to the ghost, the splits and the medals.
#include "gauges/vtv/gauges.h"

#include "base/str.h"

enum { ROW = 17, RIGHT = -14 };
#define GREY 0xFF909898u

uint32_t vtv_hud_gap_color(float gap_s) {
    return gap_s < 0 ? HUD_GREEN : HUD_RED;
}

static void draw_time(const Hud *hud, float below, uint32_t color, const char *name,
                      float seconds) {
    overlay_text(hud->overlay, hud_point(hud, 1, 0, RIGHT, below),
                 hud_text(TEXT_SMALL, color, ALIGN_RIGHT), "%s  %s", name, str_time(seconds).text);
}

// Gives where they end.
static float draw_splits(const Hud *hud, float below) {
    const TrialView *trial = &hud->view->cockpit.vtv.trial;
    bool has_ghost = hud->view->shared.vtv.ghost.seconds > 0;
    for (int i = 0; i < SPLITS && trial->splits_s[i] > 0; i++) {
        char name[32] = "";
        float gap_s = trial->split_gaps_s[i];
        str_append(name, sizeof name, "SPLIT %d", i + 1);
        if (has_ghost)
            str_append(name, sizeof name, "  %+.2f", (double)gap_s);
        draw_time(hud, below, has_ghost ? vtv_hud_gap_color(gap_s) : HUD_WHITE, name,
                  trial->splits_s[i]);
        below += ROW;
    }
    return below;
}

bool vtv_hud_draw_trial(const Hud *hud) {
    static const char *const MEDAL_WORDS[MEDALS] = {"", "BRONZE", "SILVER", "GOLD"};
    const TrialView *trial = &hud->view->cockpit.vtv.trial;
    const GhostView *ghost = &hud->view->shared.vtv.ghost;
    float below = 54;
    if (!hud->view->shared.vtv.is_trial)
        return false;
    overlay_text(hud->overlay, hud_point(hud, 1, 0, RIGHT, 24),
                 hud_text(TEXT_LARGE, HUD_WHITE, ALIGN_RIGHT), "%s", str_time(trial->clock_s).text);
    for (int medal = MEDAL_GOLD; medal > MEDAL_NONE && trial->medals_s[medal] > 0; medal--) {
        draw_time(hud, below, trial->clock_s > trial->medals_s[medal] ? GREY : HUD_AMBER,
                  MEDAL_WORDS[medal], trial->medals_s[medal]);
        below += ROW;
    }
    if (ghost->seconds > 0) {
        draw_time(hud, below, HUD_FRIEND, ghost->callsign, ghost->seconds);
        below += ROW;
    }
    if (ghost->seconds > 0 && trial->clock_s > 0) // Beside the arrow, where the eye already is.
        overlay_text(hud->overlay, hud_point(hud, 0.5f, 0, 38, 62),
                     hud_text(TEXT_BIG, vtv_hud_gap_color(trial->gap_s), ALIGN_LEFT), "%+.2f",
                     (double)trial->gap_s);
    below = draw_splits(hud, below + ROW / 2.0f);
    if (hud->view->shared.pilot_count > 1)
        overlay_text(hud->overlay, hud_point(hud, 1, 0, RIGHT, below),
                     hud_text(TEXT_SMALL, HUD_GREEN, ALIGN_RIGHT), "RANK %d/%d",
                     view_pilot(hud->view)->rank, view_ranked_count(hud->view));
    return true;
}
