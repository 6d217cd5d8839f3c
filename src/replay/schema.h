// replay/schema.h: how a replay's structs were laid out by the program that wrote it, by name.
//
// A writer stores each field table with schema_write. A reader matches that against its own table
// with schema_read, and can then fill its own struct from the writer's words:
//
// - A member that it does not know is skipped, and one that the file lacks is zero.
// - An array is cut to fit, or is filled up with zeros.
// - A value that has a word, such as an event's kind, is matched by the word.
// - Every value is brought within its field's range, and text that is not printable is left out.
//
// So members and words can be added, removed and moved. One that is renamed is lost.
#pragma once

#include "replay/track.h"

// A zeroed one matches nothing.
typedef struct Schema {
    int word_count;               // Of the writer's struct.
    struct SchemaSource *sources; // For each field of the reader's table.
    int unknown_count;            // Members and words that the reader lacks, at any depth.
} Schema;

// With `is_exact`, reals are their own bits. Otherwise they are in the steps of replay/track.h.
void schema_write(const FieldTable *table, bool is_exact, Writer *writer);
bool schema_read(Reader *reader, const FieldTable *table, Arena *arena, Schema *out, Error *error);

typedef struct {
    const TrackWord *words; // As many as the schema has.

    // Optional: the next sample's, which is `gap_ticks` later. Reals that do not jump, and ints
    // that count ticks, go `ticks` of the way to it.
    const TrackWord *next;
    int ticks, gap_ticks;
    bool is_keyframe; // So nothing has a trend yet.
} SchemaSample;

// False if some value's word is unknown here. That value is then the first of its field's.
bool schema_fill(const Schema *schema, const FieldTable *table, SchemaSample sample, void *out);
