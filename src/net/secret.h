// net/secret.h: keys, and the seals that show a datagram came from one who has the key.
#pragma once

#include "base/common.h"

enum { SEAL_SIZE = 8 };

typedef struct {
    uint64_t halves[2];
} Secret;

// SipHash-2-4.
uint64_t secret_hash(Secret secret, Bytes bytes);

// A connection's key, which each end works out for itself. It never crosses the wire.
Secret secret_token(const char *password, uint64_t nonce, uint64_t cookie);

// Writes the seal after the `size` bytes, and gives the whole.
Bytes secret_seal(Secret secret, uint8_t *data, size_t size);
bool secret_is_sealed(Secret secret, Bytes bytes);
