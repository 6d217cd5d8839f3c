#include "reports/archive.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/str.h"
#include "replay/folder.h"
#include "reports/dates.h"
#include "reports/results.h"

#define DRAFTS ".unfinished"
#define PATIENCE_S 2.0 // A program that is recovering may try a new draft's lock for a moment.

enum { USUAL_SHEET_SIZE = 256 << 10 };
enum { MARK_LENGTH = 16 }; // A draft's name is so many random hex digits, a dash, and its map.

// The page comes first: whoever gets its name has the others' too.
enum { FORM_PAGE, FORM_JSON, FORM_REPLAY, FORMS, SHEET_FORMS = FORM_REPLAY };
static const char *const EXTENSIONS[FORMS] = {"html", "json", "replay"};

struct DraftCopy {
    const Defs *defs;
    World world;
    Chronicle chronicle;
    Venue venue;
    Date date;
    Error error; // Empty unless the last draft failed.
};

static const char *part_path(const char *draft, int form, Arena *arena) {
    return arena_format(arena, "%s.%s.part", draft, EXTENSIONS[form]);
}

static bool find_own_folder(char folder[OS_MAX_PATH], Error *error) {
    return os_user_folder(folder, error) && str_append(folder, OS_MAX_PATH, "/results");
}

static bool make_drafts_folder(const Archive *archive, Arena *arena, Error *error) {
    if (!*archive->folder)
        return FAIL(error, "there is no folder for your files, as PODBAY_HOME is not set");
    return os_make_folder(archive->folder, error) &&
           os_make_folder(arena_format(arena, "%s/" DRAFTS, archive->folder), error);
}

bool archive_open(Archive *archive, const char *folder, int replay_limit_mb, Error *error) {
    Arena scratch = {0};
    *archive = (Archive){.failure = archive->failure, .replay_limit_mb = replay_limit_mb};
    if (folder)
        str_copy(archive->folder, sizeof archive->folder, *folder ? folder : ".");
    else
        find_own_folder(archive->folder, error);
    bool ok = make_drafts_folder(archive, &scratch, error) &&
              os_check_room(archive->folder, USUAL_SHEET_SIZE, error) &&
              os_check_room(arena_format(&scratch, "%s/" DRAFTS, archive->folder), 1, error);
    arena_free(&scratch);
    return ok ||
           FAIL(error, "score sheets cannot be saved: %s (--results DIR chooses another folder)",
                error->text);
}

// Whatever is still in the draft stays there, to be recovered.
static void let_go_of_draft(Archive *archive) {
    os_job_wait(&archive->job);
    recording_close(archive->recording, NULL, &(Error){""});
    archive->recording = NULL;
    archive->has_begun_recording = false;
    os_lock_release(&archive->lock);
    archive->draft[0] = '\0';
    archive->next_draft_tick = 0;
    archive->has_complained = false;
    free(archive->copy);
    archive->copy = NULL;
}

void archive_close(Archive *archive) {
    let_go_of_draft(archive);
}

static void remove_parts(const Archive *archive, int forms, Arena *arena) {
    for (int form = 0; *archive->draft && form < forms; form++)
        os_remove_file(part_path(archive->draft, form, arena), &(Error){""});
}

void archive_wait(Archive *archive) {
    os_job_wait(&archive->job);
    recording_wait(archive->recording);
}

void archive_discard(Archive *archive) {
    Arena scratch = {0};
    archive_wait(archive);
    remove_parts(archive, FORMS, &scratch);
    let_go_of_draft(archive);
    arena_free(&scratch);
}

void archive_remove(Archive *archive) {
    Arena scratch = {0};
    archive_discard(archive);
    os_remove_empty_folder(arena_format(&scratch, "%s/" DRAFTS, archive->folder));
    os_remove_empty_folder(archive->folder);
    arena_free(&scratch);
}

static bool claim_draft(Archive *archive, const char *map, Arena *arena, Error *error) {
    if (!*archive->draft) {
        char *plain_map = arena_string(arena, map);
        for (char *c = plain_map; (c = strpbrk(c, "/\\:*?\"<>|"));)
            *c = '_';
        str_append(archive->draft, sizeof archive->draft, "%s/" DRAFTS "/%016" PRIx64 "-%s",
                   archive->folder, os_random(), plain_map);
    }
    return make_drafts_folder(archive, arena, error) &&
           (archive->lock.is_held ||
            os_lock_take(&archive->lock, arena_format(arena, "%s.lock", archive->draft), PATIENCE_S,
                         error));
}

