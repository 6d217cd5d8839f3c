#include "app/files/pilot_file.h"

#include <string.h>

#include "app/files/prefs.h"
#include "base/str.h"
#include "os/os.h"

typedef struct {
    const VtvDef *def;
    uint32_t *edits; // NULL while saving.
    const Kept *kept;
    Profile profile;
} Reading;

// Whatever the callsign, its file is one plain name, the same in any letter case.
static const char *file_name(const char *callsign, Arena *arena) {
    char name[4 * CALLSIGN_SIZE] = "";
    for (const char *c = callsign; *c; c++) {
        bool is_plain = strchr("abcdefghijklmnopqrstuvwxyz0123456789_-", str_lower(*c));
        if (is_plain)
            str_append(name, sizeof name, "%c", str_lower(*c));
        else
            str_append(name, sizeof name, "%%%02x", (unsigned char)*c);
    }
    return arena_format(arena, "pilots/%s.txt", name);
}

typedef struct {
    const char *vehicle, *system;
    int preset, group, is_on;
} Edit;

static bool read_edit(Line *line, Edit *edit) {
    static const char *const STATES[] = {"off", "on"};
    return line_word(line, "vehicle", &edit->vehicle) &&
           line_int(line, "preset", 1, PRESET_COUNT, &edit->preset) &&
           line_choice(line, "stick button", NAMES(GROUP_NAMES), &edit->group) &&
           line_word(line, "system", &edit->system) &&
           line_choice(line, "state", NAMES(STATES), &edit->is_on) && line_end(line);
}

static bool read_line(Line *line, void *context) {
    Reading *reading = context;
    Edit edit;
    if (!line_take(line, "edit"))
        return prefs_read_line(line, &PROFILE_FIELDS, &reading->profile);
    if (!read_edit(line, &edit))
        return false;
    if (!reading->edits || !str_same(edit.vehicle, reading->def->name))
        return true;
    int system = names_find(vtv_gear_names(reading->def), edit.system);
    if (system == NONE)
        log_line("podbay: %s:%d: %s has no system '%.60s'; this edit is kept, and not used",
                 reading->kept->path, line->number, reading->def->name, edit.system);
    else
        presets_set(&reading->def->streams[STREAM_RIO].presets, reading->edits, edit.preset - 1,
                    edit.group, system, edit.is_on);
    return true;
}

void pilot_file_load(const VtvDef *def, Join *join) {
    Arena scratch = {0};
    Kept kept;
    memset(join->edits, 0, sizeof join->edits);
    if (!kept_open(&kept, file_name(join->callsign, &scratch), read_line,
                   &(Reading){def, join->edits, .kept = &kept}, &scratch))
        memset(join->edits, 0, sizeof join->edits);
    arena_free(&scratch);
}

static bool is_in_use(Line *line, void *context) {
    const VtvDef *def = ((const Reading *)context)->def;
    Edit edit;
    return line_take(line, "edit") && read_edit(line, &edit) && str_same(edit.vehicle, def->name) &&
           names_find(vtv_gear_names(def), edit.system) != NONE;
}

bool pilot_file_save(const VtvDef *def, const Join *join, Error *error) {
    Arena scratch = {0};
    Kept kept;
    Reading reading = {def, NULL, .kept = &kept};
    kept_open(&kept, file_name(join->callsign, &scratch), read_line, &reading, &scratch);
    kept_remove(&kept, is_in_use, &reading);
    const Presets *authored = &def->streams[STREAM_RIO].presets;
    for (int i = 0; i < PRESET_COUNT * GROUP_COUNT; i++) {
        int preset = i / GROUP_COUNT;
        int group = PRESET_COLUMNS[i % GROUP_COUNT];
        uint32_t cell = presets_edited_cell(authored, join->edits, preset, group);
        for (int system = 0; system < def->gear_count; system++)
            if ((cell ^ authored->cells[preset][group]) >> system & 1)
                kept_add(&kept, arena_format(&scratch, "edit %s %d %s %s %s", def->name, preset + 1,
                                             GROUP_NAMES[group], def->gear[system].name,
                                             cell >> system & 1 ? "on" : "off"));
    }
    bool ok = kept_save(&kept, error);
    arena_free(&scratch);
    return ok;
}

Profile pilot_file_load_profile(const char *callsign, Error *news) {
    Arena scratch = {0};
    Kept kept;
    Reading reading = {.profile = profile_usual()};
    if (!kept_open(&kept, file_name(callsign, &scratch), read_line, &reading, &scratch))
        reading.profile = profile_usual();
    kept_tell(&kept, news);
    arena_free(&scratch);
    str_copy(reading.profile.callsign, CALLSIGN_SIZE, callsign);
    return reading.profile;
}

bool pilot_file_save_profile(const char *callsign, const Profile *before, const Profile *now,
                             Error *error) {
    Arena scratch = {0};
    Kept kept;
    Reading reading = {0};
    Profile known = *before;
    kept_open(&kept, file_name(callsign, &scratch), read_line, &reading, &scratch);
    memcpy(known.callsign, reading.profile.callsign, CALLSIGN_SIZE);
    prefs_update(&kept, &PROFILE_FIELDS, &known, now);
    bool ok = kept_save(&kept, error);
    arena_free(&scratch);
    return ok;
}

// A file has its pilot's callsign as it was typed; without that, its name will do.
Names pilot_file_list(Arena *arena) {
    char folder[OS_MAX_PATH];
    Error error;
    Names files = {0};
    if (os_user_folder(folder, &error))
        os_list_folder(arena_format(arena, "%s/pilots", folder), arena, &files, &error);
    const char **callsigns = ARENA_NEW(arena, const char *, files.count);
    int count = 0;
    for (int i = 0; i < files.count; i++) {
        const char *name = arena_format(arena, "pilots/%s", names_at(files, i));
        Kept kept;
        Reading reading = {0};
        char *callsign = reading.profile.callsign;
        str_split(names_at(files, i), '.', callsign, CALLSIGN_SIZE);
        if (str_ends_with(name, ".txt") && kept_open(&kept, name, read_line, &reading, arena) &&
            callsign_check(callsign, &error) && strcmp(file_name(callsign, arena), name) == 0)
            callsigns[count++] = arena_string(arena, callsign);
    }
    return NAMES_IN(callsigns, count);
}
