// res/keys.h: what an entry is known by, and a hash table from such keys to indexes.
#pragma once

#include "base/arena.h"

typedef struct {
    const char *type, *name;
    uint64_t variation;
} Key;

bool key_equals(Key a, Key b);
uint64_t key_hash(Key key);

// Set `arena`, and the rest to zero. The keys' strings must outlive it.
typedef struct {
    Arena *arena;
    struct KeyItem *items;
    int *slots;
    int count, capacity;
} KeyTable;

// Makes room for this many in all, which saves growing.
void keys_reserve(KeyTable *table, int count);

// The key's value, or NONE.
int keys_find(const KeyTable *table, Key key);

// The key's value. A key that is new is given `value`.
int keys_claim(KeyTable *table, Key key, int value);

// For a table of plain strings.
static inline Key text_key(const char *text) {
    return (Key){.type = "", .name = text, .variation = 0};
}
