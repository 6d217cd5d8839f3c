// replay/track.h: one struct through time, as samples that hold only what could not be foreseen.
//
// A struct is a row of 32-bit words, with each real as a whole number of its steps. Both ends keep
// a list of the words that have changed of late. A sample has, for each of those, how far it is
// from where its trend led; and then the place and the change of each other word that has changed.
//
//     TrackWriter writer = track_writer_make(&COCKPIT_VIEW_FIELDS, NULL, arena);
//     track_write(&writer, &cockpit, &bits);  // For each sample.
//
//     Track track = track_make(word_count, arena);
//     track_read(&track, &bits);              // The same samples, in order.
//
// A keyframe is the first sample after both ends have restarted, so it needs nothing before it.
#pragma once

#include "replay/bits.h"
#include "sim/fields.h"

enum { TRACK_MAX_WORDS = UINT16_MAX };

typedef struct {
    int32_t value;
    int32_t change; // In the last sample.
    int32_t trend;  // The change that is expected next: 0 unless the last two were alike.
    int32_t life;   // For how many samples more it stays on the list unchanged; 0 if it is not on.
} TrackWord;

typedef struct {
    TrackWord *words;
    int word_count;
    uint16_t *moving;
    int moving_count;
} Track;

Track track_make(int word_count, Arena *arena);
void track_restart(Track *track);

// Any bits will do: what makes no sense ends the sample.
void track_read(Track *track, BitReader *bits);

// A list within the struct. What is past its count is not looked at.
typedef struct {
    const Field *field;
    size_t base; // Of the struct that has the field.
} TrackList;

typedef struct {
    Track track;
    uint32_t *seen;   // The struct as it was at the last sample.
    float *scales;    // For each word: a real's steps in one unit, or 0.
    int32_t *numbers; // Of the sample in hand.
    TrackList *lists;
    int list_count;
} TrackWriter;

// With a `sibling` of the same table, the two share what they can, and so must be on one thread.
TrackWriter track_writer_make(const FieldTable *table, const TrackWriter *sibling, Arena *arena);
void track_writer_restart(TrackWriter *writer);
void track_write(TrackWriter *writer, const void *state, BitWriter *bits);

// How many steps of a real field make one unit.
float track_scale(const Field *field);
