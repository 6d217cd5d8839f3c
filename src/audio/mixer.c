#include "audio/mixer.h"

#include <string.h>

enum { BLOCK = 128 };
#define FAINTEST 0.004f
#define CEILING 0.92f
#define DUCKED_TONE 0.15f // What is left of each under speech.
#define DUCKED_DIN 0.3f
#define DUCKING_RELEASE_S 0.4f
#define RECOVERY_S 0.25f
#define SOUND_M_S 520.0f // Faster than in air, or two VTVs would meet at the speed of sound.

// How a note reaches the listener.
typedef struct {
    float gains[2], pitch;
    float clarity; // 1 is unfiltered. Distance dulls a sound, and so does being behind.
} Hearing;

// A fight would drown the voice, so it is turned down too; but less for a voice that is set low.
static float share_under_speech(const Mixer *mixer, const Note *note) {
    float volume = mixer->volumes[note->bus];
    if (note->gives_way)
        return DUCKED_TONE;
    if (note->bus == BUS_VOICE || note->bus == BUS_COCKPIT || volume == 0)
        return 1;
    return real_lerp(1, DUCKED_DIN, real_min(mixer->volumes[mixer->speaking_bus] / volume, 1));
}

static Hearing hear(const Mixer *mixer, const Note *note) {
    float gain = note->gain * note->clip->gain * mixer->volumes[note->bus];
    gain *= real_lerp(1, share_under_speech(mixer, note), mixer->ducking);
    if (!note->is_placed)
        return (Hearing){.gains = {0.71f * gain, 0.71f * gain}, .pitch = note->pitch, .clarity = 1};
    const Listener *listener = &mixer->listener;
    Vec3 offset = vec3_sub(note->position, listener->position);
    float distance_m = vec3_length(offset);
    Vec3 toward = vec3_scale(offset, 1 / (distance_m + 2)); // What is very near is in the middle.
    Vec3 local = vec3_into_frame(toward, listener->forward);
    float ranges = distance_m / note->clip->range_m;
    gain /= 1 + ranges * (0.85f + 0.15f * ranges);
    float side_deg = 45 + 38 * local.x;
    float doppler = (SOUND_M_S + vec3_dot(listener->velocity, toward)) /
                    real_max(SOUND_M_S + vec3_dot(note->velocity, toward), 100);
    return (Hearing){
        .gains = {gain * cos_deg(side_deg), gain * sin_deg(side_deg)},
        .pitch = note->pitch * real_clamp(doppler, 0.5f, 2),
        .clarity = real_max((1 + 0.55f * real_min(local.y, 0)) / (1 + distance_m / 130), 0.08f)};
}

static float loudness(const Mixer *mixer, const Voice *voice) {
    const Clip *clip = voice->note.clip;
    if (!clip)
        return 0;
    Hearing hearing = hear(mixer, &voice->note);
    float left = clip->loops ? 1 : 1 - (float)voice->place / (float)clip->count;
    return (hearing.gains[0] + hearing.gains[1]) * left * left;
}

void mixer_play(Mixer *mixer, Note note) {
    Voice fresh = {.note = note, .is_kept = true};
    Voice *faintest = NULL;
    float least = loudness(mixer, &fresh);
    if (least < FAINTEST)
        return;
    for (Voice *voice = mixer->voices; note.clip->loops && voice < mixer->voices + MAX_VOICES;
         voice++) {
        if (voice->note.clip == note.clip && voice->note.key == note.key) {
            voice->note = note;
            voice->is_kept = true;
            voice->is_ending = false;
            return;
        }
    }
    FOR_EACH(Voice, voice, mixer->voices, MAX_VOICES) {
        float own = loudness(mixer, voice);
        if (own < least) {
            least = own;
            faintest = voice;
        }
        if (least == 0)
            break;
    }
    if (!faintest)
        return;
    fresh.note.pitch *= 1 + random_real(&mixer->random, -note.clip->vary, note.clip->vary);
    if (!note.clip->loops) // A shot starts at full strength, and a loop fades in.
        memcpy(fresh.gains, hear(mixer, &note).gains, sizeof fresh.gains);
    else if (note.is_placed) // Two engines in step would sound as one.
        fresh.place = random_below(&mixer->random, note.clip->count);
    *faintest = fresh;
}

void mixer_end_loops(Mixer *mixer) {
    FOR_EACH(Voice, voice, mixer->voices, MAX_VOICES) {
        voice->is_ending = voice->note.clip && voice->note.clip->loops && !voice->is_kept;
        voice->is_kept = false;
    }
}

