// What a mech's HUD says in large letters.
#include "gauges/mech/gauges.h"

void mech_hud_draw_banner(const Hud *hud) {
    const View *view = hud->view;
    const PilotView *pilot = view_pilot(view);
    float since_kill_s = (float)(view->shared.tick - pilot->last_kill_tick) * TICK_S;
    Point at = hud_point(hud, 0.5f, 0.76f, 0, 0);
    if (!pilot->is_alive) {
        overlay_text(hud->overlay, at, hud_text(TEXT_LARGE, HUD_RED, ALIGN_CENTER),
                     view->cockpit.has_ejected ? "EJECTED" : "MECH DESTROYED");
        overlay_text(hud->overlay, hud_point(hud, 0.5f, 0.76f, 0, 32),
                     hud_text(TEXT_MEDIUM, HUD_WHITE, ALIGN_CENTER), "Dropping in again in %d",
                     (pilot->respawn_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    } else if (view->cockpit.mech.is_ejecting) {
        overlay_text(hud->overlay, at, hud_text(TEXT_LARGE, HUD_RED, ALIGN_CENTER),
                     "HOLD TO EJECT");
    } else if (view->cockpit.mech.gait == GAIT_DOWN) {
        overlay_text(hud->overlay, at, hud_text(TEXT_LARGE, HUD_RED, ALIGN_CENTER), "KNOCKED DOWN");
    } else if (view->cockpit.mech.configuring != NONE) {
        overlay_text(hud->overlay, at, hud_text(TEXT_MEDIUM, HUD_AMBER, ALIGN_CENTER),
                     "Tap a fire button to put %s on it, or take it off",
                     view_own_vehicle(view)->subsystems[view->cockpit.mech.configuring].label);
    } else if (pilot->last_victim != NONE && since_kill_s < HUD_MESSAGE_S) {
        overlay_text(hud->overlay, at, hud_text(TEXT_LARGE, HUD_AMBER, ALIGN_CENTER),
                     "%s destroyed", view_callsign(view, pilot->last_victim));
    } else if (view->cockpit.mech.is_protected) {
        overlay_text(hud->overlay, at, hud_text(TEXT_MEDIUM, HUD_GREEN, ALIGN_CENTER), "PROTECTED");
    }
}
