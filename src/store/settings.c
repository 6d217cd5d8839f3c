#include "store/settings.h"

#include <stdlib.h>
#include <string.h>

#include "base/str.h"
#include "rio/frame.h"
#include "store/prefs.h"
#include "view/view.h"

#define FILE_NAME "settings.txt"

const char *const DETAIL_NAMES[] = {"auto", "lowest", "low", "medium", "high"};
const char *const PLATFORM_NAMES[] = {"dev", "pod"};
const char *const TURN_NAMES[] = {"0", "90", "180", "270"};

static const Field FIELDS[] = {
    {AS_TEXT(Settings, callsign), .name = "callsign"},
    {AS_INT(Settings, late_load, LATE_LOAD_QUIET, LATE_LOAD_FAILS), .name = LATE_LOAD_SETTING},
    {AS_WORD(Settings, is_fullscreen, SWITCH_NAMES), .name = "fullscreen"},
    {AS_WORD(Settings, detail, DETAIL_NAMES), .name = "detail"},
    {AS_INT(Settings, fov_deg, 50, 100), .name = "fov"},
    {AS_INT(Settings, shake, 0, 100), .name = "shake"},
    {AS_WORD(Settings, palette, PALETTE_NAMES), .name = "team_colors"},
    {AS_WORD(Settings, has_hints, SWITCH_NAMES), .name = "hints"},
    {AS_WORD(Settings, has_subtitles, SWITCH_NAMES), .name = "subtitles"},
    {AS_WORD(Settings, has_kill_cam, SWITCH_NAMES), .name = "kill_cam"},
    {AS_INT(Settings, mouse_speed, 10, 500), .name = "mouse_sensitivity"},
    {AS_WORD(Settings, is_mouse_inverted, SWITCH_NAMES), .name = "mouse_invert"},
    {AS_INT(Settings, volume, 0, 100), .name = "volume"},
    {AS_INT(Settings, volumes[BUS_EFFECTS], 0, 100), .name = "effects_volume"},
    {AS_INT(Settings, volumes[BUS_ENGINES], 0, 100), .name = "engines_volume"},
    {AS_INT(Settings, volumes[BUS_COCKPIT], 0, 100), .name = "cockpit_volume"},
    {AS_INT(Settings, volumes[BUS_VOICE], 0, 100), .name = "voice_volume"},
    {AS_INT(Settings, volumes[BUS_MUSIC], 0, 100), .name = "music_volume"},
    {AS_INT(Settings, volumes[BUS_INTERCOM], 0, 100), .name = "intercom_volume"},
    {AS_WORD(Settings, has_microphone, SWITCH_NAMES), .name = "microphone"},
    {AS_INT(Settings, rumble, 0, 100), .name = "rumble"},
    {AS_WORD(Settings, stream, STREAM_NAMES), .name = "mapping"},
    {AS_INT(Settings, replay_limit_mb, 0, 100000000), .name = "replay_limit"},
    {AS_TEXT(Settings, pin), .name = "pin"},
    {AS_TEXT(Settings, last_host), .name = "last_host"},
    {AS_WORD(Settings, has_board, SWITCH_NAMES), .name = "rio"},
    {AS_TEXT(Settings, board_port), .name = "rio_port"},
    {AS_INT(Settings, baud, 1200, 115200), .name = "rio_baud"},
    {AS_TEXT(Settings, plasma_port), .name = "plasma_port"},
    {AS_TEXT(Settings, outputs), .name = "outputs"},
    {AS_TEXT(Settings, tablets), .name = "tablets"},
    {AS_TEXT(Settings, telemetry), .name = "telemetry"},
    {AS_TEXT(Settings, dashboard), .name = "dashboard"},
    {AS_TEXT(Settings, head_tracker), .name = "head_tracker"},
    {AS_WORD(Settings, has_gauge_displays, SWITCH_NAMES), .name = "gauge_displays"},
    {AS_WORD(Settings, has_span, SWITCH_NAMES), .name = "span"},
    {AS_INT(Settings, main_display, NONE, 31), .name = "main_display"},
    {AS_INT(Settings, radar_display, NONE, 31), .name = "radar_display"},
    {AS_INT(Settings, mfd_display, NONE, 31), .name = "mfd_display"},
    {AS_WORD(Settings, radar_turn, TURN_NAMES), .name = "radar_turn"},
    {AS_TEXT(Settings, span_order), .name = "mfd_channels"},
};
static const FieldTable SETTINGS_FIELDS = FIELD_TABLE(Settings, FIELDS);

const Settings USUAL_SETTINGS = {
    .callsign = "Pilot",
    .fov_deg = 60,
    .shake = 100,
    .has_hints = true,
    .has_subtitles = true,
    .has_kill_cam = true,
    .mouse_speed = 100,
    .volume = 80,
    .volumes = {100, 100, 100, 100, 100, 100},
    .has_microphone = true,
    .rumble = 70,
    .baud = RIO_BAUD,
    .has_span = true,
    .main_display = NONE,
    .radar_display = NONE,
    .mfd_display = NONE,
    .radar_turn = 3,
    .span_order = "upper-left,upper-center,upper-right,lower-left,lower-right",
};

