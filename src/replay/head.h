// replay/head.h: what a replay has before its first block: the names of its structs' members, the
// Catalog, and copies of the content that drawing it takes.
#pragma once

#include "replay/note.h"
#include "replay/schema.h"
#include "view/view.h"

typedef enum {
    PART_SHARED,
    PART_COCKPIT,
    PART_EVENT,
    PART_MOMENT,
    PART_SETTING, // The rest are the catalog's.
    PART_VEHICLE,
    PART_WEAPON,
    PART_CAPTION,
    PARTS
} ReplayPart;

const FieldTable *part_fields(ReplayPart part);

// The signature, and then all of those. `files` may have several copies of one resource.
void head_write(const ReplayNote *note, const Catalog *catalog, const CachedResource *files,
                int file_count, Writer *out);

typedef struct {
    int rank; // As it was mounted: 0 hides the rest.
    MemoryFile file;
} CarriedFile;

// Zero all but the arena.
typedef struct {
    Arena *arena;
    Schema schemas[PARTS];
    Catalog catalog;
    bool has_setting;
    CarriedFile *files;
    int file_count;
    size_t unpacked;
} Head;

// For each packed chunk, in order.
bool head_take_chunk(Head *head, ChunkKind kind, Bytes body, Error *error);

// Checks the catalog and loads its map. Its cache then has the carried files, and below them the
// game's own content from `mounts`, for whatever later versions need besides. Those must outlast
// it.
bool head_finish(Head *head, const char *path, const Mounts *mounts, Error *error);
