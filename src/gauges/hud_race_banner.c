// What a VTV's HUD says in large letters.
#include "gauges/hud.h"

#include "vtv/messages.h"

#define NEWS_S 3.0f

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
    const Moment *moment = hud->moment;
    int ticks = moment->race.world->countdown_ticks;
    char count[16];
    snprintf(count, sizeof count, "%d", (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    bool has_just_begun = moment->vtv->runs == 0 && moment->vtv->run_ticks < TICKS_PER_SECOND &&
                          moment->vtv->run_ticks < moment->sim->tick;
    if (ticks > 0 || has_just_begun)
        say(hud, ticks > 0 ? HUD_AMBER : HUD_GREEN, ticks > 0 ? count : "GO",
            AIMS[moment->vtv->role]);
    return ticks > 0 || has_just_begun;
}

static bool say_editing(const Hud *hud) {
    const Moment *moment = hud->moment;
    const VtvCockpit *helm = &moment->vtv->helm;
    char headline[48];
    char detail[160] = "Press the SET button of a system";
    bool is_configuring = vtv_is_configuring(moment_pilot(moment));
    bool is_resetting = helm->reset_source != NONE && helm->reset_ticks > RESET_TICKS / 4;
    snprintf(headline, sizeof headline, "%s PRESET %d",
             is_configuring ? "EDITING"
                            : (helm->reset_ticks < RESET_TICKS ? "HOLD TO RESTORE" : "RESTORED"),
             helm->preset);
    if (helm->armed != NONE)
        snprintf(detail, sizeof detail, "Tap a stick button to put %s on it, or take it off",
                 moment->vtv_def->gear[helm->armed].label);
    if (is_configuring || is_resetting)
        say(hud, HUD_AMBER, headline, is_configuring ? detail : "");
    return is_configuring || is_resetting;
}

static bool say_news(const Hud *hud) {
    const Moment *moment = hud->moment;
    const Event *event;
    for (int back = 0; (event = moment_event(moment, back, NEWS_S)); back++) {
        char headline[64];
        char detail[64] = "";
        bool is_own = event->pilot == moment->pilot;
        if (event->kind == EVENT_GOAL && is_own) {
            snprintf(headline, sizeof headline, event->amount > 0 ? "GOAL  +%d" : "GOAL",
                     (int)event->amount);
            snprintf(detail, sizeof detail, "%.1f s%s", (double)moment->vtv->last_run_s,
                     moment->vtv->runs > 1 && moment->vtv->last_run_s == moment->vtv->best_run_s
                         ? ", your best"
                         : "");
        } else if (event->kind == EVENT_POINTS && is_own) {
            snprintf(headline, sizeof headline, "HIT  +%d", (int)event->amount);
        } else if (event->kind == EVENT_KILL && event->other == moment->pilot) {
            snprintf(headline, sizeof headline, "%s destroyed",
                     moment->sim->pilots[event->pilot].callsign);
        } else {
            continue;
        }
        say(hud, HUD_AMBER, headline, detail);
        return true;
    }
    return false;
}

void hud_draw_race_banner(const Hud *hud) {
    const Moment *moment = hud->moment;
    const Vtv *vtv = moment->vtv;
    Vec3 forward = course_slice(moment->race.course, vtv->attitude.along_m).forward;
    bool is_racing = vtv->role == ROLE_NONE || vtv->role == ROLE_RUNNER;
    bool faces_back =
        vec3_dot(vec3_from_heading(vtv->attitude.heading_deg), forward) * (float)vtv->way < -0.3f;
    if (!moment_pilot(moment)->is_alive)
        say(hud, HUD_RED, vtv->has_ejected ? "EJECTED" : "CRASHED", "A new vehicle is on its way");
    else if (say_start(hud) || say_editing(hud) || say_news(hud))
        return;
    else if (faces_back && is_racing && !vtv->is_swinging)
        say(hud, HUD_RED,
            course_is_in_goal(moment->race.course, vtv->attitude.along_m) ? "TURN ROUND"
                                                                          : "WRONG WAY",
            "");
    else if (vtv->horn_from != NONE)
        say(hud, HUD_WHITE, "HORN", moment->sim->pilots[vtv->horn_from].callsign);
}
