// audio/mech/callouts.h: what a mech's cockpit says, and when. audio/speech.h does the saying.
#pragma once

#include "audio/speech.h"
#include "view/view.h"

#define COCKPIT_VOICE "cockpit"

typedef enum {
    CALL_FIRST_DROP,
    CALL_NEXT_DROP,

    CALL_RUNNING_HOT,
    CALL_WEAPON_CUT_OUT,
    CALL_COOLANT_GONE,
    CALL_AMMUNITION_HOT,
    CALL_REACTOR_HOT,
    CALL_SHUTDOWN,
    CALL_RESTART,
    CALL_OVERRIDE,

    CALL_WEAPON_LOST,
    CALL_AMMUNITION_LOST,
    CALL_LEFT_ARM_LOST,
    CALL_RIGHT_ARM_LOST,
    CALL_LEG_HURT,
    CALL_MISSILES,

    CALL_NEWS, // From here on they are not about the pilot's own mech, and outlast it.
    CALL_KILL = CALL_NEWS,
    CALL_FRIEND_KILLED,
    CALL_FRIEND_LOST,
    CALL_ONE_MINUTE,
    CALL_THIRTY_SECONDS,
    CALL_COUNT,
} Callout;

// Loads the cockpit's voice, with its lines in the order of Callout.
bool mech_callouts_load(Content *content, VoiceLines *out, Error *error);

// What the last tick was like. Zero it for each mission.
typedef struct {
    bool has_begun, has_dropped;
    int pilot;
    bool was_alive, was_shut_down, was_hot, was_reactor_hot;
    int ticks_left;
} MechCallouts;

// With the View of each tick, before speech_step. `first_event` is its first new one.
void mech_callouts_follow(MechCallouts *callouts, const View *view, int first_event, Speech *speech,
                          Mixer *mixer);
