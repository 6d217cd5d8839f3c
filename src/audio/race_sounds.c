// What is heard of a hover race.
#include "audio/soundscape.h"

#define ARMOR_ALARM 0.25f

// The pilot's own sounds are in the cockpit: placed, they would be left behind at once.
void race_sounds_event(const Hearer *hearer, const Event *event) {
    int pilot = hearer->moment->pilot;
    bool is_own = event->pilot == pilot;
    if (event->kind == EVENT_SHOT)
        hearer_play(hearer, (Sound)(SOUND_LASER + event->weapon - GEAR_LASER),
                    is_own ? NULL : &event->from, 1);
    if (event->kind == EVENT_IMPACT)
        hearer_play(hearer, event->weapon == GEAR_DEMO ? SOUND_IMPACT_BLAST : SOUND_IMPACT_BEAM,
                    event->other == pilot ? NULL : &event->to, 1);
    if (event->kind == EVENT_SYSTEM && event->weapon == GEAR_CHUTE)
        hearer_play(hearer, SOUND_CHUTE, is_own ? NULL : &event->to, 1);
    if (event->kind == EVENT_SCRAPE && event->amount > 4)
        hearer_play(hearer, SOUND_RAM, &event->to, real_min(event->amount / 30, 1));
    if ((event->kind == EVENT_GOAL || event->kind == EVENT_POINTS) && is_own)
        hearer_play(hearer, SOUND_SCORE, NULL, event->kind == EVENT_GOAL ? 1 : 0.4f);
}

static void hear_vtv(const Hearer *hearer, int pilot) {
    const Moment *moment = hearer->moment;
    const Vtv *vtv = &moment->race.world->vtvs[pilot];
    const VtvDef *def = race_def(&moment->race, pilot);
    float pace = real_min(vec3_length(vtv->attitude.velocity) / def->top_m_s, 1.6f);
    float effort = real_max(vtv->thrust_share, 0.6f * vtv->helm.throttle);
    float size = real_lerp(1.2f, 0.72f, real_fraction(def->tons, 2, 12));
    const struct {
        Sound sound;
        float gain, pitch;
    } LOOPS[] = {
        {SOUND_VTV_ENGINE, (0.5f + 0.6f * effort) * (pilot == moment->pilot ? 0.55f : 1),
         size * (0.65f + 0.3f * effort + 0.6f * pace)},
        {SOUND_BOOSTER, vtv_is_using(vtv, def, GEAR_BOOSTER), 1},
        {SOUND_HORN, vtv_is_using(vtv, def, GEAR_HORN), size},
        {SOUND_SCRAPE, vtv->is_scraping ? real_min(0.2f + pace, 1) : 0, 0.7f + 0.4f * pace},
        {SOUND_WIND, pilot == moment->pilot ? 0.6f * pace * pace : 0, 0.6f + 0.6f * pace},
    };
    for (int i = 0; i < COUNT_OF(LOOPS); i++) {
        Note note =
            hearer_note(hearer, LOOPS[i].sound,
                        pilot == moment->pilot ? NULL : &vtv->attitude.position, LOOPS[i].gain);
        note.pitch = LOOPS[i].pitch;
        note.velocity = vtv->attitude.velocity;
        note.key = pilot;
        mixer_play(hearer->mixer, note);
    }
}

void race_sounds_loops(const Hearer *hearer) {
    const Moment *moment = hearer->moment;
    const VtvPose *own = &moment->vtv->attitude;
    hearer->mixer->listener =
        (Listener){own->position, own->velocity, vec3_from_heading(own->heading_deg)};
    for (int i = 0; i < moment->sim->pilot_count; i++)
        if (moment->sim->pilots[i].is_alive)
            hear_vtv(hearer, i);
    hearer_play(hearer, SOUND_ALARM_DAMAGE, NULL,
                (float)(moment_pilot(moment)->is_alive && moment->vtv->health < ARMOR_ALARM));
    int countdown_s =
        (moment->race.world->countdown_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    if (countdown_s != hearer->scape->countdown_s)
        hearer_play(hearer, countdown_s > 0 ? SOUND_COUNTDOWN : SOUND_START, NULL, 1);
    hearer->scape->countdown_s = countdown_s;
}
