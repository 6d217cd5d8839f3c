// base/arena.h: memory that is handed out piece by piece and freed all at once.
//
//     Arena arena = {0};
//     Vec3 *points = ARENA_NEW(&arena, Vec3, count);
//     const char *path = arena_format(&arena, "%s/%s", folder, name);
//     arena_free(&arena); // Both are gone, and the arena can be used again.
//
// Memory comes zeroed, and is never NULL. Running out of it ends the program, so every size that
// comes from input must be checked against a limit first.
#pragma once

#include "base/common.h"

typedef struct {
    struct ArenaBlock *newest;
} Arena;

void *arena_alloc(Arena *arena, size_t count, size_t size);
void arena_free(Arena *arena);
size_t arena_size(const Arena *arena); // The bytes that it holds.

// Each makes a new string.
char *arena_string(Arena *arena, const char *text);
char *arena_text(Arena *arena, const void *bytes, size_t size); // Adds the NUL.
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *arena_lower(Arena *arena, const char *text); // Only ASCII letters change.

// The form in which users' names are compared: case-folded and composed (NFC). Text that is not
// UTF-8 is as from arena_lower.
char *arena_fold(Arena *arena, const char *text);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, (size_t)(count), sizeof(Type)))

// Returns `items`, or a larger copy of it, with room for item number `count`. The array must have
// been built by this function alone, one item at a time.
void *arena_grow(Arena *arena, void *items, int count, size_t size);

// Appends a zeroed item to a growing array and gives its address. Older addresses go stale.
#define ARENA_PUSH(arena, items, count)                                                            \
    ((items) = arena_grow(arena, items, count, sizeof *(items)), &(items)[(count)++])
