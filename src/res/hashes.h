// res/hashes.h: the three hashes of a container.
#pragma once

#include "base/common.h"

typedef enum {
    HASH_MURMUR, // MurmurHash64B, seeded with 0xDEADBEEF: payloads.
    HASH_FARM,   // FarmHash Fingerprint64: tables, and the payloads that say so.
} HashKind;

enum { HASH_BLOCK = 64 };

// Hashes bytes that come in pieces. Both kinds must know the size first.
typedef struct {
    HashKind kind;
    uint64_t size, done;
    uint32_t lanes[2];
    uint64_t x, y, z, v[2], w[2];
    uint8_t last[HASH_BLOCK]; // The newest bytes, at its end.
} Hasher;

Hasher hasher_start(HashKind kind, uint64_t size);

// Every piece but the last is a whole number of blocks.
void hasher_feed(Hasher *hasher, Bytes piece);
uint64_t hasher_finish(Hasher *hasher);

uint64_t hash_murmur(Bytes bytes);
uint64_t hash_farm(Bytes bytes);

// Of the 0x78 bytes of a Wolfenstein II header.
uint64_t hash_header(const uint8_t *header);
