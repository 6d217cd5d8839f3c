#include "res/mounts.h"

#include <string.h>

#include "base/str.h"
#include "res/payload.h"

bool mounts_add(Mounts *mounts, const char *path, Arena *arena, Error *error) {
    PathKind kind = os_path_kind(path);
    if (kind == PATH_MISSING)
        return FAIL(error, "%s: cannot mount: there is no such folder or container", path);
    Mount mount = {.folder = kind == PATH_FOLDER ? path : NULL};
    if (!shelf_list(path, arena, &mount.shelf, error) ||
        !shelf_order(&mount.shelf, NULL, arena, &mount.order, error) ||
        !shelf_open(&mount.shelf, mount.order.items, mount.order.count, arena, error)) {
        shelf_close(&mount.shelf);
        return false;
    }
    for (int i = 0; i < mount.shelf.count; i++)
        container_index(&mount.shelf.containers[i]);
    *ARENA_PUSH(arena, mounts->items, mounts->count) = mount;
    return true;
}

void mounts_close(Mounts *mounts) {
    for (int i = 0; i < mounts->count; i++)
        shelf_close(&mounts->items[i].shelf);
    *mounts = (Mounts){0};
}

Mounts mounts_for_map(const Mounts *mounts, const char *map, Arena *arena) {
    Mounts view = *mounts;
    view.items = ARENA_NEW(arena, Mount, mounts->count);
    for (int i = 0; i < view.count; i++) {
        Mount *mount = &view.items[i];
        *mount = mounts->items[i];
        const Shelf *shelf = &mount->shelf;
        Error unknown_map; // A mod's map is not in the game's list, and may use anything.
        shelf_order(shelf, map, arena, &mount->order, &unknown_map);
        int kept = 0;
        for (int k = 0; k < mount->order.count; k++)
            if (!shelf->spec.path ||
                shelf->files[mount->order.items[k]].level <= shelf->spec.patch_level)
                mount->order.items[kept++] = mount->order.items[k];
        mount->order.mounted = mount->order.count = kept;
    }
    return view;
}

// A manifest may name anything, but a loose file is never sought outside its folder.
static const char *find_loose(const char *folder, Key key, Arena *arena) {
    char path[OS_MAX_PATH] = "";
    if (!folder || !str_append(path, sizeof path, "%s/%s/%s", folder, key.type, key.name))
        return NULL;
    const char *inner = path + strlen(folder);
    if (strstr(inner, "/.") || strpbrk(inner, "\\:") || os_path_kind(path) != PATH_FILE)
        return NULL;
    return arena_string(arena, path);
}

bool mounts_locate(const Mounts *mounts, Key key, int from_rank, Arena *arena, Place *out) {
    int rank = 0;
    for (int i = mounts->count - 1; i >= 0; i--) {
        const Mount *mount = &mounts->items[i];
        *out = (Place){key, rank++, NULL, {0}};
        if (out->rank >= from_rank && (out->path = find_loose(mount->folder, key, arena)) != NULL)
            return true;
        for (int k = 0; k < mount->order.count; k++) {
            out->rank = rank++;
            out->copy = shelf_find(&mount->shelf, &mount->order.items[k], 1, key);
            if (out->rank >= from_rank && out->copy.entry) {
                out->path = arena_format(arena, "%s:%s/%s", out->copy.container->file.path,
                                         key.type, key.name);
                return true;
            }
        }
    }
    return false;
}

static bool is_valid_name(const char *name) {
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-/");
    return length > 0 && length < RESOURCE_MAX_NAME && !name[length];
}

static Names extensions_of(const char *type) {
    static const char *const EXTENSIONS[] = {"txt", "obj"};
    return NAMES_IN(EXTENSIONS, strcmp(type, "model") == 0 ? 2 : 1);
}

bool mounts_find(const Mounts *mounts, const char *type, const char *name, Arena *arena, Place *out,
                 Error *error) {
    const char *lower = arena_lower(arena, name);
    Names extensions = extensions_of(type);
    bool is_found = false;
    if (strlen(name) >= RESOURCE_MAX_NAME)
        return FAIL(error, "a %s's name is at most %d bytes", type, RESOURCE_MAX_NAME - 1);
    for (int i = 0; i < extensions.count && is_valid_name(lower); i++) {
        Key key = {type, arena_format(arena, "%s.%s", lower, names_at(extensions, i)), 0};
        Place place;
        if (mounts_locate(mounts, key, 0, arena, &place) && (!is_found || place.rank < out->rank)) {
            *out = place;
            is_found = true;
        }
    }
    if (!is_found) {
        Names known = mounts_list(mounts, type, arena);
        names_explain(&known, 1, type, name, error);
    }
    return is_found;
}

bool place_read(const Place *place, size_t limit, Arena *arena, Bytes *out, Error *error) {
    return place->copy.entry ? payload_load(place->copy.container, place->copy.entry, NULL, limit,
                                            arena, out, error)
                             : os_read_file(place->path, limit, arena, out, error);
}

typedef struct {
    const char *type;
    KeyTable seen;
    const char **names;
    int count;
} Listing;

static void list_file(Listing *listing, const char *where, const char *file_name) {
    char name[RESOURCE_MAX_NAME + 1];
    const char *extension = str_split(file_name, '.', name, sizeof name);
    if (!extension || strchr(file_name, '/') ||
        names_find(extensions_of(listing->type), extension) == NONE)
        return;
    Arena *arena = listing->seen.arena;
    const char *kept = arena_string(arena, name);
    if (!is_valid_name(name) || !is_valid_name(extension))
        log_line("%s/%s/%s: ignored: a name is lower-case letters, digits, _ and -", where,
                 listing->type, file_name);
    else if (keys_claim(&listing->seen, text_key(kept), listing->count) == listing->count)
        *ARENA_PUSH(arena, listing->names, listing->count) = kept;
}

Names mounts_list(const Mounts *mounts, const char *type, Arena *arena) {
    Listing listing = {type, {.arena = arena}, NULL, 0};
    FOR_EACH(const Mount, mount, mounts->items, mounts->count) {
        Names files = {0};
        Error error;
        if (mount->folder && !os_list_folder(arena_format(arena, "%s/%s", mount->folder, type),
                                             arena, &files, &error))
            log_line("%s", error.text);
        for (int i = 0; i < files.count; i++)
            list_file(&listing, mount->folder, names_at(files, i));
        for (int k = 0; k < mount->order.count; k++) {
            const Container *container = &mount->shelf.containers[mount->order.items[k]];
            for (int i = 0; i < container->entry_count; i++) {
                Key key = container->entries[i].key;
                if (key.variation == 0 && strcmp(key.type, type) == 0)
                    list_file(&listing, container->file.path, key.name);
            }
        }
    }
    str_sort(listing.names, listing.count);
    return NAMES_IN(listing.names, listing.count);
}
