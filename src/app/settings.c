#include "app/settings.h"

#include "app/prefs.h"
#include "base/str.h"
#include "game/moment.h"

#define FILE_NAME "settings.txt"

const char *const DETAIL_NAMES[] = {"auto", "lowest", "low", "medium", "high"};
static const char *const SWITCH[] = {"off", "on"};

static const Field FIELDS[] = {
    {AS_TEXT(Settings, callsign), .name = "callsign"},
    {AS_INT(Settings, late_load, LATE_LOAD_QUIET, LATE_LOAD_FAILS), .name = LATE_LOAD_SETTING},
    {AS_WORD(Settings, is_fullscreen, SWITCH), .name = "fullscreen"},
    {AS_WORD(Settings, detail, DETAIL_NAMES), .name = "detail"},
    {AS_INT(Settings, fov_deg, 50, 100), .name = "fov"},
    {AS_INT(Settings, shake, 0, 100), .name = "shake"},
    {AS_WORD(Settings, palette, PALETTE_NAMES), .name = "team_colors"},
    {AS_WORD(Settings, has_hints, SWITCH), .name = "hints"},
    {AS_INT(Settings, volume, 0, 100), .name = "volume"},
    {AS_INT(Settings, volumes[BUS_EFFECTS], 0, 100), .name = "effects_volume"},
    {AS_INT(Settings, volumes[BUS_ENGINES], 0, 100), .name = "engines_volume"},
    {AS_INT(Settings, volumes[BUS_COCKPIT], 0, 100), .name = "cockpit_volume"},
    {AS_TEXT(Settings, last_host), .name = "last_host"},
};
static const FieldTable SETTINGS_FIELDS = FIELD_TABLE(Settings, FIELDS);

const Settings USUAL_SETTINGS = {"Pilot",           .fov_deg = 60, .shake = 100,
                                 .has_hints = true, .volume = 80,  .volumes = {100, 100, 100}};

bool settings_set(Settings *settings, const char *name, const char *value, Error *error) {
    int index;
    return names_choose(NAMES_OF(FIELDS), "setting", name, &index, error) &&
           prefs_read_value(&(Line){.words = {value}, .count = 1, .error = error}, &FIELDS[index],
                            settings) &&
           callsign_check(settings->callsign, error);
}

bool settings_apply(Settings *settings, const char *assignment, Error *error) {
    char name[64];
    const char *value = str_split(assignment, '=', name, sizeof name);
    return value ? settings_set(settings, name, value, error)
                 : FAIL(error, "--set is NAME=VALUE, not '%s'", assignment);
}

static bool read_line(Line *line, void *context) {
    Settings *settings = context;
    return prefs_read_line(line, &SETTINGS_FIELDS, settings) &&
           callsign_check(settings->callsign, line->error);
}

Settings settings_load(Arena *arena, Error *news) {
    Settings settings = USUAL_SETTINGS;
    Kept kept;
    bool ok = kept_open(&kept, FILE_NAME, read_line, &settings, arena);
    kept_tell(&kept, news);
    return ok ? settings : USUAL_SETTINGS;
}

bool settings_save(const Settings *before, const Settings *now, Error *error) {
    Arena scratch = {0};
    Settings unused = USUAL_SETTINGS;
    Kept kept;
    kept_open(&kept, FILE_NAME, read_line, &unused, &scratch);
    prefs_update(&kept, &SETTINGS_FIELDS, before, now);
    bool ok = kept_save(&kept, error);
    arena_free(&scratch);
    return ok;
}
