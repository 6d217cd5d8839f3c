#include "res/cache.h"

#include "base/line.h"
#include "res/manifest.h"

enum { CACHE_MAX_SIZE = 256 << 20 };

ResourceCache *cache_open(const Mounts *mounts, Arena *arena) {
    ResourceCache *cache = ARENA_NEW(arena, ResourceCache, 1);
    *cache = (ResourceCache){.mounts = *mounts,
                             .arena = arena,
                             .by_place = {.arena = arena},
                             .listed = {.arena = arena}};
    return cache;
}

static bool report_late(const ResourceCache *cache, const char *message, Error *error) {
    if (cache->late_load == LATE_LOAD_WARNS)
        log_line("podbay: warning: %s", message);
    return cache->late_load != LATE_LOAD_FAILS ||
           FAIL(error, "%s, and " LATE_LOAD_SETTING " is 2", message);
}

bool cache_read(ResourceCache *cache, const Place *place, Bytes *out, Error *error) {
    Arena *arena = cache->arena;
    Key key = place->file->folded;
    Key ranked = {.type = key.type, .name = key.name, .variation = (uint64_t)place->rank};
    int index = keys_find(&cache->by_place, ranked);
    if (index != NONE) {
        *out = cache->items[index].bytes;
        return true;
    }
    // A listed name covers the copies below it too, which a mod's copy may include.
    if (cache->late_load != LATE_LOAD_QUIET && keys_find(&cache->listed, key) == NONE) {
        const char *message = arena_format(
            arena, "%s '%s' was loaded during play: the manifest of map '%s' does not preload it",
            key.type, key.name, cache->map);
        if (!report_late(cache, message, error))
            return false;
        keys_claim(&cache->listed, key, 0);
    }
    if (!mounted_file_read(place->file, TEXT_MAX_FILE, arena, out, error))
        return false;
    cache->size += out->size;
    if (cache->size > CACHE_MAX_SIZE)
        return FAIL(error, "%s: with this, the content loaded is larger than the limit of %d MiB",
                    place->path, CACHE_MAX_SIZE >> 20);
    keys_claim(&cache->by_place, ranked, cache->count);
    *ARENA_PUSH(arena, cache->items, cache->count) =
        (CachedResource){.place = *place, .bytes = *out};
    return true;
}

static bool preload(ResourceCache *cache, const Place *source, const char *layer, Error *error) {
    Bytes bytes;
    Manifest manifest;
    LayerMask active;
    if (!mounted_file_read(source->file, MANIFEST_MAX_FILE, cache->arena, &bytes, error) ||
        !manifest_parse(source->path, bytes, cache->arena, &manifest, error) ||
        !(manifest_activate(&manifest, NAMES_IN(&layer, 1), &active, error) ||
          manifest_activate(&manifest, (Names){0}, &active, error)))
        return false;
    for (int i = 0; i < manifest.line_count; i++) {
        Place place;
        if (!manifest_loads(&manifest.lines[i], &active) ||
            !mounts_locate(&cache->mounts, manifest_line_key(&manifest, i), 0, &place))
            continue;
        keys_claim(&cache->listed, place.file->folded, 0);
        if (!cache_read(cache, &place, &bytes, error))
            return false;
    }
    return true;
}

ResourceCache *cache_open_map(const Mounts *mounts, const char *map, const char *layer,
                              Arena *arena, Error *error) {
    Mounts view = mounts_for_map(mounts, map, arena);
    ResourceCache *cache = cache_open(&view, arena);
    cache->map = arena_string(arena, map);
    if (mounts->ignores_manifests)
        return cache;
    cache->late_load = mounts->late_load;
    Place source;
    if (mounts_locate(&view, manifest_key(map, arena), 0, &source))
        return preload(cache, &source, layer, error) ? cache : NULL;
    if (!report_late(
            cache,
            arena_format(arena, "map '%s' has no manifest, so all it uses loads during play", map),
            error))
        return NULL;
    cache->late_load = LATE_LOAD_QUIET; // Once is enough.
    return cache;
}

bool cache_read_late_load(Line *line, LateLoad *out) {
    int level;
    if (!line_int(line, LATE_LOAD_SETTING, LATE_LOAD_QUIET, LATE_LOAD_FAILS, &level))
        return false;
    *out = (LateLoad)level;
    return true;
}
