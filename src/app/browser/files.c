// Files that come into the page and go out of it. They are the same as the native game's.
#include "app/browser/exports.h"

#include <string.h>

#include "app/browser/calls.h"
#include "base/str.h"
#include "game/vtv/ghost.h"
#include "replay/folder.h"
#include "res/mod_tree.h"
#include "res/zip_writer.h"
#include "store/user_file.h"

enum { LARGEST_FILE = 128 << 20 };

typedef enum {
    FILE_REPLAY,
    FILE_GHOST,
    FILE_MISSION,
    FILE_SCRIPT,
    FILE_MOD,
    FILE_FOLDER,
    FILE_KEPT
} FileKind;

static const char *const KIND_NAMES[] = {"replay", "ghost",  "mission", "script",
                                         "mod",    "folder", "kept"};

// Of what a user's folder directly holds, those that mean something in a browser.
static const char *const OWN_FILES[] = {"settings.txt", "CONTROLS.MAP", "mods.txt"};
static const char *const OWN_FOLDERS[] = {"pilots/", "ghosts/", "results/", "mods/",
                                          "screenshots/"};

typedef struct {
    FileKind kind;
    const char *home; // Its name in the user's folder; or NULL, if it is used where it lies.
    const char *root; // In the zip of a user's folder, what wraps that.
} Arrival;

// Frees the arena too.
static bool finish(bool ok, const Error *error, Arena *scratch) {
    if (!ok)
        page_tell(error->text, true);
    arena_free(scratch);
    return ok;
}

static bool is_own(const char *name) {
    if (*name == '.' || strstr(name, "/."))
        return false;
    for (int i = 0; i < COUNT_OF(OWN_FOLDERS); i++)
        if (strncmp(name, OWN_FOLDERS[i], strlen(OWN_FOLDERS[i])) == 0)
            return true;
    return names_find(NAMES(OWN_FILES), name) != NONE;
}

static bool write_file(const char *path, Bytes bytes, Arena *arena, Error *error) {
    return os_make_folder(arena_text(arena, path, (size_t)(file_last_part(path) - path)), error) &&
           os_replace_file(path, bytes, error);
}

// A different file that has the name is kept, with .bak after it.
static bool keep(const char *name, Bytes bytes, Arena *arena, Error *error) {
    const char *path = user_file_path(name, arena, error);
    Bytes old;
    if (path && os_read_file(path, LARGEST_FILE, arena, &old, &(Error){""})) {
        if (old.size == bytes.size && memcmp(old.data, bytes.data, old.size) == 0)
            return true;
        if (!os_rename(path, os_free_name(path, ".bak", arena), error))
            return false;
    }
    return path && write_file(path, bytes, arena, error);
}

// Into a folder; or with NULL, what is below `root` into the user's.
static bool unpack(const char *path, const char *folder, const char *root, Arena *arena,
                   Error *error) {
    Zip zip;
    bool ok = zip_open(&zip, path, arena, error);
    for (int i = 0; ok && i < zip.count; i++) {
        Arena scratch = {0};
        const char *name = str_after(zip.entries[i].name, root);
        Bytes bytes;
        if (name && (folder || is_own(name)))
            ok = zip_load(&zip, &zip.entries[i], LARGEST_FILE, &scratch, &bytes, error) &&
                 (folder ? write_file(arena_format(&scratch, "%s/%s", folder, name), bytes,
                                      &scratch, error)
                         : keep(name, bytes, &scratch, error));
        arena_free(&scratch);
    }
    zip_close(&zip);
    return ok;
}

bool browser_unpack(const char *zip, const char *folder) {
    Arena scratch = {0};
    Error error;
    return finish(unpack(zip, folder, "", &scratch, &error), &error, &scratch);
}

// The key stays behind: the zip may be sent to a friend.
static bool export_folder(const char *path, Arena *arena, Error *error) {
    char folder[OS_MAX_PATH];
    Names names;
    ZipWriter zip = zip_writer_start(arena);
    bool ok =
        os_user_folder(folder, error) && mod_tree_list(folder, (Names){0}, arena, &names, error);
    for (int i = 0; ok && i < names.count; i++) {
        Arena scratch = {0};
        const char *name = names_at(names, i);
        const char *file = arena_format(&scratch, "%s/%s", folder, name);
        PathFacts facts = os_path_facts(file);
        Bytes bytes;
        if (facts.is_regular && is_own(name) &&
            (ok = os_read_file(file, LARGEST_FILE, &scratch, &bytes, error)))
            zip_writer_add(&zip, name, bytes, facts.modified_unix_s);
        arena_free(&scratch);
    }
    return ok && os_replace_file(path, zip_writer_finish(&zip), error);
}

bool browser_export(const char *zip) {
    Arena scratch = {0};
    Error error;
    browser_save();
    return finish(export_folder(zip, &scratch, &error), &error, &scratch);
}

