// res/kraken.h: unpacking Oodle Kraken streams with a library that the user supplies.
//
// We know of no decoder that could be shipped under this project's licence.
#pragma once

#include "os/system.h"

// Decoders read and write a little past the end, so both buffers need this much more.
enum { KRAKEN_SPARE = 64 };

// A zeroed one has no library.
typedef struct {
    OsFunction *kraken_decompress, *oodle_decompress;
} Kraken;

bool kraken_open(Kraken *kraken, const char *library, Error *error);

static inline bool kraken_is_open(const Kraken *kraken) {
    return kraken && (kraken->kraken_decompress || kraken->oodle_decompress);
}

// Gives the bytes written, as the library tells it.
int kraken_unpack(const Kraken *kraken, Bytes packed, uint8_t *out, size_t size);
