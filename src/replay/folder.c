#include "replay/folder.h"

#include <stdlib.h>
#include <string.h>

#include "base/str.h"
#include "res/types.h"

static int compare_newest_first(const void *a, const void *b) {
    const ReplayFile *first = a;
    const ReplayFile *second = b;
    if (first->modified_unix_s != second->modified_unix_s)
        return first->modified_unix_s < second->modified_unix_s ? 1 : -1;
    return strcmp(second->path, first->path);
}

ReplayFiles replays_list(const char *folder, Arena *arena) {
    ReplayFiles files = {0};
    Names names = {0};
    os_list_folder(folder, arena, &names, &(Error){""});
    for (int i = 0; i < names.count; i++) {
        if (!str_ends_with(names_at(names, i), REPLAY_SUFFIX))
            continue;
        const char *path = arena_format(arena, "%s/%s", folder, names_at(names, i));
        PathFacts facts = os_path_facts(path);
        if (facts.is_regular)
            *ARENA_PUSH(arena, files.items, files.count) = (ReplayFile){
                .path = path, .size = facts.size, .modified_unix_s = facts.modified_unix_s};
    }
    if (files.count > 1)
        qsort(files.items, (size_t)files.count, sizeof *files.items, compare_newest_first);
    return files;
}

bool replay_peek(const char *path, ReplayNote *out, Error *error) {
    OsFile file;
    bool ok = os_file_open(&file, path, error) && note_read(&file, out, error);
    os_file_close(&file);
    return ok;
}

bool replay_beside(const char *sheet, char out[OS_MAX_PATH]) {
    Arena scratch = {0};
    const char *path = arena_format(&scratch, "%s" REPLAY_SUFFIX, file_stem(sheet, &scratch));
    bool is_there = *sheet && os_path_kind(path) == PATH_FILE;
    str_copy(out, OS_MAX_PATH, is_there ? path : "");
    arena_free(&scratch);
    return is_there;
}

// One that has been renamed has lost its date, or parted from its score sheet.
static bool is_named_by_game(const char *path, Arena *arena) {
    static const char SHAPE[] = "00000000-000000-";
    const char *name = file_last_part(path);
    for (size_t i = 0; SHAPE[i]; i++)
        if (SHAPE[i] == '0' ? name[i] < '0' || name[i] > '9' : name[i] != SHAPE[i])
            return false;
    return os_path_kind(arena_format(arena, "%s.html", file_stem(path, arena))) == PATH_FILE;
}

void replays_prune(const char *folder, int limit_mb, const char *sheet) {
    Arena scratch = {0};
    ReplayFiles files = replays_list(folder, &scratch);
    char newest[OS_MAX_PATH];
    uint64_t total = 0;
    replay_beside(sheet, newest);
    FOR_EACH(const ReplayFile, file, files.items, files.count) {
        if (!is_named_by_game(file->path, &scratch))
            continue;
        total += file->size;
        if (total > (uint64_t)limit_mb * 1000000 && strcmp(file->path, newest) != 0)
            os_remove_file(file->path, &(Error){""});
    }
    arena_free(&scratch);
}
