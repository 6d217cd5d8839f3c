#include "res/container_set.h"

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

static ContainerFile read_name(const char *name) {
    int level = 0;
    int chunk = NONE;
    const char *patched = after_number(name, "patch_", &level);
    if (is_end(patched) || is_end(after_number(patched, "_chunkbase_", &chunk)))
        return (ContainerFile){.name = name, .role = ROLE_PATCH, .level = level, .chunk = chunk};
    if (is_end(after_number(name, "chunk_", &chunk)))
        return (ContainerFile){.name = name, .role = ROLE_CHUNK, .chunk = chunk};
    if (is_end(after_number(name, "chunkbase_", &chunk)))
        return (ContainerFile){.name = name, .role = ROLE_BASE_CHUNK, .chunk = chunk};
    bool is_game = is_end(str_after(name, "gameresources"));
    return (ContainerFile){.name = name, .role = is_game ? ROLE_GAME : ROLE_OTHER, .chunk = NONE};
}

// Among other names the later one wins, as a later mount does.
static int compare_ranks(const void *first, const void *second) {
    const ContainerFile *a = first;
    const ContainerFile *b = second;
    if (a->role != b->role)
        return (int)a->role - (int)b->role;
    if (a->level != b->level)
        return b->level - a->level;
    if ((a->chunk == NONE) != (b->chunk == NONE))
        return a->chunk == NONE ? 1 : -1;
    if (a->chunk != b->chunk)
        return a->chunk - b->chunk;
    return a->is_borrowed != b->is_borrowed ? a->is_borrowed - b->is_borrowed
                                            : strcmp(b->name, a->name);
}

static bool list_folder(const char *folder, bool is_borrowed, Arena *arena, ContainerSet *out,
                        Error *error) {
    Names names;
    if (!os_list_folder(folder, arena, &names, error) ||
        !mapspec_read(folder, arena, is_borrowed ? &out->game_spec : &out->spec, error))
        return false;
    int own_count = out->count;
    for (int i = 0; i < names.count; i++) {
        ContainerFile file = read_name(names_at(names, i));
        file.path = arena_format(arena, "%s/%s", folder, file.name);
        file.is_borrowed = is_borrowed;
        if (names_find(NAMES_IN(out->files, own_count), file.name) != NONE)
            file.name = arena_format(arena, "base/%s", file.name);
        if (str_ends_with(file.name, CONTAINER_SUFFIX) && os_path_kind(file.path) != PATH_FOLDER)
            *ARENA_PUSH(arena, out->files, out->count) = file;
    }
    return true;
}

// By where the folder is and not by how it is spelled, which may be ".".
static const char *find_game_folder(const char *folder, Arena *arena) {
    const char *game = arena_format(arena, "%s/../../../base", folder);
    bool is_dlc = os_is_same_file(folder, arena_format(arena, "%s/../base", folder)) &&
                  os_is_same_file(arena_format(arena, "%s/../..", folder),
                                  arena_format(arena, "%s/../../../dlc", folder));
    return is_dlc && os_path_kind(game) == PATH_FOLDER ? game : NULL;
}

static void rank_files(ContainerSet *container_set, Arena *arena) {
    if (!container_set->files)
        return;
    qsort(container_set->files, (size_t)container_set->count, sizeof *container_set->files,
          compare_ranks);
    container_set->containers = ARENA_NEW(arena, Container, container_set->count);
}

bool container_set_list(const char *path, Arena *arena, ContainerSet *out, Error *error) {
    *out = (ContainerSet){0};
    PathKind kind = os_path_kind(path);
    if (kind == PATH_MISSING)
        return FAIL(error, "%s: there is no such folder or file", path);
    if (kind == PATH_FILE) {
        *ARENA_PUSH(arena, out->files, out->count) =
            (ContainerFile){.name = path, .role = ROLE_OTHER, .chunk = NONE, .path = path};
    } else {
        out->game_folder = find_game_folder(path, arena);
        if (!list_folder(path, false, arena, out, error) ||
            (out->game_folder && !list_folder(out->game_folder, true, arena, out, error)))
            return false;
    }
    rank_files(out, arena);
    return true;
}

