#include "net/identity.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

static_assert(KEY_SIZE == crypto_sign_PUBLICKEYBYTES && SIGNATURE_SIZE == crypto_sign_BYTES,
              "the sizes are libsodium's");

void crypto_start(void) {
    if (sodium_init() < 0) {
        log_line("podbay: libsodium cannot start");
        abort();
    }
}

Seed seed_random(void) {
    Seed seed;
    crypto_start();
    randombytes_buf(seed.bytes, sizeof seed.bytes);
    return seed;
}

Identity identity_from_seed(Seed seed) {
    Identity identity;
    crypto_start();
    crypto_sign_seed_keypair(identity.key.bytes, identity.secret, seed.bytes);
    return identity;
}

Signature identity_sign(const Identity *identity, Bytes message) {
    Signature signature;
    crypto_sign_detached(signature.bytes, NULL, message.data, message.size, identity->secret);
    return signature;
}

bool public_key_has_signed(const PublicKey *key, Bytes message, const Signature *signature) {
    return crypto_sign_verify_detached(signature->bytes, message.data, message.size, key->bytes) ==
           0;
}

bool public_key_equals(const PublicKey *a, const PublicKey *b) {
    return memcmp(a->bytes, b->bytes, KEY_SIZE) == 0;
}

KeyText key_text(const uint8_t bytes[KEY_SIZE]) {
    KeyText out;
    sodium_bin2hex(out.text, sizeof out.text, bytes, KEY_SIZE);
    return out;
}

bool key_from_text(const char *text, uint8_t out[KEY_SIZE], Error *error) {
    size_t length = strlen(text);
    return (length == KEY_TEXT_SIZE - 1 &&
            sodium_hex2bin(out, KEY_SIZE, text, length, NULL, NULL, NULL) == 0) ||
           FAIL(error, "a key is %d hex digits, as 'podbay key' prints it", KEY_TEXT_SIZE - 1);
}
