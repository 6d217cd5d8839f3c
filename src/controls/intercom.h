// controls/intercom.h: what a button can do to the intercom.
//
// Only the station page is part of the world, as a mode bit. What is said, on which channel and who
// is muted is each pod's own affair (session/intercom.h), so a pod asks the mapper what a button
// means, and acts on that itself.
#pragma once

#include "base/common.h"

typedef enum {
    INTERCOM_NOTHING,
    INTERCOM_TALK, // While it is held.
    INTERCOM_NEXT_CHANNEL,
    INTERCOM_STATION, // Opens or shuts the station page.
    INTERCOM_MUTE_SPEAKER,
    INTERCOM_TEAM, // These three choose a channel.
    INTERCOM_EVERYONE,
    INTERCOM_OPERATOR,
    INTERCOM_UP, // These three work the station page's list.
    INTERCOM_DOWN,
    INTERCOM_MUTE,
    INTERCOM_FUNCTIONS
} IntercomFunction;
extern const char *const INTERCOM_FUNCTION_NAMES[INTERCOM_FUNCTIONS];

typedef enum { CHANNEL_TEAM, CHANNEL_EVERYONE, CHANNEL_OPERATOR, CHANNEL_COUNT } Channel;
extern const char *const CHANNEL_TITLES[CHANNEL_COUNT];

// Speech travels in frames of Opus. All are of one size, so that a size tells nothing of the words.
// With the headers of IPv6 they come to just under 4 kB a second.
enum { TALK_FRAMES_PER_SECOND = 25, TALK_SOUND_SIZE = 43 };
enum { MOST_HEARD = 4 }; // Speakers at once.

// Each repeats the sound of the one before, in case that one is lost. At this rate, speech is
// understood better so than with Opus's own correction.
typedef struct {
    uint16_t number; // It counts up within one press of the button, and jumps between two.
    uint8_t sound[TALK_SOUND_SIZE], sound_before[TALK_SOUND_SIZE];
} TalkFrame;
