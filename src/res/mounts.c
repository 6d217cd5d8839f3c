#include "res/mounts.h"

#include <string.h>

#include "base/str.h"
#include "base/text.h"
#include "os/os.h"

bool mounts_add(Mounts *mounts, const char *folder, Error *error) {
    if (os_path_kind(folder) != PATH_FOLDER)
        return FAIL(error, "%s: cannot mount: there is no such folder", folder);
    if (mounts->count == MOUNTS_MAX)
        return FAIL(error, "%s: cannot mount more than %d folders", folder, MOUNTS_MAX);
    mounts->folders[mounts->count++] = folder;
    return true;
}

// Having no dots, a valid name cannot lead out of its folder.
static bool is_valid_name(const char *name) {
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-/");
    return length > 0 && length < RESOURCE_MAX_NAME && !name[length];
}

const char *mounts_find(const Mounts *mounts, const char *type, const char *name, Arena *arena,
                        Error *error) {
    char *lower = arena_string(arena, name);
    for (char *c = lower; *c; c++)
        *c = str_lower(*c);
    for (int i = mounts->count - 1; i >= 0 && is_valid_name(lower); i--) {
        char path[OS_MAX_PATH] = "";
        str_append(path, sizeof path, "%s/%s/%s.txt", mounts->folders[i], type, lower);
        if (os_path_kind(path) != PATH_MISSING)
            return arena_string(arena, path);
    }
    Names known = mounts_list(mounts, type, arena);
    names_explain(&known, 1, type, name, error);
    return NULL;
}

bool mounts_read(const Mounts *mounts, const char *type, const char *name, Arena *arena,
                 Resource *out, Error *error) {
    out->path = mounts_find(mounts, type, name, arena, error);
    return out->path && os_read_file(out->path, TEXT_MAX_FILE, arena, &out->bytes, error);
}

typedef struct {
    Arena *arena;
    const char *folder;
    const char **names;
    int count;
} Listing;

static void list_file(const char *file_name, void *context) {
    Listing *listing = context;
    char name[RESOURCE_MAX_NAME + 1];
    const char *extension = str_split(file_name, '.', name, sizeof name);
    if (!extension || strcmp(extension, "txt") != 0)
        return;
    if (!is_valid_name(name))
        log_line("%s/%s: ignored: a name is lower-case letters, digits, _ and -", listing->folder,
                 file_name);
    else if (names_find(NAMES_IN(listing->names, listing->count), name) == NONE)
        *ARENA_PUSH(listing->arena, listing->names, listing->count) =
            arena_string(listing->arena, name);
}

Names mounts_list(const Mounts *mounts, const char *type, Arena *arena) {
    Listing listing = {.arena = arena};
    for (int i = 0; i < mounts->count; i++) {
        char path[OS_MAX_PATH] = "";
        str_append(path, sizeof path, "%s/%s", mounts->folders[i], type);
        listing.folder = path;
        os_list_folder(path, list_file, &listing);
    }
    str_sort(listing.names, listing.count);
    return NAMES_IN(listing.names, listing.count);
}
