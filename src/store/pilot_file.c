#include "store/pilot_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/str.h"
#include "os/os.h"
#include "store/panel_lines.h"
#include "store/prefs.h"

typedef struct {
    const VehicleCard *vehicle;
    uint32_t *edits;      // Or NULL.
    const UserFile *file; // With NULL, edits that cannot be used are not reported.
    Profile profile;
    const MechDefs *mechs; // With NULL, their panels are not wanted.
    PanelSettings *panels; // One for each of them.
    Career *career;        // Or NULL.
} Reading;

// A file that was stored under a device's name is moved when it is first used.
static const char *file_name(const char *callsign, Arena *arena) {
    const char *name = arena_format(arena, "pilots/%s.txt", user_plain_name(callsign, arena));
    Error unused;
    const char *path = user_name_is_device(callsign) ? user_file_path(name, arena, &unused) : NULL;
    if (!path || os_path_kind(path) != PATH_MISSING)
        return name;
    const char *old_name = arena_format(arena, "pilots/%s.txt", arena_lower(arena, callsign));
    const char *old_path = user_file_path(old_name, arena, &unused);
    bool is_stuck =
        !os_rename_to_free(old_path, path, &unused) && os_path_facts(old_path).is_regular;
    return is_stuck ? old_name : name;
}

// The callsign that a file's name stands for, in lower case.
static void decode_name(const char *name, char callsign[CALLSIGN_SIZE]) {
    int length = 0;
    for (const char *c = name; *c && *c != '.' && length < CALLSIGN_SIZE - 1; c++) {
        bool is_escaped = c[0] == '%' && c[1] && c[2];
        callsign[length++] = (char)(is_escaped ? strtol((char[]){c[1], c[2], '\0'}, NULL, 16) : *c);
        c += is_escaped ? 2 : 0;
    }
    callsign[length] = '\0';
}

typedef struct {
    const char *vehicle, *system;
    int preset, group, is_on;
} Edit;

static bool read_edit(Line *line, Edit *edit) {
    return line_word(line, "vehicle", &edit->vehicle) &&
           line_int(line, "preset", 1, PRESET_COUNT, &edit->preset) &&
           line_choice(line, "stick button", NAMES(GROUP_NAMES), &edit->group) &&
           line_word(line, "system", &edit->system) &&
           line_choice(line, "state", NAMES(SWITCH_NAMES), &edit->is_on) && line_end(line);
}

static bool read_value(Line *line, Profile *profile) {
    Profile changed = *profile;
    if (!prefs_read_line(line, &PROFILE_FIELDS, &changed))
        return false;
    *profile = changed;
    return true;
}

static bool read_panel_line(Line *line, const Reading *reading) {
    PanelLine found;
    if (!panel_line_read(line, &found))
        return false;
    for (int i = 0; reading->mechs && i < reading->mechs->mech_count; i++)
        panel_line_apply(&found, &reading->mechs->mechs[i], &reading->panels[i]);
    return true;
}

static bool read_feat_line(Line *line, const Reading *reading) {
    Feat feat;
    if (!feat_line_read(line, &feat))
        return false;
    if (reading->career)
        career_add(reading->career, &feat);
    return true;
}

static bool read_line(Line *line, void *context) {
    Reading *reading = context;
    Edit edit;
    if (panel_line_is_next(line))
        return read_panel_line(line, reading);
    if (feat_line_is_next(line))
        return read_feat_line(line, reading);
    if (racing_entry_is_next(line))
        return racing_entry_read(line, reading->career ? &reading->career->racing : NULL);
    if (!line_take(line, "edit"))
        return read_value(line, &reading->profile);
    if (!read_edit(line, &edit))
        return false;
    if (!reading->edits || !str_same(edit.vehicle, reading->vehicle->name))
        return true;
    int system = names_find(reading->vehicle->subsystems, edit.system);
    if (system == NONE && reading->file)
        log_line("podbay: %s:%d: %s has no system '%.60s'; this edit is kept, and not used",
                 reading->file->path, line->number, reading->vehicle->name, edit.system);
    else if (system != NONE)
        presets_set(&reading->vehicle->streams[STREAM_RIO].presets, reading->edits, edit.preset - 1,
                    edit.group, system, edit.is_on);
    return true;
}

static void read_file(UserFile *file, PilotFile pilot, Reading *reading, Arena *arena) {
    if (pilot.memory)
        user_file_read_memory(file, arena_format(arena, "regulars/%s", pilot.callsign),
                              pilot.memory, read_line, reading, arena);
    else
        user_file_read(file, file_name(pilot.callsign, arena), read_line, reading, arena);
}

static void begin_file_change(UserFile *file, PilotFile pilot, Reading *reading, Arena *arena) {
    if (pilot.memory)
        read_file(file, pilot, reading, arena);
    else
        user_file_begin_change(file, file_name(pilot.callsign, arena), read_line, reading, arena);
}

