#include "store/ghosts.h"

#include "base/str.h"
#include "os/os.h"

enum { MOST_SET_ASIDE = 100 };
#define PATIENCE_S 5.0 // Another copy holds the lock only while it saves.

// NULL if the user has no folder.
static const char *find_folder(const char *callsign, Arena *arena, Error *error) {
    return user_file_path(arena_format(arena, "ghosts/%s", user_plain_name(callsign, arena)), arena,
                          error);
}

static const char *path_in(const char *folder, const char *course, const char *vehicle,
                           const char *mode, Arena *arena) {
    return arena_format(arena, "%s/%s.%s.%s.ghost", folder, user_plain_name(course, arena),
                        user_plain_name(vehicle, arena), mode);
}

bool ghosts_load_best(const char *callsign, const Racing *racing, const BestTime *like, Ghost *out,
                      Error *error) {
    const BestTime *times[] = {racing_fastest(racing, like->course, like->vehicle, like->mode),
                               racing_fastest(racing, like->course, like->vehicle, NONE),
                               racing_fastest(racing, like->course, NULL, NONE)};
    Arena scratch = {0};
    const char *folder = find_folder(callsign, &scratch, error);
    bool ok = true;
    out->seconds = 0;
    for (int i = 0; folder && ok && out->seconds == 0 && i < COUNT_OF(times); i++) {
        const BestTime *time = times[i];
        const char *path = time ? path_in(folder, time->course, time->vehicle,
                                          VTV_MODE_NAMES[time->mode], &scratch)
                                : NULL;
        if (path && os_path_kind(path) != PATH_MISSING)
            ok = ghost_file_read(path, out, error);
    }
    arena_free(&scratch);
    return ok;
}

// A later version may have written it.
static bool set_aside(const char *path, Arena *arena, Error *error) {
    for (int number = 1; number < MOST_SET_ASIDE; number++)
        if (os_rename_to_free(path, arena_format(arena, "%s.%d.unread", path, number), error))
            return true;
    return false;
}

static bool keep_if_faster(const Ghost *ghost, const char *path, Arena *arena, Error *error) {
    Ghost *old = ARENA_NEW(arena, Ghost, 1);
    if (os_path_kind(path) != PATH_MISSING && !ghost_file_read(path, old, error) &&
        !set_aside(path, arena, error))
        return false;
    return (old->seconds > 0 && old->seconds <= ghost->seconds) ||
           ghost_file_write(ghost, path, error);
}

bool ghosts_keep(const char *callsign, const Ghost *ghost, char path[OS_MAX_PATH], Error *error) {
    Arena scratch = {0};
    OsLock *lock = ARENA_NEW(&scratch, OsLock, 1);
    const char *folder = find_folder(callsign, &scratch, error);
    const char *file =
        folder ? path_in(folder, ghost->course, ghost->vehicle, ghost->mode, &scratch) : "";
    bool ok = folder && os_make_folder(folder, error) &&
              os_lock_take(lock, arena_format(&scratch, "%s/.lock", folder), PATIENCE_S, error) &&
              keep_if_faster(ghost, file, &scratch, error);
    os_lock_release(lock);
    str_copy(path, OS_MAX_PATH, ok ? file : "");
    arena_free(&scratch);
    return ok || FAIL(error, "the ghost was not saved: %s", error->text);
}
