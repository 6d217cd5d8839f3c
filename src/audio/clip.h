// audio/clip.h: a sound: synthesised from its recipe in content, or a recording.
//
// A recording is played as the `sound` line of the recipe that it hides says, if there is one.
#pragma once

#include "res/content.h"

enum { CLIP_RATE = 22050 };

typedef struct {
    float *samples; // The loudest is 1.
    int count;
    bool loops;
    float gain;
    float range_m; // At this distance it is half as strong.
    float vary;    // How much its pitch differs from one playing to the next.
} Clip;

bool clip_load(Content *content, const char *name, Clip *out, Error *error);

// Fills only the samples and their count, from a WAV or Ogg Vorbis file of any type of resource.
bool clip_load_recording(Content *content, const Place *place, int longest_s, Clip *clip,
                         Error *error);
