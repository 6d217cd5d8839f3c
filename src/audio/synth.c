#include "audio/synth.h"

#include "base/random.h"

enum { BLOCK = 8 }; // Samples between two looks at what changes slowly.
#define TURN 6.2831853f

// Rounds off a wave's jump, whose overtones would otherwise fold back as a whine.
static float rounded_jump(float phase, float step) {
    if (phase < step)
        return -(1 - phase / step) * (1 - phase / step);
    return phase > 1 - step ? (1 + (phase - 1) / step) * (1 + (phase - 1) / step) : 0;
}

static float wave_at(int wave, float phase, float step, Random *random) {
    switch (wave) {
    case WAVE_SINE:
        return sinf(TURN * phase);
    case WAVE_SAW:
        return 2 * phase - 1 - rounded_jump(phase, step);
    case WAVE_SQUARE:
        return (phase < 0.5f ? 1.0f : -1.0f) + rounded_jump(phase, step) -
               rounded_jump(real_cycle(phase + 0.5f), step);
    default:
        return random_real(random, -1, 1);
    }
}

static float glide(const float hz[2], float left) {
    return hz[0] > 0 && hz[1] > 0 ? hz[1] * powf(hz[0] / hz[1], left) : 0;
}

static float envelope(const Layer *layer, float time_s) {
    float fading_s = real_max(time_s - layer->attack_s - layer->hold_s, 0);
    return layer->gain * real_min(time_s / layer->attack_s, 1) *
           (layer->decay_s > 0 ? expf(-6.9f * fading_s / layer->decay_s) : 1) *
           (1 - layer->pulse[1] * (0.5f - 0.5f * cosf(TURN * layer->pulse[0] * time_s)));
}

void synth_add(const Layer *layer, float *samples, int count) {
    Random random = random_stream(layer->seed, 0);
    float phase = 0;
    float band = 0; // The states of the two filters.
    float low = 0;
    float under = 0;
    float high_share = 1 - expf(-TURN * layer->high_hz / CLIP_RATE);
    float damping = 1.4f / layer->resonance;
    int first = (int)(layer->start_s * CLIP_RATE);
    for (int at = first; at < count; at += BLOCK) {
        float time_s = (float)(at - first) / CLIP_RATE;
        if (layer->decay_s > 0 && time_s > layer->attack_s + layer->hold_s + layer->decay_s)
            break;
        float left = expf(-3 * time_s / layer->sweep_s);
        float step = real_min(glide(layer->pitch_hz, left) *
                                  (1 + layer->wobble[1] * sinf(TURN * layer->wobble[0] * time_s)) /
                                  CLIP_RATE,
                              0.45f);
        float corner = tanf(TURN / 2 * glide(layer->low_hz, left) / CLIP_RATE);
        float strengths[] = {envelope(layer, time_s),
                             envelope(layer, time_s + (float)BLOCK / CLIP_RATE)};
        for (int i = 0; i < BLOCK && at + i < count; i++) {
            float value = wave_at(layer->wave, phase, step, &random);
            phase = real_cycle(phase + step);
            if (corner > 0) { // A state-variable filter, in the form that is stable at any corner.
                float middle = (band + corner * (value - low)) / (1 + corner * (corner + damping));
                value = low + corner * middle;
                band = 2 * middle - band;
                low = 2 * value - low;
            }
            under += high_share * (value - under);
            samples[at + i] +=
                (value - under) * real_lerp(strengths[0], strengths[1], (float)i / BLOCK);
        }
    }
}
