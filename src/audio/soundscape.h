// audio/soundscape.h: what a pilot hears of a mission, and the sounds that it takes.
//
//     sound_bank_load(&weapons, arena, &bank, error);      // Once.
//     Soundscape scape = soundscape_start(&bank, view);    // For each mission.
//     soundscape_follow(&scape, view, mixer);              // With the View of each tick.
//     speech_subtitle(&scape.speech);                      // In each frame.
#pragma once

#include "audio/mech/callouts.h"
#include "audio/mixer.h"
#include "audio/radio.h"
#include "audio/vtv/announcer.h"
#include "view/view.h"

typedef enum {
    SOUND_BUTTON,
    SOUND_MENU_MOVE,
    SOUND_MENU_CHOOSE,
    SOUND_MENU_BACK,
    SOUND_MISSION_OVER,
    SOUND_SCORE,
    SOUND_LOCK,
    SOUND_ALARM_DAMAGE,
    SOUND_HIT,
    SOUND_RAM,
    SOUND_DEATH,
    SOUND_EJECT,
    SOUND_IMPACT_BEAM,
    SOUND_IMPACT_BLAST,

    SOUND_MECH_ENGINE,
    SOUND_SERVO,
    SOUND_FOOTFALL,
    SOUND_GAIT,
    SOUND_JETS,
    SOUND_LANDING,
    SOUND_CRUSH,
    SOUND_ZONE_LOST,
    SOUND_FLUSH,
    SOUND_ALARM_HEAT,

    SOUND_VTV_ENGINE,
    SOUND_WIND,
    SOUND_BOOSTER,
    SOUND_CHUTE,
    SOUND_HORN,
    SOUND_SCRAPE,
    SOUND_LASER, // These three are in the order of GearKind.
    SOUND_GUN,
    SOUND_DEMO,
    SOUND_COUNTDOWN,
    SOUND_START,

    SOUND_TRACKS,
    SOUND_ROTOR,
    SOUND_OBJECTIVE_NEW, // These three are in the order of ObjectiveStatus.
    SOUND_OBJECTIVE_DONE,
    SOUND_OBJECTIVE_FAILED,
    SOUND_COUNT,
} Sound;

typedef struct {
    Clip stock[SOUND_COUNT];
    Clip *weapons; // The mechs', in the order of their names.
    Names weapon_names;
    VoiceLines voices[GAME_COUNT]; // A mech's cockpit, and the races' announcer.
    Radio *radio;
} SoundBank;

// Sounds last as long as the program, so they belong to no map's manifest. A mech's weapon has the
// sound weapon/NAME, or else that of its effect, or else that of its kind. Of the catalog it uses
// only the weapons, whose names must outlast the bank, and the cache.
bool sound_bank_load(const Catalog *weapons, Arena *arena, SoundBank *out, Error *error);

// Puts another catalog's weapons in the place of a bank's own, as for a replay.
bool sound_bank_load_weapons(const Catalog *weapons, Arena *arena, SoundBank *out, Error *error);

// Those of `stock`.
Names sound_names(void);

// What has been heard so far. Start one for each mission.
typedef struct {
    const SoundBank *bank;
    bool is_outside; // Of the cockpit, whose alarms, buttons and voice are then not heard.
    int heard_events;
    bool is_held[BUTTON_COUNT];
    int lock, countdown_s;
    float twist_deg, elevation_deg;
    bool is_over;
    int line_number; // Of a mission's.
    Speech speech;
    MechCallouts callouts;
    Announcer announcer;
} Soundscape;

Soundscape soundscape_start(const SoundBank *bank, const View *view);

// For listening from the middle of a mission: the voice says nothing of what is already so.
Soundscape soundscape_resume(const SoundBank *bank, const View *view);

void soundscape_follow(Soundscape *scape, const View *view, Mixer *mixer);
