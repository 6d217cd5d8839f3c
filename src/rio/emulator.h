// rio/emulator.h: a virtual board, behind a line that takes its time and may be noisy.
#pragma once

#include "base/random.h"
#include "rio/board.h"

enum { EMULATOR_BUFFER = 256 };

typedef struct {
    RioBoard board;
    double byte_s;
    float noise_percent; // Of the bytes each way: half are dropped, and half changed.
    bool is_unplugged;
    Random random;

    uint8_t arriving[EMULATOR_BUFFER];
    int arriving_count;
    double arrived_s; // When the last byte did.
    int leaving;      // The byte on the line, or RIO_NOTHING,
    double left_s;    // since then.
} Emulator;

void emulator_start(Emulator *emulator, int baud, uint32_t seed, double now_s);

// Takes the game's bytes, runs up to now, and gives how many of the board's have crossed the line.
int emulator_run(Emulator *emulator, Bytes in, uint8_t out[EMULATOR_BUFFER], double now_s);

static inline uint32_t rio_milliseconds(double seconds) {
    return (uint32_t)(uint64_t)(seconds * 1000);
}
