#include "replay/index.h"

// A seek decodes one span, so these bound its time whatever the file says.
enum { LONGEST_SPAN_TICKS = 120 * TICKS_PER_SECOND, LARGEST_SPAN = 16 << 20 };
enum { MOST_EVENTS = 200000 }; // In a span. No other track has more samples than it has ticks.
enum { MOST_SPANS = 1 << 20, LAST_TICK = 1 << 30 };

typedef struct {
    ReplayIndex *index;
    Head *head;
    bool has_blocks; // So the head is over.
    bool is_in_span; // The last block was whole, and the next may go on from it.
    bool is_in_damage;
} Scan;

static void note_damage(Scan *scan) {
    scan->index->damaged_count += !scan->is_in_damage;
    scan->is_in_damage = true;
    scan->is_in_span = false;
}

static void take_block(Scan *scan, const ChunkHeader *header, uint64_t start, uint64_t end) {
    ReplayIndex *index = scan->index;
    Span *last = index->span_count > 0 ? &index->spans[index->span_count - 1] : NULL;
    bool is_keyframe = header->kind == CHUNK_KEYFRAME;
    Span span =
        last && !is_keyframe ? *last : (Span){.start = start, .first_tick = header->first_tick};
    scan->has_blocks = true;
    if (header->first_tick <= (last ? last->last_tick : NONE) ||
        header->last_tick < header->first_tick || header->last_tick > LAST_TICK ||
        header->size > BLOCK_MAX_SIZE || end - span.start > LARGEST_SPAN ||
        header->last_tick - span.first_tick > LONGEST_SPAN_TICKS ||
        (is_keyframe ? index->span_count == MOST_SPANS : !last || !scan->is_in_span)) {
        note_damage(scan);
        return;
    }
    span.end = end;
    span.last_tick = header->last_tick;
    *(is_keyframe ? ARENA_PUSH(scan->head->arena, index->spans, index->span_count) : last) = span;
    scan->is_in_span = true;
    scan->is_in_damage = false;
}

static bool is_of_head(uint32_t kind) {
    return kind == CHUNK_SCHEMA || kind == CHUNK_ITEMS || kind == CHUNK_FILES;
}

static bool is_block(uint32_t kind) {
    return kind == CHUNK_KEYFRAME || kind == CHUNK_BLOCK;
}

// Nothing can be shown without the whole of the head.
static bool scan_chunks(Scan *scan, Writer *body, Error *error) {
    ReplayIndex *index = scan->index;
    const OsFile *file = &index->file;
    for (uint64_t offset = REPLAY_FIRST_CHUNK, end; offset < file->size; offset = end) {
        ChunkHeader header = {0};
        bool has_header = chunk_read_header(file, offset, &header);
        end = has_header ? offset + CHUNK_HEADER_SIZE + header.size : chunk_find_next(file, offset);
        if (!has_header && end == file->size)
            break;
        if (!has_header || !chunk_read_body(file, offset, &header, body)) {
            if (!scan->has_blocks && !is_block(header.kind) && header.kind != CHUNK_NOTE)
                return FAIL(error,
                            "it is damaged at byte %llu, where it keeps its map and vehicles",
                            (unsigned long long)offset);
            note_damage(scan);
        } else if (is_block(header.kind)) {
            take_block(scan, &header, offset, end);
        } else if (is_of_head(header.kind) && !scan->has_blocks &&
                   !head_take_chunk(scan->head, (ChunkKind)header.kind, writer_bytes(body),
                                    error)) {
            return false;
        }
        index->has_end = scan->has_blocks && header.kind == CHUNK_NOTE;
    }
    return true;
}

bool index_build(ReplayIndex *index, Head *head, Error *error) {
    Arena scratch = {0};
    Scan scan = {.index = index, .head = head};
    bool ok = scan_chunks(&scan, &(Writer){.arena = &scratch}, error);
    arena_free(&scratch);
    return ok && (index->span_count > 0 ||
                  FAIL(error, "%s",
                       index->damaged_count > 0 ? "no part of its mission is whole"
                                                : "it is cut off before its mission begins"));
}

int index_find_span(const ReplayIndex *index, int tick) {
    int low = 0;
    for (int high = index->span_count - 1; low < high;) {
        int middle = (low + high + 1) / 2;
        if (index->spans[middle].first_tick <= tick)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

Cursor cursor_make(const ReplayIndex *index, int track_id, const Schema *schema, Arena *arena) {
    return (Cursor){.index = index,
                    .track_id = track_id,
                    .span = NONE,
                    .track = track_make(schema->word_count, arena),
                    .block = {.arena = arena}};
}

// The file may have been changed since it was opened, so it is checked again.
static bool load_block(Cursor *cursor) {
    const OsFile *file = &cursor->index->file;
    uint64_t offset = cursor->next_block;
    ChunkHeader header;
    if (offset >= cursor->index->spans[cursor->span].end ||
        !chunk_read_header(file, offset, &header) || header.size > BLOCK_MAX_SIZE ||
        !chunk_read_body(file, offset, &header, &cursor->block))
        return false;
    cursor->next_block += CHUNK_HEADER_SIZE + header.size;
    cursor->next_tick = int_clamp(header.first_tick, 0, LAST_TICK);
    cursor->last_tick = int_clamp(header.last_tick, 0, LAST_TICK);
    cursor->bits = (BitReader){0};
    if (is_block(header.kind))
        cursor->bits.bytes = block_find_piece(writer_bytes(&cursor->block), cursor->track_id);
    return true;
}

static void find_next_sample(Cursor *cursor) {
    do {
        int32_t step = bits_get_number(&cursor->bits);
        if (step > 0 && step - 1 <= cursor->last_tick - cursor->next_tick &&
            cursor->samples_left-- > 0) {
            cursor->next_tick += step - 1;
            return;
        }
    } while (load_block(cursor));
    cursor->next_tick = CURSOR_END;
}

void cursor_start(Cursor *cursor, int span) {
    cursor->span = span;
    cursor->tick = NONE;
    cursor->samples_left = cursor->track_id == TRACK_EVENTS ? MOST_EVENTS : LONGEST_SPAN_TICKS + 1;
    cursor->next_block = cursor->index->spans[span].start;
    cursor->bits = (BitReader){0};
    track_restart(&cursor->track);
    find_next_sample(cursor);
}

void cursor_step(Cursor *cursor) {
    track_read(&cursor->track, &cursor->bits);
    cursor->tick = cursor->next_tick;
    find_next_sample(cursor);
}

void cursor_seek(Cursor *cursor, int track_id, int tick) {
    int span = index_find_span(cursor->index, tick);
    if (track_id != cursor->track_id || span != cursor->span || tick < cursor->tick) {
        cursor->track_id = track_id;
        cursor_start(cursor, span);
    }
    while (cursor->next_tick <= tick)
        cursor_step(cursor);
}
