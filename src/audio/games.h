// audio/games.h: what sounds different in each game, and what the two halves share.
//
// audio/mech and audio/vtv each fill in one table, and nothing else here asks which game it is.
#pragma once

#include "audio/soundscape.h"

// One tick's hearing.
typedef struct {
    Soundscape *scape;
    const View *view;
    Mixer *mixer;
} SoundTick;

// `at` is NULL for the cockpit.
Note sound_note(const SoundTick *tick, Sound sound, const Vec3 *at, float gain);
void sound_play(const SoundTick *tick, Sound sound, const Vec3 *at, float gain);

typedef struct {
    void (*hear_event)(const SoundTick *tick, const Event *event);
    void (*hear_loops)(const SoundTick *tick);   // It places the listener too.
    int (*find_lock)(const View *view);          // The pilot whom the lock tone is for, or NONE.
    void (*choose_lines)(const SoundTick *tick); // Asks for speech.
} GameSounds;

extern const GameSounds MECH_SOUNDS, VTV_SOUNDS;

bool mech_sounds_load_weapon(Content *content, const WeaponSpec *weapon, Clip *out, Error *error);
