// res/container.h: reading the tables of a container, in any of the five games' layouts.
//
// Opening checks every count, offset and index, and Wolfenstein II's two header hashes, so nothing
// that reads an open container checks them again. Payloads stay on the disk: see res/payload.h.
#pragma once

#include "os/file.h"
#include "res/idcl.h"
#include "res/keys.h"

typedef struct {
    Key key;
    const uint8_t *row; // Its record in the tables.
} Entry;

typedef struct {
    const char *type, *name;
    uint32_t kind, subkind;
    uint64_t stamp;
} Dependency;

typedef struct {
    OsFile file;
    Header header;
    const uint8_t *tables; // The file from its start through the closing IDCL.
    Entry *entries;
    int entry_count, string_count;
    bool is_in_order; // Payloads follow the table, with only padding between them.
    KeyTable index;   // Empty until container_index.
} Container;

// A container that fails to open is left closed. The error names the file, offset and cause.
bool container_open(Container *container, const char *path, Arena *arena, Error *error);
void container_close(Container *container);

// The same for a file that is open already, and that the caller closes.
bool container_read(Container *container, OsFile file, Arena *arena, Error *error);

// Makes container_find quick. It is worth it for more than a few.
void container_index(Container *container);

// The first entry with exactly this key, or NULL.
const Entry *container_find(const Container *container, Key key);

Bytes container_section(const Container *container, Section section);
const char *container_string(const Container *container, uint64_t number);

// `place` is below the entry's ROW_STRING_COUNT; `index` below its ROW_DEPENDENCY_COUNT.
const char *entry_string(const Container *container, const Entry *entry, uint64_t place);
Dependency entry_dependency(const Container *container, const Entry *entry, uint64_t index);

static inline uint64_t entry_get(const Entry *entry, Cell cell) {
    return cell_get(entry->row, cell);
}

// The largest of 4096, 256 and 64 that divides its offset, or else 1.
uint32_t entry_alignment(const Entry *entry);

// Puts the file, the offset of one of the entry's cells and its key before an error. Is false.
bool entry_blame(const Container *container, const Entry *entry, Cell cell, Error *error);
