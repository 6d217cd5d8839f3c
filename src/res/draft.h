// res/draft.h: a Wolfenstein II container being made or edited.
//
// Every entry that is not edited keeps its fields, but for its places in the file and in the pools
// of indexes. No payload is read until draft_write, and strings given to a draft must outlive it.
#pragma once

#include "res/container.h"

// A new payload: a file, or with no path, bytes.
typedef struct {
    const char *path;
    const uint8_t *data;
    uint64_t size;
} PayloadSource;

// A pipe is read now, into the arena.
bool payload_source_from_path(const char *path, Arena *arena, PayloadSource *out, Error *error);

// See res/wrapper.h.
typedef enum { WRAPPER_NONE, WRAPPER_FRAME, WRAPPER_PLAIN } WrapperKind;

// Everything about an entry but its payload and its place in the tables.
typedef struct {
    Key key;
    uint8_t row[ROW_SIZE]; // Only the hashes, time, revision, flags and unknown bytes.
    bool has_history;      // The row's hashes are those of an earlier payload.
    WrapperKind wrapper;   // What was taken off that payload when it was extracted.
    uint32_t alignment;
    const char **notes; // Its strings besides the type and name.
    int note_count;
    int description; // One of the notes, or NONE.
    Dependency *dependencies;
    int dependency_count;
} EntryDesc;

EntryDesc entry_desc_new(Key key);
EntryDesc entry_desc_of(const Container *container, const Entry *entry, Arena *arena);

// With the usual kind for its name, and the stamp of its target if `container` holds that.
Dependency dependency_new(const char *type, const char *name, const Container *container);

// The commonest revision among entries of this type. False if there are none.
bool usual_revision(const Container *containers, int count, const char *type, uint32_t *out);

typedef struct {
    Key key;
    const uint8_t *row;
    const Entry *old;            // In the base, or NULL.
    const PayloadSource *source; // Or NULL to keep the old payload.
    uint32_t alignment;
    bool has_history;
} DraftEntry;

typedef struct {
    Arena *arena;
    const Container *base; // Or NULL.
    DraftEntry *entries;
    int entry_count, capacity;
    Writer string_offsets, string_text, dependencies, dependency_indexes, string_indexes;
    KeyTable strings, records; // To share what is there already; filled by the first draft_add.
} Draft;

// Refuses a base in another game's layout.
bool draft_start(Draft *draft, const Container *base, Arena *arena, Error *error);

// It does not look for an entry with the same key.
bool draft_add(Draft *draft, const EntryDesc *desc, PayloadSource source, Error *error);

// `entry` is one of the base's that is still in the draft.
void draft_replace(Draft *draft, const Entry *entry, PayloadSource source);
bool draft_remove(Draft *draft, const Entry *entry, Error *error);

typedef struct {
    const char *path;
    const char *backup;                            // Optional: where the replaced file is kept.
    void (*progress)(uint64_t done, uint64_t all); // Optional, in bytes.

    // Optional. The last word before the checked container appears. Its header hash identifies it.
    bool (*approve)(uint64_t header_hash, void *context, Error *error);
    void *context;
} Destination;

// Writes the container, reads back and checks its tables and new payloads, and only then lets it
// appear. The same draft and payloads give the same bytes.
bool draft_write(const Draft *draft, Destination destination, Error *error);
