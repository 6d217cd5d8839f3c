#include "res/keys.h"

#include <string.h>

#include "base/str.h"
#include "res/hashes.h"

typedef struct KeyItem {
    Key key;
    uint32_t hash;
    int value;
} KeyItem;

bool key_equals(Key a, Key b) {
    return a.variation == b.variation && strcmp(a.name, b.name) == 0 && strcmp(a.type, b.type) == 0;
}

uint64_t key_hash(Key key) {
    return hash_farm(str_bytes(key.name)) + 3 * hash_farm(str_bytes(key.type)) +
           key.variation * 0x9E3779B97F4A7C15;
}

// The slot that holds the key, or the empty one where it would go. Slots count items from 1.
static int *find_slot(const KeyTable *table, Key key, uint32_t hash) {
    uint32_t mask = 2 * (uint32_t)table->capacity - 1;
    for (uint32_t at = hash;; at++) {
        int *slot = &table->slots[at & mask];
        if (*slot == 0)
            return slot;
        const KeyItem *item = &table->items[*slot - 1];
        if (item->hash == hash && key_equals(item->key, key))
            return slot;
    }
}

void keys_reserve(KeyTable *table, int count) {
    if (count <= table->capacity)
        return;
    const KeyItem *old = table->items;
    while (table->capacity < count)
        table->capacity = table->capacity ? 2 * table->capacity : 16;
    table->items = ARENA_NEW(table->arena, KeyItem, table->capacity);
    table->slots = ARENA_NEW(table->arena, int, 2 * table->capacity);
    for (int i = 0; i < table->count; i++) {
        table->items[i] = old[i];
        *find_slot(table, old[i].key, old[i].hash) = i + 1;
    }
}

int keys_find(const KeyTable *table, Key key) {
    int slot = table->count ? *find_slot(table, key, (uint32_t)key_hash(key)) : 0;
    return slot ? table->items[slot - 1].value : NONE;
}

int keys_claim(KeyTable *table, Key key, int value) {
    keys_reserve(table, table->count + 1);
    uint32_t hash = (uint32_t)key_hash(key);
    int *slot = find_slot(table, key, hash);
    if (*slot == 0) {
        table->items[table->count] = (KeyItem){.key = key, .hash = hash, .value = value};
        *slot = ++table->count;
    }
    return table->items[*slot - 1].value;
}
