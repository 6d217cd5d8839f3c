// res/content.h: parsing a text resource, with the lines of others included in it.
//
// To load a type of resource:
// 1. Write a Statement for each kind of line (base/line.h), and put them in a Grammar.
// 2. Make a Content: `{.cache = cache, .arena = arena, .digest = HASH_START}`.
// 3. Call content_parse with the resource's name, and a context for the statements to fill.
// A line's words do not last, so statements keep them with content_word and its like.
//
// `include NAME [WORD...]` reads another resource of the same type in its place. There, $1 to $9
// stand for the words, even inside a longer word. A resource that includes its own name gets the
// copy that it hides, so a mod can add lines to one of the game's.
#pragma once

#include "base/line.h"
#include "res/cache.h"

// A file that was read, and a digest of its words. Comments and layout do not change that.
typedef struct {
    Key key; // Folded.
    uint64_t digest;
} FileDigest;

typedef struct {
    ResourceCache *cache; // Where resources are read from.
    Arena *arena;         // Where loaders put what they build.
    uint64_t digest;      // Of every word read so far, so comments and layout do not change it.
    const char *path;     // Of the resource whose line is being read.
    bool skips_unknown;   // Lines that the grammar lacks, to look for just a few.
    bool drops_models;    // Each is read and left empty, as only the names of the files are wanted.
    FileDigest *files;    // In the order that they ended.
    int file_count;

    // Optional. Is told of what loaded, but not as its maker meant.
    void (*warn)(void *context, const char *text);
    void *warn_context;
} Content;

void content_warn(const Content *content, const char *format, ...) PRINTF_LIKE(2);

// For a file that content_parse does not read.
void content_record(Content *content, const Place *place, uint64_t digest);

// A line of content, for what is reported after loading.
typedef struct {
    const char *path;
    int line;
} Where;

static inline Where content_where(const Content *content, const Line *line) {
    return (Where){.path = content->path, .line = line->number};
}

// How to read one type of resource.
typedef struct {
    const char *type; // Such as "vehicle".
    const Statement *statements;
    int statement_count;

    // Optional. Checks the whole once the last line is read, and gives only the cause.
    bool (*finish)(void *context, Error *error);
} Grammar;

// `name` has no extension. An error begins with the file and the line.
bool content_parse(Content *content, const Grammar *grammar, const char *name, void *context,
                   Error *error);

// Whether there is such a resource, and where.
bool content_find(Content *content, const char *type, const char *name, Place *out, Error *error);

// Reads the next word of a line into the content's arena.
bool content_word(Content *content, Line *line, const char *what, const char **out);

// The same for a title, and the short description that may follow it.
bool content_title(Content *content, Line *line, const char **title, const char **about);

// The same for the name of a resource that is loaded later, which must exist.
bool content_reference(Content *content, Line *line, const char *type, const char **out);

// The same for the name of something new: not one of `taken`, and with no dot in it.
bool content_new_name(Content *content, Line *line, const char *what, Names taken,
                      const char **out);
