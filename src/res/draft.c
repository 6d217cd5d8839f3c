#include "res/draft.h"

#include <stdlib.h>
#include <string.h>

static int count_strings(const Draft *draft) {
    return (int)(draft->string_offsets.size / 8);
}

// Cuts the text after the last string that an offset points at, which drops its padding too.
static void trim_text(Draft *draft) {
    uint64_t last = 0;
    for (int i = 0; i < count_strings(draft); i++) {
        uint64_t offset = load_u64(draft->string_offsets.data + 8 * i);
        last = offset > last ? offset : last;
    }
    Writer *text = &draft->string_text;
    text->size = count_strings(draft) ? (size_t)last + strlen((char *)text->data + last) + 1 : 0;
}

static void copy_section(Writer *writer, const Container *base, Section section) {
    Bytes bytes = container_section(base, section);
    write_bytes(writer, bytes.data, bytes.size);
}

static DraftEntry *push_entry(Draft *draft) {
    if (draft->entry_count == draft->capacity) {
        const DraftEntry *old = draft->entries;
        draft->capacity = 2 * draft->capacity + 16;
        draft->entries = ARENA_NEW(draft->arena, DraftEntry, draft->capacity);
        memcpy(draft->entries, old, (size_t)draft->entry_count * sizeof *old);
    }
    return &draft->entries[draft->entry_count++];
}

bool draft_start(Draft *draft, const Container *base, Arena *arena, Error *error) {
    const Writer empty = {.arena = arena};
    int capacity = (base ? base->entry_count : 0) + 16;
    *draft = (Draft){.arena = arena,
                     .base = base,
                     .entries = ARENA_NEW(arena, DraftEntry, capacity),
                     .entry_count = 0,
                     .capacity = capacity,
                     .string_offsets = empty,
                     .string_text = empty,
                     .dependencies = empty,
                     .dependency_indexes = empty,
                     .string_indexes = empty,
                     .strings = {.arena = arena},
                     .records = {.arena = arena}};
    if (!base)
        return true;
    if (base->header.layout != LAYOUT_WOLFENSTEIN2)
        return FAIL(error, "%s: its layout is that of %s; only Wolfenstein II's can be edited",
                    base->file.path, HEADER_LAYOUTS[base->header.layout].name);
    for (int i = 0; i < base->entry_count; i++) {
        const Entry *entry = &base->entries[i];
        *push_entry(draft) = (DraftEntry){.key = entry->key,
                                          .row = entry->row,
                                          .old = entry,
                                          .alignment = entry_alignment(entry),
                                          .has_history = true};
    }
    if (base->string_count > 0) {
        Bytes table = container_section(base, SECTION_STRINGS);
        size_t text_at = 8 + 8 * (size_t)base->string_count;
        write_bytes(&draft->string_offsets, table.data + 8, text_at - 8);
        write_bytes(&draft->string_text, table.data + text_at, table.size - text_at);
        trim_text(draft);
    }
    copy_section(&draft->dependencies, base, SECTION_DEPENDENCIES);
    copy_section(&draft->dependency_indexes, base, SECTION_DEPENDENCY_INDEXES);
    copy_section(&draft->string_indexes, base, SECTION_STRING_INDEXES);
    return true;
}

static uint64_t add_string(Draft *draft, const char *text) {
    int count = count_strings(draft);
    if (draft->strings.count == 0 && count > 0) {
        keys_reserve(&draft->strings, count);
        for (int i = 0; i < count; i++)
            keys_claim(&draft->strings, text_key(container_string(draft->base, (uint64_t)i)), i);
    }
    int number = keys_claim(&draft->strings, text_key(text), count);
    if (number == count) {
        write_u64(&draft->string_offsets, draft->string_text.size);
        write_bytes(&draft->string_text, text, strlen(text) + 1);
    }
    return (uint64_t)number;
}

