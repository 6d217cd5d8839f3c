#include "res/shelf.h"

#include <stdlib.h>
#include <string.h>

#include "base/str.h"

// Steps over a word and the number after it. NULL if they are not there.
static const char *after_number(const char *text, const char *word, int *number) {
    const char *digits = text ? str_after(text, word) : NULL;
    size_t length = digits ? strspn(digits, "0123456789") : 0;
    if (length == 0 || length > 6)
        return NULL;
    *number = (int)strtol(digits, NULL, 10);
    return digits + length;
}

static bool is_end(const char *rest) {
    return rest && str_same(rest, CONTAINER_SUFFIX);
}

static ShelfFile read_name(const char *name) {
    int level = 0;
    int chunk = NONE;
    const char *patched = after_number(name, "patch_", &level);
    if (is_end(patched) || is_end(after_number(patched, "_chunkbase_", &chunk)))
        return (ShelfFile){name, ROLE_PATCH, level, chunk};
    if (is_end(after_number(name, "chunk_", &chunk)))
        return (ShelfFile){name, ROLE_CHUNK, 0, chunk};
    if (is_end(after_number(name, "chunkbase_", &chunk)))
        return (ShelfFile){name, ROLE_BASE_CHUNK, 0, chunk};
    return (ShelfFile){name, is_end(str_after(name, "gameresources")) ? ROLE_GAME : ROLE_OTHER, 0,
                       NONE};
}

// Among other names the later one wins, as a later mount does.
static int compare_ranks(const void *first, const void *second) {
    const ShelfFile *a = first;
    const ShelfFile *b = second;
    if (a->role != b->role)
        return (int)a->role - (int)b->role;
    if (a->level != b->level)
        return b->level - a->level;
    if ((a->chunk == NONE) != (b->chunk == NONE))
        return a->chunk == NONE ? 1 : -1;
    return a->chunk != b->chunk ? a->chunk - b->chunk : strcmp(b->name, a->name);
}

bool shelf_list(const char *path, Arena *arena, Shelf *out, Error *error) {
    *out = (Shelf){0};
    PathKind kind = os_path_kind(path);
    Names names = {0};
    if (kind == PATH_MISSING)
        return FAIL(error, "%s: there is no such folder or file", path);
    if (kind == PATH_FILE)
        *ARENA_PUSH(arena, out->files, out->count) = (ShelfFile){path, ROLE_OTHER, 0, NONE};
    else if (!os_list_folder(path, arena, &names, error) ||
             !mapspec_read(path, arena, &out->spec, error))
        return false;
    for (int i = 0; i < names.count; i++)
        if (str_ends_with(names_at(names, i), CONTAINER_SUFFIX) &&
            os_path_kind(arena_format(arena, "%s/%s", path, names_at(names, i))) != PATH_FOLDER)
            *ARENA_PUSH(arena, out->files, out->count) = read_name(names_at(names, i));
    if (!out->files)
        return true;
    qsort(out->files, (size_t)out->count, sizeof *out->files, compare_ranks);
    out->containers = ARENA_NEW(arena, Container, out->count);
    out->paths = ARENA_NEW(arena, const char *, out->count);
    for (int i = 0; i < out->count; i++)
        out->paths[i] =
            kind == PATH_FILE ? path : arena_format(arena, "%s/%s", path, out->files[i].name);
    return true;
}

static void take(MountOrder *order, int index) {
    for (int i = 0; i < order->count; i++)
        if (order->items[i] == index)
            return;
    order->items[order->count++] = index;
}

static void take_role(MountOrder *order, const Shelf *shelf, unsigned role, int chunk) {
    for (int i = 0; i < shelf->count; i++)
        if (shelf->files[i].role == role && shelf->files[i].chunk == chunk)
            take(order, i);
}

static void take_map(MountOrder *order, const Shelf *shelf, const MapChunks *map) {
    for (int i = 0; i < shelf->count; i++) {
        const ShelfFile *file = &shelf->files[i];
        if (file->role == ROLE_PATCH && file->level >= 1 &&
            file->level <= shelf->spec.patch_level &&
            (file->chunk == NONE || file->chunk == map->base_chunk))
            take(order, i);
    }
    take_role(order, shelf, ROLE_CHUNK, map->chunk);
    take_role(order, shelf, ROLE_BASE_CHUNK, map->base_chunk);
    for (int i = 0; i < map->referenced_count; i++)
        take_role(order, shelf, ROLE_CHUNK, map->referenced[i]);
    take_role(order, shelf, ROLE_GAME, NONE);
}

bool shelf_order(const Shelf *shelf, const char *map, Arena *arena, MountOrder *out, Error *error) {
    const MapSpec *spec = &shelf->spec;
    *out = (MountOrder){ARENA_NEW(arena, int, shelf->count), shelf->count, 0};
    int index = NONE;
    bool ok = !map || !spec->path ||
              names_choose(NAMES_IN(spec->maps, spec->map_count), "map", map, &index, error) ||
              FAIL(error, "%s: %s", spec->path, error->text);
    if (index != NONE) {
        take_map(out, shelf, &spec->maps[index]);
        out->mounted = out->count;
    }
    for (int i = 0; i < shelf->count; i++)
        take(out, i);
    return ok;
}

bool shelf_open(Shelf *shelf, const int *items, int count, Arena *arena, Error *error) {
    for (int i = 0; i < count; i++)
        if (!shelf->containers[items[i]].file.is_open &&
            !container_open(&shelf->containers[items[i]], shelf->paths[items[i]], arena, error))
            return false;
    return true;
}

void shelf_close(Shelf *shelf) {
    for (int i = 0; shelf->containers && i < shelf->count; i++)
        container_close(&shelf->containers[i]);
}

Copy shelf_find(const Shelf *shelf, const int *items, int count, Key key) {
    for (int i = 0; i < count; i++) {
        const Container *container = &shelf->containers[items[i]];
        const Entry *entry = container_find(container, key);
        if (entry)
            return (Copy){container, entry};
    }
    return (Copy){0};
}
