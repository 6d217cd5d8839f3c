// audio/speech.h: a voice's turn-taking: one line at a time, the most urgent first, and no nagging.
//
//     Speech speech = speech_start(&voice);
//     speech_ask(&speech, line);            // In each tick: for what has just happened,
//     speech_watch(&speech, line, is_so);   // and for what goes on.
//     speech_step(&speech, mixer);          // Then this, once.
//     draw(speech_subtitle(&speech));
//
// It keeps time by its steps and not by the mixer, so subtitles are the same with no audio device.
// A line is known by its index in the voice.
#pragma once

#include "audio/mixer.h"
#include "audio/voice_lines.h"

typedef struct {
    bool is_waiting, has_cause;
    int asked_tick;
    int quiet_until_tick; // It is not asked for again before this.
} LineState;

typedef struct {
    const VoiceLines *voice;
    int tick;
    int current;  // The last line that began, or NONE.
    int end_tick; // Of its sound.
    LineState lines[MAX_VOICE_LINES];
} Speech;

// It does not look at the voice, which may be loaded later.
Speech speech_start(const VoiceLines *voice);

// It is ignored if the line is being said or waiting, or began less than its `repeat_s` ago.
void speech_ask(Speech *speech, int line);

// Asks when the cause begins, and not while it lasts. If it ends first, the line is not said.
void speech_watch(Speech *speech, int line, bool has_cause);

// Drops the line if it is waiting.
void speech_withdraw(Speech *speech, int line);

// The same, and cuts it off if it is being said. The second does so for every line.
void speech_cancel(Speech *speech, int line, Mixer *mixer);
void speech_hush(Speech *speech, Mixer *mixer);

// Gives the line that it began, or NONE.
int speech_step(Speech *speech, Mixer *mixer);

// NULL when there is none.
const char *speech_subtitle(const Speech *speech);