static uint32_t add_dependency(Draft *draft, const Dependency *dependency) {
    Writer *records = &draft->dependencies;
    int count = (int)(records->size / DEPENDENCY_SIZE);
    for (int i = 0, known = draft->records.count; known == 0 && i < count; i++) {
        const uint8_t *old = records->data + (size_t)i * DEPENDENCY_SIZE;
        keys_claim(&draft->records,
                   (Key){.type = container_string(draft->base, cell_get(old, DEPENDENCY_TYPE)),
                         .name = container_string(draft->base, cell_get(old, DEPENDENCY_NAME)),
                         .variation = cell_get(old, DEPENDENCY_STAMP)},
                   i);
    }
    uint8_t record[DEPENDENCY_SIZE];
    cell_set(record, DEPENDENCY_TYPE, add_string(draft, dependency->type));
    cell_set(record, DEPENDENCY_NAME, add_string(draft, dependency->name));
    cell_set(record, DEPENDENCY_KIND, dependency->kind);
    cell_set(record, DEPENDENCY_SUBKIND, dependency->subkind);
    cell_set(record, DEPENDENCY_STAMP, dependency->stamp);
    int number = keys_claim(
        &draft->records,
        (Key){.type = dependency->type, .name = dependency->name, .variation = dependency->stamp},
        count);
    if (number < count &&
        memcmp(records->data + (size_t)number * DEPENDENCY_SIZE, record, sizeof record) == 0)
        return (uint32_t)number;
    write_bytes(records, record, sizeof record);
    return (uint32_t)count;
}

static const PayloadSource *keep_source(Draft *draft, PayloadSource source) {
    PayloadSource *kept = ARENA_NEW(draft->arena, PayloadSource, 1);
    *kept = source;
    return kept;
}

bool draft_add(Draft *draft, const EntryDesc *desc, PayloadSource source, Error *error) {
    Key key = desc->key;
    if (desc->dependency_count > UINT16_MAX || 2 + desc->note_count > UINT16_MAX)
        return FAIL(error, "%s '%s': more than %d dependencies or strings", key.type, key.name,
                    UINT16_MAX);
    uint8_t *row = memcpy(arena_alloc(draft->arena, ROW_SIZE, 1), desc->row, ROW_SIZE);
    cell_set(row, ROW_NAME_PLACE, 1);
    cell_set(row, ROW_DESCRIPTION_PLACE,
             desc->description == NONE ? UINT64_MAX : 2 + (uint64_t)desc->description);
    cell_set(row, ROW_VARIATION, key.variation);
    cell_set(row, ROW_FIRST_STRING, draft->string_indexes.size / 8);
    cell_set(row, ROW_STRING_COUNT, 2 + (uint64_t)desc->note_count);
    cell_set(row, ROW_FIRST_DEPENDENCY, draft->dependency_indexes.size / 4);
    cell_set(row, ROW_DEPENDENCY_COUNT, (uint64_t)desc->dependency_count);
    write_u64(&draft->string_indexes, add_string(draft, key.type));
    write_u64(&draft->string_indexes, add_string(draft, key.name));
    for (int i = 0; i < desc->note_count; i++)
        write_u64(&draft->string_indexes, add_string(draft, desc->notes[i]));
    for (int i = 0; i < desc->dependency_count; i++)
        write_u32(&draft->dependency_indexes, add_dependency(draft, &desc->dependencies[i]));
    *push_entry(draft) = (DraftEntry){.key = key,
                                      .row = row,
                                      .source = keep_source(draft, source),
                                      .alignment = desc->alignment,
                                      .has_history = desc->has_history};
    return true;
}

static DraftEntry *find_entry(Draft *draft, const Entry *old) {
    DraftEntry *entry = draft->entries;
    while (entry->old != old)
        entry++;
    return entry;
}

void draft_replace(Draft *draft, const Entry *entry, PayloadSource source) {
    DraftEntry *replaced = find_entry(draft, entry);
    replaced->source = keep_source(draft, source);
    if (replaced->alignment < 64)
        replaced->alignment = 64;
}

static void trim_to(Writer *table, size_t item_size, uint64_t needed) {
    if (needed < table->size / item_size)
        table->size = (size_t)needed * item_size;
}

