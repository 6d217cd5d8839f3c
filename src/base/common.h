// base/common.h: the few macros and types that every layer uses.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Points `it` at each item in turn. An empty array may be NULL, to which C forbids adding even 0.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define FOR_EACH(Type, it, items, count)                                                           \
    for (Type *it = (items); it && it < (items) + (count); it++)
// NOLINTEND(bugprone-macro-parentheses)

#if defined(__MINGW32__) && !defined(__clang__) // There, "printf" means Microsoft's.
#define PRINTF_STYLE gnu_printf
#else
#define PRINTF_STYLE printf
#endif

#if defined(__GNUC__)
#define PRINTF_LIKE(format_index)                                                                  \
    __attribute__((format(PRINTF_STYLE, format_index, (format_index) + 1)))
#define MAYBE_UNUSED __attribute__((unused))
#else
#define PRINTF_LIKE(format_index)
#define MAYBE_UNUSED
#endif

// A boolean in simulation state. It is four bytes wide so that state structs have no padding.
typedef int32_t Flag;

// The index of nothing.
enum { NONE = -1 };

// Bytes that somebody else owns.
typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;