ContainerSet container_set_of(Names paths, Arena *arena) {
    ContainerSet container_set = {0};
    for (int i = 0; i < paths.count; i++) {
        ContainerFile file = read_name(strrchr(names_at(paths, i), '/') + 1);
        file.path = names_at(paths, i);
        *ARENA_PUSH(arena, container_set.files, container_set.count) = file;
    }
    rank_files(&container_set, arena);
    return container_set;
}

static void take(MountOrder *order, int index) {
    for (int i = 0; i < order->count; i++)
        if (order->items[i] == index)
            return;
    order->items[order->count++] = index;
}

// Of what a DLC's folder holds, the game mounts only chunks.
static bool is_seen_by_game(const ContainerSet *container_set, const ContainerFile *file) {
    return !container_set->game_folder || file->is_borrowed || file->role == ROLE_CHUNK;
}

// A DLC's own chunk is found first, and then the game's of that number is not mounted.
static void take_role(MountOrder *order, const ContainerSet *container_set, unsigned role,
                      int chunk) {
    bool has_own = false;
    for (int i = 0; i < container_set->count; i++) {
        const ContainerFile *file = &container_set->files[i];
        if (file->role != role || file->chunk != chunk || !is_seen_by_game(container_set, file) ||
            (has_own && file->is_borrowed))
            continue;
        take(order, i);
        has_own = !file->is_borrowed;
    }
}

static void take_map(MountOrder *order, const ContainerSet *container_set, const MapChunks *map) {
    for (int i = 0; i < container_set->count; i++) {
        const ContainerFile *file = &container_set->files[i];
        const MapSpec *spec = file->is_borrowed && file->chunk == NONE ? &container_set->game_spec
                                                                       : &container_set->spec;
        if (file->role == ROLE_PATCH && is_seen_by_game(container_set, file) && file->level >= 1 &&
            (file->level <= spec->patch_level || !spec->path) &&
            (file->chunk == NONE || file->chunk == map->base_chunk))
            take(order, i);
    }
    take_role(order, container_set, ROLE_CHUNK, map->chunk);
    take_role(order, container_set, ROLE_BASE_CHUNK, map->base_chunk);
    for (int i = 0; i < map->referenced_count; i++)
        take_role(order, container_set, ROLE_CHUNK, map->referenced[i]);
    take_role(order, container_set, ROLE_GAME, NONE);
}

bool container_set_order(const ContainerSet *container_set, const char *map, Arena *arena,
                         MountOrder *out, Error *error) {
    const MapSpec *spec = &container_set->spec;
    *out = (MountOrder){.items = ARENA_NEW(arena, int, container_set->count)};
    int index = NONE;
    bool ok = !map || !spec->path ||
              names_choose(NAMES_IN(spec->maps, spec->map_count), "map", map, &index, error) ||
              FAIL(error, "%s: %s", spec->path, error->text);
    if (index != NONE)
        take_map(out, container_set, &spec->maps[index]);
    for (int i = 0; index == NONE && i < container_set->count; i++)
        if (!container_set->files[i].is_borrowed)
            take(out, i);
    out->mounted = out->count;
    for (int i = 0; i < container_set->count; i++)
        take(out, i);
    return ok;
}

bool container_set_open(ContainerSet *container_set, const int *items, int count, Arena *arena,
                        Error *error) {
    for (int i = 0; i < count; i++)
        if (!container_set->containers[items[i]].file.is_open &&
            !container_open(&container_set->containers[items[i]],
                            container_set->files[items[i]].path, arena, error))
            return false;
    return true;
}

void container_set_close(ContainerSet *container_set) {
    for (int i = 0; container_set->containers && i < container_set->count; i++)
        container_close(&container_set->containers[i]);
}

Copy container_set_find(const ContainerSet *container_set, const int *items, int count, Key key) {
    for (int i = 0; i < count; i++) {
        const Container *container = &container_set->containers[items[i]];
        const Entry *entry = container_find(container, key);
        if (entry)
            return (Copy){.container = container, .entry = entry};
    }
    return (Copy){0};
}
