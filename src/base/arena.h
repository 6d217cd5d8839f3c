// base/arena.h: memory that is handed out piece by piece and freed all at once.
//
// A zeroed Arena is empty. Memory comes zeroed. Running out of it ends the program, so every size
// that comes from input must be checked against a limit first.
#pragma once

#include "base/common.h"

typedef struct {
    struct ArenaBlock *newest;
} Arena;

void *arena_alloc(Arena *arena, size_t count, size_t size);
char *arena_string(Arena *arena, const char *text);
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *arena_lower(Arena *arena, const char *text);
char *arena_text(Arena *arena, const void *bytes, size_t size); // Adds the NUL.
void arena_free(Arena *arena);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, (size_t)(count), sizeof(Type)))

// Returns `items`, or a larger copy of it, with room for item number `count`. The array must have
// been built by this function alone, one item at a time.
void *arena_grow(Arena *arena, void *items, int count, size_t size);

// Appends a zeroed item to a growing array and gives its address. Older addresses go stale.
#define ARENA_PUSH(arena, items, count)                                                            \
    ((items) = arena_grow(arena, items, count, sizeof *(items)), &(items)[(count)++])
