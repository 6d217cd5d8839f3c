// audio/wav.h: the mixer's output as a WAV file, which appears whole or not at all.
#pragma once

#include "os/file.h"

typedef struct {
    OsOutput output;
    uint32_t size; // Of its samples.
} Wav;

bool wav_open(Wav *wav, const char *path, Error *error);

// 16-bit stereo at MIX_RATE.
bool wav_append(Wav *wav, const int16_t *samples, int frames, Error *error);

// Either way it is closed.
bool wav_finish(Wav *wav, Error *error);
