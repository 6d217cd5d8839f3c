#include "base/arena.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/error.h"
#include "base/str.h"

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
    size_t total; // In the newest: the capacities of them all.
    alignas(max_align_t) uint8_t memory[];
} ArenaBlock;

static _Noreturn void out_of_memory(void) {
    log_line("out of memory");
    _Exit(1);
}

size_t arena_size(const Arena *arena) {
    return arena->newest ? arena->newest->total : 0;
}

// A large allocation gets a block of its own behind the newest, whose room is then still used.
static ArenaBlock *add_block(Arena *arena, size_t bytes) {
    bool is_large = bytes > BLOCK_SIZE / 8;
    size_t capacity = is_large ? bytes : BLOCK_SIZE;
    ArenaBlock *block = calloc(1, sizeof *block + capacity);
    if (!block)
        out_of_memory();
    size_t total = arena_size(arena) + capacity;
    ArenaBlock **place = is_large && arena->newest ? &arena->newest->older : &arena->newest;
    block->capacity = capacity;
    block->older = *place;
    *place = block;
    arena->newest->total = total;
    return block;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    if (size && count > SIZE_MAX / 2 / size)
        out_of_memory();
    size_t bytes = (count * size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    ArenaBlock *block = arena->newest;
    if (!block || block->capacity - block->used < bytes)
        block = add_block(arena, bytes);
    void *memory = block->memory + block->used;
    block->used += bytes;
    return memory;
}

char *arena_text(Arena *arena, const void *bytes, size_t size) {
    char *text = arena_alloc(arena, size + 1, 1);
    return size ? memcpy(text, bytes, size) : text;
}

char *arena_string(Arena *arena, const char *text) {
    return arena_text(arena, text, strlen(text));
}

char *arena_lower(Arena *arena, const char *text) {
    char *lower = arena_string(arena, text);
    for (char *c = lower; *c; c++)
        *c = str_lower(*c);
    return lower;
}

char *arena_fold(Arena *arena, const char *text) {
    uint8_t *folded;
    if (utf8proc_map((const uint8_t *)text, 0, &folded,
                     UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD) < 0)
        return arena_lower(arena, text);
    char *kept = arena_string(arena, (const char *)folded);
    free(folded);
    return kept;
}

char *arena_format(Arena *arena, const char *format, ...) {
    char short_text[256]; // Most fit, and are formatted only once.
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(short_text, sizeof short_text, format, arguments) + 1;
    va_end(arguments);
    char *text = arena_alloc(arena, size, 1);
    if (size <= sizeof short_text)
        return memcpy(text, short_text, size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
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
