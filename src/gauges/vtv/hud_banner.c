// What a VTV's HUD says in large letters.
#include "gauges/vtv/gauges.h"

#include "base/str.h"

#define NEWS_S 3.0f
#define SPLIT_S 1.5f

static void say(const Hud *hud, uint32_t color, const char *headline, const char *detail) {
    overlay_text(hud->overlay, hud_point(hud, 0.5f, 0.29f, 0, 0),
                 hud_text(TEXT_LARGE, color, ALIGN_CENTER), "%s", headline);
    if (*detail)
        overlay_text(hud->overlay, hud_point(hud, 0.5f, 0.29f, 0, 32),
                     hud_text(TEXT_MEDIUM, HUD_WHITE, ALIGN_CENTER), "%s", detail);
}

// Each of these gives whether it had something to say.
static bool say_start(const Hud *hud) {
    static const char *const AIMS[ROLE_COUNT] = {
        "Race to the far end and back. Keep right", "You are the runner: race from goal to goal",
        "You are a crusher: hit the other runner",
        "You are a blocker: hit crushers near your runner"};
    const View *view = hud->view;
    int ticks = view->shared.countdown_ticks;
    char count[16];
    snprintf(count, sizeof count, "%d", (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    int start_tick = view->shared.vtv.start_tick;
    bool has_just_begun = start_tick > 0 && view->shared.tick < start_tick + TICKS_PER_SECOND;
    if (ticks > 0 || has_just_begun)
        say(hud, ticks > 0 ? HUD_AMBER : HUD_GREEN, ticks > 0 ? count : "GO",
            view->shared.vtv.is_trial ? "One run to the far end, against the clock"
                                      : AIMS[view_own_vtv(view)->role]);
    return ticks > 0 || has_just_begun;
}

static bool say_editing(const Hud *hud) {
    const View *view = hud->view;
    const VtvCockpitView *cockpit = &view->cockpit.vtv;
    char headline[48];
    char detail[SPEC_TEXT_SIZE + 64] = "Press the SET button of a system";
    bool is_configuring = cockpit->is_configuring;
    if (cockpit->refusal_ticks > 0) {
        say(hud, HUD_AMBER, "NO CFG IN BASIC MODE",
            "Choose a higher control mode to edit a preset");
        return true;
    }
    snprintf(headline, sizeof headline, "%s PRESET %d",
             is_configuring ? "EDITING" : (cockpit->has_restored ? "RESTORED" : "HOLD TO RESTORE"),
             cockpit->preset);
    if (cockpit->armed != NONE)
        snprintf(detail, sizeof detail, "Tap a stick button to put %s on it, or take it off",
                 view_own_vehicle(view)->subsystems[cockpit->armed].label);
    if (is_configuring || cockpit->is_restoring)
        say(hud, HUD_AMBER, headline, is_configuring ? detail : "");
    return is_configuring || cockpit->is_restoring;
}

static bool say_finish(const Hud *hud) {
    static const char *const WON[MEDALS] = {"FINISH", "BRONZE", "SILVER", "GOLD"};
    const TrialView *trial = &hud->view->cockpit.vtv.trial;
    const GhostView *ghost = &hud->view->shared.vtv.ghost;
    char headline[48] = "";
    char detail[CALLSIGN_SIZE + 48] = "";
    if (!hud->view->shared.vtv.is_trial || view_own_vtv(hud->view)->runs == 0)
        return false;
    str_append(headline, sizeof headline, "%s  %s", WON[trial->medal],
               str_time(trial->clock_s).text);
    if (ghost->seconds > 0)
        str_append(detail, sizeof detail, "%.2f s %s the ghost", (double)fabsf(trial->gap_s),
                   trial->gap_s < 0 ? "ahead of" : "behind");
    say(hud, trial->gap_s < 0 ? HUD_GREEN : HUD_AMBER, headline, detail);
    return true;
}

// Small, as the pilot is busy.
static void draw_split(const Hud *hud, const Event *event) {
    float gap_s = hud->view->cockpit.vtv.trial.split_gaps_s[event->part];
    bool has_ghost = hud->view->shared.vtv.ghost.seconds > 0;
    overlay_text(
        hud->overlay, hud_point(hud, 0.5f, 0.29f, 0, 0),
        hud_text(TEXT_MEDIUM, has_ghost ? vtv_hud_gap_color(gap_s) : HUD_WHITE, ALIGN_CENTER),
        "SPLIT %d  %s", event->part + 1, str_time(event->amount).text);
}

static bool say_news(const Hud *hud) {
    const View *view = hud->view;
    const Event *event;
    for (int back = 0; (event = view_event(view, back, NEWS_S)); back++) {
        char headline[64];
        char detail[64] = "";
        bool is_own = event->pilot == view->cockpit.pilot;
        if (event->kind == EVENT_SPLIT && is_own && view_age_s(view, event) < SPLIT_S) {
            draw_split(hud, event);
            return true;
        }
        if (event->kind == EVENT_NEW_RUNNER && is_own) {
            str_copy(headline, sizeof headline, "YOU ARE THE RUNNER NOW");
            str_copy(detail, sizeof detail, "Race from goal to goal");
        } else if (event->kind == EVENT_GOAL && is_own && event->amount > 0) {
            str_copy(headline, sizeof headline, "GOAL");
            snprintf(detail, sizeof detail, "%d points in %.1f s%s", (int)event->amount,
                     (double)view->cockpit.vtv.last_run_s,
                     view_own_vtv(view)->runs > 1 &&
                             view->cockpit.vtv.last_run_s == view->cockpit.vtv.best_run_s
                         ? ", your best"
                         : "");
        } else if (event->kind == EVENT_POINTS && is_own) {
            snprintf(headline, sizeof headline, "HIT  +%d", (int)event->amount);
        } else if (event->kind == EVENT_KILL && event->other == view->cockpit.pilot) {
            snprintf(headline, sizeof headline, "%s destroyed", view_callsign(view, event->pilot));
        } else {
            continue;
        }
        say(hud, HUD_AMBER, headline, detail);
        return true;
    }
    return false;
}

void vtv_hud_draw_banner(const Hud *hud) {
    const View *view = hud->view;
    const VtvView *vtv = view_own_vtv(view);
    Vec3 forward = course_slice(view->catalog->course, vtv->pose.along_m).forward;
    bool is_racing = vtv->role == ROLE_NONE || vtv->role == ROLE_RUNNER;
    bool faces_back =
        vec3_dot(vec3_from_heading(vtv->pose.heading_deg), forward) * (float)vtv->way < -0.3f;
    if (!view_pilot(view)->is_alive)
        say(hud, HUD_RED, view->cockpit.has_ejected ? "EJECTED" : "CRASHED",
            "A new vehicle is on its way");
    else if (say_start(hud) || say_finish(hud) || say_editing(hud) || say_news(hud))
        return;
    else if (faces_back && is_racing && !view->cockpit.vtv.is_swinging)
        say(hud, HUD_RED,
            course_is_in_goal(view->catalog->course, vtv->pose.along_m) ? "TURN ROUND"
                                                                        : "WRONG WAY",
            "");
    else if (view->cockpit.vtv.horn_from != NONE)
        say(hud, HUD_WHITE, "HORN", view_callsign(view, view->cockpit.vtv.horn_from));
}
