#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

static void format_clean(Error *error, const char *format, va_list arguments) {
    Error result; // The arguments may point into `error`.
    vsnprintf(result.text, sizeof result.text, format, arguments);
    for (unsigned char *c = (unsigned char *)result.text; *c; c++) {
        bool is_c1_control = c[0] == 0xC2 && c[1] >= 0x80 && c[1] < 0xA0;
        if (is_c1_control)
            c[1] = '?';
        if (is_c1_control || *c < ' ' || *c == 0x7F)
            *c = '?';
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
