#include "sim/obj_text.h"

#include <string.h>

#include "base/str.h"
#include "base/text.h"

// How many bytes of white space begin here. With a BOM, a no-break space and a DOS end mark.
static size_t space_length(const char *at) {
    if (at[0] == '\0' || at[0] == '\t' || at[0] == '\v' || at[0] == '\f' || at[0] == 0x1A)
        return 1;
    if (strncmp(at, "\xC2\xA0", 2) == 0)
        return 2;
    return strncmp(at, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

// Afterwards the only white space is ' ', and lines end in '\n'.
ObjText obj_text_open(Bytes bytes, Arena *arena) {
    bytes = text_decode(bytes, arena);
    char *text = arena_text(arena, bytes.data, bytes.size);
    char *out = text;
    for (const char *in = text; in < text + bytes.size;) {
        size_t length = space_length(in);
        if (*in == '\r') {
            in += in[1] == '\n' ? 2 : 1;
            *out++ = '\n';
        } else if (length > 0) {
            in += length;
            *out++ = ' ';
        } else {
            *out++ = *in++;
        }
    }
    *out = '\0';
    return (ObjText){.next = text, .end = out};
}

static char *skip_spaces(char *text) {
    return text + strspn(text, " ");
}

// Ends the line where it lies, and joins on those that continue it.
static char *take_line(ObjText *text) {
    char *start = skip_spaces(text->next);
    for (char *piece = start;;) {
        char *end = piece + strcspn(piece, "\n");
        text->lines_read++;
        text->next = end + (end < text->end);
        char *last = end;
        while (last > piece && last[-1] == ' ')
            last--;
        if (*start == '#' || last == piece || last[-1] != '\\' || end == text->end) {
            while (last > start && last[-1] == ' ')
                last--;
            *last = '\0';
            return start;
        }
        last[-1] = *end = ' ';
        piece = text->next;
    }
}

bool obj_text_next(ObjText *text, ObjLine *out) {
    while (text->next < text->end) {
        out->number = text->lines_read + 1;
        out->rest = take_line(text);
        out->keyword = obj_line_word(out);
        if (out->keyword)
            return true;
    }
    return false;
}

const char *obj_line_word(ObjLine *line) {
    char *word = line->rest;
    char *end = word + strcspn(word, " #");
    line->rest = *end == ' ' ? skip_spaces(end) : end;
    *end = '\0';
    return *word ? word : NULL;
}

int obj_line_numbers(ObjLine *line, double *out, int most) {
    int count = 0;
    while (count < most) {
        char *end = line->rest + strcspn(line->rest, " #");
        char after = *end;
        *end = '\0';
        double number;
        bool is_number = str_to_number(line->rest, &number);
        *end = after;
        if (!is_number)
            break;
        out[count++] = number;
        line->rest = skip_spaces(end);
    }
    return count;
}
