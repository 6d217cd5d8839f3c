// audio/earpiece.h: plays the intercom's frames, which may come late, out of order or not at all.
//
// A speaker's first frame waits a little, so that each later one has its successor at hand, which
// can stand in for it. A frame that still comes too late makes that speaker wait a frame longer.
#pragma once

#include "controls/intercom.h"

enum { EARPIECE_RATE = 48000, EARPIECE_FRAME_SAMPLES = EARPIECE_RATE / TALK_FRAMES_PER_SECOND };
enum { FRAMES_KEPT = 16 };

typedef struct {
    bool is_there;
    uint16_t number;
    uint8_t bytes[TALK_SOUND_SIZE];
} KeptSound;

typedef struct {
    struct OpusDecoder *decoder; // Only while it is playing.
    int speaker;
    KeptSound sounds[FRAMES_KEPT]; // By their numbers.
    uint16_t next, newest;
    bool must_wait;
    int missed; // Frames in a row.

    float samples[1 + EARPIECE_FRAME_SAMPLES]; // The first is the last of the frame before.
    double place;                              // Among them. It is negative at first.
} EarpieceLine;

// A zeroed one is ready. It has no lock: one thread at a time.
typedef struct {
    EarpieceLine lines[MOST_HEARD + 1]; // An operator may cut in before another has died away.
} Earpiece;

// `speaker` is any number that tells one from another.
void earpiece_take(Earpiece *earpiece, int speaker, const TalkFrame *frame);

// Adds to a mix of that rate. Gives whether anyone is speaking.
bool earpiece_add(Earpiece *earpiece, float gain, int rate, float mix[][2], int count);

// Forgets all that it holds.
void earpiece_clear(Earpiece *earpiece);
