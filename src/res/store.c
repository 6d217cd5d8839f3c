#include "res/store.h"

#include "base/line.h"
#include "res/manifest.h"

enum { STORE_MAX_SIZE = 256 << 20 };

Store *store_open(const Mounts *mounts, Arena *arena) {
    Store *store = ARENA_NEW(arena, Store, 1);
    *store = (Store){*mounts, arena, .by_place = {.arena = arena}, .listed = {.arena = arena}};
    return store;
}

static bool report_late(const Store *store, const char *message, Error *error) {
    if (store->late_load == LATE_LOAD_WARNS)
        log_line("podbay: warning: %s", message);
    return store->late_load != LATE_LOAD_FAILS ||
           FAIL(error, "%s, and " LATE_LOAD_SETTING " is 2", message);
}

bool store_read(Store *store, const Place *place, Bytes *out, Error *error) {
    Arena *arena = store->arena;
    Key key = place->file->folded;
    Key ranked = {key.type, key.name, (uint64_t)place->rank};
    int index = keys_find(&store->by_place, ranked);
    if (index != NONE) {
        *out = store->items[index].bytes;
        return true;
    }
    // A listed name covers the copies below it too, which a mod's copy may include.
    if (store->late_load != LATE_LOAD_QUIET && keys_find(&store->listed, key) == NONE) {
        const char *message = arena_format(
            arena, "%s '%s' was loaded during play: the manifest of map '%s' does not preload it",
            key.type, key.name, store->map);
        if (!report_late(store, message, error))
            return false;
        keys_claim(&store->listed, key, 0);
    }
    if (!mounted_file_read(place->file, TEXT_MAX_FILE, arena, out, error))
        return false;
    store->size += out->size;
    if (store->size > STORE_MAX_SIZE)
        return FAIL(error, "%s: with this, the content loaded is larger than the limit of %d MiB",
                    place->path, STORE_MAX_SIZE >> 20);
    keys_claim(&store->by_place, ranked, store->count);
    *ARENA_PUSH(arena, store->items, store->count) = (Stored){*place, *out};
    return true;
}

static bool preload(Store *store, const Place *source, const char *layer, Error *error) {
    Bytes bytes;
    Manifest manifest;
    LayerMask active;
    if (!mounted_file_read(source->file, MANIFEST_MAX_FILE, store->arena, &bytes, error) ||
        !manifest_parse(source->path, bytes, store->arena, &manifest, error) ||
        !(manifest_activate(&manifest, NAMES_IN(&layer, 1), &active, error) ||
          manifest_activate(&manifest, (Names){0}, &active, error)))
        return false;
    for (int i = 0; i < manifest.line_count; i++) {
        Place place;
        if (!manifest_loads(&manifest.lines[i], &active) ||
            !mounts_locate(&store->mounts, manifest_line_key(&manifest, i), 0, &place))
            continue;
        keys_claim(&store->listed, place.file->folded, 0);
        if (!store_read(store, &place, &bytes, error))
            return false;
    }
    return true;
}

Store *store_open_map(const Mounts *mounts, const char *map, const char *layer, Arena *arena,
                      Error *error) {
    Mounts view = mounts_for_map(mounts, map, arena);
    Store *store = store_open(&view, arena);
    store->map = arena_string(arena, map);
    if (mounts->ignores_manifests)
        return store;
    store->late_load = mounts->late_load;
    Place source;
    if (mounts_locate(&view, manifest_key(map, arena), 0, &source))
        return preload(store, &source, layer, error) ? store : NULL;
    if (!report_late(
            store,
            arena_format(arena, "map '%s' has no manifest, so all it uses loads during play", map),
            error))
        return NULL;
    store->late_load = LATE_LOAD_QUIET; // Once is enough.
    return store;
}

bool store_read_late_load(Line *line, LateLoad *out) {
    int level;
    if (!line_int(line, LATE_LOAD_SETTING, LATE_LOAD_QUIET, LATE_LOAD_FAILS, &level))
        return false;
    *out = (LateLoad)level;
    return true;
}
