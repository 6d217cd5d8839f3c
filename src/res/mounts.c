#include "res/mounts.h"

#include <string.h>

#include "base/str.h"

bool mounts_add(Mounts *mounts, MountSource source, Arena *arena, Error *error) {
    Mount mount;
    if (!mount_open(&mount, source, arena, error))
        return false;
    *ARENA_PUSH(arena, mounts->items, mounts->count) = mount;
    return true;
}

void mounts_close(Mounts *mounts) {
    for (int i = 0; i < mounts->count; i++)
        mount_close(&mounts->items[i]);
    *mounts = (Mounts){0};
}

Mounts mounts_for_map(const Mounts *mounts, const char *map, Arena *arena) {
    Mounts view = *mounts;
    view.items = ARENA_NEW(arena, Mount, mounts->count);
    for (int i = 0; i < view.count; i++) {
        Mount *mount = &view.items[i];
        *mount = mounts->items[i];
        const ContainerSet *container_set = &mount->container_set;
        Error unknown_map; // A mod's map is not in the game's list, and may use anything.
        container_set_order(container_set, map, arena, &mount->order, &unknown_map);
        int kept = 0;
        for (int k = 0; k < mount->order.count; k++)
            if (!container_set->spec.path || container_set->files[mount->order.items[k]].level <=
                                                 container_set->spec.patch_level)
                mount->order.items[kept++] = mount->order.items[k];
        mount->order.mounted = mount->order.count = kept;
    }
    return view;
}

// NULL below the last.
static const FileSet *set_at_rank(const Mounts *mounts, int rank, MountOrigin *origin) {
    for (int i = mounts->count - 1; i >= 0; i--) {
        const Mount *mount = &mounts->items[i];
        *origin = mount->source.origin;
        if (rank <= mount->order.count)
            return rank == 0 ? &mount->loose : &mount->packed[mount->order.items[rank - 1]];
        rank -= 1 + mount->order.count;
    }
    return NULL;
}

static Place place_of(MountedFile *file, int rank, MountOrigin origin) {
    return (Place){
        .key = file->key, .path = file->path, .rank = rank, .origin = origin, .file = file};
}

bool mounts_locate(const Mounts *mounts, Key key, int from_rank, Place *out) {
    Arena scratch = {0};
    key.name = arena_fold(&scratch, key.name);
    MountedFile *file = NULL;
    MountOrigin origin;
    const FileSet *set;
    for (int rank = from_rank; !file && (set = set_at_rank(mounts, rank, &origin)); rank++) {
        file = file_set_find(set, key);
        if (file)
            *out = place_of(file, rank, origin);
    }
    arena_free(&scratch);
    return file;
}

bool mounts_find_left_out(const Mounts *mounts, const char *type, const char *name, Place *out) {
    Arena scratch = {0};
    const char *folded = arena_fold(&scratch, name);
    bool is_found = false;
    MountOrigin origin;
    const FileSet *set;
    for (int rank = 0; !is_found && (set = set_at_rank(mounts, rank, &origin)); rank++) {
        for (int i = 0; !is_found && i < set->count; i++) {
            MountedFile *file = &set->files[i];
            is_found = file->is_left_out && str_same(file->key.type, type) &&
                       str_same(file_stem(file->folded.name, &scratch), folded);
            if (is_found)
                *out = place_of(file, rank, origin);
        }
    }
    arena_free(&scratch);
    return is_found;
}

bool mounts_explain_left_out(const Mounts *mounts, const char *type, const char *name, Error *out) {
    Place place;
    if (!mounts_find_left_out(mounts, type, name, &place))
        return false;
    error_set(out, "the %s '%s' is broken: 'podbay check-content' says how to mend %s", type, name,
              place.path);
    return true;
}

bool mounts_find(const Mounts *mounts, const char *type, const char *name, Place *out,
                 Error *error) {
    const ContentType *known_type = content_type(type);
    int longest = (known_type->takes_any_name ? MODEL_MAX_NAME : RESOURCE_MAX_NAME) - 1;
    if (strlen(name) > (size_t)longest)
        return FAIL(error, "a %s's name is at most %d bytes", type, longest);
    Arena scratch = {0};
    bool is_found = false;
    for (const char *const *extension = known_type->extensions; *extension; extension++) {
        Key key = {.type = type,
                   .name = arena_format(&scratch, "%s.%s", name, *extension),
                   .variation = 0};
        Place place;
        if (mounts_locate(mounts, key, 0, &place) && (!is_found || place.rank < out->rank)) {
            *out = place;
            is_found = true;
        }
    }
    if (!is_found && !mounts_explain_left_out(mounts, type, name, error)) {
        Names known = mounts_list(mounts, type, &scratch);
        names_explain(&known, 1, type, name, error);
    }
    arena_free(&scratch);
    return is_found;
}

Places mounts_places(const Mounts *mounts, const char *type, Arena *arena) {
    Places places = {0};
    MountOrigin origin;
    const FileSet *set;
    for (int rank = 0; (set = set_at_rank(mounts, rank, &origin)); rank++)
        for (int i = 0; i < set->count; i++) {
            MountedFile *file = &set->files[i];
            if (!file->is_left_out && file->key.variation == 0 &&
                (!type || strcmp(file->key.type, type) == 0))
                *ARENA_PUSH(arena, places.items, places.count) = place_of(file, rank, origin);
        }
    return places;
}

Names mounts_list(const Mounts *mounts, const char *type, Arena *arena) {
    Arena scratch = {0};
    Places places = mounts_places(mounts, type, &scratch);
    KeyTable seen = {.arena = &scratch};
    const char **names = NULL;
    int count = 0;
    FOR_EACH(const Place, place, places.items, places.count) {
        const char *file = place->file->folded.name;
        if (strchr(file, '/') ||
            names_find(NAMES(content_type(type)->extensions), file_extension(file)) == NONE)
            continue;
        const char *name = file_stem(file, arena);
        if (keys_claim(&seen, text_key(name), count) == count)
            *ARENA_PUSH(arena, names, count) = name;
    }
    arena_free(&scratch);
    str_sort(names, count);
    return NAMES_IN(names, count);
}
