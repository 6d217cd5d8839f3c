#include "res/hashes.h"

#include <string.h>

#include "base/bytes.h"

static const uint32_t M = 0x5BD1E995;
static const uint64_t K0 = 0xC3A5C85C97CB3127;
static const uint64_t K1 = 0xB492B66FBE98F273;
static const uint64_t K2 = 0x9AE16A3B2F90404F;

static uint32_t murmur_word(uint32_t lane, const uint8_t *at) {
    uint32_t word = load_u32(at) * M;
    return lane * M ^ (word ^ word >> 24) * M;
}

// Words go to the two lanes in turn, and any odd bytes to the second.
static void murmur_feed(uint32_t lanes[2], Bytes piece) {
    uint32_t first = lanes[0];
    uint32_t second = lanes[1];
    size_t at = 0;
    for (; at + 8 <= piece.size; at += 8) {
        first = murmur_word(first, piece.data + at);
        second = murmur_word(second, piece.data + at + 4);
    }
    if (at + 4 <= piece.size) {
        first = murmur_word(first, piece.data + at);
        at += 4;
    }
    for (size_t i = at; i < piece.size; i++)
        second ^= (uint32_t)piece.data[i] << 8 * (i - at);
    lanes[0] = first;
    lanes[1] = at < piece.size ? second * M : second;
}

static uint64_t murmur_finish(uint32_t lanes[2]) {
    static const int SHIFTS[] = {18, 22, 17, 19};
    for (int i = 0; i < COUNT_OF(SHIFTS); i++)
        lanes[i % 2] = (lanes[i % 2] ^ lanes[1 - i % 2] >> SHIFTS[i]) * M;
    return (uint64_t)lanes[0] << 32 | lanes[1];
}

static uint64_t turn(uint64_t value, int bits) {
    return value >> bits | value << (64 - bits);
}

static uint64_t fold(uint64_t value) {
    return value ^ value >> 47;
}

static uint64_t blend(uint64_t a, uint64_t b, uint64_t factor) {
    return fold((b ^ fold((a ^ b) * factor)) * factor) * factor;
}

// Up to one block.
static uint64_t farm_short(const uint8_t *at, size_t size) {
    if (size == 0)
        return K2;
    const uint8_t *end = at + size;
    uint64_t factor = K2 + 2 * size;
    if (size < 4)
        return fold((at[0] + ((uint64_t)at[size / 2] << 8)) * K2 ^
                    (size + ((uint64_t)end[-1] << 2)) * K0) *
               K2;
    if (size < 8)
        return blend(size + ((uint64_t)load_u32(at) << 3), load_u32(end - 4), factor);
    if (size <= 16) {
        uint64_t head = load_u64(at) + K2;
        uint64_t tail = load_u64(end - 8);
        return blend(turn(tail, 37) * factor + head, (turn(head, 25) + tail) * factor, factor);
    }
    uint64_t a = load_u64(at) * (size <= 32 ? K1 : K2);
    uint64_t b = load_u64(at + 8);
    uint64_t c = load_u64(end - 8) * factor;
    uint64_t outer = turn(a + b, 43) + turn(c, 30) + load_u64(end - 16) * K2;
    uint64_t hash = blend(outer, a + turn(b + K2, 18) + c, factor);
    if (size <= 32)
        return hash;
    uint64_t e = load_u64(at + 16) * factor;
    uint64_t f = load_u64(at + 24);
    uint64_t g = (outer + load_u64(end - 32)) * factor;
    uint64_t inner = turn(e + f, 43) + turn(g, 30) + (hash + load_u64(end - 24)) * factor;
    return blend(inner, e + turn(f + a, 18) + g, factor);
}

static void farm_half(uint64_t out[2], const uint8_t *at, uint64_t a, uint64_t b) {
    uint64_t first = a + load_u64(at);
    uint64_t sum = first + load_u64(at + 8) + load_u64(at + 16);
    out[0] = sum + load_u64(at + 24);
    out[1] = turn(b + first + load_u64(at + 24), 21) + turn(sum, 44) + first;
}

