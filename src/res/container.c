#include "res/container.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "res/hashes.h"

static const uint8_t *section_start(const Container *container, Section section) {
    return container->tables + container->header.starts[section];
}

Bytes container_section(const Container *container, Section section) {
    const uint64_t *starts = container->header.starts;
    return (Bytes){section_start(container, section),
                   (size_t)(starts[section + 1] - starts[section])};
}

const char *container_string(const Container *container, uint64_t number) {
    const uint8_t *offsets = section_start(container, SECTION_STRINGS) + 8;
    return (const char *)offsets + 8 * (size_t)container->string_count +
           load_u64(offsets + 8 * number);
}

const char *entry_string(const Container *container, const Entry *entry, uint64_t place) {
    const uint8_t *indexes = section_start(container, SECTION_STRING_INDEXES);
    return container_string(container,
                            load_u64(indexes + 8 * (entry_get(entry, ROW_FIRST_STRING) + place)));
}

Dependency entry_dependency(const Container *container, const Entry *entry, uint64_t index) {
    const uint8_t *indexes = section_start(container, SECTION_DEPENDENCY_INDEXES);
    size_t number = load_u32(indexes + 4 * (entry_get(entry, ROW_FIRST_DEPENDENCY) + index));
    const uint8_t *record =
        section_start(container, SECTION_DEPENDENCIES) + DEPENDENCY_SIZE * number;
    return (Dependency){.type = container_string(container, cell_get(record, DEPENDENCY_TYPE)),
                        .name = container_string(container, cell_get(record, DEPENDENCY_NAME)),
                        .kind = (uint32_t)cell_get(record, DEPENDENCY_KIND),
                        .subkind = (uint32_t)cell_get(record, DEPENDENCY_SUBKIND),
                        .stamp = cell_get(record, DEPENDENCY_STAMP)};
}

uint32_t entry_alignment(const Entry *entry) {
    static const uint32_t ALIGNMENTS[] = {4096, 256, 64};
    for (int i = 0; i < COUNT_OF(ALIGNMENTS); i++)
        if (entry_get(entry, ROW_OFFSET) % ALIGNMENTS[i] == 0)
            return ALIGNMENTS[i];
    return 1;
}

bool entry_blame(const Container *container, const Entry *entry, Cell cell, Error *error) {
    size_t offset = (size_t)(entry->row - container->tables) + cell_offset(cell);
    if (!entry->key.name)
        return FAIL(error, "%s: offset 0x%zX: entry %d: %s", container->file.path, offset,
                    (int)(entry - container->entries), error->text);
    return FAIL(error, "%s: offset 0x%zX: %.60s '%.300s': %s", container->file.path, offset,
                entry->key.type, entry->key.name, error->text);
}

// Every `stride` bytes of `bytes` start with a number, `width` bytes wide, that is below `limit`.
static bool check_numbers(const Container *container, Bytes bytes, size_t stride, size_t width,
                          uint64_t limit, const char *what, Error *error) {
    for (size_t at = 0; at + width <= bytes.size; at += stride) {
        uint64_t number = width == 4 ? load_u32(bytes.data + at) : load_u64(bytes.data + at);
        if (number >= limit)
            return FAIL_AT(error, bytes.data + at - container->tables,
                           "%s %" PRIu64 " is out of range: it must be below %" PRIu64, what,
                           number, limit);
    }
    return true;
}

static bool check_strings(Container *container, Error *error) {
    Bytes table = container_section(container, SECTION_STRINGS);
    if (table.size == 0)
        return true;
    uint64_t count = load_u64(table.data); // The closing IDCL is at least 4 bytes on, then spare.
    if (table.size < 8 || count > (table.size - 8) / 8)
        return FAIL_AT(error, container->header.starts[SECTION_STRINGS],
                       "the string count, %" PRIu64 ", does not fit a table of %zu bytes", count,
                       table.size);
    container->string_count = (int)count;
    Bytes offsets = {table.data + 8, 8 * (size_t)count};
    size_t text_size = table.size - 8 - offsets.size;
    if (text_size > 0 && table.data[table.size - 1] != 0)
        return FAIL_AT(error, container->header.starts[SECTION_META] - 1,
                       "the last string does not end with a NUL");
    return check_numbers(container, offsets, 8, 8, text_size, "string offset", error);
}

