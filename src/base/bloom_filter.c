#include "base/bloom_filter.h"

#include <string.h>

#include "base/random.h"

enum { BITS = 8 * sizeof(BloomFilter), BITS_PER_NAME = 5 };

static int bit_of(const char *name, int number) {
    uint64_t hash = hash_word(hash_bytes(HASH_START, name, strlen(name)), (uint32_t)number);
    return (int)((hash * UINT64_C(0x9E3779B97F4A7C15) >> 40) % BITS);
}

BloomFilter bloom_filter_of(Names names) {
    BloomFilter filter;
    memset(filter.absent, 0xFF, sizeof filter.absent);
    for (int i = 0; i < names.count * BITS_PER_NAME; i++) {
        int bit = bit_of(names_at(names, i / BITS_PER_NAME), i % BITS_PER_NAME);
        filter.absent[bit / 8] &= (uint8_t) ~(1U << bit % 8);
    }
    return filter;
}

bool bloom_filter_may_contain(const BloomFilter *filter, const char *name) {
    for (int i = 0; i < BITS_PER_NAME; i++) {
        int bit = bit_of(name, i);
        if (filter->absent[bit / 8] >> bit % 8 & 1)
            return false;
    }
    return true;
}
