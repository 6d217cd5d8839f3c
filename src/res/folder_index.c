#include "res/folder_index.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/line.h"
#include "base/str.h"
#include "res/entry_paths.h"
#include "res/wrapper.h"

enum { INDEX_VERSION = 2, LONGEST_WORD = 3000 };

static const char *const WRAPPERS[] = {[WRAPPER_FRAME] = "frame", [WRAPPER_PLAIN] = "plain"};

// The cells that an `entry` line names. Any other byte of the row that is not zero is a `byte`
// line.
static const struct {
    const char *name;
    Cell cell;
} CELLS[] = {{"hash", ROW_HASH},         {"second", ROW_SECOND_HASH}, {"time", ROW_TIME_US},
             {"revision", ROW_REVISION}, {"flags", ROW_FLAGS},        {"variation", ROW_VARIATION}};

static void write_number(Writer *text, const char *name, uint64_t value) {
    char word[40];
    snprintf(word, sizeof word, value >> 16 ? " %s 0x%" PRIX64 : " %s %" PRIu64, name, value);
    write_text(text, word);
}

// Starts a line with a quoted word, which is escaped already. Most of a long one goes before it.
static void write_statement(Writer *text, const char *keyword, Bytes word) {
    for (; word.size > LONGEST_WORD; word.data += LONGEST_WORD, word.size -= LONGEST_WORD) {
        write_text(text, "\nbegin \"");
        write_bytes(text, word.data, LONGEST_WORD);
        write_text(text, "\"");
    }
    write_text(text, "\n");
    write_text(text, keyword);
    write_text(text, " \"");
    write_bytes(text, word.data, word.size);
    write_text(text, "\"");
}

// The word is `first`, or with a second, "first:second".
static void write_strings(Writer *text, const char *keyword, const char *first, const char *second,
                          Arena *scratch) {
    Writer word = {.arena = scratch};
    write_escaped(&word, first, second ? "\":" : "\"");
    if (second) {
        write_text(&word, ":");
        write_escaped(&word, second, "\"");
    }
    write_statement(text, keyword, writer_bytes(&word));
}

static void write_entry(Writer *text, EntryDesc desc, const char *path, Arena *scratch) {
    Key key = desc.key;
    Key spelled;
    bool is_spelled =
        !strchr(path, '@') || (entry_path_key(path, scratch, &spelled) && key_equals(spelled, key));
    write_statement(text, "entry", str_bytes(path));
    cell_set(desc.row, ROW_VARIATION, is_spelled ? 0 : key.variation);
    uint64_t hash = cell_get(desc.row, ROW_HASH);
    for (int i = 0; i < COUNT_OF(CELLS); i++) {
        Cell cell = CELLS[i].cell;
        uint64_t value = cell_get(desc.row, cell);
        uint64_t implied = cell == ROW_SECOND_HASH ? hash : 0;
        if (value != implied || cell == ROW_HASH || cell == ROW_REVISION ||
            (cell == ROW_FLAGS && key.variation))
            write_number(text, CELLS[i].name, value);
        cell_set(desc.row, cell, 0);
    }
    if (desc.alignment != 64)
        write_number(text, "align", desc.alignment);
    if (desc.wrapper != WRAPPER_NONE)
        write_text(text, arena_format(scratch, " wrapper %s", WRAPPERS[desc.wrapper]));
    if (!is_spelled)
        write_strings(text, "  key", key.type, key.name, scratch);
    for (int i = 0; i < desc.note_count; i++)
        write_strings(text, i == desc.description ? "  description" : "  string", desc.notes[i],
                      NULL, scratch);
    for (int i = 0; i < desc.dependency_count; i++) {
        const Dependency *dependency = &desc.dependencies[i];
        write_strings(text, "  needs", dependency->type, dependency->name, scratch);
        write_number(text, "kind", dependency->kind);
        write_number(text, "subkind", dependency->subkind);
        write_number(text, "stamp", dependency->stamp);
    }
    for (uint64_t at = 0; at < ROW_SIZE; at++) {
        if (desc.row[at]) {
            write_number(text, "\n  byte", at);
            write_number(text, "is", desc.row[at]);
        }
    }
}

static bool read_index(const char *path, Arena *arena, Bytes *out, Error *error) {
    *out = (Bytes){0};
    return os_path_kind(path) == PATH_MISSING || os_read_file(path, MAX_TABLES, arena, out, error);
}

