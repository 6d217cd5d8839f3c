// What is heard of a mech battle.
#include "audio/games.h"

#define PERIL_ALARM 0.8f

bool mech_sounds_load_weapon(Content *content, const WeaponSpec *weapon, Clip *out, Error *error) {
    const char *names[] = {weapon->name, weapon->mech.effect};
    const char *name =
        weapon->mech.kind == WEAPON_BEAM
            ? "weapon/erml"
            : (weapon->mech.kind == WEAPON_SHELL ? "weapon/autocannon" : "weapon/srm6");
    for (int i = COUNT_OF(names) - 1; i >= 0; i--) {
        const char *own = arena_format(content->arena, "weapon/%s", names[i]);
        Place place;
        if (content_find(content, "sound", own, &place, error))
            name = own;
    }
    return clip_load(content, name, out, error);
}

// A heavier mech sounds deeper.
static float weight_pitch(const VehicleSpec *spec) {
    return real_lerp(1.2f, 0.8f, real_fraction(spec->tons, 30, 100));
}

static void hear_shot(const SoundTick *tick, const Event *event) {
    const SoundBank *bank = tick->scape->bank;
    int weapon = names_find(bank->weapon_names, tick->view->catalog->weapons[event->weapon].name);
    Note note = sound_note(tick, SOUND_HIT, &event->from, 1);
    note.clip = weapon == NONE ? NULL : &bank->weapons[weapon];
    note.delay_s = 0.011f * (float)(event->part % 4); // Or a group of one kind would sound as one.
    if (note.clip)
        mixer_play(tick->mixer, note);
}

static void hear_event(const SoundTick *tick, const Event *event) {
    static const Sound SOUNDS[EVENT_KINDS] = {
        [EVENT_FOOTFALL] = SOUND_FOOTFALL,  [EVENT_GAIT] = SOUND_GAIT,
        [EVENT_LANDING] = SOUND_LANDING,    [EVENT_CRUSH] = SOUND_CRUSH,
        [EVENT_COOK_OFF] = SOUND_DEATH,     [EVENT_ZONE_LOST] = SOUND_ZONE_LOST,
        [EVENT_IMPACT] = SOUND_IMPACT_BLAST};
    const View *view = tick->view;
    Sound sound = SOUNDS[event->kind];
    if (event->kind == EVENT_SHOT)
        hear_shot(tick, event);
    if (event->kind == EVENT_SYSTEM_LOST && event->pilot == tick->view->cockpit.pilot)
        sound_play(tick, SOUND_MENU_BACK, NULL, 1.5f);
    if (event->kind == EVENT_IMPACT &&
        view->catalog->weapons[event->weapon].mech.kind == WEAPON_BEAM)
        sound = SOUND_IMPACT_BEAM;
    if (!sound)
        return;
    Note note = sound_note(tick, sound, &event->to, 1);
    note.delay_s = (float)event->delay_ticks * TICK_S;
    if (event->kind == EVENT_FOOTFALL || event->kind == EVENT_GAIT)
        note.pitch = weight_pitch(view_vehicle(view, event->pilot));
    if (event->kind == EVENT_CRUSH)
        note.gain = real_min(0.3f + event->amount / 50, 1);
    mixer_play(tick->mixer, note);
}

static void hear_cockpit(const SoundTick *tick) {
    const View *view = tick->view;
    const MechCockpitView *mech = &view->cockpit.mech;
    const MechPose *pose = &view_own_mech(view)->pose;
    Soundscape *scape = tick->scape;
    float swing_deg_s = (fabsf(pose->twist_deg - scape->twist_deg) +
                         fabsf(pose->elevation_deg - scape->elevation_deg)) /
                        TICK_S;
    scape->twist_deg = pose->twist_deg;
    scape->elevation_deg = pose->elevation_deg;
    Note servo = sound_note(tick, SOUND_SERVO, NULL, real_fraction(swing_deg_s, 1, 40));
    servo.pitch = 0.8f + 0.4f * servo.gain;
    mixer_play(tick->mixer, servo);

    bool is_hot = false;
    for (int i = 0; i < mech->subsystem_count; i++)
        is_hot |= mech->subsystems[i].status == STATUS_HOT || mech->subsystems[i].is_ammo_hot;
    sound_play(tick, SOUND_ALARM_HEAT, NULL, is_hot);
    sound_play(tick, SOUND_ALARM_DAMAGE, NULL,
               (float)(view->cockpit.peril > PERIL_ALARM || mech->is_ejecting));
    sound_play(tick, SOUND_FLUSH, NULL,
               (float)mech->subsystems[view_own_vehicle(view)->mech.reservoir].is_active);
}

static void hear_machine(const SoundTick *tick, int pilot) {
    const MechPose *pose = &tick->view->shared.mech.mechs[pilot].pose;
    const MechSpec *spec = &view_vehicle(tick->view, pilot)->mech;
    if (spec->top_kmh == 0)
        return;
    float pace = real_fraction(fabsf(pose->speed_kmh), 0, spec->top_kmh);
    Note engine = sound_note(tick, spec->machine == MACHINE_AIRCRAFT ? SOUND_ROTOR : SOUND_TRACKS,
                             &pose->position, 0.5f + 0.5f * pace);
    engine.pitch = 0.85f + 0.3f * pace;
    engine.velocity = mech_pose_velocity_m_s(pose);
    engine.key = pilot;
    mixer_play(tick->mixer, engine);
}

static void hear_loops(const SoundTick *tick) {
    const View *view = tick->view;
    const MechPose *own = &view_own_mech(view)->pose;
    tick->mixer->listener =
        (Listener){.position = mech_pose_torso_point(own, view_own_vehicle(view)->eye),
                   .forward = vec3_from_heading(own->heading_deg + own->twist_deg)};
    for (int i = 0; i < view->shared.pilot_count; i++) {
        const MechView *mech = &view->shared.mech.mechs[i];
        const VehicleSpec *spec = view_vehicle(view, i);
        if (!view->shared.pilots[i].is_alive)
            continue;
        if (view_is_machine(view, i)) {
            hear_machine(tick, i);
            continue;
        }
        float pace = real_min(fabsf(mech->pose.speed_kmh) / spec->mech.top_kmh, 1.3f);
        const Vec3 *at = i == view->cockpit.pilot ? NULL : &mech->pose.position;
        Note engine = sound_note(tick, SOUND_MECH_ENGINE, at, 0.6f + 0.4f * pace);
        Note jets = sound_note(tick, SOUND_JETS, at, (float)mech->is_dropping);
        engine.pitch = weight_pitch(spec) * (0.85f + 0.45f * pace);
        engine.key = jets.key = i;
        mixer_play(tick->mixer, engine);
        mixer_play(tick->mixer, jets);
    }
    if (view_pilot(view)->is_alive)
        hear_cockpit(tick);
}

static int find_lock(const View *view) {
    return view->cockpit.mech.lock;
}

static void choose_lines(const SoundTick *tick) {
    Soundscape *scape = tick->scape;
    mech_callouts_follow(&scape->callouts, tick->view,
                         view_first_new_event(tick->view, scape->heard_events), &scape->speech,
                         tick->mixer);
}

const GameSounds MECH_SOUNDS = {
    .hear_event = hear_event,
    .hear_loops = hear_loops,
    .find_lock = find_lock,
    .choose_lines = choose_lines,
};
