// net/cipher.h: encrypting and authenticating a datagram (ChaCha20-Poly1305, RFC 8439).
#pragma once

#include "base/common.h"

enum { CIPHER_KEY_SIZE = 32, SEAL_SIZE = 16 };

typedef struct {
    uint8_t bytes[CIPHER_KEY_SIZE];
} CipherKey;

// One end's, for one connection.
typedef struct {
    CipherKey sending, receiving;
} CipherKeys;

// Writes SEAL_SIZE bytes more than `plain` has. A key must never seal two different things under
// one serial number.
Bytes cipher_seal(const CipherKey *key, uint64_t serial, Bytes plain, uint8_t *out);

// False unless it was sealed with this key and number. `storage` is as large as `sealed`.
bool cipher_open(const CipherKey *key, uint64_t serial, Bytes sealed, uint8_t *storage,
                 Bytes *plain);
