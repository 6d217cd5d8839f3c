#include "res/mod_tree.h"

#include <string.h>

#include "base/str.h"
#include "res/container_set.h"

enum { MAX_DEPTH = 12 };

typedef struct {
    const char *folder;
    Arena *arena;
    const char **paths;
    int count, visits;
} Walk;

// Beside the type folders, others are entered only far enough to tell what they are.
// NOLINTNEXTLINE(misc-no-recursion): MAX_DEPTH deep.
static bool walk_folder(Walk *walk, const char *inner, Names skipped, int levels_left,
                        bool is_content, Error *error) {
    Arena *arena = walk->arena;
    Names names;
    if (!os_list_folder(arena_format(arena, "%s/%s", walk->folder, inner), arena, &names, error))
        return false;
    bool has_types = false;
    for (int i = 0; i < names.count; i++)
        has_types |= content_type(names_at(names, i)) != NULL;
    for (int i = 0; i < names.count; i++) {
        const char *name = names_at(names, i);
        if (names_find(skipped, name) != NONE)
            continue;
        if (++walk->visits > MOD_MAX_FILES)
            return FAIL(error, "%s: it holds more than the limit of %d files", walk->folder,
                        MOD_MAX_FILES);
        bool is_folder =
            os_path_kind(arena_format(arena, "%s/%s%s", walk->folder, inner, name)) == PATH_FOLDER;
        const char *path = arena_format(arena, "%s%s%s", inner, name, is_folder ? "/" : "");
        bool holds_content = is_content || content_type(name);
        if (!is_folder || levels_left == 0)
            *ARENA_PUSH(arena, walk->paths, walk->count) = path;
        else if (!walk_folder(walk, path, (Names){0},
                              has_types && !holds_content ? 0 : levels_left - 1, holds_content,
                              error))
            return false;
    }
    return true;
}

bool mod_tree_list(const char *folder, Names skipped, Arena *arena, Names *out, Error *error) {
    Walk walk = {.folder = folder, .arena = arena};
    bool ok = walk_folder(&walk, "", skipped, MAX_DEPTH, false, error);
    *out = NAMES_IN(walk.paths, walk.count);
    return ok;
}

// The type that a path's first folder names, if any.
static const ContentType *leading_type(const char *path) {
    char folder[RESOURCE_MAX_NAME];
    return str_split(path, '/', folder, sizeof folder) ? content_type(folder) : NULL;
}

static const char *after_folder(const char *path) {
    const char *slash = strchr(path, '/');
    return slash ? slash + 1 : NULL;
}

static bool is_litter(const char *path) {
    static const char *const LITTER[] = {"Thumbs.db", "desktop.ini", "podres.index", MAPSPEC_FILE};
    return path[0] == '.' || strstr(path, "/.") || strstr(path, "__MACOSX/") ||
           names_find(NAMES(LITTER), file_last_part(path)) != NONE;
}

static bool is_paper(const char *name) {
    static const char *const STARTS[] = {"read",    "licen",  "copying", "change",
                                         "credits", "author", "install", "notes"};
    static const char *const EXTENSIONS[] = {"md",  "pdf", "htm",  "html", "rtf", "url",
                                             "png", "jpg", "jpeg", "gif",  "sim", "bak"};
    for (int i = 0; i < COUNT_OF(STARTS); i++)
        if (str_after(name, STARTS[i]))
            return true;
    return names_find(NAMES(EXTENSIONS), file_extension(name)) != NONE;
}

// A mod may be named like a type, as in "map/map/yard.txt". But the sounds of weapons and
// voices are sounds.
static bool is_wrapper(const char *path) {
    const ContentType *inner = leading_type(after_folder(path));
    return inner && !str_after(path, "sound/weapon/") && !str_after(path, "sound/voice/") &&
           names_find(NAMES(inner->extensions), file_extension(path)) != NONE;
}

// The rest of a path from its type folder or its container on, or NULL if it has neither.
static const char *content_part(const char *path) {
    for (const char *rest = path; rest; rest = after_folder(rest))
        if (leading_type(rest) ? !is_wrapper(rest)
                               : !after_folder(rest) && str_ends_with(rest, CONTAINER_SUFFIX))
            return rest;
    return NULL;
}