static uint64_t larger(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

// An entry's run in one of the two pools of indexes.
typedef struct {
    uint64_t first, count;
    uint8_t *row;
} Run;

static int compare_runs(const void *first, const void *second) {
    const Run *a = first;
    const Run *b = second;
    if (a->first != b->first)
        return a->first < b->first ? -1 : 1;
    if ((a->count == 0) != (b->count == 0))
        return a->count == 0 ? -1 : 1;
    return (a->row > b->row) - (a->row < b->row);
}

// Lays the entries' runs end to end in the order that they had, with no index unused or shared.
// Every retail container is so, and other readers count their way along a pool.
static bool close_gaps(Draft *draft, uint8_t *rows, Writer *pool, size_t index_size,
                       Cell first_cell, Cell count_cell) {
    Run *runs = ARENA_NEW(draft->arena, Run, draft->entry_count);
    for (int i = 0; i < draft->entry_count; i++) {
        uint8_t *row = rows + (size_t)i * ROW_SIZE;
        runs[i] = (Run){
            .first = cell_get(row, first_cell), .count = cell_get(row, count_cell), .row = row};
    }
    qsort(runs, (size_t)draft->entry_count, sizeof *runs, compare_runs);
    Writer exact = {.arena = draft->arena};
    FOR_EACH(const Run, run, runs, draft->entry_count) {
        if (run->first <= pool->size / index_size) // An empty run may point anywhere.
            cell_set(run->row, first_cell, exact.size / index_size);
        if (run->count > 0)
            write_bytes(&exact, pool->data + run->first * index_size,
                        (size_t)run->count * index_size);
        if (exact.size > MAX_TABLES / 4)
            return false;
    }
    *pool = exact;
    return true;
}

// Drops the records and strings that nothing uses from the ends of their tables, so that removing
// undoes adding.
static void trim_tables(Draft *draft) {
    uint64_t dependencies = 0;
    for (size_t at = 0; at < draft->dependency_indexes.size; at += 4)
        dependencies = larger(dependencies, load_u32(draft->dependency_indexes.data + at) + 1ull);
    trim_to(&draft->dependencies, DEPENDENCY_SIZE, dependencies);

    uint64_t strings = 0;
    for (size_t at = 0; at < draft->string_indexes.size; at += 8)
        strings = larger(strings, load_u64(draft->string_indexes.data + at) + 1);
    for (size_t at = 0; at < draft->dependencies.size; at += DEPENDENCY_SIZE) {
        strings = larger(strings, cell_get(draft->dependencies.data + at, DEPENDENCY_TYPE) + 1);
        strings = larger(strings, cell_get(draft->dependencies.data + at, DEPENDENCY_NAME) + 1);
    }
    trim_to(&draft->string_offsets, 8, strings);
    trim_text(draft);
}

bool draft_remove(Draft *draft, const Entry *entry, Error *error) {
    DraftEntry *removed = find_entry(draft, entry);
    memmove(removed, removed + 1,
            (size_t)(draft->entries + --draft->entry_count - removed) * sizeof *removed);
    uint8_t *rows = arena_alloc(draft->arena, (size_t)draft->entry_count, ROW_SIZE);
    for (int i = 0; i < draft->entry_count; i++)
        draft->entries[i].row =
            memcpy(rows + (size_t)i * ROW_SIZE, draft->entries[i].row, ROW_SIZE);
    if (!close_gaps(draft, rows, &draft->string_indexes, 8, ROW_FIRST_STRING, ROW_STRING_COUNT) ||
        !close_gaps(draft, rows, &draft->dependency_indexes, 4, ROW_FIRST_DEPENDENCY,
                    ROW_DEPENDENCY_COUNT))
        return FAIL(error, "%s: a pool of its indexes would be larger than %d MiB",
                    draft->base->file.path, MAX_TABLES / 4 >> 20);

    // Meta entries and special hashes are not understood, and may use any string.
    const uint32_t *counts = draft->base->header.counts;
    if (!counts[COUNT_META_BYTES] && !counts[COUNT_SPECIAL_HASHES] && draft->strings.count == 0)
        trim_tables(draft);
    return true;
}
