// res/container_set.h: a folder of containers, and the order in which they are mounted.
#pragma once

#include "res/container.h"
#include "res/mapspec.h"

#define CONTAINER_SUFFIX ".resources"

// What a container's file name says of it, highest rank first.
typedef struct {
    const char *name;
    enum { ROLE_PATCH, ROLE_OTHER, ROLE_CHUNK, ROLE_BASE_CHUNK, ROLE_GAME } role;
    int level; // Of a patch.
    int chunk; // Or NONE. A patch's is the base chunk that it is for.
    const char *path;
    bool is_borrowed; // It is in the game's base/, and the set is a DLC's.
} ContainerFile;

typedef struct {
    MapSpec spec;
    const char *game_folder; // For dlc/dlc_N/base, the game's base/. Otherwise NULL.
    MapSpec game_spec;
    ContainerFile *files;  // In the order for no map: the first wins.
    Container *containers; // One for each file, closed until container_set_open.
    int count;
} ContainerSet;

// Lists a folder's containers and reads its packagemapspec.json, and for a DLC's folder those of
// the game's too. A file is a set of one.
bool container_set_list(const char *path, Arena *arena, ContainerSet *out, Error *error);

// A set of these containers, wherever they are. The caller opens them.
ContainerSet container_set_of(Names paths, Arena *arena);

// Indexes into a set. The first `mounted` are a map's own, and the first of those wins.
typedef struct {
    int *items;
    int mounted, count;
} MountOrder;

// With no map, or no packagemapspec.json, all but the borrowed are mounted. So they are for a map
// that the file does not know, which is also a failure.
bool container_set_order(const ContainerSet *container_set, const char *map, Arena *arena,
                         MountOrder *out, Error *error);

// Opens the first `count` of an order.
bool container_set_open(ContainerSet *container_set, const int *items, int count, Arena *arena,
                        Error *error);
void container_set_close(ContainerSet *container_set);

typedef struct {
    const Container *container;
    const Entry *entry; // NULL if there is no copy.
} Copy;

// The winning copy among some open containers.
Copy container_set_find(const ContainerSet *container_set, const int *items, int count, Key key);