SpanOrder settings_span_order(const Settings *settings) {
    SpanOrder order;
    Error unused;
    return span_order_parse(settings->span_order, &order, &unused) ? order : USUAL_SPAN_ORDER;
}

static bool check_pin(const char *pin, Error *error) {
    size_t digits = strspn(pin, "0123456789");
    return !*pin || (digits >= LEAST_PIN_DIGITS && !pin[digits]) ||
           FAIL(error, "a PIN is %d to %d digits", LEAST_PIN_DIGITS, PIN_SIZE - 1);
}

static bool check(const Settings *settings, Error *error) {
    SpanOrder order;
    return callsign_check(settings->callsign, error) && check_pin(settings->pin, error) &&
           span_order_parse(settings->span_order, &order, error);
}

bool settings_set(Settings *settings, const char *name, const char *value, Error *error) {
    int index;
    return names_choose(NAMES_OF(FIELDS), "setting", name, &index, error) &&
           prefs_read_value(&(Line){.words = {value}, .count = 1, .error = error}, &FIELDS[index],
                            settings) &&
           check(settings, error);
}

bool settings_apply(Settings *settings, const char *assignment, Error *error) {
    char name[64];
    const char *value = str_split(assignment, '=', name, sizeof name);
    return value ? settings_set(settings, name, value, error)
                 : FAIL(error, "--set is NAME=VALUE, not '%s'", assignment);
}

static bool read_line(Line *line, void *context) {
    Settings changed = *(Settings *)context;
    if (!prefs_read_line(line, &SETTINGS_FIELDS, &changed) || !check(&changed, line->error))
        return false;
    *(Settings *)context = changed;
    return true;
}

// A newer version's setting is kept for it, but the name may also be a slip of the hand.
static bool read_line_aloud(Line *line, void *context) {
    char name[64];
    int index;
    str_split(line->words[0], '=', name, sizeof name);
    return str_same(name, "version") ||
           (names_choose(NAMES_OF(FIELDS), "setting", name, &index, line->error) &&
            read_line(line, context));
}

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static bool lists_word(const char *list, const char *word) {
    for (const char *rest = list; rest;) {
        char item[32];
        rest = str_split(rest + (*rest == ' '), ',', item, sizeof item);
        const char *end = str_after(item, word);
        if (end && (!*end || *end == ':' || *end == ' '))
            return true;
    }
    return false;
}

static void read_variables(Settings *settings, Error *news) {
    static const char *const PLAIN[][2] = {{"L4PLASMA", "plasma_port"},
                                           {"PRIMGAUGE", "main_display"},
                                           {"SECGAUGE", "radar_display"},
                                           {"MFDGAUGE", "mfd_display"}};
    const char *value;
    Error error;
    for (int i = 0; i < COUNT_OF(PLAIN); i++) {
        if ((value = variable(PLAIN[i][0])) &&
            !settings_set(settings, PLAIN[i][1], value, &error)) {
            error_set(news, "%s is ignored: %s", PLAIN[i][0], error.text);
            log_line("podbay: %s", news->text);
        }
    }
    if ((value = variable("L4CONTROLS"))) {
        settings->has_board = lists_word(value, "RIO");
        if (settings->has_board || lists_word(value, "THRUSTMASTER"))
            settings->stream = settings->has_board ? STREAM_RIO : STREAM_STICK;
    }
    if ((value = variable("SPANDISABLE")))
        settings->has_span = str_same(value, "0");
    if ((value = variable("L4GAUGE"))) {
        settings->has_gauge_displays = str_same(value, "640x480x16");
        if (!settings->has_gauge_displays)
            log_line("podbay: L4GAUGE is not 640x480x16, so the gauge displays are off");
    }
}

Settings settings_load(Platform platform, Arena *arena, Error *news) {
    Settings settings = USUAL_SETTINGS;
    settings.has_board = settings.has_gauge_displays = platform == PLATFORM_POD;
    UserFile file;
    user_file_read(&file, FILE_NAME, read_line_aloud, &settings, arena);
    user_file_report(&file, news);
    read_variables(&settings, news);
    return settings;
}

bool settings_save(const Settings *before, const Settings *now, Error *error) {
    Arena scratch = {0};
    Settings unused = USUAL_SETTINGS;
    UserFile file;
    user_file_begin_change(&file, FILE_NAME, read_line, &unused, &scratch);
    prefs_update(&file, &SETTINGS_FIELDS, before, now);
    bool ok = user_file_finish_change(&file, error);
    arena_free(&scratch);
    return ok;
}
