// audio/radio_lines.h: what missions say, and what the recordings of that are called.
//
// A line's recording is the sound `radio/SPEAKER/ITS_FIRST_WORDS`. The build makes those of the
// game's own missions (src/speak). A line that has none is only a subtitle.
#pragma once

#include "res/content.h"

#define RADIO_FOLDER "radio/"

typedef struct {
    char text[RESOURCE_MAX_NAME];
} RadioName;

// Letters and digits in lower case, with _ between words, cut to fit.
RadioName radio_name(const char *speaker, const char *text);

typedef struct {
    const char *speaker, *text;
    Where where;
} RadioLine;

typedef struct {
    RadioLine *items;
    int count;
} RadioLines;

// The `say` lines of every mounted mission.
bool radio_lines_list(Content *content, RadioLines *out, Error *error);

// Whether a sound of this name is the recording of any of them.
bool radio_is_said(Content *content, const char *name, Error *error);
