// replay/note.h: what a replay says of itself, which can be read without opening the rest.
//
// It is written twice: as the first chunk, and with the result as the last.
#pragma once

#include "replay/chunk.h"

enum { NOTE_TEXT_SIZE = 160 };

// Any text may be empty.
typedef struct {
    char date[NOTE_TEXT_SIZE];
    char title[NOTE_TEXT_SIZE];  // Of the mission, or else of its map.
    char rules[NOTE_TEXT_SIZE];  // As the pages name them.
    char pilots[NOTE_TEXT_SIZE]; // As many callsigns as fit, those of people first.
    char length[NOTE_TEXT_SIZE]; // These two are only in the last.
    char verdict[NOTE_TEXT_SIZE];
} ReplayNote;

void note_write(const ReplayNote *note, Writer *out);

// From a chunk's body.
ReplayNote note_parse(Bytes body);

// Checks that the file is a replay of a version that this program reads, and gives its last note.
// That is empty if both are damaged.
bool note_read(const OsFile *file, ReplayNote *out, Error *error);
