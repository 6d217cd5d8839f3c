// res/manifest.h: a map's manifest (MRL version 1): the resources to load before it is played.
#pragma once

#include "base/bytes.h"
#include "base/names.h"
#include "res/keys.h"

enum { MASK_BYTES = 24, LAYER_ALWAYS = 191, MANIFEST_MAX_FILE = 256 << 20 };

// Layer i is bit i%8 of byte i/8.
typedef struct {
    uint8_t bytes[MASK_BYTES];
} LayerMask;

typedef struct {
    const char **items;
    int count;
} StringList;

typedef struct {
    uint32_t *items;
    int count;
} NumberList;

typedef struct {
    const char *name;
    NumberList layers;
} LayerGroup;

typedef struct {
    uint32_t type; // In `types`.
    const char *name;
    LayerMask mask;
} ManifestLine;

// Zero is the order that we infer for Wolfenstein II: only string lengths are little-endian.
typedef struct {
    bool little_counts, little_values, big_lengths;
} ByteOrder;

// A zeroed one is empty. Its arrays grow with ARENA_PUSH.
typedef struct {
    ByteOrder order;
    StringList layers;
    NumberList default_layers;
    LayerGroup *groups;
    int group_count;
    StringList types;
    ManifestLine *lines;
    int line_count;
    StringList maps;
} Manifest;

// The key of the entry that holds a map's manifest. Its type is inferred, not known.
Key manifest_key(const char *map, Arena *arena);

// Takes any byte order in which the whole file parses. The error names the offset and cause.
bool manifest_parse(const char *path, Bytes bytes, Arena *arena, Manifest *out, Error *error);

// In the order that it was read in, so an unchanged manifest gives the same bytes.
Bytes manifest_write(const Manifest *manifest, Arena *arena);

static inline void mask_add(LayerMask *mask, int layer) {
    mask->bytes[layer / 8] |= (uint8_t)(1 << layer % 8);
}

static inline bool mask_has(const LayerMask *mask, int layer) {
    return mask->bytes[layer / 8] >> layer % 8 & 1;
}

// The mask of the layers with these names, of which "always" is one.
bool manifest_mask(const Manifest *manifest, Names layers, LayerMask *out, Error *error);

// The active set: "always" and these layers, or with none asked for, the default ones.
bool manifest_activate(const Manifest *manifest, Names layers, LayerMask *out, Error *error);
bool manifest_loads(const ManifestLine *line, const LayerMask *active);

static inline Key manifest_line_key(const Manifest *manifest, int line) {
    return (Key){.type = manifest->types.items[manifest->lines[line].type],
                 .name = manifest->lines[line].name,
                 .variation = 0};
}

// The index of the first line for this resource, or NONE.
int manifest_find(const Manifest *manifest, Key key);

// Appends a line, and its type if that is new. The key's strings must outlive the manifest.
void manifest_append(Manifest *manifest, Key key, LayerMask mask, Arena *arena);

// Undoes manifest_append. An unused type goes only from the end, so that no other line changes.
void manifest_remove(Manifest *manifest, int line);
