#include "base/arena.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

// Under AddressSanitizer each allocation gets a block of its own, so that overruns show.
#ifdef PODBAY_SANITIZE
enum { BLOCK_SIZE = 0 };
#else
enum { BLOCK_SIZE = 64 * 1024 };
#endif
enum { FIRST_CAPACITY = 8 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, capacity;
    alignas(max_align_t) uint8_t memory[];
} ArenaBlock;

static _Noreturn void out_of_memory(void) {
    log_line("podbay: out of memory");
    _Exit(1);
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    if (size && count > SIZE_MAX / 2 / size)
        out_of_memory();
    size_t bytes = (count * size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    ArenaBlock *block = arena->newest;
    if (!block || block->capacity - block->used < bytes) {
        size_t capacity = bytes > BLOCK_SIZE ? bytes : BLOCK_SIZE;
        block = calloc(1, sizeof *block + capacity);
        if (!block)
            out_of_memory();
        block->capacity = capacity;
        block->older = arena->newest;
        arena->newest = block;
    }
    void *memory = block->memory + block->used;
    block->used += bytes;
    return memory;
}

char *arena_string(Arena *arena, const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(arena_alloc(arena, size, 1), text, size);
}

void *arena_grow(Arena *arena, void *items, int count, size_t size) {
    if (count == 0)
        return arena_alloc(arena, FIRST_CAPACITY, size);
    bool is_full = count >= FIRST_CAPACITY && (count & (count - 1)) == 0;
    if (!is_full)
        return items;
    return memcpy(arena_alloc(arena, (size_t)count * 2, size), items, (size_t)count * size);
}

void arena_free(Arena *arena) {
    while (arena->newest) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
