#include "res/mount.h"

#include <string.h>

#include "base/str.h"
#include "res/mod_tree.h"
#include "res/payload.h"

enum { MAX_ZIPPED_CONTAINERS = 256 << 20 }; // They are unpacked into memory.

typedef struct {
    Mount *mount;
    Arena *arena, *scratch;
    KeyTable said;
} Opener;

static void complain(Opener *opener, const char *text) {
    Mount *mount = opener->mount;
    int count = mount->complaint_count;
    if (keys_claim(&opener->said, text_key(text), count) == count)
        *ARENA_PUSH(opener->arena, mount->complaints, mount->complaint_count) =
            arena_string(opener->arena, text);
}

// Gives the earlier file that has its name, if there is one.
static const MountedFile *add_file(FileSet *set, MountedFile file, Arena *arena) {
    set->index.arena = arena;
    file.folded = (Key){.type = file.key.type,
                        .name = arena_fold(arena, file.key.name),
                        .variation = file.key.variation};
    int index = keys_claim(&set->index, file.folded, set->count);
    if (index != set->count)
        return &set->files[index];
    *ARENA_PUSH(arena, set->files, set->count) = file;
    return NULL;
}

static void index_loose(Opener *opener, Names paths, const char *root) {
    Mount *mount = opener->mount;
    const char *top = mount->source.path;
    for (int i = 0; i < paths.count; i++) {
        SortedFile sorted = mod_tree_sort(names_at(paths, i), root, opener->scratch);
        if (sorted.use == USE_NONE)
            complain(opener, arena_format(opener->scratch, "%s/%s: %s", top, sorted.culprit,
                                          sorted.advice));
        if (sorted.use != USE_RESOURCE)
            continue;
        MountedFile file = {.key = {.type = sorted.key.type,
                                    .name = arena_string(opener->arena, sorted.key.name),
                                    .variation = 0},
                            .path = arena_format(opener->arena, "%s/%s", top, names_at(paths, i)),
                            .zip = mount->zip,
                            .zipped = mount->zip ? &mount->zip->entries[i] : NULL};
        const MountedFile *twin = add_file(&mount->loose, file, opener->arena);
        if (twin)
            complain(opener, arena_format(opener->scratch, "%s: %s has the same name; rename one",
                                          file.path, twin->path));
    }
}

static void index_container(Opener *opener, const Container *container, FileSet *set) {
    const char *top = container->file.path;
    FOR_EACH(const Entry, entry, container->entries, container->entry_count) {
        const char *inner =
            arena_format(opener->scratch, "%s/%s", entry->key.type, entry->key.name);
        SortedFile sorted = mod_tree_sort(inner, "", opener->scratch);
        if (sorted.use == USE_NONE)
            complain(opener, arena_format(opener->scratch, "%s:%s: %s", top, sorted.culprit,
                                          sorted.advice));
        else
            add_file(set,
                     (MountedFile){.key = sorted.use == USE_RESOURCE && !entry->key.variation
                                              ? (Key){.type = sorted.key.type,
                                                      .name = entry->key.name,
                                                      .variation = 0}
                                              : entry->key,
                                   .path = arena_format(opener->arena, "%s:%s", top, inner),
                                   .copy = {.container = container, .entry = entry}},
                     opener->arena);
    }
}

static bool unzip_container(Opener *opener, int index, size_t *room, Error *error) {
    Mount *mount = opener->mount;
    const char *path = mount->container_set.files[index].path;
    const char *inner = path + strlen(mount->source.path) + 1;
    const ZipEntry *entry =
        &mount->zip->entries[names_find(NAMES_IN(mount->zip->entries, mount->zip->count), inner)];
    if (entry->size > *room)
        return FAIL(error, "%s: a zip's containers are at most %d MiB in all; unzip it", path,
                    MAX_ZIPPED_CONTAINERS >> 20);
    *room -= (size_t)entry->size;
    Bytes bytes;
    return zip_load(mount->zip, entry, MAX_ZIPPED_CONTAINERS, opener->arena, &bytes, error) &&
           container_read(&mount->container_set.containers[index], os_file_in_memory(path, bytes),
                          opener->arena, error);
}

