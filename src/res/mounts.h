// res/mounts.h: finding a resource by type and name in the mounted folders and containers.
//
// A resource's key has its extension: the model `box` is `box.txt` or `box.obj`. It is the entry
// of that type and name in a container, or the loose file <folder>/<type>/<name>.
#pragma once

#include "base/names.h"
#include "res/shelf.h"

enum { RESOURCE_MAX_NAME = 64 };

// A folder's loose files rank above its containers.
typedef struct {
    const char *folder; // NULL for a container that is mounted by itself.
    Shelf shelf;
    MountOrder order;
} Mount;

// What a load during play does: the setting resource_errorInGame. See res/store.h.
typedef enum { LATE_LOAD_QUIET, LATE_LOAD_WARNS, LATE_LOAD_FAILS } LateLoad;

// A zeroed Mounts is empty.
typedef struct {
    Mount *items;
    int count;
    LateLoad late_load;
    bool ignores_manifests; // While new ones are being made.
} Mounts;

// Mounts a folder or a container. A later mount hides resources of the same key in earlier ones.
// The path must outlive the mounts.
bool mounts_add(Mounts *mounts, const char *path, Arena *arena, Error *error);
void mounts_close(Mounts *mounts);

// A view of the same mounts in which, folder by folder, a map's own containers come first and
// those of other maps after them. Patches above a folder's patch level are left out.
Mounts mounts_for_map(const Mounts *mounts, const char *map, Arena *arena);

// Where a copy of a resource is.
typedef struct {
    Key key;
    int rank;         // 0 is the highest place that there is to look.
    const char *path; // Of the file, or "container:type/name" for messages.
    Copy copy;        // No entry for a loose file.
} Place;

// The winning copy among the places from `from_rank` down.
bool mounts_locate(const Mounts *mounts, Key key, int from_rank, Arena *arena, Place *out);

// The winning copy of a name as content writes it: in any letter case, and with no extension. An
// unknown one has the nearest known name in its error.
bool mounts_find(const Mounts *mounts, const char *type, const char *name, Arena *arena, Place *out,
                 Error *error);

bool place_read(const Place *place, size_t limit, Arena *arena, Bytes *out, Error *error);

// The names of one type, sorted. Names in subfolders are parts of others, and are left out.
Names mounts_list(const Mounts *mounts, const char *type, Arena *arena);
