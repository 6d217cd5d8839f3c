// base/random.h: seeded random streams, hashes and noise.
#pragma once

#include "base/vec3.h"

typedef struct {
    uint32_t state;
} Random;

// One of many independent streams from one seed.
Random random_stream(uint32_t seed, uint32_t stream);
uint32_t random_next(Random *random);

// From low up to, but not including, high.
float random_real(Random *random, float low, float high);
int random_below(Random *random, int count);

// Smooth noise from about -1 to 1, with features one unit wide. Each octave halves their size.
float noise_at(float x, float y, int octaves, int seed);

// Noise that repeats every `period` units, a power of two up to 256.
float noise_tiled(float x, float y, int period, int seed);

// FNV-1a. Start from HASH_START, and feed the result back in to go on.
#define HASH_START UINT64_C(0xCBF29CE484222325)
uint64_t hash_bytes(uint64_t hash, const void *data, size_t size);
uint64_t hash_word(uint64_t hash, uint32_t word);

// Another hash, which is many times quicker for a long run of 32-bit words.
uint64_t hash_run(uint64_t hash, const void *words, size_t size);

// A seed that is the same for the same point, to the centimetre, as a replay has it. Only for
// drawing.
static inline uint32_t random_seed_at(Vec3 point) {
    int32_t cm[] = {(int32_t)lrintf(100 * point.x), (int32_t)lrintf(100 * point.y),
                    (int32_t)lrintf(100 * point.z)};
    return (uint32_t)hash_bytes(HASH_START, cm, sizeof cm);
}