void pilot_file_load(PilotFile pilot, const VehicleCard *vehicle, Join *join) {
    Arena scratch = {0};
    UserFile file;
    memset(join->edits, 0, sizeof join->edits);
    Reading reading = {.vehicle = vehicle, .edits = join->edits, .file = &file};
    read_file(&file, pilot, &reading, &scratch);
    arena_free(&scratch);
}

static bool is_in_use(Line *line, void *context) {
    const VehicleCard *vehicle = ((const Reading *)context)->vehicle;
    Edit edit;
    return line_take(line, "edit") && read_edit(line, &edit) &&
           str_same(edit.vehicle, vehicle->name) &&
           names_find(vehicle->subsystems, edit.system) != NONE;
}

bool pilot_file_save(PilotFile pilot, const VehicleCard *vehicle, const uint32_t *edits_before,
                     const Join *join, Error *error) {
    Arena scratch = {0};
    UserFile file;
    uint32_t edits[COUNT_OF(join->edits)] = {0};
    Reading reading = {.vehicle = vehicle, .edits = edits};
    begin_file_change(&file, pilot, &reading, &scratch);
    user_file_remove(&file, is_in_use, &reading);
    for (int i = 0; i < COUNT_OF(edits); i++) {
        uint32_t changed = edits_before[i] ^ join->edits[i];
        edits[i] = (edits[i] & ~changed) | (join->edits[i] & changed);
    }
    const Presets *authored = &vehicle->streams[STREAM_RIO].presets;
    for (int i = 0; i < PRESET_COUNT * GROUP_COUNT; i++) {
        int preset = i / GROUP_COUNT;
        int group = PRESET_COLUMNS[i % GROUP_COUNT];
        uint32_t cell = presets_edited_cell(authored, edits, preset, group);
        for (int system = 0; system < vehicle->subsystems.count; system++)
            if ((cell ^ authored->cells[preset][group]) >> system & 1)
                user_file_add(
                    &file,
                    arena_format(&scratch, "edit %s %d %s %s %s",
                                 text_word(vehicle->name, &scratch), preset + 1, GROUP_NAMES[group],
                                 text_word(names_at(vehicle->subsystems, system), &scratch),
                                 cell >> system & 1 ? "on" : "off"));
    }
    bool ok = user_file_finish_change(&file, error);
    arena_free(&scratch);
    return ok;
}

void pilot_file_load_panels(PilotFile pilot, const MechDefs *mechs, Join *join) {
    Arena scratch = {0};
    UserFile file;
    Reading reading = {.mechs = mechs,
                       .panels = ARENA_NEW(&scratch, PanelSettings, mechs->mech_count)};
    read_file(&file, pilot, &reading, &scratch);
    for (int i = 1; i <= mechs->mech_count; i++) { // The join's own comes last, and so is kept.
        int vehicle = (join->vehicle + i) % mechs->mech_count;
        PanelSettings *saved = &reading.panels[vehicle];
        if (memcmp(saved, &(PanelSettings){0}, sizeof *saved) == 0)
            continue;
        saved->vehicle = vehicle;
        *panel_memory_use(&join->panels, vehicle) = *saved;
    }
    arena_free(&scratch);
}

static bool is_line_of_mech(Line *line, void *context) {
    PanelLine found;
    return panel_line_is_next(line) && panel_line_read(line, &found) &&
           panel_line_apply(&found, *(const MechDef **)context, &(PanelSettings){0});
}

bool pilot_file_save_panel(PilotFile pilot, const MechDef *def, const PanelSettings *settings,
                           Error *error) {
    Arena scratch = {0};
    UserFile file;
    begin_file_change(&file, pilot, &(Reading){0}, &scratch);
    user_file_remove(&file, is_line_of_mech, &def);
    panel_lines_add(&file, def, settings);
    bool ok = user_file_finish_change(&file, error);
    arena_free(&scratch);
    return ok;
}

Profile pilot_file_load_profile(PilotFile pilot, Error *news) {
    Arena scratch = {0};
    UserFile file;
    Reading reading = {.profile = profile_usual()};
    read_file(&file, pilot, &reading, &scratch);
    user_file_report(&file, news);
    arena_free(&scratch);
    str_copy(reading.profile.callsign, CALLSIGN_SIZE, pilot.callsign);
    return reading.profile;
}

bool pilot_file_exists(const char *callsign) {
    Arena scratch = {0};
    Error unused;
    const char *path = user_file_path(file_name(callsign, &scratch), &scratch, &unused);
    bool exists = path && os_path_kind(path) != PATH_MISSING;
    arena_free(&scratch);
    return exists;
}

// Gives what the file has now.
static Profile begin_change(UserFile *file, PilotFile pilot, Arena *arena) {
    Reading reading = {.profile = profile_usual()};
    begin_file_change(file, pilot, &reading, arena);
    Profile named = reading.profile;
    str_copy(named.callsign, CALLSIGN_SIZE, pilot.callsign);
    prefs_update(file, &PROFILE_FIELDS, &reading.profile, &named);
    return named;
}

