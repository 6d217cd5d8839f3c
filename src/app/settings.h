// app/settings.h: the user's settings.txt: `version 1`, then a name and a value on each line.
#pragma once

#include "audio/mixer.h"
#include "scene/detail.h"
#include "sim/pilots.h"

enum { HOST_NAME_SIZE = 264 };

typedef struct {
    char callsign[CALLSIGN_SIZE];
    int32_t late_load; // LateLoad
    Flag is_fullscreen;
    int32_t detail;  // DETAIL_AUTO, and then the levels.
    int32_t fov_deg; // Across a 4:3 view from a mech. Other views widen in proportion.
    int32_t shake;   // This and the volumes are percentages.
    int32_t palette;
    Flag has_hints;
    int32_t volume, volumes[BUS_COUNT];
    char last_host[HOST_NAME_SIZE]; // As it was typed in the menu.
} Settings;

enum { DETAIL_AUTO = 0 };
extern const char *const DETAIL_NAMES[5];

extern const Settings USUAL_SETTINGS;

// A missing file gives the usual ones, and names that this version does not know are passed over.
Settings settings_load(Arena *arena, Error *news);

// Writes only what has changed, so a value given by --set is not saved.
bool settings_save(const Settings *before, const Settings *now, Error *error);

// The second takes NAME=VALUE.
bool settings_set(Settings *settings, const char *name, const char *value, Error *error);
bool settings_apply(Settings *settings, const char *assignment, Error *error);

static inline DetailLevel settings_detail(const Settings *settings, DetailLevel automatic) {
    return settings->detail == DETAIL_AUTO ? automatic
                                           : (DetailLevel)(DETAIL_LOWEST + settings->detail - 1);
}
