// res/mounts.h: finding a resource by type and name among the mounted folders.
//
// The resource `name` of type `type` is the file <folder>/<type>/<name>.txt.
#pragma once

#include "base/arena.h"
#include "base/names.h"

enum { MOUNTS_MAX = 16, RESOURCE_MAX_NAME = 64 };

// A zeroed Mounts is empty. The folder names must outlive it.
typedef struct {
    const char *folders[MOUNTS_MAX];
    int count;
} Mounts;

typedef struct {
    const char *path; // For messages.
    Bytes bytes;
} Resource;

// A later mount hides resources of the same type and name in earlier ones.
bool mounts_add(Mounts *mounts, const char *folder, Error *error);

// Gives the resource's path. Names match in any letter case. An unknown one gives NULL, and the
// nearest known name in its error.
const char *mounts_find(const Mounts *mounts, const char *type, const char *name, Arena *arena,
                        Error *error);

bool mounts_read(const Mounts *mounts, const char *type, const char *name, Arena *arena,
                 Resource *out, Error *error);

// The names of one type, sorted. Names in subfolders are parts of others, and are left out.
Names mounts_list(const Mounts *mounts, const char *type, Arena *arena);
