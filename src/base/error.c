#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/str.h"

static void format_clean(Error *error, const char *format, va_list arguments) {
    Error result; // The arguments may point into `error`.
    vsnprintf(result.text, sizeof result.text, format, arguments);
    for (const char *next = result.text; *next;) {
        char *start = result.text + (next - result.text);
        if (utf8_is_control(utf8_next(&next)))
            memset(start, '?', (size_t)(next - start));
    }
    *error = result;
}

void error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    format_clean(error, format, arguments);
    va_end(arguments);
}

static void (*diversion)(const char *line);

void log_divert(void (*write_line)(const char *line)) {
    diversion = write_line;
}

void log_line(const char *format, ...) {
    Error line;
    va_list arguments;
    va_start(arguments, format);
    format_clean(&line, format, arguments);
    va_end(arguments);
    if (diversion) {
        diversion(line.text);
        return;
    }
    fflush(stdout);
    fprintf(stderr, "%s\n", line.text);
}
