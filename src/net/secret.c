#include "net/secret.h"

#include "base/bytes.h"
#include "base/str.h"

static uint64_t rotate(uint64_t word, int bits) {
    return word << bits | word >> (64 - bits);
}

static void mix(uint64_t v[4], int rounds) {
    while (rounds-- > 0) {
        v[0] += v[1];
        v[2] += v[3];
        v[1] = rotate(v[1], 13) ^ v[0];
        v[3] = rotate(v[3], 16) ^ v[2];
        v[0] = rotate(v[0], 32) + v[3];
        v[2] += v[1];
        v[1] = rotate(v[1], 17) ^ v[2];
        v[3] = rotate(v[3], 21) ^ v[0];
        v[2] = rotate(v[2], 32);
    }
}

static void absorb(uint64_t v[4], uint64_t word) {
    v[3] ^= word;
    mix(v, 2);
    v[0] ^= word;
}

uint64_t secret_hash(Secret secret, Bytes bytes) {
    uint64_t v[4] = {secret.halves[0] ^ 0x736F6D6570736575, secret.halves[1] ^ 0x646F72616E646F6D,
                     secret.halves[0] ^ 0x6C7967656E657261, secret.halves[1] ^ 0x7465646279746573};
    size_t at = 0;
    for (; at + 8 <= bytes.size; at += 8)
        absorb(v, load_u64(bytes.data + at));
    uint64_t last = (uint64_t)bytes.size << 56;
    for (; at < bytes.size; at++)
        last |= (uint64_t)bytes.data[at] << at % 8 * 8;
    absorb(v, last);
    v[2] ^= 0xFF;
    mix(v, 4);
    return v[0] ^ v[1] ^ v[2] ^ v[3];
}

Secret secret_token(const char *password, uint64_t nonce, uint64_t cookie) {
    Bytes words = str_bytes(password);
    return (Secret){{secret_hash((Secret){{nonce, cookie}}, words),
                     secret_hash((Secret){{~nonce, cookie}}, words)}};
}

Bytes secret_seal(Secret secret, uint8_t *data, size_t size) {
    uint64_t seal = secret_hash(secret, (Bytes){data, size});
    for (size_t i = 0; i < SEAL_SIZE; i++)
        data[size + i] = (uint8_t)(seal >> 8 * i);
    return (Bytes){data, size + SEAL_SIZE};
}

bool secret_is_sealed(Secret secret, Bytes bytes) {
    return bytes.size >= SEAL_SIZE &&
           load_u64(bytes.data + bytes.size - SEAL_SIZE) ==
               secret_hash(secret, (Bytes){bytes.data, bytes.size - SEAL_SIZE});
}
