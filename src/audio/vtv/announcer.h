// audio/vtv/announcer.h: what the races' announcer says, and when. audio/speech.h does the saying.
#pragma once

#include "audio/speech.h"
#include "view/view.h"

#define ANNOUNCER_VOICE "announcer"

typedef enum {
    SAY_GET_READY,
    SAY_GO,
    SAY_GOAL,
    SAY_BEST_RUN,
    SAY_OUR_GOAL,
    SAY_THEIR_GOAL,
    SAY_NEW_RUNNER,
    SAY_LEAD_TAKEN,
    SAY_LEAD_LOST,
    SAY_TEAM_AHEAD,
    SAY_TEAM_BEHIND,
    SAY_ONE_MINUTE,
    SAY_THIRTY_SECONDS,
    SAY_TEN_SECONDS,
    SAY_SPLIT_AHEAD,
    SAY_SPLIT_BEHIND,
    SAY_FINISH, // These four are in the order of Medal.
    SAY_BRONZE,
    SAY_SILVER,
    SAY_GOLD,
    SAY_COUNT,
} Announcement;

// Loads the voice, with its lines in the order of Announcement.
bool announcer_load(Content *content, VoiceLines *out, Error *error);

// Zero it for each mission.
typedef struct {
    bool was_leading; // As last announced.
    int other_ticks;  // For how long that has not been so.
} Announcer;

// With the View of each tick, before speech_step. `first_event` is its first new one.
void announcer_follow(Announcer *announcer, const View *view, int first_event, Speech *speech);
