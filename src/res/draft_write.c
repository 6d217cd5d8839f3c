// Turning a draft into a file: the payloads first, as the tables hold their hashes.
#include <string.h>

#include "res/draft_check.h"
#include "res/hashes.h"
#include "res/payload.h"

enum { COPY_BETWEEN_REPORTS = 64 << 20 };

// Old payloads that move together, and are copied in one go.
typedef struct {
    uint64_t from, to, size;
} Run;

typedef struct {
    const Draft *draft;
    Destination destination;
    OsOutput output;
    Header header;
    uint8_t *tables;
    Run run;
    uint64_t end;   // Of the payloads so far.
    uint64_t total; // For showing progress.
} Build;

static uint8_t *row_at(const Build *build, int index) {
    return build->tables + build->header.starts[SECTION_ENTRIES] + (size_t)index * ROW_SIZE;
}

static void put_section(Build *build, Section section, size_t offset, Bytes bytes) {
    if (bytes.size > 0)
        memcpy(build->tables + build->header.starts[section] + offset, bytes.data, bytes.size);
}

static bool build_tables(Build *build, Arena *arena, Error *error) {
    const Draft *draft = build->draft;
    const Container *base = draft->base;
    Header *header = &build->header;
    size_t offsets_size = draft->string_offsets.size;
    bool keeps_strings = base && offsets_size / 8 == (size_t)base->string_count;
    uint64_t string_bytes = align_up(8 + offsets_size + draft->string_text.size, 8);
    if (base)
        *header = base->header;
    header->counts[COUNT_ENTRIES] = (uint32_t)draft->entry_count;
    header->counts[COUNT_DEPENDENCIES] = (uint32_t)(draft->dependencies.size / DEPENDENCY_SIZE);
    header->counts[COUNT_DEPENDENCY_INDEXES] = (uint32_t)(draft->dependency_indexes.size / 4);
    header->counts[COUNT_STRING_INDEXES] = (uint32_t)(draft->string_indexes.size / 8);
    if (!keeps_strings)
        header->counts[COUNT_STRING_BYTES] = (uint32_t)string_bytes;
    header_lay_out(header);
    if (string_bytes > MAX_TABLES || header->starts[SECTION_CLOSING] > MAX_TABLES)
        return FAIL(error, "%s: its tables would be larger than %d MiB", build->destination.path,
                    MAX_TABLES >> 20);

    build->tables = arena_alloc(arena, (size_t)header->starts[SECTION_ZEROS], 1);
    if (base) {
        memcpy(build->tables, base->tables, (size_t)header->starts[SECTION_ENTRIES]);
        put_section(build, SECTION_META, 0, container_section(base, SECTION_META));
        put_section(build, SECTION_SPECIAL_HASHES, 0,
                    container_section(base, SECTION_SPECIAL_HASHES));
    }
    for (int i = 0; i < draft->entry_count; i++)
        memcpy(row_at(build, i), draft->entries[i].row, ROW_SIZE);
    if (keeps_strings) {
        put_section(build, SECTION_STRINGS, 0, container_section(base, SECTION_STRINGS));
    } else {
        store_number(build->tables + header->starts[SECTION_STRINGS], 8, offsets_size / 8);
        put_section(build, SECTION_STRINGS, 8, writer_bytes(&draft->string_offsets));
        put_section(build, SECTION_STRINGS, 8 + offsets_size, writer_bytes(&draft->string_text));
    }
    put_section(build, SECTION_DEPENDENCIES, 0, writer_bytes(&draft->dependencies));
    put_section(build, SECTION_DEPENDENCY_INDEXES, 0, writer_bytes(&draft->dependency_indexes));
    put_section(build, SECTION_STRING_INDEXES, 0, writer_bytes(&draft->string_indexes));
    return true;
}

static void report(const Build *build, uint64_t offset) {
    if (build->destination.progress)
        build->destination.progress(offset, build->total);
}

static bool flush_run(Build *build, Error *error) {
    for (Run *run = &build->run; run->size > 0;) {
        uint64_t size = run->size < COPY_BETWEEN_REPORTS ? run->size : COPY_BETWEEN_REPORTS;
        if (!os_file_copy(&build->output.file, run->to, &build->draft->base->file, run->from, size,
                          error))
            return false;
        *run = (Run){.from = run->from + size, .to = run->to + size, .size = run->size - size};
        report(build, run->to);
    }
    return true;
}

// `follows` says that only padding lies between it and the last one.
static bool copy_old_payload(Build *build, Run payload, bool follows, Error *error) {
    Run *run = &build->run;
    if (payload.size == 0)
        return true;
    if (follows && run->size > 0 && payload.from >= run->from + run->size &&
        payload.from - run->from == payload.to - run->to) {
        run->size = payload.from + payload.size - run->from;
        return true;
    }
    bool ok = flush_run(build, error);
    *run = payload;
    return ok;
}

static bool write_source(Build *build, const PayloadSource *source, uint64_t offset, Hasher *hasher,
                         Error *error) {
    OsFile file = {0};
    bool ok = !source->path || os_file_open(&file, source->path, error);
    if (ok && source->path && file.size != source->size)
        ok = FAIL(error, "%s: the file changed while it was being packed", source->path);
    for (uint64_t done = 0; ok && done < source->size; done += PAYLOAD_PIECE) {
        uint8_t buffer[PAYLOAD_PIECE];
        Bytes piece = {source->path ? buffer : source->data + done,
                       source->size - done < PAYLOAD_PIECE ? (size_t)(source->size - done)
                                                           : PAYLOAD_PIECE};
        ok = (!source->path || os_file_read(&file, done, buffer, piece.size, error)) &&
             os_file_write(&build->output.file, offset + done, piece, error);
        if (ok)
            hasher_feed(hasher, piece);
        report(build, offset + done);
    }
    os_file_close(&file);
    return ok;
}

