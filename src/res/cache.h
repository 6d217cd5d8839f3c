// res/cache.h: the resources of one mission, in memory.
//
// Open one with cache_open_map, find a Place in its `mounts`, and cache_read that. It needs no
// closing: it lives in the arena.
//
// A map's manifest is a preload list, not a permission list. Play begins when the preload ends,
// and a resource that it did not bring in loads on first use.
#pragma once

#include "base/text.h"
#include "res/mounts.h"

#define LATE_LOAD_SETTING "resource_errorInGame"

typedef struct {
    Place place;
    Bytes bytes;
} CachedResource;

typedef struct {
    Mounts mounts;
    Arena *arena;
    const char *map;
    LateLoad late_load;
    CachedResource *items; // In the order that they were loaded.
    int count;
    size_t size;       // Of them all.
    size_t most_built; // If not 0, nothing more is loaded into an arena that is larger.
    KeyTable by_place, listed;
} ResourceCache;

// Without a map, for reading content outside a mission. Nothing is preloaded or late.
ResourceCache *cache_open(const Mounts *mounts, Arena *arena);

// Loads each line of the map's manifest that is in `layer`, or in the manifest's default layers if
// it has no such layer. A line that resolves nowhere is no error.
ResourceCache *cache_open_map(const Mounts *mounts, const char *map, const char *layer,
                              Arena *arena, Error *error);

// The bytes last as long as the cache.
bool cache_read(ResourceCache *cache, const Place *place, Bytes *out, Error *error);

// Reads the value of LATE_LOAD_SETTING.
bool cache_read_late_load(Line *line, LateLoad *out);