static bool write_draft(Archive *archive, Outcome outcome, Date date, Error *error) {
    Arena scratch = {0};
    Results results = results_gather(outcome, date.text, &scratch);
    Writer forms[SHEET_FORMS] = {{.arena = &scratch}, {.arena = &scratch}};
    results_write_page(&results, &forms[FORM_PAGE]);
    results_write_json(&results, &forms[FORM_JSON]);
    bool ok = claim_draft(archive, outcome.defs->place.name, &scratch, error);
    for (int form = SHEET_FORMS - 1; ok && form >= 0; form--)
        ok = os_replace_file(part_path(archive->draft, form, &scratch), writer_bytes(&forms[form]),
                             error);
    arena_free(&scratch);
    return ok;
}

static void write_copy(void *context) {
    Archive *archive = context;
    struct DraftCopy *copy = archive->copy;
    Outcome outcome = {.defs = copy->defs,
                       .world = &copy->world,
                       .chronicle = &copy->chronicle,
                       .venue = &copy->venue,
                       .is_unfinished = true};
    Error error;
    copy->error = write_draft(archive, outcome, copy->date, &error) ? (Error){""} : error;
}

bool archive_draft(Archive *archive, Outcome outcome, Error *error) {
    int tick = outcome.world->sim.tick;
    if (os_job_is_running(&archive->job))
        return true;
    if (archive->copy && *archive->copy->error.text && !archive->has_complained) {
        archive->has_complained = true;
        return FAIL(error, "this mission's score sheet is at risk: %s", archive->copy->error.text);
    }
    if (tick <= archive->next_draft_tick)
        return true;
    archive->next_draft_tick = tick + DRAFT_EVERY_TICKS;
    if (!archive->copy && !(archive->copy = calloc(1, sizeof *archive->copy)))
        return FAIL(error, "out of memory");
    archive->copy->defs = outcome.defs;
    archive->copy->world = *outcome.world;
    archive->copy->chronicle = *outcome.chronicle;
    if (outcome.venue)
        archive->copy->venue = *outcome.venue;
    archive->copy->date = date_heading();
    os_job_start(&archive->job, write_copy, archive);
    return true;
}

static bool begin_recording(Archive *archive, const Step *step, int own_pilot, Error *error) {
    Arena scratch = {0};
    os_job_wait(&archive->job);
    archive->has_begun_recording = true;
    if (claim_draft(archive, step->mission->defs.place.name, &scratch, error))
        archive->recording =
            recording_open(part_path(archive->draft, FORM_REPLAY, &scratch), own_pilot, error);
    arena_free(&scratch);
    return archive->recording || FAIL(error, "this mission will have no replay: %s", error->text);
}

bool archive_record(Archive *archive, const Step *step, int own_pilot, Error *error) {
    return (archive->has_begun_recording || begin_recording(archive, step, own_pilot, error)) &&
           (!archive->recording || recording_add(archive->recording, step, error));
}

static bool is_free(const char *stem, Arena *arena) {
    for (int form = 0; form < FORMS; form++)
        if (os_path_kind(arena_format(arena, "%s.%s", stem, EXTENSIONS[form])) != PATH_MISSING)
            return false;
    return true;
}

// A kill may have left only some of the forms, or an empty replay. The path is that of the first
// one moved.
static bool move_parts(const char *draft, const char *stem, char path[OS_MAX_PATH], Arena *arena,
                       Error *error) {
    for (int form = 0; form < FORMS; form++) {
        const char *from = part_path(draft, form, arena);
        const char *to = arena_format(arena, "%s.%s", stem, EXTENSIONS[form]);
        if (os_path_facts(from).size == 0 && os_remove_file(from, error))
            continue;
        if (!os_rename_to_free(from, to, error))
            return false;
        if (!*path)
            str_copy(path, OS_MAX_PATH, to);
    }
    return true;
}