bool folder_index_write(const char *folder, const Container *container, const char *const *paths,
                        const bool *is_chosen, bool is_raw, Error *error) {
    Arena arena = {0};
    Writer text = {.arena = &arena};
    write_text(&text,
               arena_format(&arena, "podres-index %d # What podres pack needs besides the files.",
                            INDEX_VERSION));
    for (int i = 0; i < container->entry_count && text.size <= MAX_TABLES; i++) {
        if (!is_chosen[i])
            continue;
        Arena scratch = {0};
        EntryDesc desc = entry_desc_of(container, &container->entries[i], &scratch);
        if (!is_raw)
            desc.wrapper = wrapper_kind_of(container, &container->entries[i]);
        write_entry(&text, desc, paths[i], &scratch);
        arena_free(&scratch);
    }
    write_text(&text, "\n");

    const char *path = arena_format(&arena, "%s/" FOLDER_INDEX, folder);
    Bytes old;
    bool ok = read_index(path, &arena, &old, error);
    if (ok && old.size + text.size > MAX_TABLES)
        ok = FAIL(error, "%s: it would be larger than %d MiB", path, MAX_TABLES >> 20);
    bool is_repeat = ok && old.data && old.size >= text.size &&
                     memcmp(old.data + old.size - text.size, text.data, text.size) == 0;
    OsTree tree = {0};
    OsFile file = {0};
    if (ok && !is_repeat) // Under another name first, so that a failure keeps the old one.
        ok = os_tree_open(&tree, folder, error) &&
             os_tree_create(&tree, "." FOLDER_INDEX, &file, error) &&
             os_file_write(&file, 0, old, error) &&
             (old.size == 0 || os_file_write(&file, file.size, str_bytes("\n"), error)) &&
             os_file_write(&file, file.size, writer_bytes(&text), error) &&
             os_rename(file.path, path, error);
    os_file_close(&file);
    os_tree_close(&tree);
    arena_free(&arena);
    return ok;
}

typedef struct {
    Arena *arena;
    FolderIndex *index;
    int current;  // The file that the last `entry` line named.
    Writer begun; // What `begin` lines have given of the next word.
} Loader;

static bool line_u64(Line *line, const char *what, uint64_t max, uint64_t *out) {
    const char *word;
    if (!line_word(line, what, &word))
        return false;
    const char *hex = str_after(word, "0x");
    const char *digits = hex ? hex : word;
    size_t length = strspn(digits, hex ? "0123456789abcdefABCDEF" : "0123456789");
    *out = strtoull(digits, NULL, hex ? 16 : 10);
    return (length > 0 && length <= (hex ? 16 : 19) && !digits[length] && *out <= max) ||
           LINE_FAIL(line, "%s must be a whole number up to %" PRIu64 ", not '%s'", what, max,
                     word);
}

static bool parse_version(Line *line, void *context MAYBE_UNUSED) {
    int version;
    return line_int(line, "the version", 1, INT32_MAX / 2, &version) &&
           (version <= INDEX_VERSION || LINE_FAIL(line, "it was written by a newer podres"));
}

static bool parse_begin(Line *line, void *context) {
    const char *word;
    if (!line_word(line, "text", &word))
        return false;
    write_text(&((Loader *)context)->begun, word);
    return true;
}

// Gives the line's first word, still escaped, after any that were begun.
static const char *take_word(Line *line, Loader *loader) {
    if (!parse_begin(line, loader))
        return NULL;
    const char *word = arena_text(loader->arena, loader->begun.data, loader->begun.size);
    loader->begun.size = 0;
    return word;
}

static bool parse_entry_option(Line *line, IndexedFile *file) {
    EntryDesc *desc = &file->desc;
    uint64_t value;
    if (line_take(line, "align")) {
        if (!line_u64(line, "align", 4096, &value))
            return false;
        desc->alignment = (uint32_t)value;
        return value == 64 || value == 256 || value == 4096 ||
               LINE_FAIL(line, "align is 64, 256 or 4096");
    }
    int choice = 0;
    if (line_take(line, "wrapper")) {
        bool ok = line_choice(line, "wrapper", NAMES(WRAPPERS), &choice);
        desc->wrapper = ok ? (WrapperKind)choice : WRAPPER_NONE;
        return ok;
    }
    if (!line_choice(line, "field", NAMES_OF(CELLS), &choice))
        return false;
    Cell cell = CELLS[choice].cell;
    if (!line_u64(line, CELLS[choice].name, UINT64_MAX >> (64 - 8 * (cell >> 8)), &value))
        return false;
    if (cell == ROW_HASH && cell_get(desc->row, ROW_SECOND_HASH) == 0)
        cell_set(desc->row, ROW_SECOND_HASH, value);
    if (cell == ROW_VARIATION)
        desc->key.variation = value;
    cell_set(desc->row, cell, value);
    desc->has_history |= cell == ROW_HASH;
    file->has_revision |= cell == ROW_REVISION;
    return true;
}

