#include "net/cpace.h"

#include <sodium.h>
#include <stdlib.h>

#include "base/str.h"

#define DOMAIN_NAME "CPaceRistretto255"

enum { HASH_BLOCK_SIZE = 128 };

// The draft's prepend_len: a length in LEB128, and then the bytes. Gives how many that makes.
static size_t absorb(crypto_hash_sha512_state *hash, Bytes bytes) {
    size_t total = bytes.size;
    size_t length = bytes.size;
    do {
        uint8_t digit = (uint8_t)((length & 0x7F) | (length > 0x7F ? 0x80 : 0));
        crypto_hash_sha512_update(hash, &digit, 1);
        total++;
    } while ((length >>= 7) > 0);
    crypto_hash_sha512_update(hash, bytes.data, bytes.size);
    return total;
}

CpaceSecret cpace_secret(void) {
    CpaceSecret secret;
    crypto_core_ristretto255_scalar_random(secret.bytes);
    return secret;
}

CpaceShare cpace_share(const CpaceSecret *secret, Bytes password, Bytes channel, Bytes session) {
    static const uint8_t ZEROS[HASH_BLOCK_SIZE];
    crypto_hash_sha512_state hash;
    crypto_hash_sha512_init(&hash);
    size_t used = absorb(&hash, str_bytes(DOMAIN_NAME));
    used += absorb(&hash, password) + 1; // With the length of the zeros that fill the first block.
    absorb(&hash, (Bytes){ZEROS, used < HASH_BLOCK_SIZE ? HASH_BLOCK_SIZE - used : 0});
    absorb(&hash, channel);
    absorb(&hash, session);
    uint8_t digest[crypto_hash_sha512_BYTES];
    crypto_hash_sha512_final(&hash, digest);

    uint8_t generator[crypto_core_ristretto255_BYTES];
    CpaceShare share;
    crypto_core_ristretto255_from_hash(generator, digest);
    if (crypto_scalarmult_ristretto255(share.bytes, secret->bytes, generator) != 0)
        abort(); // Only for the identity, which no one can find a hash for.
    return share;
}

bool cpace_key(const CpaceSecret *secret, const CpaceShare *theirs, Bytes session,
               CpaceMessage initiator, CpaceMessage responder, uint8_t out[CPACE_KEY_SIZE]) {
    uint8_t point[crypto_scalarmult_ristretto255_BYTES];
    if (crypto_scalarmult_ristretto255(point, secret->bytes, theirs->bytes) != 0)
        return false;
    crypto_hash_sha512_state hash;
    crypto_hash_sha512_init(&hash);
    absorb(&hash, str_bytes(DOMAIN_NAME "_ISK"));
    absorb(&hash, session);
    absorb(&hash, (Bytes){point, sizeof point});
    absorb(&hash, (Bytes){initiator.share.bytes, CPACE_SHARE_SIZE});
    absorb(&hash, initiator.data);
    absorb(&hash, (Bytes){responder.share.bytes, CPACE_SHARE_SIZE});
    absorb(&hash, responder.data);
    crypto_hash_sha512_final(&hash, out);
    sodium_memzero(point, sizeof point);
    return true;
}
