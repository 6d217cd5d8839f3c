// reports/carried.h: the content that a replay must carry, to look the same on any machine.
#pragma once

#include "view/catalog.h"

typedef struct {
    CachedResource *items;
    int count;
} CarriedFiles;

// Loads the catalog's map, models, effects and panels as a replay will, and gives every file that
// was read for them; and the sounds that mods give its weapons. What cannot be loaded is left out.
// It only reads the catalog and its mounts, so it may run on another thread.
CarriedFiles carried_files_find(const Catalog *catalog, Arena *arena);
