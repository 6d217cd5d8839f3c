// The part of the HUD that is words: the message board, the clock and the score.
#include "gauges/hud.h"

#include "gfx/color.h"
#include "sim/ranking.h"

enum { BOARD_LINES = 5 };
#define MESSAGE_SHOWN_S 6.0f

static const char *callsign(const Hud *hud, int pilot) {
    return hud->moment->sim->pilots[pilot].callsign;
}

// Gives whether the event is news to this pilot.
static bool draw_message(const Hud *hud, const Event *event, int line) {
    const Moment *moment = hud->moment;
    Point at = hud_point(hud, 0, 0, 14, 18 + 17 * (float)line);
    bool is_own = event->pilot == moment->pilot;
    uint32_t color = is_own ? HUD_RED : (event->other == moment->pilot ? HUD_AMBER : HUD_WHITE);
    TextStyle style = hud_text(
        TEXT_SMALL, color_fade(color, MESSAGE_SHOWN_S - moment_age_s(moment, event)), ALIGN_LEFT);
    if (event->kind == EVENT_KILL && event->other != NONE) {
        overlay_text(hud->overlay, at, style, "%s destroyed %s", callsign(hud, event->other),
                     callsign(hud, event->pilot));
    } else if (event->kind == EVENT_KILL) {
        overlay_text(hud->overlay, at, style, moment->vtv ? "%s crashed" : "%s was destroyed",
                     callsign(hud, event->pilot));
    } else if (event->kind == EVENT_GOAL && event->amount > 0 && !is_own) {
        overlay_text(hud->overlay, at, style, "%s scored %d", callsign(hud, event->pilot),
                     (int)event->amount);
    } else if (event->kind == EVENT_ZONE_LOST && is_own) {
        char zone[RESOURCE_MAX_NAME];
        snprintf(zone, sizeof zone, "%s", moment->def->zones[event->part].name);
        for (char *c = zone; *c; c++)
            *c = (char)(*c == '_' ? ' ' : *c);
        overlay_text(hud->overlay, at, style, "Lost: %s", zone);
    } else if (event->kind == EVENT_EJECT) {
        overlay_text(hud->overlay, at, style, "%s ejected", callsign(hud, event->pilot));
    } else if ((event->kind == EVENT_SYSTEM_LOST || event->kind == EVENT_COOK_OFF) && is_own) {
        overlay_text(hud->overlay, at, style,
                     event->kind == EVENT_COOK_OFF ? "%s cooked off" : "%s destroyed",
                     moment->def->subsystems[event->part].label);
    } else {
        return false;
    }
    return true;
}

static void draw_score(const Hud *hud) {
    const SimState *sim = hud->moment->sim;
    int ticks = sim->end_tick ? sim->end_tick - sim->tick + TICKS_PER_SECOND - 1 : sim->tick;
    if (hud->moment->vtv && sim->end_tick)
        ticks -= hud->moment->race.world->countdown_ticks;
    int seconds = ticks / TICKS_PER_SECOND;
    overlay_text(
        hud->overlay, hud_point(hud, 1, 0, -14, 19),
        hud_text(TEXT_MEDIUM, sim->end_tick && seconds <= 30 ? HUD_AMBER : HUD_WHITE, ALIGN_RIGHT),
        "%d:%02d", seconds / 60, seconds % 60);
    overlay_text(hud->overlay, hud_point(hud, 1, 0, -14, 38),
                 hud_text(TEXT_SMALL, HUD_GREEN, ALIGN_RIGHT), "SCORE %d",
                 sim->pilots[hud->moment->pilot].score);
    overlay_text(hud->overlay, hud_point(hud, 1, 0, -14, 54),
                 hud_text(TEXT_SMALL, HUD_GREEN, ALIGN_RIGHT), "RANK %d/%d",
                 ranking_of(sim, hud->moment->pilot), sim->pilot_count);
}

static void draw_banner(const Hud *hud) {
    const Moment *moment = hud->moment;
    const Pilot *pilot = &moment->sim->pilots[moment->pilot];
    float since_kill_s = (float)(moment->sim->tick - pilot->last_kill_tick) * TICK_S;
    Point at = hud_point(hud, 0.5f, 0.76f, 0, 0);
    if (!pilot->is_alive) {
        overlay_text(hud->overlay, at, hud_text(TEXT_LARGE, HUD_RED, ALIGN_CENTER),
                     moment->mech->has_ejected ? "EJECTED" : "MECH DESTROYED");
        overlay_text(hud->overlay, hud_point(hud, 0.5f, 0.76f, 0, 32),
                     hud_text(TEXT_MEDIUM, HUD_WHITE, ALIGN_CENTER), "Dropping in again in %d",
                     (pilot->respawn_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    } else if (moment->mech->is_ejecting) {
        overlay_text(hud->overlay, at, hud_text(TEXT_LARGE, HUD_RED, ALIGN_CENTER),
                     "HOLD TO EJECT");
    } else if (moment->mech->gait == GAIT_DOWN) {
        overlay_text(hud->overlay, at, hud_text(TEXT_LARGE, HUD_RED, ALIGN_CENTER), "KNOCKED DOWN");
    } else if (moment->mech->cockpit.configuring != NONE) {
        overlay_text(hud->overlay, at, hud_text(TEXT_MEDIUM, HUD_AMBER, ALIGN_CENTER),
                     "Tap a fire button to put %s on it, or take it off",
                     moment->def->subsystems[moment->mech->cockpit.configuring].label);
    } else if (pilot->last_victim != NONE && since_kill_s < MESSAGE_SHOWN_S) {
        overlay_text(hud->overlay, at, hud_text(TEXT_LARGE, HUD_AMBER, ALIGN_CENTER),
                     "%s destroyed", callsign(hud, pilot->last_victim));
    } else if (moment->mech->protected_ticks > 0) {
        overlay_text(hud->overlay, at, hud_text(TEXT_MEDIUM, HUD_GREEN, ALIGN_CENTER), "PROTECTED");
    }
}

void hud_draw_board(const Hud *hud) {
    const Event *event;
    int lines = 0;
    for (int back = 0;
         lines < BOARD_LINES && (event = moment_event(hud->moment, back, MESSAGE_SHOWN_S)); back++)
        lines += draw_message(hud, event, lines);
    draw_score(hud);
    if (hud->moment->vtv)
        hud_draw_race_banner(hud);
    else
        draw_banner(hud);
}
