// What a mech's HUD says in large letters.
#include "gauges/mech/gauges.h"

#include "base/str.h"

enum { WORDS_SIZE = 2 * SPEC_TEXT_SIZE };

// What the killer's own panel calls it, or else the name of its file.
static const char *weapon_words(const View *view, int killer, int weapon) {
    const VehicleSpec *spec = view_vehicle(view, killer);
    for (int i = 0; i < spec->mech.weapon_count; i++)
        if (spec->subsystems[spec->mech.weapons[i]].mech.weapon == weapon)
            return spec->subsystems[spec->mech.weapons[i]].label;
    return view->catalog->weapons[weapon].name;
}

// Such as "PPC 1: center torso lost". Empty if there is nothing to add.
static void describe_death(const View *view, char out[WORDS_SIZE]) {
    static const char *const CAUSES[HARM_COUNT] = {
        [HARM_UNKNOWN] = "Damage",
        [HARM_SHOT] = "Shot",
        [HARM_RAMMED] = "Rammed",
        [HARM_RAMMING] = "Your own ramming",
        [HARM_BLAST] = "The blast of a dying mech",
        [HARM_COOK_OFF] = "Your ammunition cooked off",
        [HARM_OVERLOAD] = "Your reactor overloaded",
        [HARM_EJECTION] = "",
    };
    const MechCockpitView *mech = &view->cockpit.mech;
    str_copy(out, WORDS_SIZE, CAUSES[mech->death_cause]);
    if (mech->killer != NONE && mech->fatal_weapon != NONE)
        str_append(out, WORDS_SIZE, " with %s",
                   weapon_words(view, mech->killer, mech->fatal_weapon));
    if (mech->fatal_zone != NONE)
        str_append(out, WORDS_SIZE, ": %s lost",
                   zone_words(&view_own_vehicle(view)->zones[mech->fatal_zone]).text);
}

static void draw_line(const Hud *hud, float below, TextSize size, uint32_t color,
                      const char *text) {
    if (*text)
        overlay_text_within(hud->overlay, hud_point(hud, 0.5f, 0.55f, 0, below),
                            hud_text(size, color, ALIGN_CENTER), (float)hud->area.width, text);
}

static void draw_death(const Hud *hud) {
    const View *view = hud->view;
    const MechCockpitView *mech = &view->cockpit.mech;
    char words[WORDS_SIZE] = "";
    draw_line(hud, 0, TEXT_LARGE, HUD_RED,
              view->cockpit.has_ejected ? "EJECTED" : "MECH DESTROYED");
    if (mech->killer != NONE)
        str_append(words, sizeof words, "%s %s%s (%s)",
                   view->cockpit.has_ejected ? "The kill goes to" : "By",
                   view->cockpit.is_enemy[mech->killer] ? "" : "your team-mate ",
                   view_callsign(view, mech->killer), view_vehicle(view, mech->killer)->title);
    draw_line(hud, 34, TEXT_BIG, HUD_AMBER, words);
    describe_death(view, words);
    draw_line(hud, 60, TEXT_MEDIUM, HUD_WHITE, words);
    if (view->shared.has_one_life) {
        snprintf(words, sizeof words, "Next:  <  %s  >",
                 view->catalog->vehicles[mech->next_vehicle].title);
        draw_line(hud, 90, TEXT_BIG, HUD_GREEN, mech->may_choose_vehicle ? words : "");
        return;
    }
    snprintf(words, sizeof words,
             mech->may_choose_vehicle ? "<  %s  >  drops in %d" : "%s drops in %d",
             view->catalog->vehicles[mech->next_vehicle].title,
             (view_pilot(view)->respawn_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    draw_line(hud, 90, TEXT_BIG, HUD_GREEN, words);
}

void mech_hud_draw_banner(const Hud *hud) {
    const View *view = hud->view;
    const PilotView *pilot = view_pilot(view);
    float since_kill_s = (float)(view->shared.tick - pilot->last_kill_tick) * TICK_S;
    Point at = hud_point(hud, 0.5f, 0.72f, 0, 0);
    if (!pilot->is_alive) {
        draw_death(hud);
    } else if (view->cockpit.mech.is_ejecting) {
        overlay_text(hud->overlay, at, hud_text(TEXT_LARGE, HUD_RED, ALIGN_CENTER),
                     "HOLD TO EJECT");
    } else if (view->cockpit.mech.is_shut_down) {
        overlay_text(hud->overlay, at, hud_text(TEXT_LARGE, HUD_RED, ALIGN_CENTER),
                     "REACTOR SHUT DOWN");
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
