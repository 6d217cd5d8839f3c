// base/sieve.h: a set of names in a fixed, small size (a Bloom filter).
//
// Every name that was added passes. With 100 added, about one other name in a hundred passes too.
#pragma once

#include "base/names.h"

// Every name passes a zeroed one.
typedef struct {
    uint8_t closed[128]; // A bit for each hole.
} Sieve;

Sieve sieve_of(Names names);
bool sieve_passes(const Sieve *sieve, const char *name);