static bool open_containers(Opener *opener, Error *error) {
    Mount *mount = opener->mount;
    ContainerSet *container_set = &mount->container_set;
    size_t room = MAX_ZIPPED_CONTAINERS;
    mount->packed = ARENA_NEW(opener->arena, FileSet, container_set->count);
    for (int i = 0; i < container_set->count; i++) {
        if (names_find(mount->source.skipped, container_set->files[i].name) != NONE)
            continue;
        if (mount->zip ? unzip_container(opener, i, &room, error)
                       : container_set_open(container_set, &i, 1, opener->arena, error))
            index_container(opener, &container_set->containers[i], &mount->packed[i]);
        else if (mount->source.origin == ORIGIN_MOD)
            complain(opener, arena_format(opener->scratch, "%s; it is left out", error->text));
        else
            return false;
    }
    return container_set_order(container_set, NULL, opener->arena, &mount->order, error);
}

static bool list_zip(Opener *opener, Error *error) {
    Mount *mount = opener->mount;
    Zip *zip = mount->zip = ARENA_NEW(opener->arena, Zip, 1);
    if (!zip_open(zip, mount->source.path, opener->arena, error))
        return false;
    Names paths = NAMES_IN(zip->entries, zip->count);
    const char *root = mod_tree_root(paths, opener->scratch);
    index_loose(opener, paths, root);
    const char **containers = NULL;
    int count = 0;
    for (int i = 0; i < paths.count; i++)
        if (mod_tree_sort(names_at(paths, i), root, opener->scratch).use == USE_CONTAINER)
            *ARENA_PUSH(opener->scratch, containers, count) =
                arena_format(opener->arena, "%s/%s", mount->source.path, names_at(paths, i));
    mount->container_set = container_set_of(NAMES_IN(containers, count), opener->arena);
    return true;
}

static bool list_folder(Opener *opener, Error *error) {
    Mount *mount = opener->mount;
    const char *folder = mount->source.path;
    Names paths;
    if (!mod_tree_list(folder, mount->source.skipped, opener->scratch, &paths, error))
        return false;
    const char *root = mod_tree_root(paths, opener->scratch);
    index_loose(opener, paths, root);
    if (*root)
        folder = arena_format(opener->arena, "%s/%.*s", folder, (int)strlen(root) - 1, root);
    return container_set_list(folder, opener->arena, &mount->container_set, error);
}

bool mount_open(Mount *mount, MountSource source, Arena *arena, Error *error) {
    *mount = (Mount){.source = source};
    Arena scratch = {0};
    Opener opener = {.mount = mount, .arena = arena, .scratch = &scratch, .said.arena = &scratch};
    PathKind kind = os_path_kind(source.path);
    bool ok = true;
    if (source.as.type)
        add_file(&mount->loose, (MountedFile){.key = source.as, .path = source.path}, arena);
    else if (kind == PATH_MISSING)
        ok =
            FAIL(error, "%s: cannot mount: there is no such folder, zip or container", source.path);
    else if (kind == PATH_FOLDER)
        ok = list_folder(&opener, error);
    else if (str_ends_with(source.path, ".zip"))
        ok = list_zip(&opener, error);
    else
        ok = container_set_list(source.path, arena, &mount->container_set, error);
    ok = ok && open_containers(&opener, error);
    if (!ok)
        mount_close(mount);
    arena_free(&scratch);
    return ok;
}

void mount_close(Mount *mount) {
    container_set_close(&mount->container_set);
    if (mount->zip)
        zip_close(mount->zip);
}

void mount_add_memory_file(Mount *mount, const char *owner, MemoryFile file, Arena *arena) {
    Bytes *bytes = ARENA_NEW(arena, Bytes, 1);
    *bytes = file.bytes;
    add_file(
        &mount->loose,
        (MountedFile){.key = file.key,
                      .path = arena_format(arena, "%s:%s/%s", owner, file.key.type, file.key.name),
                      .memory = bytes},
        arena);
}

void mount_add_disk_file(Mount *mount, Key key, const char *path, Arena *arena) {
    add_file(&mount->loose, (MountedFile){.key = key, .path = path}, arena);
}

MountedFile *file_set_find(const FileSet *set, Key folded) {
    int index = keys_find(&set->index, folded);
    return index == NONE || set->files[index].is_left_out ? NULL : &set->files[index];
}

bool mounted_file_read(const MountedFile *file, size_t limit, Arena *arena, Bytes *out,
                       Error *error) {
    if (file->memory) {
        *out = *file->memory;
        return out->size <= limit || FAIL(error, "%s: it is larger than the limit of %d MiB",
                                          file->path, (int)(limit >> 20));
    }
    if (file->copy.entry)
        return payload_load(file->copy.container, file->copy.entry, NULL, limit, arena, out, error);
    return file->zip ? zip_load(file->zip, file->zipped, limit, arena, out, error)
                     : os_read_file(file->path, limit, arena, out, error);
}