static bool parse_entry(Line *line, void *context) {
    Loader *loader = context;
    FolderIndex *index = loader->index;
    const char *path = take_word(line, loader);
    if (!path)
        return false;
    Key key = {0};
    entry_path_key(path, loader->arena, &key); // If it spells none, a `key` line follows.
    loader->current = keys_claim(&index->by_path, text_key(path), index->count);
    IndexedFile *file = loader->current < index->count
                            ? &index->files[loader->current]
                            : ARENA_PUSH(loader->arena, index->files, index->count);
    *file = (IndexedFile){.path = path, .desc = entry_desc_new(key)};
    while (line_more(line))
        if (!parse_entry_option(line, file))
            return false;
    return true;
}

static EntryDesc *current_desc(Line *line, const Loader *loader) {
    if (loader->current != NONE)
        return &loader->index->files[loader->current].desc;
    error_set(line->error, "an 'entry' line must come first");
    return NULL;
}

static bool take_type_and_name(Line *line, Loader *loader, const char **type, const char **name) {
    const char *word = take_word(line, loader);
    const char *colon = word ? strchr(word, ':') : NULL;
    if (!colon)
        return LINE_FAIL(line, "expected \"TYPE:NAME\"");
    *type = unescape(word, (size_t)(colon - word), loader->arena);
    *name = unescape(colon + 1, strlen(colon + 1), loader->arena);
    return true;
}

static bool parse_key(Line *line, void *context) {
    EntryDesc *desc = current_desc(line, context);
    return desc && take_type_and_name(line, context, &desc->key.type, &desc->key.name);
}

static bool parse_string(Line *line, void *context) {
    Loader *loader = context;
    EntryDesc *desc = current_desc(line, loader);
    const char *word = desc ? take_word(line, loader) : NULL;
    if (!word)
        return false;
    if (str_same(line->words[0], "description"))
        desc->description = desc->note_count;
    *ARENA_PUSH(loader->arena, desc->notes, desc->note_count) =
        unescape(word, strlen(word), loader->arena);
    return true;
}

static bool parse_needs(Line *line, void *context) {
    Loader *loader = context;
    EntryDesc *desc = current_desc(line, loader);
    const char *type;
    const char *name;
    if (!desc || !take_type_and_name(line, loader, &type, &name))
        return false;
    if (!desc->has_history) // It was typed, and not extracted.
        name = arena_lower(loader->arena, name);
    Dependency usual = dependency_new(type, name, NULL);
    uint64_t kind = usual.kind;
    uint64_t subkind = usual.subkind;
    if ((line_take(line, "kind") && !line_u64(line, "kind", UINT32_MAX, &kind)) ||
        (line_take(line, "subkind") && !line_u64(line, "subkind", UINT32_MAX, &subkind)) ||
        (line_take(line, "stamp") && !line_u64(line, "stamp", UINT64_MAX, &usual.stamp)))
        return false;
    *ARENA_PUSH(loader->arena, desc->dependencies, desc->dependency_count) =
        (Dependency){.type = type,
                     .name = name,
                     .kind = (uint32_t)kind,
                     .subkind = (uint32_t)subkind,
                     .stamp = usual.stamp};
    return true;
}

static bool parse_byte(Line *line, void *context) {
    EntryDesc *desc = current_desc(line, context);
    uint64_t at;
    uint64_t value;
    if (!desc || !line_u64(line, "the offset", ROW_SIZE - 1, &at) || !line_expect(line, "is") ||
        !line_u64(line, "the value", UINT8_MAX, &value))
        return false;
    desc->row[at] = (uint8_t)value;
    return true;
}

static bool parse_line(Line *line, void *context) {
    static const Statement STATEMENTS[] = {
        {"entry", parse_entry},   {"needs", parse_needs},         {"key", parse_key},
        {"string", parse_string}, {"description", parse_string},  {"byte", parse_byte},
        {"begin", parse_begin},   {"podres-index", parse_version}};
    return line_dispatch(line, STATEMENTS, COUNT_OF(STATEMENTS), context);
}

bool folder_index_read(const char *folder, Arena *arena, FolderIndex *out, Error *error) {
    const char *path = arena_format(arena, "%s/" FOLDER_INDEX, folder);
    *out = (FolderIndex){.by_path = {.arena = arena}};
    Arena scratch = {0};
    Bytes text;
    bool ok =
        read_index(path, &scratch, &text, error) &&
        text_parse_large(
            path, text, parse_line,
            &(Loader){.arena = arena, .index = out, .current = NONE, .begun = {.arena = &scratch}},
            error);
    arena_free(&scratch);
    return ok;
}
