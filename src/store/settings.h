// store/settings.h: the user's settings.txt: `version 1`, then a name and a value on each line.
#pragma once

#include "audio/mixer.h"
#include "gauges/screens.h"
#include "scene/detail.h"
#include "sim/pilots.h"

enum { HOST_NAME_SIZE = 264, PORT_NAME_SIZE = 256, PASSWORD_SIZE = 100 };
enum { LEAST_PIN_DIGITS = 4, PIN_SIZE = 13 };

typedef enum { PLATFORM_DEV, PLATFORM_POD, PLATFORM_COUNT } Platform;
extern const char *const PLATFORM_NAMES[PLATFORM_COUNT];
extern const char *const TURN_NAMES[4];

typedef struct {
    char callsign[CALLSIGN_SIZE];
    int32_t late_load; // LateLoad
    Flag is_fullscreen;
    int32_t detail;  // DETAIL_AUTO, and then the levels.
    int32_t fov_deg; // Across a 4:3 view from a mech. Other views widen in proportion.
    int32_t shake;   // This and the volumes are percentages.
    int32_t palette;
    Flag has_hints, has_subtitles, has_kill_cam;
    int32_t mouse_speed; // A percentage.
    Flag is_mouse_inverted;
    int32_t volume, volumes[BUS_COUNT];
    Flag has_microphone;
    int32_t rumble;                 // Of a pad, as a percentage.
    int32_t stream;                 // StreamKind
    int32_t replay_limit_mb;        // 0 is no limit.
    char pin[PIN_SIZE];             // The operator's, on a kiosk; or empty.
    char last_host[HOST_NAME_SIZE]; // As it was typed in the menu.

    // A real cockpit's. An empty port or address is none, and so is a display of NONE.
    Flag has_board;
    char board_port[PORT_NAME_SIZE], plasma_port[PORT_NAME_SIZE], outputs[HOST_NAME_SIZE];
    char tablets[HOST_NAME_SIZE], head_tracker[HOST_NAME_SIZE];
    char telemetry[HOST_NAME_SIZE], dashboard[HOST_NAME_SIZE];
    int32_t baud;
    Flag has_gauge_displays, has_span;
    int32_t main_display, radar_display, mfd_display;
    int32_t radar_turn; // In quarters, clockwise from upright.
    char span_order[80];
} Settings;

enum { DETAIL_AUTO = 0 };
extern const char *const DETAIL_NAMES[5];

extern const Settings USUAL_SETTINGS;

// The platform's preset, then the file, then the pods' variables. A line or a variable that
// makes no sense to this version is reported, and passed over.
Settings settings_load(Platform platform, Arena *arena, Error *news);

SpanOrder settings_span_order(const Settings *settings);

// Writes only what has changed, so a value given by --set is not saved.
bool settings_save(const Settings *before, const Settings *now, Error *error);

// The second takes NAME=VALUE.
bool settings_set(Settings *settings, const char *name, const char *value, Error *error);
bool settings_apply(Settings *settings, const char *assignment, Error *error);

static inline DetailLevel settings_detail(const Settings *settings, DetailLevel automatic) {
    return settings->detail == DETAIL_AUTO ? automatic
                                           : (DetailLevel)(DETAIL_LOWEST + settings->detail - 1);
}