bool pilot_file_save_profile(PilotFile pilot, const Profile *before, const Profile *now,
                             Error *error) {
    Arena scratch = {0};
    UserFile file;
    Profile stored = begin_change(&file, pilot, &scratch);
    Profile from = *before;
    Profile to = *now;
    from.record = to.record;
    memcpy(from.callsign, to.callsign, CALLSIGN_SIZE);
    for (int game = 0; game < GAME_COUNT; game++) { // Another copy's lessons stay learned.
        int32_t changed = before->plans[game].learned ^ now->plans[game].learned;
        from.plans[game].learned = stored.plans[game].learned;
        to.plans[game].learned =
            (stored.plans[game].learned & ~changed) | (now->plans[game].learned & changed);
    }
    prefs_update(&file, &PROFILE_FIELDS, &from, &to);
    bool ok = user_file_finish_change(&file, error);
    arena_free(&scratch);
    return ok;
}

bool pilot_file_add_flight(PilotFile pilot, Flight flight, Record *out, Error *error) {
    Arena scratch = {0};
    UserFile file;
    Profile stored = begin_change(&file, pilot, &scratch);
    Profile counted = stored;
    record_add(&counted.record, flight);
    prefs_update(&file, &PROFILE_FIELDS, &stored, &counted);
    *out = counted.record;
    bool ok = user_file_finish_change(&file, error);
    arena_free(&scratch);
    return ok;
}

bool pilot_file_set_record(PilotFile pilot, const Record *record, Error *error) {
    Arena scratch = {0};
    UserFile file;
    Profile stored = begin_change(&file, pilot, &scratch);
    Profile changed = stored;
    changed.record = *record;
    prefs_update(&file, &PROFILE_FIELDS, &stored, &changed);
    bool ok = user_file_finish_change(&file, error);
    arena_free(&scratch);
    return ok;
}

void pilot_file_load_career(PilotFile pilot, Career *out) {
    Arena scratch = {0};
    UserFile file;
    out->count = out->racing.time_count = out->racing.run_count = 0;
    read_file(&file, pilot, &(Reading){.career = out}, &scratch);
    arena_free(&scratch);
}

bool pilot_file_add_feat(PilotFile pilot, const Feat *feat, Career *career, Error *error) {
    Arena scratch = {0};
    UserFile file;
    begin_file_change(&file, pilot, &(Reading){.career = career}, &scratch);
    Feat best = career_add(career, feat);
    feat_line_put(&file, &best);
    bool ok = user_file_finish_change(&file, error);
    arena_free(&scratch);
    return ok;
}

bool pilot_file_add_time(PilotFile pilot, const BestTime *time, Career *career, Error *error) {
    Arena scratch = {0};
    UserFile file;
    begin_file_change(&file, pilot, &(Reading){.career = career}, &scratch);
    racing_add_time(&career->racing, time);
    racing_put_time(&file, time);
    bool ok = user_file_finish_change(&file, error);
    arena_free(&scratch);
    return ok;
}

bool pilot_file_save_cup_run(PilotFile pilot, const CupRun *run, const Feat *feat, Career *career,
                             Error *error) {
    Arena scratch = {0};
    UserFile file;
    begin_file_change(&file, pilot, &(Reading){.career = career}, &scratch);
    const CupRun *stored = racing_run(&career->racing, run->cup);
    bool is_behind = stored && run->race_count > 0 && stored->race_count >= run->race_count;
    if (!is_behind) {
        racing_set_run(&career->racing, run);
        racing_put_run(&file, run);
    }
    if (feat)
        feat_line_put(&file, (Feat[]){career_add(career, feat)});
    bool ok = user_file_finish_change(&file, error);
    arena_free(&scratch);
    return ok &&
           (!is_behind ||
            FAIL(error, "Another window has flown this race of the cup, so its result stands."));
}

// A file has its pilot's callsign as it was typed; without that, its name will do.
Names pilot_file_list(Arena *arena) {
    Error error;
    Names files = {0};
    const char *folder = user_file_path("pilots", arena, &error);
    if (folder)
        os_list_folder(folder, arena, &files, &error);
    const char **callsigns = ARENA_NEW(arena, const char *, files.count);
    int count = 0;
    for (int i = 0; i < files.count; i++) {
        char named[CALLSIGN_SIZE];
        decode_name(names_at(files, i), named);
        if (!callsign_check(named, &error) || !str_ends_with(names_at(files, i), ".txt") ||
            names_find(NAMES_IN(callsigns, count), named) != NONE || !pilot_file_exists(named))
            continue;
        UserFile file;
        Reading reading = {0};
        user_file_read(&file, file_name(named, arena), read_line, &reading, arena);
        const char *typed = reading.profile.callsign;
        callsigns[count++] = arena_string(arena, str_same(typed, named) ? typed : named);
    }
    return NAMES_IN(callsigns, count);
}
