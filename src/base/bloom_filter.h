// base/bloom_filter.h: a set of names in a fixed, small size (a Bloom filter).
//
// Every name that was added passes. With 100 added, about one other name in a hundred passes too.
#pragma once

#include "base/names.h"

// Every name passes a zeroed one.
typedef struct {
    uint8_t
        absent[128]; // The usual bits, inverted: one is set if no name that was added hashes to it.
} BloomFilter;

BloomFilter bloom_filter_of(Names names);
bool bloom_filter_may_contain(const BloomFilter *filter, const char *name);
