#include "res/content.h"

#include <string.h>

#include "base/random.h"
#include "base/str.h"

enum { MAX_DEPTH = 6, MAX_INCLUDES = 2000 };

// Of the whole resource: a few files that include each other often add up.
typedef struct {
    int includes;
    size_t size;
} Totals;

typedef struct {
    Content *content;
    const Grammar *grammar;
    void *context;
    const char *const *arguments;
    int argument_count;
    int depth;
    Totals *totals;
    int last_line;
    Place place;
} Source;

static bool parse_source(Source *source, const char *name, Error *error);

static bool substitute(Line *line, const Source *source, char *storage, size_t size) {
    for (int i = 0; i < line->count; i++) {
        if (!strchr(line->words[i], '$'))
            continue;
        bool fits = size > 0;
        if (fits)
            storage[0] = '\0';
        for (const char *c = line->words[i]; *c && fits; c++) {
            if (c[0] != '$' || c[1] < '1' || c[1] > '9') {
                fits = str_append(storage, size, "%c", *c);
                continue;
            }
            int argument = *++c - '1';
            if (argument >= source->argument_count)
                return LINE_FAIL(line, "no word was given for $%c", *c);
            fits = str_append(storage, size, "%s", source->arguments[argument]);
        }
        if (!fits)
            return LINE_FAIL(line, "the line grows past the limit of %d bytes", TEXT_MAX_LINE);
        line->words[i] = storage;
        size -= strlen(storage) + 1;
        storage += strlen(storage) + 1;
    }
    return true;
}

static bool include(Line *line, const Source *source) {
    const char *name;
    if (!line_word(line, "name", &name))
        return false;
    if (source->depth == MAX_DEPTH)
        return LINE_FAIL(line, "includes nest more than %d deep; does one include itself?",
                         MAX_DEPTH);
    if (++source->totals->includes > MAX_INCLUDES)
        return LINE_FAIL(line, "more than %d includes", MAX_INCLUDES);
    Source inner = *source;
    inner.arguments = line->words + line->next;
    inner.argument_count = line->count - line->next;
    inner.depth++;
    return parse_source(&inner, name, line->error);
}

static bool parse_line(Line *line, void *context) {
    Source *source = context;
    source->last_line = line->number;
    source->content->path = source->place.path;
    char storage[TEXT_MAX_LINE];
    if (!substitute(line, source, storage, sizeof storage))
        return false;
    uint64_t *digest = &source->content->digest;
    for (int i = 0; i < line->count; i++)
        *digest = hash_bytes(*digest, line->words[i], strlen(line->words[i]) + 1);
    if (line_take(line, "include"))
        return include(line, source);
    const Grammar *grammar = source->grammar;
    if (source->content->skips_unknown &&
        names_find(NAMES_IN(grammar->statements, grammar->statement_count), line->words[0]) == NONE)
        return true;
    return line_dispatch(line, grammar->statements, grammar->statement_count, source->context);
}

// `source` comes with the place of the resource that includes this one, if any does.
static bool find_source(Source *source, const char *name, Arena *arena, Error *error) {
    const Mounts *mounts = &source->content->store->mounts;
    const char *type = source->grammar->type;
    Place outer = source->place;
    Place hidden;
    if (!mounts_find(mounts, type, name, arena, &source->place, error))
        return false;
    if (source->depth > 0 && key_equals(outer.key, source->place.key) &&
        mounts_locate(mounts, outer.key, outer.rank + 1, arena, &hidden))
        source->place = hidden;
    return str_ends_with(source->place.key.name, ".txt") ||
           FAIL(error, "%s cannot be read as lines of a %s", source->place.path, type);
}

static bool count_text(const Source *source, Bytes text, Error *error) {
    source->totals->size += text.size;
    return source->totals->size <= TEXT_MAX_FILE ||
           FAIL(error, "with all that it includes, the text is larger than the limit of %d MiB",
                TEXT_MAX_FILE >> 20);
}

static bool parse_source(Source *source, const char *name, Error *error) {
    const Grammar *grammar = source->grammar;
    Bytes text;
    bool ok = find_source(source, name, source->content->arena, error) &&
              store_read(source->content->store, &source->place, &text, error) &&
              count_text(source, text, error) &&
              text_parse(source->place.path, text, parse_line, source, error);
    if (ok && source->depth == 0 && grammar->finish && !grammar->finish(source->context, error))
        ok = FAIL(error, "%s:%d: at the end of the file: %s", source->place.path, source->last_line,
                  error->text);
    return ok;
}

bool content_parse(Content *content, const Grammar *grammar, const char *name, void *context,
                   Error *error) {
    Totals totals = {0};
    Source source = {content, grammar, context, .totals = &totals, .last_line = 1};
    return parse_source(&source, name, error);
}

bool content_find(Content *content, const char *type, const char *name, Place *out, Error *error) {
    return mounts_find(&content->store->mounts, type, name, content->arena, out, error);
}

bool content_word(Content *content, Line *line, const char *what, const char **out) {
    if (!line_word(line, what, out))
        return false;
    *out = arena_string(content->arena, *out);
    return true;
}

bool content_title(Content *content, Line *line, const char **title, const char **about) {
    return content_word(content, line, "title", title) &&
           (!line_more(line) || content_word(content, line, "description", about));
}

bool content_reference(Content *content, Line *line, const char *type, const char **out) {
    Place place;
    return content_word(content, line, type, out) &&
           content_find(content, type, *out, &place, line->error);
}

bool content_new_name(Content *content, Line *line, const char *what, Names taken,
                      const char **out) {
    if (!content_word(content, line, what, out))
        return false;
    if (!**out || strlen(*out) >= RESOURCE_MAX_NAME || strpbrk(*out, ". "))
        return LINE_FAIL(line, "a %s's name is 1 to %d letters, with no dot or space", what,
                         RESOURCE_MAX_NAME - 1);
    return names_find(taken, *out) == NONE ||
           LINE_FAIL(line, "there is already a %s named '%s'", what, *out);
}