static void farm_block(Hasher *h, const uint8_t *at, uint64_t factor, uint64_t weight) {
    uint64_t x = turn(h->x + h->y + h->v[0] + load_u64(at + 8), 37) * factor ^ h->w[1] * weight;
    h->y = turn(h->y + h->v[1] + load_u64(at + 48), 42) * factor + h->v[0] * weight +
           load_u64(at + 40);
    h->x = turn(h->z + h->w[0], 33) * factor;
    h->z = x;
    farm_half(h->v, at, h->v[1] * factor, x + h->w[0]);
    farm_half(h->w, at + 32, h->x + h->w[1], h->y + load_u64(at + 16));
}

// The block that holds the last byte is left for farm_finish.
static void farm_feed(Hasher *h, Bytes piece) {
    if (h->done == 0 && h->size > HASH_BLOCK)
        h->x = 81 * K2 + load_u64(piece.data);
    for (size_t at = 0; at < piece.size && h->done + at + HASH_BLOCK < h->size; at += HASH_BLOCK)
        farm_block(h, piece.data + at, K1, 1);
    size_t fresh = piece.size < HASH_BLOCK ? piece.size : HASH_BLOCK;
    memmove(h->last, h->last + fresh, HASH_BLOCK - fresh);
    memcpy(h->last + HASH_BLOCK - fresh, piece.data + piece.size - fresh, fresh);
}

static uint64_t farm_finish(Hasher *h) {
    if (h->size <= HASH_BLOCK)
        return farm_short(h->last + HASH_BLOCK - h->size, (size_t)h->size);
    uint64_t factor = K1 + 2 * (h->z & 0xFF);
    h->w[0] += (h->size - 1) % HASH_BLOCK;
    h->v[0] += h->w[0];
    h->w[0] += h->v[0];
    farm_block(h, h->last, factor, 9);
    return blend(blend(h->v[0], h->w[0], factor) + fold(h->y) * K0 + h->z,
                 blend(h->v[1], h->w[1], factor) + h->x, factor);
}

Hasher hasher_start(HashKind kind, uint64_t size) {
    uint64_t y = 81 * K1 + 113;
    return (Hasher){.kind = kind,
                    .size = size,
                    .lanes = {0xDEADBEEF ^ (uint32_t)size, 0},
                    .y = y,
                    .z = fold(y * K2 + 113) * K2};
}

void hasher_feed(Hasher *hasher, Bytes piece) {
    if (hasher->kind == HASH_MURMUR)
        murmur_feed(hasher->lanes, piece);
    else if (piece.size > 0)
        farm_feed(hasher, piece);
    hasher->done += piece.size;
}

uint64_t hasher_finish(Hasher *hasher) {
    return hasher->kind == HASH_MURMUR ? murmur_finish(hasher->lanes) : farm_finish(hasher);
}

static uint64_t hash_whole(HashKind kind, Bytes bytes) {
    Hasher hasher = hasher_start(kind, bytes.size);
    hasher_feed(&hasher, bytes);
    return hasher_finish(&hasher);
}

uint64_t hash_murmur(Bytes bytes) {
    return hash_whole(HASH_MURMUR, bytes);
}

uint64_t hash_farm(Bytes bytes) {
    return bytes.size <= HASH_BLOCK ? farm_short(bytes.data, bytes.size)
                                    : hash_whole(HASH_FARM, bytes);
}

uint64_t hash_header(const uint8_t *header) {
    const uint64_t factor = 0x9DDFEA08EB382D69;
    uint64_t body = hash_farm((Bytes){header + 0x10, 0x68});
    uint64_t hash = (fold((body ^ load_u32(header + 4)) * factor) ^ body) * factor;
    hash = (hash ^ hash >> 44) * factor;
    return (hash ^ hash >> 41) * factor;
}
