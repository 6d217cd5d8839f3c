// base/error.h: why something failed, in words for the user.
//
// A function that can fail returns bool, and fills the Error only if it does fail:
//
//     static bool check_count(int count, Error *error) {
//         return count <= LIMIT || FAIL(error, "more than %d pilots", LIMIT);
//     }
//
// A caller that knows more puts it in front: `FAIL(error, "%s: %s", path, error->text)`.
#pragma once

#include "base/common.h"

typedef struct {
    char text[1024]; // One line, with no newline. Longer text is cut short.
} Error;

// Control characters become '?', so that quoted input cannot drive a terminal.
void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

// Fills the error and is false: `return FAIL(error, "...");`
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)

// Writes one line to standard error, cleaned as in error_set.
void log_line(const char *format, ...) PRINTF_LIKE(1);

// Sends those lines elsewhere, without their endings; NULL ends that. No other thread may be
// logging.
void log_divert(void (*write_line)(const char *line));
