// audio/mouthpiece.h: turns what a microphone captures into the intercom's frames.
#pragma once

#include "controls/intercom.h"

enum { TALK_RATE = 16000, TALK_FRAME_SAMPLES = TALK_RATE / TALK_FRAMES_PER_SECOND };

// A zeroed one is ready.
typedef struct {
    struct OpusEncoder *encoder; // Only while the button is held.
    uint16_t number;
    uint8_t last_sound[TALK_SOUND_SIZE];
} Mouthpiece;

// One channel at TALK_RATE. False if there is no memory.
bool mouthpiece_encode(Mouthpiece *mouthpiece, const int16_t samples[TALK_FRAME_SAMPLES],
                       TalkFrame *out);

// Once the button is let go. Nothing of what was said is left in it.
void mouthpiece_finish(Mouthpiece *mouthpiece);
