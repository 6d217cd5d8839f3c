// What is heard of a hover race.
#include "audio/games.h"

#define ARMOR_ALARM 0.25f

// The pilot's own sounds are in the cockpit: placed, they would be left behind at once.
static void hear_event(const SoundTick *tick, const Event *event) {
    int pilot = tick->view->cockpit.pilot;
    bool is_own = event->pilot == pilot;
    const WeaponSpec *weapons = tick->view->catalog->weapons;
    if (event->kind == EVENT_SHOT)
        sound_play(tick, (Sound)(SOUND_LASER + weapons[event->weapon].vtv.kind - GEAR_LASER),
                   is_own ? NULL : &event->from, 1);
    if (event->kind == EVENT_IMPACT)
        sound_play(tick,
                   weapons[event->weapon].vtv.kind == GEAR_DEMO ? SOUND_IMPACT_BLAST
                                                                : SOUND_IMPACT_BEAM,
                   event->other == pilot ? NULL : &event->to, 1);
    if (event->kind == EVENT_SYSTEM && weapons[event->weapon].vtv.kind == GEAR_CHUTE)
        sound_play(tick, SOUND_CHUTE, is_own ? NULL : &event->to, 1);
    if (event->kind == EVENT_SCRAPE && event->amount > 4)
        sound_play(tick, SOUND_RAM, &event->to, real_min(event->amount / 30, 1));
    if ((event->kind == EVENT_GOAL || event->kind == EVENT_POINTS) && is_own)
        sound_play(tick, SOUND_SCORE, NULL, event->kind == EVENT_GOAL ? 1 : 0.4f);
}

static void hear_vtv(const SoundTick *tick, int pilot) {
    const View *view = tick->view;
    const VtvView *vtv = &view->shared.vtv.vtvs[pilot];
    const VehicleSpec *spec = view_vehicle(view, pilot);
    float pace = real_min(vec3_length(vtv->pose.velocity) / spec->vtv.top_m_s, 1.6f);
    float effort = real_max(vtv->thrust_share, 0.6f * vtv->throttle);
    float size = real_lerp(1.2f, 0.72f, real_fraction(spec->tons, 2, 12));
    const struct {
        Sound sound;
        float gain, pitch;
    } LOOPS[] = {
        {SOUND_VTV_ENGINE, (0.5f + 0.6f * effort) * (pilot == view->cockpit.pilot ? 0.55f : 1),
         size * (0.65f + 0.3f * effort + 0.6f * pace)},
        {SOUND_BOOSTER, (float)vtv->is_boosting, 1},
        {SOUND_HORN, (float)vtv->is_sounding_horn, size},
        {SOUND_SCRAPE, vtv->is_scraping ? real_min(0.2f + pace, 1) : 0, 0.7f + 0.4f * pace},
        {SOUND_WIND, pilot == view->cockpit.pilot ? 0.6f * pace * pace : 0, 0.6f + 0.6f * pace},
    };
    for (int i = 0; i < COUNT_OF(LOOPS); i++) {
        Note note =
            sound_note(tick, LOOPS[i].sound,
                       pilot == view->cockpit.pilot ? NULL : &vtv->pose.position, LOOPS[i].gain);
        note.pitch = LOOPS[i].pitch;
        note.velocity = vtv->pose.velocity;
        note.key = pilot;
        mixer_play(tick->mixer, note);
    }
}

static void hear_loops(const SoundTick *tick) {
    const View *view = tick->view;
    const VtvPose *own = &view_own_vtv(view)->pose;
    tick->mixer->listener = (Listener){.position = own->position,
                                       .velocity = own->velocity,
                                       .forward = vec3_from_heading(own->heading_deg)};
    for (int i = 0; i < view->shared.pilot_count; i++)
        if (view->shared.pilots[i].is_alive)
            hear_vtv(tick, i);
    sound_play(tick, SOUND_ALARM_DAMAGE, NULL,
               (float)(view_pilot(view)->is_alive && view_own_vtv(view)->health < ARMOR_ALARM));
    int countdown_s = (view->shared.countdown_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    if (countdown_s != tick->scape->countdown_s)
        sound_play(tick, countdown_s > 0 ? SOUND_COUNTDOWN : SOUND_START, NULL, 1);
    tick->scape->countdown_s = countdown_s;
}

static int find_lock(const View *view) {
    return view->cockpit.target;
}

static void choose_lines(const SoundTick *tick) {
    Soundscape *scape = tick->scape;
    announcer_follow(&scape->announcer, tick->view,
                     view_first_new_event(tick->view, scape->heard_events), &scape->speech);
}

const GameSounds VTV_SOUNDS = {
    .hear_event = hear_event,
    .hear_loops = hear_loops,
    .find_lock = find_lock,
    .choose_lines = choose_lines,
};
