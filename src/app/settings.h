// app/settings.h: the user's settings.txt: `version 1`, then a name and a value on each line.
#pragma once

#include "res/mounts.h"

extern const char *const DETAIL_WORDS[5];

typedef struct {
    LateLoad late_load;
} Settings;

// A missing file gives the defaults, and names that this version does not know are passed over.
// A damaged file is reported and set aside under another name.
Settings settings_load(Arena *arena);

// From --set NAME=VALUE.
bool settings_apply(Settings *settings, const char *assignment, Error *error);
