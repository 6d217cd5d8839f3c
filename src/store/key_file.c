#include "store/key_file.h"

#include "base/str.h"
#include "store/user_file.h"

#define FILE_NAME "key.txt"

typedef struct {
    Seed seed;
    bool is_found;
} Reading;

static bool read_line(Line *line, void *context) {
    Reading *reading = context;
    char name[16];
    const char *text;
    Seed seed;
    line_take_name(line, name, sizeof name);
    if (!str_same(name, "secret"))
        return true;
    if (!line_word(line, "secret", &text) || !key_from_text(text, seed.bytes, line->error))
        return LINE_FAIL(line, "the secret is not %d hex digits", KEY_TEXT_SIZE - 1);
    *reading = (Reading){.seed = seed, .is_found = true};
    return true;
}

// Of two copies that start at once, one makes it, and both read that.
static bool make_if_missing(const char *path, Arena *arena, Error *error) {
    char folder[OS_MAX_PATH];
    if (os_path_kind(path) != PATH_MISSING)
        return true;
    const char *text =
        arena_format(arena,
                     "version 1\n"
                     "# Whoever has this file can pass for this pod or host.\n"
                     "# 'podbay key' prints the public key, which you may hand out.\n"
                     "secret %s\n",
                     key_text(seed_random().bytes).text);
    return os_user_folder(folder, error) && os_make_folder(folder, error) &&
           (os_create_file(path, str_bytes(text), READERS_OWNER_ONLY, error) ||
            os_path_kind(path) != PATH_MISSING);
}

static bool load(Identity *out, Arena *arena, Error *error) {
    const char *path = user_file_path(FILE_NAME, arena, error);
    if (!path || !make_if_missing(path, arena, error))
        return false;
    UserFile file;
    Reading reading = {0};
    user_file_read(&file, FILE_NAME, read_line, &reading, arena);
    if (file.obstacle)
        return FAIL(error, "%s", file.obstacle);
    user_file_report(&file, &(Error){""});
    if (!reading.is_found)
        return FAIL(error, "%s has no secret; restore it, or remove it to get a new key", path);
    *out = identity_from_seed(reading.seed);
    return true;
}

bool key_file_load(Identity *out, Error *error) {
    Arena scratch = {0};
    bool ok = load(out, &scratch, error);
    arena_free(&scratch);
    return ok;
}
