// What is heard of a mech battle.
#include "audio/soundscape.h"

#include "mech/damage.h"

#define PERIL_ALARM 0.8f

// A heavier mech sounds deeper.
static float weight_pitch(const MechDef *def) {
    return real_lerp(1.2f, 0.8f, real_fraction((float)def->tons, 30, 100));
}

static void hear_shot(const Hearer *hearer, const Event *event) {
    const SoundBank *bank = hearer->scape->bank;
    int weapon =
        names_find(bank->weapon_names, hearer->moment->battle.defs->weapons[event->weapon].name);
    Note note = hearer_note(hearer, SOUND_HIT, &event->from, 1);
    note.clip = weapon == NONE ? NULL : &bank->weapons[weapon];
    note.delay_s = 0.011f * (float)(event->part % 4); // Or a group of one kind would sound as one.
    if (note.clip)
        mixer_play(hearer->mixer, note);
}

void battle_sounds_event(const Hearer *hearer, const Event *event) {
    static const Sound SOUNDS[EVENT_KINDS] = {
        [EVENT_FOOTFALL] = SOUND_FOOTFALL,  [EVENT_GAIT] = SOUND_GAIT,
        [EVENT_LANDING] = SOUND_LANDING,    [EVENT_CRUSH] = SOUND_CRUSH,
        [EVENT_COOK_OFF] = SOUND_DEATH,     [EVENT_ZONE_LOST] = SOUND_ZONE_LOST,
        [EVENT_IMPACT] = SOUND_IMPACT_BLAST};
    const Battle *battle = &hearer->moment->battle;
    Sound sound = SOUNDS[event->kind];
    if (event->kind == EVENT_SHOT)
        hear_shot(hearer, event);
    if (event->kind == EVENT_SYSTEM_LOST && event->pilot == hearer->moment->pilot)
        hearer_play(hearer, SOUND_MENU_BACK, NULL, 1.5f);
    if (event->kind == EVENT_IMPACT && battle->defs->weapons[event->weapon].kind == WEAPON_BEAM)
        sound = SOUND_IMPACT_BEAM;
    if (!sound)
        return;
    Note note = hearer_note(hearer, sound, &event->to, 1);
    note.delay_s = (float)event->delay_ticks * TICK_S;
    if (event->kind == EVENT_FOOTFALL || event->kind == EVENT_GAIT)
        note.pitch = weight_pitch(battle_def(battle, event->pilot));
    if (event->kind == EVENT_CRUSH)
        note.gain = real_min(0.3f + event->amount / 50, 1);
    mixer_play(hearer->mixer, note);
}

static void hear_cockpit(const Hearer *hearer) {
    const Moment *moment = hearer->moment;
    const Mech *mech = moment->mech;
    Soundscape *scape = hearer->scape;
    float swing_deg_s = (fabsf(mech->stance.twist_deg - scape->twist_deg) +
                         fabsf(mech->stance.elevation_deg - scape->elevation_deg)) /
                        TICK_S;
    scape->twist_deg = mech->stance.twist_deg;
    scape->elevation_deg = mech->stance.elevation_deg;
    Note servo = hearer_note(hearer, SOUND_SERVO, NULL, real_fraction(swing_deg_s, 1, 40));
    servo.pitch = 0.8f + 0.4f * servo.gain;
    mixer_play(hearer->mixer, servo);

    bool is_hot = false;
    for (int i = 0; i < moment->def->subsystem_count; i++)
        is_hot |= mech->subsystems[i].status == STATUS_HOT;
    for (int i = 0; i < moment->def->weapon_count; i++)
        is_hot |= mech_damage_is_ammo_hot(&moment->battle, moment->pilot, moment->def->weapons[i]);
    hearer_play(hearer, SOUND_ALARM_HEAT, NULL, is_hot);
    hearer_play(hearer, SOUND_ALARM_DAMAGE, NULL,
                (float)(mech_damage_peril(mech, moment->def) > PERIL_ALARM || mech->is_ejecting));
    hearer_play(hearer, SOUND_FLUSH, NULL,
                (float)mech->subsystems[moment->def->reservoir].is_active);
}

void battle_sounds_loops(const Hearer *hearer) {
    const Moment *moment = hearer->moment;
    const MechPose *own = &moment->mech->stance;
    hearer->mixer->listener =
        (Listener){mech_pose_torso_point(own, moment->def->eye),
                   .forward = vec3_from_heading(own->heading_deg + own->twist_deg)};
    for (int i = 0; i < moment->sim->pilot_count; i++) {
        const Mech *mech = &moment->battle.world->mechs[i];
        const MechDef *def = battle_def(&moment->battle, i);
        if (!moment->sim->pilots[i].is_alive)
            continue;
        float pace = real_min(fabsf(mech->stance.speed_kmh) / def->top_kmh, 1.3f);
        const Vec3 *at = i == moment->pilot ? NULL : &mech->stance.position;
        Note engine = hearer_note(hearer, SOUND_MECH_ENGINE, at, 0.6f + 0.4f * pace);
        Note jets = hearer_note(hearer, SOUND_JETS, at, (float)(mech->fall_m_s > 0));
        engine.pitch = weight_pitch(def) * (0.85f + 0.45f * pace);
        engine.key = jets.key = i;
        mixer_play(hearer->mixer, engine);
        mixer_play(hearer->mixer, jets);
    }
    if (moment_pilot(moment)->is_alive)
        hear_cockpit(hearer);
}
