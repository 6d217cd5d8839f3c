// base/text.h: the one line tokenizer, for bindings, scripts and content.
//
// Give text_parse a file's bytes and a handler, and read each line's words with base/line.h.
//
// It takes UTF-8 with or without a BOM, UTF-16 with a BOM, and any line ending. Words are split at
// white space, "double quotes" keep spaces in a word, and # starts a comment. Within quotes,
// "" is one quotation mark. A word processor's curly quotes work too, but between straight ones
// they are just text.
#pragma once

#include "base/arena.h"
#include "base/error.h"

enum { TEXT_MAX_FILE = 16 << 20, TEXT_MAX_LINE = 4096, LINE_MAX_WORDS = 256 };

// The words of one line. They last only until its handler returns.
typedef struct Line {
    int number;
    const char *words[LINE_MAX_WORDS];
    bool is_quoted[LINE_MAX_WORDS]; // The word began with a quotation mark, so it is only text.
    int count;
    int next; // The first word that has not been read.
    Error *error;
} Line;

typedef bool LineHandler(Line *line, void *context);

// Calls the handler for each line that has words, until it fails. The handler gives only the
// cause; "path:line: " is put before it here.
bool text_parse(const char *path, Bytes bytes, LineHandler *handler, void *context, Error *error);

// The same for a file that a program wrote, which may be larger than TEXT_MAX_FILE.
bool text_parse_large(const char *path, Bytes bytes, LineHandler *handler, void *context,
                      Error *error);

// For one who must keep a file's lines as they are. The first converts UTF-16. The second gives the
// line at `*offset` without its ending, and steps over both.
Bytes text_decode(Bytes bytes, Arena *arena);
Bytes text_next_line(Bytes bytes, size_t *offset);

// One such line. The error is only the cause.
bool text_parse_line(Bytes bytes, int number, LineHandler *handler, void *context, Error *error);

// Any printable text as one word that reads back as it is. The second quotes it only if need be.
const char *text_quote(const char *word, Arena *arena);
const char *text_word(const char *word, Arena *arena);

#define LINE_FAIL(line, ...) FAIL((line)->error, __VA_ARGS__)
