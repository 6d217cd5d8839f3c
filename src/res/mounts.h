// res/mounts.h: finding a resource by type and name in all that is mounted.
//
// 1. Start from a zeroed Mounts, and mounts_add the game's content and then each mod.
// 2. mounts_list gives the names of a type, and mounts_find the Place of one.
// 3. Read a Place through a ResourceCache (res/cache.h), or parse it with res/content.h.
// 4. mounts_close.
//
// A resource's key has its extension: the model `box` is `box.txt` or `box.obj`. It is the entry
// of that type and name in a container, or the file <type>/<name> of a folder or a zip. Letter case
// never matters. What there is gets listed when it is mounted. Threads may share the mounts.
#pragma once

#include "base/bloom_filter.h"
#include "res/mount.h"
#include "res/types.h"

// What a load during play does: the setting resource_errorInGame. See res/cache.h.
typedef enum { LATE_LOAD_QUIET, LATE_LOAD_WARNS, LATE_LOAD_FAILS } LateLoad;

// A zeroed Mounts is empty.
typedef struct {
    Mount *items;
    int count;
    LateLoad late_load;
    bool ignores_manifests; // While new ones are being made.
    BloomFilter vehicles;   // Missions load only those that pass. In a bay, they are the host's.
} Mounts;

// A later mount hides resources of the same key in earlier ones.
bool mounts_add(Mounts *mounts, MountSource source, Arena *arena, Error *error);
void mounts_close(Mounts *mounts);

// A view of the same mounts in which, folder by folder, a map's own containers come first and
// those of other maps after them. Patches above a folder's patch level are left out.
Mounts mounts_for_map(const Mounts *mounts, const char *map, Arena *arena);

// Where a copy of a resource is.
typedef struct {
    Key key;          // As the file spells it.
    const char *path; // For messages.
    int rank;         // 0 is the highest place that there is to look.
    MountOrigin origin;
    MountedFile *file; // The mount owns it.
} Place;

// The winning copy among the places from `from_rank` down.
bool mounts_locate(const Mounts *mounts, Key key, int from_rank, Place *out);

// The winning copy of a name as content writes it, with no extension. An unknown one has the
// nearest known name in its error.
bool mounts_find(const Mounts *mounts, const char *type, const char *name, Place *out,
                 Error *error);

// A file of that name that was left out, as broken. The second says so, if there is one.
bool mounts_find_left_out(const Mounts *mounts, const char *type, const char *name, Place *out);
bool mounts_explain_left_out(const Mounts *mounts, const char *type, const char *name, Error *out);

// The names of one type, sorted. Names in subfolders are parts of others, and are left out.
Names mounts_list(const Mounts *mounts, const char *type, Arena *arena);

typedef struct {
    Place *items;
    int count;
} Places;

// Every copy of every resource of a type, or with NULL of all types, from the highest down.
Places mounts_places(const Mounts *mounts, const char *type, Arena *arena);
