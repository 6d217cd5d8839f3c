#include "store/key_file.h"

#include "base/str.h"
#include "store/user_file.h"

typedef struct {
    const char *name, *comment, *what;
} SecretFile;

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
static bool make_if_missing(const SecretFile *kind, const char *path, Arena *arena, Error *error) {
    char folder[OS_MAX_PATH];
    if (os_path_kind(path) != PATH_MISSING)
        return true;
    const char *text = arena_format(arena, "version 1\n%s\nsecret %s\n", kind->comment,
                                    key_text(seed_random().bytes).text);
    return os_user_folder(folder, error) && os_make_folder(folder, error) &&
           (os_create_file(path, str_bytes(text), READERS_OWNER_ONLY, error) ||
            os_path_kind(path) != PATH_MISSING);
}

static bool load(const SecretFile *kind, Seed *out, Arena *arena, Error *error) {
    const char *path = user_file_path(kind->name, arena, error);
    if (!path || !make_if_missing(kind, path, arena, error))
        return false;
    UserFile file;
    Reading reading = {0};
    user_file_read(&file, kind->name, read_line, &reading, arena);
    if (file.obstacle)
        return FAIL(error, "%s", file.obstacle);
    user_file_report(&file, &(Error){""});
    if (!reading.is_found)
        return FAIL(error, "%s has no secret; restore it, or remove it to get a new %s", path,
                    kind->what);
    *out = reading.seed;
    return true;
}

bool key_file_load(Identity *out, Error *error) {
    static const SecretFile KEY = {
        .name = "key.txt",
        .comment = "# Whoever has this file can pass for this pod or host.\n"
                   "# 'podbay key' prints the public key, which you may hand out.",
        .what = "key"};
    Arena scratch = {0};
    Seed seed;
    bool ok = load(&KEY, &seed, &scratch, error);
    if (ok)
        *out = identity_from_seed(seed);
    arena_free(&scratch);
    return ok;
}

static bool load_link(const SecretFile *kind, Seed *out, Error *error) {
    Arena scratch = {0};
    bool ok = load(kind, out, &scratch, error);
    arena_free(&scratch);
    return ok;
}

bool key_file_load_console(Seed *out, Error *error) {
    static const SecretFile CONSOLE = {.name = "console.txt",
                                       .comment = "# The link to the operator's console is made "
                                                  "from this. Delete the file for a new one.",
                                       .what = "link"};
    return load_link(&CONSOLE, out, error);
}

bool key_file_load_tablets(Seed *out, Error *error) {
    static const SecretFile TABLETS = {
        .name = "tablets.txt",
        .comment =
            "# The link for this pod's tablets is made from this. Delete the file for a new one.",
        .what = "link"};
    return load_link(&TABLETS, out, error);
}