const char *mod_tree_root(Names paths, Arena *arena) {
    const char *root = NULL;
    int least_depth = 0;
    for (int i = 0; i < paths.count; i++) {
        const char *path = names_at(paths, i);
        const char *rest = is_litter(path) ? NULL : content_part(path);
        int depth = 0;
        for (const char *c = path; rest && c < rest; c++)
            depth += *c == '/';
        if (rest && (!root || depth < least_depth)) {
            root = arena_text(arena, path, (size_t)(rest - path));
            least_depth = depth;
        }
    }
    return root ? root : "";
}

static SortedFile unusable(const char *culprit, const char *advice) {
    return (SortedFile){.use = USE_NONE, .culprit = culprit, .advice = advice};
}

static SortedFile sort_in_type(const char *path, const ContentType *type, const char *name,
                               Arena *arena) {
    const char *extension = file_extension(name);
    const char *stem = file_stem(name, arena);
    Names extensions = NAMES(type->extensions);
    SortedFile resource = {.use = USE_RESOURCE,
                           .key = {.type = type->name, .name = name, .variation = 0}};
    if (!*file_last_part(name))
        return unusable(path, "it lies too many folders deep; move it up");
    if (names_find(NAMES(type->companions), extension) != NONE || !type->extensions[0])
        return resource;
    if (names_find(extensions, file_extension(stem)) != NONE && str_same(extension, "txt"))
        return unusable(path, arena_format(arena, "it has two extensions; rename it to %s",
                                           file_last_part(stem)));
    if (names_find(extensions, extension) == NONE) {
        char list[64] = "";
        for (int i = 0; type->extensions[i]; i++)
            str_append(list, sizeof list, "%s.%s", i ? " or " : "", type->extensions[i]);
        return unusable(path, arena_format(arena, "a %s is a %s file; save it as one, or remove it",
                                           type->name, list));
    }
    if (content_name_is_valid(type, stem))
        return resource;
    return unusable(path, type->takes_any_name
                              ? "its name is longer than 255 bytes; rename it"
                              : "a name is up to 63 letters, digits, _ and -; rename it");
}

static SortedFile sort_outside_types(const char *path, const char *inner, Arena *arena) {
    static const char *const ARCHIVES[] = {"zip", "7z", "rar", "gz", "tar", "tgz", "xz"};
    const char *rest = content_part(path);
    if (rest && rest != path)
        return unusable(arena_text(arena, path, (size_t)(rest - path - 1)),
                        "it is a second mod inside another; move it into mods/ by itself");
    if (names_find(NAMES(ARCHIVES), file_extension(path)) != NONE)
        return unusable(path, "only a .zip directly in mods/ is opened; unpack this one there");
    for (const char *part = inner; after_folder(part); part = after_folder(part)) {
        const char *folder = arena_text(arena, path, (size_t)(after_folder(part) - path - 1));
        const char *nearest = names_nearest(content_types(), file_last_part(folder));
        if (nearest && str_lower(*nearest) == str_lower(*part))
            return unusable(folder, arena_format(arena,
                                                 "no content is read from a folder of "
                                                 "this name; rename it to %s",
                                                 nearest));
    }
    if (after_folder(inner))
        path = arena_text(arena, path, (size_t)(after_folder(inner) - path - 1));
    return unusable(path, "it is in no folder of content; move it into one, such as vehicle/, "
                          "map/, model/ or sound/");
}

SortedFile mod_tree_sort(const char *path, const char *root, Arena *arena) {
    bool is_below_root = strncmp(path, root, strlen(root)) == 0;
    const char *inner = is_below_root ? path + strlen(root) : path;
    const ContentType *type = is_below_root ? leading_type(inner) : NULL;
    if (is_litter(path))
        return (SortedFile){.use = USE_PAPER};
    if (type)
        return sort_in_type(path, type, after_folder(inner), arena);
    if (is_below_root && !after_folder(inner) && str_ends_with(inner, CONTAINER_SUFFIX))
        return (SortedFile){.use = USE_CONTAINER};
    return is_paper(file_last_part(path)) ? (SortedFile){.use = USE_PAPER}
                                          : sort_outside_types(path, inner, arena);
}