// The path is empty if there was nothing to move.
static bool publish(const char *folder, const char *draft, time_t when, char path[OS_MAX_PATH],
                    Arena *arena, Error *error) {
    const char *map = strrchr(draft, '/') + 1 + MARK_LENGTH + 1;
    const char *first =
        arena_format(arena, "%s/%s-%s", folder, date_of(when, "%Y%m%d-%H%M%S").text, map);
    path[0] = '\0';
    for (int number = 1;; number++) {
        const char *stem = number == 1 ? first : arena_format(arena, "%s-%d", first, number);
        if (!is_free(stem, arena))
            continue;
        if (move_parts(draft, stem, path, arena, error))
            return true;
        if (*path || is_free(stem, arena)) // Otherwise another program got there first.
            return false;
    }
}

// `name` is of any of a draft's files.
static bool recover(const char *folder, const char *name, char path[OS_MAX_PATH], Arena *arena) {
    char *draft = arena_format(arena, "%s/" DRAFTS "/%s", folder, name);
    uint64_t written_s = os_path_facts(draft).modified_unix_s;
    const char *ending = NULL;
    static const char *const ENDINGS[] = {".html.part", ".json.part", ".replay.part", ".lock"};
    for (int i = 0; i < COUNT_OF(ENDINGS); i++)
        ending = str_ends_with(name, ENDINGS[i]) ? ENDINGS[i] : ending;
    if (!ending || strlen(name) <= MARK_LENGTH + strlen(ending))
        return false;
    draft[strlen(draft) - strlen(ending)] = '\0';
    OsLock *lock = ARENA_NEW(arena, OsLock, 1);
    Error unused;
    bool ok = os_lock_take(lock, arena_format(arena, "%s.lock", draft), 0, &unused) &&
              publish(folder, draft, (time_t)written_s, path, arena, &unused) && *path;
    os_lock_release(lock);
    return ok;
}

bool archive_recover(const Archive *archive, char path[OS_MAX_PATH]) {
    Arena scratch = {0};
    Names names = {0};
    Error unused;
    bool has_found = false;
    if (*archive->folder)
        os_list_folder(arena_format(&scratch, "%s/" DRAFTS, archive->folder), &scratch, &names,
                       &unused);
    for (int i = 0; i < names.count && !has_found; i++)
        has_found = recover(archive->folder, names_at(names, i), path, &scratch);
    arena_free(&scratch);
    return has_found;
}

const char *archive_recovery_words(const char *path) {
    return str_ends_with(path, REPLAY_SUFFIX)
               ? "Recovered the replay of an unfinished mission"
               : "Recovered the score sheet of an unfinished mission";
}

static bool save_here(Archive *archive, Outcome outcome, char path[OS_MAX_PATH], Arena *arena,
                      Error *error) {
    os_job_wait(&archive->job);
    return write_draft(archive, outcome, date_heading(), error) &&
           publish(archive->folder, archive->draft, time(NULL), path, arena, error);
}

static bool save_in_own_folder(const Archive *archive, Outcome outcome, char path[OS_MAX_PATH],
                               Arena *arena) {
    Archive *spare = ARENA_NEW(arena, Archive, 1);
    Error unused;
    bool ok = find_own_folder(spare->folder, &unused) &&
              !os_is_same_file(spare->folder, archive->folder) &&
              save_here(spare, outcome, path, arena, &unused);
    archive_close(spare);
    if (ok)
        remove_parts(archive, SHEET_FORMS, arena); // Its replay stays, to be recovered.
    return ok;
}

bool archive_end_recording(Archive *archive, Outcome outcome, Error *error) {
    Recording *recording = archive->recording;
    archive->recording = NULL;
    return recording_close(recording, &outcome, error);
}

bool archive_save(Archive *archive, Outcome outcome, char path[OS_MAX_PATH], Error *error) {
    Arena scratch = {0};
    archive_end_recording(archive, outcome, &(Error){""});
    bool ok = save_here(archive, outcome, path, &scratch, error);
    if (!ok && save_in_own_folder(archive, outcome, path, &scratch)) {
        error_set(error, "the score sheet was not saved: %s; it is in %s instead", error->text,
                  path);
    } else if (!ok) {
        error_set(error, "the score sheet was not saved: %s", error->text);
        path[0] = '\0';
    }
    if (!ok)
        archive->failure = *error;
    if (ok && archive->replay_limit_mb > 0)
        replays_prune(archive->folder, archive->replay_limit_mb, path);
    let_go_of_draft(archive);
    arena_free(&scratch);
    return ok;
}

bool archive_has_all(const Archive *archive, Error *error) {
    return !*archive->failure.text || FAIL(error, "%s", archive->failure.text);
}
