#include "audio/speech.h"

#include "view/view.h"

#define PAUSE_S 0.3f    // Between two lines.
#define SHORTEST_S 0.8f // A mod may silence a line, and its subtitle must still be read.
#define LINGER_S 0.8f   // Of a subtitle, after the sound.

static int ticks_in(float seconds) {
    return real_round(seconds * TICKS_PER_SECOND);
}

Speech speech_start(const VoiceLines *voice) {
    return (Speech){.voice = voice, .current = NONE};
}

static bool is_within(const Speech *speech, float after_end_s) {
    return speech->current != NONE && speech->tick < speech->end_tick + ticks_in(after_end_s);
}

void speech_ask(Speech *speech, int line) {
    LineState *state = &speech->lines[line];
    if (state->is_waiting || speech->tick < state->quiet_until_tick)
        return;
    state->is_waiting = true;
    state->asked_tick = speech->tick;
}

void speech_withdraw(Speech *speech, int line) {
    speech->lines[line].is_waiting = false;
}

void speech_watch(Speech *speech, int line, bool has_cause) {
    if (!has_cause)
        speech_withdraw(speech, line);
    else if (!speech->lines[line].has_cause)
        speech_ask(speech, line);
    speech->lines[line].has_cause = has_cause;
}

void speech_cancel(Speech *speech, int line, Mixer *mixer) {
    speech_withdraw(speech, line);
    if (speech->current != line)
        return;
    speech->current = NONE;
    mixer_hush(mixer);
}

void speech_hush(Speech *speech, Mixer *mixer) {
    for (int line = 0; line < speech->voice->count; line++)
        speech_cancel(speech, line, mixer);
}

static void drop_stale_lines(Speech *speech) {
    for (int line = 0; line < speech->voice->count; line++)
        if (speech->tick - speech->lines[line].asked_tick >
            ticks_in(speech->voice->lines[line].wait_s))
            speech_withdraw(speech, line);
}

static bool may_begin(const Speech *speech, int line) {
    const VoiceLine *lines = speech->voice->lines;
    return speech->lines[line].is_waiting &&
           (!is_within(speech, PAUSE_S) ||
            (lines[line].interrupts && lines[line].priority > lines[speech->current].priority));
}

// Of two that are as urgent, the one that has waited longer goes first.
static bool goes_before(const Speech *speech, int line, int other) {
    int lead = speech->voice->lines[line].priority - speech->voice->lines[other].priority;
    return lead > 0 ||
           (lead == 0 && speech->lines[line].asked_tick < speech->lines[other].asked_tick);
}

static void begin(Speech *speech, int index, Mixer *mixer) {
    const VoiceLine *line = &speech->voice->lines[index];
    float length_s = real_max((float)line->clip.count / CLIP_RATE, SHORTEST_S);
    speech->current = index;
    speech->end_tick = speech->tick + ticks_in(length_s);
    speech->lines[index].is_waiting = false;
    speech->lines[index].quiet_until_tick =
        speech->tick + ticks_in(real_max(line->repeat_s, length_s));
    mixer_speak(mixer, &line->clip, speech->voice->gain);
}

int speech_step(Speech *speech, Mixer *mixer) {
    drop_stale_lines(speech);
    int next = NONE;
    for (int line = 0; line < speech->voice->count; line++)
        if (may_begin(speech, line) && (next == NONE || goes_before(speech, line, next)))
            next = line;
    if (next != NONE)
        begin(speech, next, mixer);
    speech->tick++;
    return next;
}

const char *speech_subtitle(const Speech *speech) {
    return is_within(speech, LINGER_S) ? speech->voice->lines[speech->current].text : NULL;
}
