// replay/index.h: which parts of a replay's file are whole, and a way through one track of those.
#pragma once

#include "replay/head.h"

// A keyframe and the blocks after it, as far as they are whole.
typedef struct {
    uint64_t start, end; // In the file.
    int first_tick, last_tick;
} Span;

typedef struct {
    OsFile file;
    Span *spans; // In the order of their ticks. There is at least one.
    int span_count;
    int damaged_count; // Places where something had to be passed over.
    bool has_end;      // Without it the recording was cut off.
} ReplayIndex;

// Reads through the open file once. The head gets its chunks, and the index uses its arena.
bool index_build(ReplayIndex *index, Head *head, Error *error);

// The last that begins no later than the tick; or else the first.
int index_find_span(const ReplayIndex *index, int tick);

#define CURSOR_END INT32_MAX

// Reads one track's samples within one span.
typedef struct {
    const ReplayIndex *index;
    int track_id;
    int span;         // NONE until it is started.
    int tick;         // Of the sample that `track` has; NONE before the first.
    int next_tick;    // CURSOR_END after the last.
    int samples_left; // That the span may still have.
    Track track;

    uint64_t next_block;
    int last_tick; // Of the block in hand.
    Writer block;
    BitReader bits;
} Cursor;

Cursor cursor_make(const ReplayIndex *index, int track_id, const Schema *schema, Arena *arena);
void cursor_start(Cursor *cursor, int span);

// Only while there is a next sample.
void cursor_step(Cursor *cursor);

// To the last sample that is no later than the tick, from wherever is nearest.
void cursor_seek(Cursor *cursor, int track_id, int tick);
