// res/mapspec.h: packagemapspec.json, which gives a folder's patch level and each map's chunks.
#pragma once

#include "base/arena.h"
#include "base/error.h"

#define MAPSPEC_FILE "packagemapspec.json"

typedef struct {
    const char *name;
    int chunk, base_chunk; // Or NONE.
    int *referenced;
    int referenced_count;
} MapChunks;

typedef struct {
    const char *path; // NULL if the folder has none.
    const char *text;
    int patch_level;
    MapChunks *maps;
    int map_count;
} MapSpec;

bool mapspec_read(const char *folder, Arena *arena, MapSpec *out, Error *error);

// The text of a new file.
const char *mapspec_print(const MapSpec *spec, Arena *arena);

// The text that was read, with only the patch level's digits changed.
const char *mapspec_with_level(const MapSpec *spec, int level, Arena *arena);
