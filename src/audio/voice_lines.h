// audio/voice_lines.h: the lines of one voice, from content/voice/, and their recordings.
//
// The build records the lines (src/speak), so it reads them with voice_lines_parse alone. The game
// calls voice_lines_load.
#pragma once

#include "audio/clip.h"

typedef struct {
    const char *name;
    const char *text;  // Both what is spoken and the subtitle.
    const char *sound; // The name of its recording.
    int priority;      // Higher is more urgent.
    bool interrupts;   // A less urgent line, rather than waiting for its end.
    float repeat_s;    // The least time from one start to the next.
    float wait_s;      // For its turn. After that it is stale.
    Where where;
    Clip clip;
} VoiceLine;

enum { MAX_VOICE_LINES = 128 };

typedef struct {
    const char *speaker;    // One of flite's voices.
    const char **treatment; // Effects for sox, word by word.
    int treatment_count;
    Where treatment_where;
    float gain;
    VoiceLine *lines;
    int count;
} VoiceLines;

// It leaves the clips empty.
bool voice_lines_parse(Content *content, const char *name, VoiceLines *out, Error *error);
bool voice_lines_load(Content *content, const char *name, VoiceLines *out, Error *error);

static inline Names voice_line_names(const VoiceLines *voice) {
    return NAMES_IN(voice->lines, voice->count);
}

// Puts the lines in the order of `names`, so that a game can use its own numbers for them. It fails
// unless the voice has exactly those.
bool voice_lines_arrange(VoiceLines *voice, Names names, Error *error);
