// res/kraken.h: calling an Oodle Kraken decoder that the user supplies.
//
// We know of no decoder that could be shipped under this project's licence.
#pragma once

#include "os/system.h"

// Decoders read and write a little past the end, so both buffers need this much more.
enum { KRAKEN_SPARE = 64 };

// A zeroed one has no library.
typedef struct {
    OsFunction *decompress;
    bool takes_oodle_arguments; // The game's fourteen, of which the others take the first four.
} Kraken;

bool kraken_open(Kraken *kraken, const char *library, Error *error);

static inline bool kraken_is_open(const Kraken *kraken) {
    return kraken && kraken->decompress;
}

// Says that a decoder is needed, and where to get one on this system. Is false.
bool kraken_refuse_missing(Error *error);

// Gives the bytes written, as the library tells it.
int kraken_unpack(const Kraken *kraken, Bytes packed, uint8_t *out, size_t size);