// A user's folder may be zipped from inside, or with the folders that wrap it. NULL if it is none.
static const char *find_user_folder(const Zip *zip, Arena *arena) {
    FOR_EACH(const ZipEntry, entry, zip->entries, zip->count) {
        for (const char *part = entry->name; part;
             part = strchr(part, '/') ? strchr(part, '/') + 1 : NULL) {
            bool is_only_a_users = !str_after(part, "mods/") && !str_after(part, "screenshots/") &&
                                   !str_same(part, "CONTROLS.MAP");
            if (is_own(part) && is_only_a_users && !str_after(entry->name, "__MACOSX/"))
                return arena_text(arena, entry->name, (size_t)(part - entry->name));
        }
    }
    return NULL;
}

static bool examine_mod(const char *path, Arrival *out, Arena *arena, Error *error) {
    Mount mount;
    if (!mount_open(&mount, (MountSource){.path = path, .origin = ORIGIN_COMMAND}, arena, error))
        return false;
    bool has_content = mount.loose.count + mount.container_set.count > 0;
    mount_close(&mount);
    *out =
        (Arrival){.kind = FILE_MOD, .home = arena_format(arena, "mods/%s", file_last_part(path))};
    return has_content || FAIL(error, "%s: it holds neither a mod nor a pilot's files", path);
}

static bool examine_zip(const char *path, Arrival *out, Arena *arena, Error *error) {
    Zip zip;
    if (!zip_open(&zip, path, arena, error))
        return false;
    *out = (Arrival){.kind = FILE_FOLDER, .root = find_user_folder(&zip, arena)};
    zip_close(&zip);
    return out->root || examine_mod(path, out, arena, error);
}

typedef struct {
    bool has_version; // As every file that the game keeps has, and no mission.
    char callsign[CALLSIGN_SIZE];
} Skim;

static bool skim_line(Line *line, void *context) {
    Skim *skim = context;
    skim->has_version |= str_same(line->words[0], "version");
    if (line->count > 1 && str_same(line->words[0], "callsign"))
        str_copy(skim->callsign, sizeof skim->callsign, line->words[1]);
    return true;
}

static bool examine_text(const char *path, Arrival *out, Arena *arena, Error *error) {
    Skim skim = {0};
    Bytes text;
    if (!os_read_file(path, TEXT_MAX_FILE, arena, &text, error))
        return false;
    text_parse(path, text, skim_line, &skim, error); // Whoever reads it names its bad lines.
    *out = (Arrival){.kind = skim.has_version ? FILE_KEPT : FILE_MISSION};
    if (*skim.callsign)
        out->home = arena_format(arena, "pilots/%s.txt", user_plain_name(skim.callsign, arena));
    return !skim.has_version || out->home ||
           FAIL(error, "%s: a browser has no use for this file", path);
}

// A browser that saves a second settings.txt calls it "settings (1).txt".
static const char *own_file_like(const char *name, Arena *arena) {
    for (int i = 0; i < COUNT_OF(OWN_FILES); i++) {
        const char *rest = str_after(name, file_stem(OWN_FILES[i], arena));
        if (rest && *rest && strchr(". (", *rest) &&
            str_same(file_extension(name), file_extension(OWN_FILES[i])))
            return OWN_FILES[i];
    }
    return NULL;
}

static bool examine(const char *path, Arrival *out, Arena *arena, Error *error) {
    const char *name = file_last_part(path);
    *out = (Arrival){.kind = FILE_KEPT, .home = own_file_like(name, arena)};
    if (out->home)
        return true;
    if (str_ends_with(name, ".replay")) {
        *out = (Arrival){.kind = FILE_REPLAY, .home = arena_format(arena, "results/%s", name)};
        return replay_peek(path, ARENA_NEW(arena, ReplayNote, 1), error);
    }
    if (str_ends_with(name, ".ghost")) {
        out->kind = FILE_GHOST;
        return ghost_file_read(path, ARENA_NEW(arena, Ghost, 1), error);
    }
    if (str_ends_with(name, ".zip"))
        return examine_zip(path, out, arena, error);
    if (str_ends_with(name, CONTAINER_SUFFIX))
        return examine_mod(path, out, arena, error);
    if (str_ends_with(name, ".txt"))
        return examine_text(path, out, arena, error);
    out->kind = FILE_SCRIPT;
    return str_ends_with(name, ".sim") ||
           FAIL(error, "%s: this is no replay, ghost, mod's zip, mission or file of your own",
                path);
}

const char *browser_examine(const char *path) {
    Arena scratch = {0};
    Arrival arrival;
    Error error;
    return finish(examine(path, &arrival, &scratch, &error), &error, &scratch)
               ? KIND_NAMES[arrival.kind]
               : "";
}

static bool import(const char *path, char out[OS_MAX_PATH], Arena *arena, Error *error) {
    Arrival arrival;
    Bytes bytes;
    str_copy(out, OS_MAX_PATH, path);
    if (!examine(path, &arrival, arena, error))
        return false;
    if (arrival.root)
        return unpack(path, NULL, arrival.root, arena, error);
    return !arrival.home ||
           (os_read_file(path, LARGEST_FILE, arena, &bytes, error) &&
            keep(arrival.home, bytes, arena, error) &&
            str_copy(out, OS_MAX_PATH, user_file_path(arrival.home, arena, error)));
}

const char *browser_import(const char *path) {
    static char kept[OS_MAX_PATH];
    Arena scratch = {0};
    Error error;
    return finish(import(path, kept, &scratch, &error), &error, &scratch) ? kept : "";
}
