#include "base/sieve.h"

#include <string.h>

#include "base/random.h"

enum { HOLES = 8 * sizeof(Sieve), HOLES_FOR_A_NAME = 5 };

static int hole_of(const char *name, int number) {
    uint64_t hash = hash_word(hash_bytes(HASH_START, name, strlen(name)), (uint32_t)number);
    return (int)((hash * UINT64_C(0x9E3779B97F4A7C15) >> 40) % HOLES);
}

Sieve sieve_of(Names names) {
    Sieve sieve;
    memset(sieve.closed, 0xFF, sizeof sieve.closed);
    for (int i = 0; i < names.count * HOLES_FOR_A_NAME; i++) {
        int hole = hole_of(names_at(names, i / HOLES_FOR_A_NAME), i % HOLES_FOR_A_NAME);
        sieve.closed[hole / 8] &= (uint8_t) ~(1U << hole % 8);
    }
    return sieve;
}

bool sieve_passes(const Sieve *sieve, const char *name) {
    for (int i = 0; i < HOLES_FOR_A_NAME; i++) {
        int hole = hole_of(name, i);
        if (sieve->closed[hole / 8] >> hole % 8 & 1)
            return false;
    }
    return true;
}
