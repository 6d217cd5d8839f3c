// net/identity.h: the lasting key pair by which a pod or a host proves who it is (Ed25519).
#pragma once

#include "base/error.h"

enum { KEY_SIZE = 32, KEY_TEXT_SIZE = 2 * KEY_SIZE + 1, SIGNATURE_SIZE = 64 };

// Anyone may know it.
typedef struct {
    uint8_t bytes[KEY_SIZE];
} PublicKey;

// The secret that a whole Identity is made from.
typedef struct {
    uint8_t bytes[KEY_SIZE];
} Seed;

typedef struct {
    PublicKey key;
    uint8_t secret[2 * KEY_SIZE];
} Identity;

typedef struct {
    uint8_t bytes[SIGNATURE_SIZE];
} Signature;

// Starts libsodium. It may be called again, from any thread.
void crypto_start(void);

Seed seed_random(void);
Identity identity_from_seed(Seed seed);

Signature identity_sign(const Identity *identity, Bytes message);
bool public_key_has_signed(const PublicKey *key, Bytes message, const Signature *signature);

bool public_key_equals(const PublicKey *a, const PublicKey *b);

// A key or a seed is written as 64 hex digits.
typedef struct {
    char text[KEY_TEXT_SIZE];
} KeyText;

KeyText key_text(const uint8_t bytes[KEY_SIZE]);
bool key_from_text(const char *text, uint8_t out[KEY_SIZE], Error *error);