void mixer_hush(Mixer *mixer) {
    if (!mixer->speech.note.clip)
        return;
    mixer->cut_speech = mixer->speech;
    mixer->cut_speech.is_ending = true;
    mixer->speech = (Voice){0};
}

void mixer_speak(Mixer *mixer, const Clip *clip, float gain) {
    Voice fresh = {.note = {.clip = clip, .bus = BUS_VOICE, .gain = gain, .pitch = 1}};
    mixer_hush(mixer);
    if (loudness(mixer, &fresh) < FAINTEST)
        return;
    memcpy(fresh.gains, hear(mixer, &fresh.note).gains, sizeof fresh.gains);
    mixer->speech = fresh;
    mixer->speaking_bus = BUS_VOICE;
    mixer->ducking = 1;
}

void mixer_stop_all(Mixer *mixer) {
    memset(mixer->voices, 0, sizeof mixer->voices);
    mixer->speech = mixer->cut_speech = (Voice){0};
    mixer->music = (MusicPlayer){0};
}

static void add_voice(const Mixer *mixer, Voice *voice, float mix[][2], int frames) {
    const Clip *clip = voice->note.clip;
    Hearing hearing = hear(mixer, &voice->note);
    if (voice->is_ending)
        hearing.gains[0] = hearing.gains[1] = 0;
    double step = (double)hearing.pitch * CLIP_RATE / MIX_RATE;
    for (int i = 0; i < frames && voice->place < clip->count; i++) {
        int whole = (int)voice->place;
        float value = real_lerp(clip->samples[whole], clip->samples[whole + 1],
                                (float)(voice->place - whole));
        voice->dull += hearing.clarity * (value - voice->dull);
        for (int side = 0; side < 2; side++) {
            voice->gains[side] += 0.002f * (hearing.gains[side] - voice->gains[side]);
            mix[i][side] += voice->dull * voice->gains[side];
        }
        voice->place += step;
        if (clip->loops && voice->place >= clip->count)
            voice->place -= clip->count;
    }
    if (voice->place >= clip->count ||
        (voice->is_ending && voice->gains[0] + voice->gains[1] < FAINTEST / 4))
        voice->note.clip = NULL;
}

// The limiter sees a whole block before it plays it, and so can ramp down ahead of a peak.
static void limit(Mixer *mixer, float mix[][2], int16_t *samples, int frames) {
    float gain = 1 - mixer->squeeze;
    float slope = 1 / (RECOVERY_S * MIX_RATE) * mixer->squeeze;
    for (int i = 0; i < frames; i++) {
        float peak = real_max(fabsf(mix[i][0]), fabsf(mix[i][1]));
        if (peak * (gain + slope * (float)(i + 1)) > CEILING)
            slope = (CEILING / peak - gain) / (float)(i + 1);
    }
    float lowest = gain;
    for (int i = 0; i < frames; i++)
        lowest = real_min(
            lowest, CEILING / real_max(real_max(fabsf(mix[i][0]), fabsf(mix[i][1])), CEILING));
    for (int i = 0; i < frames; i++) {
        gain = real_max(gain + slope, lowest);
        for (int side = 0; side < 2; side++)
            samples[2 * i + side] = (int16_t)real_round(INT16_MAX * gain * mix[i][side]);
    }
    mixer->squeeze = 1 - gain;
}

void mixer_render(Mixer *mixer, int16_t *samples, int frames) {
    for (int done = 0; done < frames; done += BLOCK) {
        int count = int_min(frames - done, BLOCK);
        float mix[BLOCK][2] = {{0}};
        FOR_EACH(Voice, voice, mixer->voices, MAX_VOICES) {
            if (voice->note.delay_s > 0)
                voice->note.delay_s -= (float)count / MIX_RATE;
            else if (voice->note.clip)
                add_voice(mixer, voice, mix, count);
        }
        if (mixer->speech.note.clip)
            add_voice(mixer, &mixer->speech, mix, count);
        else
            mixer->ducking =
                real_max(mixer->ducking - (float)count / MIX_RATE / DUCKING_RELEASE_S, 0);
        if (mixer->cut_speech.note.clip)
            add_voice(mixer, &mixer->cut_speech, mix, count);
        float intercom_volume = mixer->volumes[BUS_INTERCOM];
        if (mixer->earpiece &&
            earpiece_add(mixer->earpiece, intercom_volume, MIX_RATE, mix, count) &&
            intercom_volume > 0) {
            mixer->ducking = 1;
            mixer->speaking_bus = BUS_INTERCOM;
        }
        music_add(&mixer->music, mixer->volumes[BUS_MUSIC], mix, count);
        limit(mixer, mix, samples + 2 * (size_t)done, count);
    }
}
