// audio/recording.h: a sound from a WAV or Ogg Vorbis file, as the mixer wants it.
#pragma once

#include "audio/clip.h"

enum { RECORDING_LONGEST_S = 30 }; // Of a sound.

// Fills the clip's samples and count: one channel at CLIP_RATE, with one spare sample after them.
// The bytes say which kind of file it is. The error is only the cause.
bool recording_decode(Bytes bytes, int longest_s, Arena *arena, Clip *clip, Error *error);
