// audio/piece.h: a piece of music from content/music/, as notes that are ready to play.
//
// A recording becomes a piece with one long note, and an echo becomes more notes.
#pragma once

#include "audio/clip.h"

#define INSTRUMENT_FOLDER "instrument/" // Within sound/.

// Times are in frames, at MIX_RATE.
typedef struct {
    const Clip *clip;
    double step;    // Of the clip's samples in a frame.
    float gains[2]; // Left and right.
    int start;      // An echo's may be past the end of the piece.
    int length;     // With its release.
    int attack, release;
} PieceNote;

typedef struct {
    PieceNote *notes;
    int note_count;
    int length; // After this many frames it repeats.
} Piece;

typedef struct {
    const char *name;
    const Clip *clip;
} InstrumentSound;

// Those that have been loaded, so that pieces in one arena can share them. It starts zeroed.
typedef struct {
    InstrumentSound *items;
    int count;
} InstrumentSounds;

bool piece_load(Content *content, const char *name, InstrumentSounds *sounds, Piece *out,
                Error *error);