static bool check_indexes(const Container *container, Error *error) {
    uint64_t strings = (uint64_t)container->string_count;
    Bytes types = container_section(container, SECTION_DEPENDENCIES);
    Bytes names = {types.data + 8, types.size ? types.size - 8 : 0};
    return check_numbers(container, types, DEPENDENCY_SIZE, 8, strings, "type string", error) &&
           check_numbers(container, names, DEPENDENCY_SIZE, 8, strings, "name string", error) &&
           check_numbers(container, container_section(container, SECTION_DEPENDENCY_INDEXES), 4, 4,
                         container->header.counts[COUNT_DEPENDENCIES], "dependency index", error) &&
           check_numbers(container, container_section(container, SECTION_STRING_INDEXES), 8, 8,
                         strings, "string index", error);
}

static bool check_run(const Container *container, const Entry *entry, Cell first_cell,
                      Cell count_cell, HeaderCount table, Error *error) {
    uint64_t first = entry_get(entry, first_cell);
    uint64_t count = entry_get(entry, count_cell);
    uint64_t limit = container->header.counts[table];
    if (count == 0 || (first <= limit && count <= limit - first))
        return true;
    error_set(error,
              "its run of %" PRIu64 " %s indexes from %" PRIu64 " passes the %" PRIu64
              " that there are",
              count, table == COUNT_STRING_INDEXES ? "string" : "dependency", first, limit);
    return entry_blame(container, entry, first < limit ? count_cell : first_cell, error);
}

static bool read_key(const Container *container, Entry *entry, Error *error) {
    static const Cell PLACES[] = {ROW_TYPE_PLACE, ROW_NAME_PLACE, ROW_DESCRIPTION_PLACE};
    if (!check_run(container, entry, ROW_FIRST_STRING, ROW_STRING_COUNT, COUNT_STRING_INDEXES,
                   error))
        return false;
    uint64_t count = entry_get(entry, ROW_STRING_COUNT);
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        uint64_t place = entry_get(entry, PLACES[i]);
        if (place < count || (PLACES[i] == ROW_DESCRIPTION_PLACE && place == UINT64_MAX))
            continue;
        error_set(error, "place %" PRId64 " is outside its run of %" PRIu64 " strings",
                  (int64_t)place, count);
        return entry_blame(container, entry, PLACES[i], error);
    }
    entry->key = (Key){.type = entry_string(container, entry, entry_get(entry, ROW_TYPE_PLACE)),
                       .name = entry_string(container, entry, entry_get(entry, ROW_NAME_PLACE)),
                       .variation = entry_get(entry, ROW_VARIATION)};
    return true;
}

static bool check_payload(const Container *container, const Entry *entry, Error *error) {
    uint64_t offset = entry_get(entry, ROW_OFFSET);
    uint64_t size = entry_get(entry, ROW_STORED_SIZE);
    uint64_t end = size ? container->file.size : align_up(container->file.size, 4096);
    Cell cell = ROW_OFFSET;
    if (size > 0 && offset < container->header.starts[SECTION_DATA]) {
        error_set(error, "its payload offset, 0x%" PRIX64 ", is before the data", offset);
    } else if (offset > end || size > end - offset) {
        cell = offset >= end ? ROW_OFFSET : ROW_STORED_SIZE;
        error_set(error,
                  "its payload of %" PRIu64 " bytes at 0x%" PRIX64 " runs past the end of the file"
                  " at 0x%" PRIX64 "; the entry is wrong, or the file is cut off",
                  size, offset, container->file.size);
    } else if (entry_get(entry, ROW_MODE) == MODE_STORED &&
               size != entry_get(entry, ROW_UNPACKED_SIZE)) {
        cell = ROW_UNPACKED_SIZE;
        error_set(error, "it is stored in %" PRIu64 " bytes, but its unpacked size is %" PRIu64,
                  size, entry_get(entry, ROW_UNPACKED_SIZE));
    } else {
        return true;
    }
    return entry_blame(container, entry, cell, error);
}

static int compare_offsets(const void *a, const void *b) {
    uint64_t first = entry_get(a, ROW_OFFSET);
    uint64_t second = entry_get(b, ROW_OFFSET);
    return (first > second) - (first < second);
}

// The first that starts before the end of the payload before it, or NULL.
static const Entry *find_early_entry(const Entry *entries, int count) {
    uint64_t end = 0;
    for (int i = 0; i < count; i++) {
        uint64_t size = entry_get(&entries[i], ROW_STORED_SIZE);
        if (size > 0 && entry_get(&entries[i], ROW_OFFSET) < end)
            return &entries[i];
        if (size > 0)
            end = entry_get(&entries[i], ROW_OFFSET) + size;
    }
    return NULL;
}

