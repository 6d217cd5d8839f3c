#include "podres/print.h"

#include <stdio.h>

#include "base/bytes.h"
#include "base/str.h"
#include "os/os.h"
#include "os/system.h"

#define PROGRESS_EVERY_S 0.1

// How many bytes at the start can be shown as they are.
static size_t plain_length(const char *text, bool allows_controls) {
    const char *end = text;
    for (;;) {
        while (*end >= ' ' && *end < 0x7F)
            end++;
        const char *next = end;
        uint32_t c = *end ? utf8_next(&next) : UTF8_INVALID;
        if (c == UTF8_INVALID || (utf8_is_control(c) && !allows_controls))
            return (size_t)(end - text);
        end = next;
    }
}

void print_text(const char *text, char end) {
    while (*text) {
        size_t length = plain_length(text, false);
        fwrite(text, 1, length, stdout);
        text += length;
        if (*text)
            printf("\\x%02X", (uint8_t)*text++);
    }
    if (end)
        putchar(end);
}

void print_number(uint64_t number, char end) {
    char digits[24]; // printf would be a third of the time that a long list takes.
    char *first = digits + sizeof digits;
    *--first = end;
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    fwrite(first, 1, (size_t)(digits + sizeof digits - first), stdout);
}

void print_key(Key key, char end) {
    print_text(key.type, '\t');
    print_text(key.name, '\t');
    print_number(key.variation, end);
}

const char *text_as_utf8(const char *text, Arena *arena) {
    if (!text[plain_length(text, true)])
        return text;
    Writer copy = {.arena = arena};
    while (*text) {
        size_t length = plain_length(text, true);
        write_bytes(&copy, text, length);
        text += length;
        if (*text)
            write_text(&copy, arena_format(arena, "\\x%02X", (uint8_t)*text++));
    }
    return arena_text(arena, copy.data, copy.size);
}

void print_written(const char *path, int count, const char *unit, const char *backup) {
    log_line("podres: wrote %s (%s: %d)%s%s", path, unit, count,
             backup ? "; the old file is kept as " : "", backup ? backup : "");
}

static struct {
    double next_s; // 0 before the first report.
    bool is_shown;
} progress;

void progress_show(uint64_t done, uint64_t all) {
    double now_s = os_clock_s();
    if (now_s < progress.next_s)
        return;
    if (progress.next_s > 0 && all > 0 && os_errors_go_to_terminal()) {
        double share = done < all ? (double)done / (double)all : 1;
        fprintf(stderr, "\r%3.0f%% of %.0f MiB", 100 * share, (double)all / (1 << 20));
        progress.is_shown = true;
    }
    progress.next_s = now_s + PROGRESS_EVERY_S;
}

void progress_end(void) {
    if (progress.is_shown)
        fprintf(stderr, "\r%30s\r", "");
    progress.is_shown = false;
    progress.next_s = 0;
}
