#include "res/content.h"

#include <stdarg.h>
#include <stdio.h>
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
    uint64_t digest;
    Place place;
} Source;

static bool parse_source(Source *source, const char *name, Error *error);

void content_warn(const Content *content, const char *format, ...) {
    Error warning;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning.text, sizeof warning.text, format, arguments);
    va_end(arguments);
    if (content->warn)
        content->warn(content->warn_context, warning.text);
}

void content_record(Content *content, const Place *place, uint64_t digest) {
    content->digest =
        hash_word(hash_word(content->digest, (uint32_t)digest), (uint32_t)(digest >> 32));
    *ARENA_PUSH(content->arena, content->files, content->file_count) =
        (FileDigest){.key = place->file->folded, .digest = digest};
}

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
    if (++source->totals->includes > MAX_INCLUDES)
        return LINE_FAIL(line, "more than %d includes", MAX_INCLUDES);
    Source inner = *source;
    inner.arguments = line->words + line->next;
    inner.argument_count = line->count - line->next;
    return parse_source(&inner, name, line->error);
}

static bool parse_line(Line *line, void *context) {
    Source *source = context;
    source->last_line = line->number;
    source->content->path = source->place.path;
    char storage[TEXT_MAX_LINE];
    for (int i = 0; i < line->count; i++) // Before $1 is filled in, so each file has one digest.
        source->digest = hash_bytes(source->digest, line->words[i], strlen(line->words[i]) + 1);
    if (!substitute(line, source, storage, sizeof storage))
        return false;
    if (line_take(line, "include"))
        return include(line, source);
    const Grammar *grammar = source->grammar;
    if (source->content->skips_unknown &&
        names_find(NAMES_IN(grammar->statements, grammar->statement_count), line->words[0]) == NONE)
        return true;
    return line_dispatch(line, grammar->statements, grammar->statement_count, source->context);
}

// `source` comes with the place of the resource that includes this one, if any does. Reaching for
// a hidden copy always ends, so it does not count as nesting.
static bool find_source(Source *source, const char *name, Error *error) {
    const Mounts *mounts = &source->content->cache->mounts;
    const char *type = source->grammar->type;
    Place outer = source->place;
    char file[MODEL_MAX_NAME + sizeof ".txt"] = "";
    str_append(file, sizeof file, "%s.txt", name);
    if (mounts_find(mounts, type, name, &source->place, error))
        mounts_locate(mounts, (Key){.type = type, .name = file, .variation = 0}, 0, &source->place);
    else if (!outer.file || !mounts_find_left_out(mounts, type, name, &source->place))
        return false; // What cannot stand alone may still be a good part of another.
    if (!str_ends_with(source->place.key.name, ".txt"))
        return FAIL(error, "%s cannot be read as lines of a %s", source->place.path, type);
    bool is_hidden_copy = outer.file &&
                          key_equals(outer.file->folded, source->place.file->folded) &&
                          mounts_locate(mounts, outer.key, outer.rank + 1, &source->place);
    return !outer.file || is_hidden_copy || ++source->depth <= MAX_DEPTH ||
           FAIL(error, "includes nest more than %d deep; does one include itself?", MAX_DEPTH);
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
    bool is_outermost = !source->place.file;
    source->digest = HASH_START;
    bool ok = find_source(source, name, error) &&
              cache_read(source->content->cache, &source->place, &text, error) &&
              count_text(source, text, error) &&
              text_parse(source->place.path, text, parse_line, source, error);
    if (ok)
        content_record(source->content, &source->place, source->digest);
    if (ok && is_outermost && grammar->finish && !grammar->finish(source->context, error))
        ok = FAIL(error, "%s:%d: at the end of the file: %s", source->place.path, source->last_line,
                  error->text);
    return ok;
}

// A few small files can ask for one large thing many times over.
static bool check_room(const Content *content, const char *type, const char *name, Error *error) {
    size_t most = content->cache->most_built;
    return most == 0 || arena_size(content->arena) <= most ||
           FAIL(error, "%s '%s': what comes before it already takes over %d MiB", type, name,
                (int)(most >> 20));
}

bool content_parse(Content *content, const Grammar *grammar, const char *name, void *context,
                   Error *error) {
    Totals totals = {0};
    Source source = {.content = content,
                     .grammar = grammar,
                     .context = context,
                     .totals = &totals,
                     .last_line = 1};
    const char *outer_path = content->path; // One file's line may have another file read.
    bool ok = check_room(content, grammar->type, name, error) && parse_source(&source, name, error);
    content->path = outer_path;
    return ok;
}

bool content_find(Content *content, const char *type, const char *name, Place *out, Error *error) {
    return check_room(content, type, name, error) &&
           mounts_find(&content->cache->mounts, type, name, out, error);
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
