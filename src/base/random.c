#include "base/random.h"

#include "base/bytes.h"

#define STB_PERLIN_IMPLEMENTATION
#include <stb/stb_perlin.h>

static uint32_t scramble(uint32_t x) {
    x = (x ^ (x >> 16)) * 0x85EBCA6Bu;
    x = (x ^ (x >> 13)) * 0xC2B2AE35u;
    return x ^ (x >> 16);
}

Random random_stream(uint32_t seed, uint32_t stream) {
    return (Random){scramble(scramble(seed + 1) + stream)};
}

uint32_t random_next(Random *random) {
    random->state += 0x9E3779B9u;
    return scramble(random->state);
}

float random_real(Random *random, float low, float high) {
    return low + (high - low) * ((float)(random_next(random) >> 8) / 16777216.0f);
}

int random_below(Random *random, int count) {
    return (int)(((uint64_t)random_next(random) * (uint64_t)count) >> 32);
}

float noise_tiled(float x, float y, int period, int seed) {
    return 1.5f * stb_perlin_noise3_seed(x, y, 0.37f, period, period, 0, seed & 255);
}

float noise_at(float x, float y, int octaves, int seed) {
    float sum = 0;
    float scale = 1;
    for (int i = 0; i < octaves; i++) {
        sum += noise_tiled(x * scale, y * scale, 256, seed + i) / scale;
        scale *= 2;
    }
    return sum;
}

#define FNV_PRIME UINT64_C(0x100000001B3)

uint64_t hash_bytes(uint64_t hash, const void *data, size_t size) {
    const uint8_t *bytes = data;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ bytes[i]) * FNV_PRIME;
    return hash;
}

uint64_t hash_word(uint64_t hash, uint32_t word) {
    if (word <= UINT8_MAX) // Most are, and a zero byte only multiplies.
        return (hash ^ word) * (FNV_PRIME * FNV_PRIME * FNV_PRIME * FNV_PRIME);
    hash = (hash ^ (uint8_t)word) * FNV_PRIME;
    hash = (hash ^ (uint8_t)(word >> 8)) * FNV_PRIME;
    hash = (hash ^ (uint8_t)(word >> 16)) * FNV_PRIME;
    return (hash ^ (word >> 24)) * FNV_PRIME;
}

// Each step can be undone, so two runs that differ in one place never have the same hash.
uint64_t hash_run(uint64_t hash, const void *words, size_t size) {
    const uint8_t *bytes = words;
    for (size_t at = 0; at < size; at += 8) {
        hash ^= at + 8 <= size ? load_u64(bytes + at) : load_u32(bytes + at);
        hash = (hash ^ hash >> 32) * UINT64_C(0x9E3779B97F4A7C15);
    }
    return hash ^ hash >> 29;
}
