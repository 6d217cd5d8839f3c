// The part of the HUD that is words: the message board, the clock and the score.
#include "base/str.h"
#include "gauges/hud.h"

#include "gauges/games.h"
#include "gfx/color.h"

enum { BOARD_LINES = 5 };

// Gives whether the event is news to this pilot.
static bool draw_message(const Hud *hud, const Event *event, int line) {
    const View *view = hud->view;
    Point at = hud_point(hud, 0, 0, 14, 18 + 17 * (float)line);
    bool is_own = event->pilot == view->cockpit.pilot;
    uint32_t color =
        is_own ? HUD_RED : (event->other == view->cockpit.pilot ? HUD_AMBER : HUD_WHITE);
    TextStyle style = hud_text(
        TEXT_SMALL, color_fade(color, HUD_MESSAGE_S - view_age_s(view, event)), ALIGN_LEFT);
    if (event->kind == EVENT_KILL && event->other != NONE) {
        overlay_text(hud->overlay, at, style, "%s destroyed %s", view_callsign(view, event->other),
                     view_callsign(view, event->pilot));
    } else if (event->kind == EVENT_KILL) {
        overlay_text(hud->overlay, at, style, "%s %s", view_callsign(view, event->pilot),
                     game_gauges(view->catalog)->lone_death);
    } else if (event->kind == EVENT_GOAL && event->amount > 0 && !is_own) {
        overlay_text(hud->overlay, at, style, "%s scored %d", view_callsign(view, event->pilot),
                     (int)event->amount);
    } else if (event->kind == EVENT_NEW_RUNNER) {
        overlay_text(hud->overlay, at, hud_text(TEXT_SMALL, HUD_AMBER, ALIGN_LEFT),
                     "%s is the runner now", view_callsign(view, event->pilot));
    } else if (event->kind == EVENT_ORDER && event->other != NONE) {
        overlay_text(hud->overlay, at, hud_text(TEXT_SMALL, HUD_FRIEND, ALIGN_LEFT),
                     "Lance: attack %s", view_callsign(view, event->other));
    } else if (event->kind == EVENT_ORDER) {
        overlay_text(hud->overlay, at, hud_text(TEXT_SMALL, HUD_FRIEND, ALIGN_LEFT), "Lance: %s",
                     DUTY_NAMES[event->part]);
    } else if (event->kind == EVENT_ZONE_LOST && is_own) {
        overlay_text(hud->overlay, at, style, "Lost: %s",
                     zone_words(&view_own_vehicle(view)->zones[event->part]).text);
    } else if (event->kind == EVENT_EJECT && event->other != NONE) {
        overlay_text(hud->overlay, at, style, "%s forced %s to eject",
                     view_callsign(view, event->other), view_callsign(view, event->pilot));
    } else if (event->kind == EVENT_EJECT) {
        overlay_text(hud->overlay, at, style, "%s ejected", view_callsign(view, event->pilot));
    } else if ((event->kind == EVENT_SYSTEM_LOST || event->kind == EVENT_COOK_OFF) && is_own) {
        overlay_text(hud->overlay, at, style,
                     event->kind == EVENT_COOK_OFF ? "%s cooked off" : "%s destroyed",
                     view_own_vehicle(view)->subsystems[event->part].label);
    } else {
        return false;
    }
    return true;
}

static void draw_clock(const Hud *hud) {
    const SharedView *shared = &hud->view->shared;
    int seconds = view_clock_s(hud->view);
    overlay_text(hud->overlay, hud_point(hud, 1, 0, -14, 19),
                 hud_text(TEXT_MEDIUM, shared->end_tick && seconds <= 30 ? HUD_AMBER : HUD_WHITE,
                          ALIGN_RIGHT),
                 "%s", str_clock(seconds).text);
}

static void draw_score(const Hud *hud) {
    overlay_text(hud->overlay, hud_point(hud, 1, 0, -14, 38),
                 hud_text(TEXT_SMALL, HUD_GREEN, ALIGN_RIGHT), "SCORE %d",
                 view_pilot(hud->view)->score);
    overlay_text(hud->overlay, hud_point(hud, 1, 0, -14, 54),
                 hud_text(TEXT_SMALL, HUD_GREEN, ALIGN_RIGHT), "RANK %d/%d",
                 view_pilot(hud->view)->rank, view_ranked_count(hud->view));
}

// Best first, each in its colour. The pilot's own has a mark.
static void draw_team_scores(const Hud *hud) {
    const View *view = hud->view;
    for (int i = 0; i < view->shared.team_count; i++) {
        TeamScore team = view->shared.teams[i];
        overlay_text(hud->overlay, hud_point(hud, 1, 0, -14, (float)(76 + 20 * i)),
                     hud_text(TEXT_MEDIUM, color_mix(team_color(view, team.team), HUD_WHITE, 0.35f),
                              ALIGN_RIGHT),
                     "%sTEAM %d  %d", team.team == view_pilot(view)->team ? "> " : "", team.team,
                     team.score);
    }
}

void hud_draw_board(const Hud *hud) {
    const Event *event;
    int lines = 0;
    for (int back = 0; lines < BOARD_LINES && (event = view_event(hud->view, back, HUD_MESSAGE_S));
         back++)
        lines += draw_message(hud, event, lines);
    const GameGauges *game = game_gauges(hud->view->catalog);
    if (game->draw_trial && game->draw_trial(hud))
        return;
    draw_clock(hud);
    if (hud->view->shared.tasks.lance_count > 0) {
        hud_draw_tasks(hud, 42);
        return;
    }
    draw_score(hud);
    draw_team_scores(hud);
    hud_draw_tasks(hud, (float)(76 + 20 * hud->view->shared.team_count));
}