// Other tools append replaced payloads, so they may be out of order. They may not share bytes.
static bool check_overlaps(Container *container, Arena *arena, Error *error) {
    int count = container->entry_count;
    container->is_in_order = !find_early_entry(container->entries, count);
    if (container->is_in_order)
        return true;
    Entry *sorted = ARENA_NEW(arena, Entry, count);
    memcpy(sorted, container->entries, (size_t)count * sizeof *sorted);
    qsort(sorted, (size_t)count, sizeof *sorted, compare_offsets);
    const Entry *early = find_early_entry(sorted, count);
    if (!early)
        return true;
    error_set(error, "its payload at 0x%" PRIX64 " overlaps another's",
              entry_get(early, ROW_OFFSET));
    return entry_blame(container, early, ROW_OFFSET, error);
}

static bool read_entries(Container *container, Arena *arena, Error *error) {
    container->entry_count = (int)container->header.counts[COUNT_ENTRIES];
    container->entries = ARENA_NEW(arena, Entry, container->entry_count);
    for (int i = 0; i < container->entry_count; i++) {
        Entry *entry = &container->entries[i];
        entry->row = section_start(container, SECTION_ENTRIES) + (size_t)i * ROW_SIZE;
        if (!read_key(container, entry, error) ||
            !check_run(container, entry, ROW_FIRST_DEPENDENCY, ROW_DEPENDENCY_COUNT,
                       COUNT_DEPENDENCY_INDEXES, error) ||
            !check_payload(container, entry, error))
            return false;
    }
    return check_overlaps(container, arena, error);
}

static bool check_metadata_hash(const Container *container, Error *error) {
    const Header *header = &container->header;
    if (!layout_is_wolfenstein(header->layout))
        return true;
    uint64_t hash = hash_farm(
        (Bytes){section_start(container, SECTION_ENTRIES),
                (size_t)(header->starts[SECTION_ZEROS] - header->starts[SECTION_ENTRIES])});
    return hash == header->metadata_hash ||
           FAIL_AT(error, HEADER_LAYOUTS[header->layout].metadata_hash_at,
                   "the metadata hash is 0x%016" PRIX64 ", but the tables' is 0x%016" PRIX64,
                   header->metadata_hash, hash);
}

static bool blame_file(const Container *container, Error *error) {
    return FAIL(error, "%s: %s", container->file.path, error->text);
}

bool container_read(Container *container, OsFile file, Arena *arena, Error *error) {
    *container = (Container){.file = file, .index = {.arena = arena}};
    uint8_t start[LONGEST_HEADER];
    size_t start_size = file.size < sizeof start ? (size_t)file.size : sizeof start;
    if (!os_file_read(&file, 0, start, start_size, error))
        return false;
    if (!header_read((Bytes){start, start_size}, file.size, &container->header, error))
        return blame_file(container, error);

    // The closing mark bears out the last two counts before they size anything.
    size_t closing = (size_t)container->header.starts[SECTION_CLOSING];
    if (!os_file_read(&file, closing, start, 4, error))
        return false;
    if (memcmp(start, "IDCL", 4) != 0)
        return FAIL(error,
                    "%s: offset 0x%zX: the closing IDCL is not where the header's counts put it",
                    file.path, closing);
    uint8_t *tables = arena_alloc(arena, closing + 8, 1);
    container->tables = tables;
    return os_file_read(&file, 0, tables, closing + 4, error) &&
           ((check_strings(container, error) && check_indexes(container, error)) ||
            blame_file(container, error)) &&
           read_entries(container, arena, error) &&
           (check_metadata_hash(container, error) || blame_file(container, error));
}

bool container_open(Container *container, const char *path, Arena *arena, Error *error) {
    OsFile file;
    *container = (Container){0};
    if (os_file_open(&file, path, error) && container_read(container, file, arena, error))
        return true;
    container_close(container);
    return false;
}

void container_close(Container *container) {
    os_file_close(&container->file);
}

void container_index(Container *container) {
    if (container->index.count > 0)
        return;
    keys_reserve(&container->index, container->entry_count);
    for (int i = 0; i < container->entry_count; i++)
        keys_claim(&container->index, container->entries[i].key, i);
}

const Entry *container_find(const Container *container, Key key) {
    if (container->index.count > 0) {
        int index = keys_find(&container->index, key);
        return index == NONE ? NULL : &container->entries[index];
    }
    for (int i = 0; i < container->entry_count; i++)
        if (key_equals(container->entries[i].key, key))
            return &container->entries[i];
    return NULL;
}
