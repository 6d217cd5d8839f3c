// audio/synth.h: one layer of a sound: a wave, through two filters, under an envelope.
#pragma once

#include "audio/clip.h"

typedef enum { WAVE_SINE, WAVE_SAW, WAVE_SQUARE, WAVE_NOISE, WAVE_KINDS } Wave;

// A pair of frequencies glides from the first to the second, mostly within `sweep_s`.
typedef struct {
    int wave;
    float gain;
    float pitch_hz[2];
    float low_hz[2], resonance; // A low-pass filter, or 0 for none.
    float high_hz;
    float sweep_s;
    float start_s, attack_s, hold_s;
    float decay_s;   // To a thousandth; 0 never fades.
    float wobble[2]; // Of its pitch: times a second, and depth.
    float pulse[2];  // The same of its strength.
    uint32_t seed;
} Layer;

void synth_add(const Layer *layer, float *samples, int count);