static bool write_new_payload(Build *build, const PayloadSource *source, uint8_t *row,
                              Error *error) {
    Hasher hasher = hasher_start(HASH_MURMUR, source->size);
    if (!flush_run(build, error) ||
        !write_source(build, source, cell_get(row, ROW_OFFSET), &hasher, error))
        return false;
    uint64_t hash = hasher_finish(&hasher);
    if (cell_get(row, ROW_SECOND_HASH) == cell_get(row, ROW_HASH))
        cell_set(row, ROW_SECOND_HASH, hash);
    cell_set(row, ROW_HASH, hash);
    cell_set(row, ROW_STORED_SIZE, source->size);
    cell_set(row, ROW_UNPACKED_SIZE, source->size);
    cell_set(row, ROW_MODE, MODE_STORED);
    return true;
}

static uint64_t stored_size(const DraftEntry *entry) {
    return entry->source ? entry->source->size : cell_get(entry->row, ROW_STORED_SIZE);
}

// Up to the first change, payloads keep their places in the data, whatever rule put them there.
// From there on each takes the next place that has its alignment.
static bool write_payloads(Build *build, Error *error) {
    const Draft *draft = build->draft;
    uint64_t data = build->end = build->total = build->header.starts[SECTION_DATA];
    uint64_t old_data = draft->base ? draft->base->header.starts[SECTION_DATA] : 0;
    for (int i = 0; i < draft->entry_count; i++)
        build->total += stored_size(&draft->entries[i]);
    bool is_unchanged = draft->base && old_data % 4096 == 0;
    for (int i = 0; i < draft->entry_count; i++) {
        const DraftEntry *entry = &draft->entries[i];
        uint64_t from = entry->old ? entry_get(entry->old, ROW_OFFSET) : 0;
        uint64_t size = stored_size(entry);
        is_unchanged = is_unchanged && entry->old && entry->old == &draft->base->entries[i] &&
                       size == entry_get(entry->old, ROW_STORED_SIZE);
        uint64_t to = align_up(build->end, entry->alignment);
        if (is_unchanged)
            to = from < old_data ? from : from - old_data + data;
        cell_set(row_at(build, i), ROW_OFFSET, to);
        bool follows = i > 0 && entry->old && draft->base && draft->base->is_in_order &&
                       entry[-1].old && entry[-1].old + 1 == entry->old;
        if (!(entry->source ? write_new_payload(build, entry->source, row_at(build, i), error)
                            : copy_old_payload(build, (Run){.from = from, .to = to, .size = size},
                                               follows, error)) ||
            (size == 0 && !os_file_extend(&build->output.file, to, error)))
            return false;
        if (size > 0 && to + size > build->end)
            build->end = to + size;
    }
    return flush_run(build, error) && os_file_extend(&build->output.file, build->end, error);
}

static const char *string_at(const Draft *draft, uint64_t number) {
    return (const char *)draft->string_text.data +
           load_u64(draft->string_offsets.data + 8 * number);
}

// A dependency's stamp follows its target's second hash, where it held the old one.
static void move_stamps(Build *build, Arena *arena) {
    const Draft *draft = build->draft;
    KeyTable moved = {.arena = arena};
    for (int i = 0; i < draft->entry_count; i++) {
        const DraftEntry *entry = &draft->entries[i];
        uint64_t old = cell_get(entry->row, ROW_SECOND_HASH);
        if (entry->has_history && old != cell_get(row_at(build, i), ROW_SECOND_HASH))
            keys_claim(&moved,
                       (Key){.type = entry->key.type, .name = entry->key.name, .variation = old},
                       i);
    }
    for (size_t at = 0; moved.count > 0 && at < draft->dependencies.size; at += DEPENDENCY_SIZE) {
        uint8_t *record = build->tables + build->header.starts[SECTION_DEPENDENCIES] + at;
        int target =
            keys_find(&moved, (Key){.type = string_at(draft, cell_get(record, DEPENDENCY_TYPE)),
                                    .name = string_at(draft, cell_get(record, DEPENDENCY_NAME)),
                                    .variation = cell_get(record, DEPENDENCY_STAMP)});
        if (target != NONE)
            cell_set(record, DEPENDENCY_STAMP, cell_get(row_at(build, target), ROW_SECOND_HASH));
    }
}

bool draft_write(const Draft *draft, Destination destination, Error *error) {
    Arena arena = {0};
    Build build = {.draft = draft, .destination = destination};
    uint64_t header_hash = 0;
    bool ok = build_tables(&build, &arena, error) &&
              os_output_open(&build.output, destination.path, error) &&
              write_payloads(&build, error);
    if (ok) {
        move_stamps(&build, &arena);
        header_write(&build.header, build.tables);
        header_hash = hash_header(build.tables);
        ok =
            os_file_write(&build.output.file, 0,
                          (Bytes){build.tables, (size_t)build.header.starts[SECTION_ZEROS]}, error);
    }
    arena_free(&arena);
    ok = ok && draft_check(draft, build.output.file, error) &&
         (!destination.approve || destination.approve(header_hash, destination.context, error)) &&
         os_output_commit(&build.output, destination.backup, error);
    os_output_close(&build.output);
    return ok;
}
