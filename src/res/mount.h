// res/mount.h: one folder, zip or container, opened and indexed. res/mounts.h stacks them.
#pragma once

#include "res/container_set.h"
#include "res/zip.h"

// One copy of a resource: a loose file, a file in a zip, an entry of a container, or bytes
// that a replay has brought.
typedef struct {
    Key key;          // As it is spelled,
    Key folded;       // and as it is looked up. See arena_fold.
    const char *path; // "folder/type/name", "mod.zip/type/name" or "container:type/name".
    Copy copy;        // In a container,
    const Zip *zip;   // or in a zip.
    const ZipEntry *zipped;
    const Bytes *memory;
    bool is_left_out; // It is broken, so lookups pass over it.
} MountedFile;

typedef struct {
    MountedFile *files;
    int count;
    KeyTable index; // By their folded keys.
} FileSet;

typedef enum {
    ORIGIN_GAME,
    ORIGIN_MOD,     // From the user's mods/. A container that is broken is left out.
    ORIGIN_COMMAND, // Asked for by name.
} MountOrigin;

typedef struct {
    const char *path; // It must outlive the mount.
    MountOrigin origin;
    Names skipped; // Of what a folder directly holds, these are no part of it.
    Key as;        // If it has a type, `path` is one file, and is that resource.
} MountSource;

typedef struct {
    MountSource source;
    Zip *zip;
    FileSet loose; // They rank above the containers.
    ContainerSet container_set;
    FileSet *packed; // For each container of the set.
    MountOrder order;
    const char **complaints; // Each names something in it that cannot be used, and what to do.
    int complaint_count;
} Mount;

// One that fails to open is left closed.
bool mount_open(Mount *mount, MountSource source, Arena *arena, Error *error);
void mount_close(Mount *mount);

typedef struct {
    Key key;
    Bytes bytes;
} MemoryFile;

// Into a mount that began zeroed, and needs no closing. Messages say that the file is in `owner`.
void mount_add_memory_file(Mount *mount, const char *owner, MemoryFile file, Arena *arena);

// The same for a file on the disk, which is read when it is wanted.
void mount_add_disk_file(Mount *mount, Key key, const char *path, Arena *arena);

// NULL if there is none, or it is left out.
MountedFile *file_set_find(const FileSet *set, Key folded);

// Refuses more than `limit` bytes, a whole number of MiB.
bool mounted_file_read(const MountedFile *file, size_t limit, Arena *arena, Bytes *out,
                       Error *error);
