#include "audio/earpiece.h"

#include <opus.h>
#include <string.h>

#include "base/scalar.h"

#define FIRST_WAIT_S 0.05
enum { MOST_MISSED = 3, MOST_BEHIND = 6, USUAL_BEHIND = 2 }; // In frames.

// Frame numbers wrap round.
static int frames_from(uint16_t from, uint16_t to) {
    return (int)((to - from + 0x8000u) % 0x10000) - 0x8000;
}

// It remembers where it had got to, so that a straggler does not start it again.
static void stop(EarpieceLine *line) {
    if (line->decoder)
        opus_decoder_destroy(line->decoder);
    *line = (EarpieceLine){.speaker = line->speaker, .next = line->next};
}

static void start(EarpieceLine *line, int speaker, uint16_t number) {
    stop(line);
    line->decoder = opus_decoder_create(EARPIECE_RATE, 1, NULL);
    line->speaker = speaker;
    line->next = line->newest = number;
    line->place = EARPIECE_FRAME_SAMPLES - FIRST_WAIT_S * EARPIECE_RATE;
}

static EarpieceLine *find_line(Earpiece *earpiece, int speaker) {
    EarpieceLine *idle = NULL;
    FOR_EACH(EarpieceLine, line, earpiece->lines, COUNT_OF(earpiece->lines)) {
        if (line->speaker == speaker)
            return line;
        idle = line->decoder ? idle : line;
    }
    return idle;
}

static const uint8_t *find_sound(const EarpieceLine *line, uint16_t number) {
    const KeptSound *kept = &line->sounds[number % FRAMES_KEPT];
    return kept->is_there && kept->number == number ? kept->bytes : NULL;
}

static void keep_sound(EarpieceLine *line, uint16_t number, const uint8_t *bytes) {
    KeptSound *kept = &line->sounds[number % FRAMES_KEPT];
    *kept = (KeptSound){.is_there = true, .number = number};
    memcpy(kept->bytes, bytes, TALK_SOUND_SIZE);
}

void earpiece_take(Earpiece *earpiece, int speaker, const TalkFrame *frame) {
    EarpieceLine *line = find_line(earpiece, speaker);
    if (!line)
        return;
    int ahead = frames_from(line->next, frame->number);
    if (line->speaker == speaker && ahead < 0 && ahead > -FRAMES_KEPT) {
        line->must_wait |= line->decoder && !find_sound(line, frame->number);
        return;
    }
    if (!line->decoder || ahead < 0 || ahead >= FRAMES_KEPT)
        start(line, speaker, frame->number);
    keep_sound(line, frame->number, frame->sound);
    if (frame->number != line->next)
        keep_sound(line, (uint16_t)(frame->number - 1), frame->sound_before);
    if (frames_from(line->newest, frame->number) > 0)
        line->newest = frame->number;
}

// Opus makes up a sound that is missing.
static void decode_next(EarpieceLine *line) {
    if (frames_from(line->next, line->newest) > MOST_BEHIND)
        line->next = (uint16_t)(line->newest - USUAL_BEHIND);
    const uint8_t *bytes = line->must_wait ? NULL : find_sound(line, line->next);
    line->missed = frames_from(line->next, line->newest) >= 0 ? 0 : line->missed + 1;
    line->next = (uint16_t)(line->next + !line->must_wait);
    line->must_wait = false;
    line->samples[0] = line->samples[EARPIECE_FRAME_SAMPLES];
    line->place -= EARPIECE_FRAME_SAMPLES;
    if (line->missed > MOST_MISSED ||
        opus_decode_float(line->decoder, bytes, bytes ? TALK_SOUND_SIZE : 0, line->samples + 1,
                          EARPIECE_FRAME_SAMPLES, 0) != EARPIECE_FRAME_SAMPLES)
        stop(line);
}

// A frame from outside may decode to anything, so each sample is kept within bounds.
static void add_line(EarpieceLine *line, float gain, int rate, float mix[][2], int count) {
    for (int i = 0; i < count && line->decoder; i++) {
        if (line->place >= 0) {
            int whole = (int)line->place;
            float value = real_lerp(line->samples[whole], line->samples[whole + 1],
                                    (float)(line->place - whole));
            for (int side = 0; side < 2; side++)
                mix[i][side] += gain * fminf(fmaxf(value, -1), 1);
        }
        line->place += (double)EARPIECE_RATE / rate;
        if (line->place >= EARPIECE_FRAME_SAMPLES)
            decode_next(line);
    }
}

bool earpiece_add(Earpiece *earpiece, float gain, int rate, float mix[][2], int count) {
    bool is_speaking = false;
    FOR_EACH(EarpieceLine, line, earpiece->lines, COUNT_OF(earpiece->lines)) {
        is_speaking |= line->decoder != NULL;
        add_line(line, gain, rate, mix, count);
    }
    return is_speaking;
}

void earpiece_clear(Earpiece *earpiece) {
    FOR_EACH(EarpieceLine, line, earpiece->lines, COUNT_OF(earpiece->lines))
        if (line->decoder)
            stop(line);
}
