// res/store.h: the resources of one mission, in memory.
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
} Stored;

typedef struct {
    Mounts mounts;
    Arena *arena;
    const char *map;
    LateLoad late_load;
    Stored *items; // In the order that they were loaded.
    int count;
    size_t size; // Of them all.
    KeyTable by_place, listed;
} Store;

// Without a map, for reading content outside a mission. Nothing is preloaded or late.
Store *store_open(const Mounts *mounts, Arena *arena);

// Loads each line of the map's manifest that is in `layer`, or in the manifest's default layers if
// it has no such layer. A line that resolves nowhere is no error.
Store *store_open_map(const Mounts *mounts, const char *map, const char *layer, Arena *arena,
                      Error *error);

// The bytes last as long as the store.
bool store_read(Store *store, const Place *place, Bytes *out, Error *error);

// Reads the value of LATE_LOAD_SETTING.
bool store_read_late_load(Line *line, LateLoad *out);
