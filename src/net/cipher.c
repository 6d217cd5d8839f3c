#include "net/cipher.h"

#include <sodium.h>

#include "base/bytes.h"

Bytes cipher_seal(const CipherKey *key, uint64_t serial, Bytes plain, uint8_t *out) {
    uint8_t nonce[crypto_aead_chacha20poly1305_IETF_NPUBBYTES] = {0};
    store_u64(nonce, serial);
    crypto_aead_chacha20poly1305_ietf_encrypt(out, NULL, plain.data, plain.size, NULL, 0, NULL,
                                              nonce, key->bytes);
    return (Bytes){out, plain.size + SEAL_SIZE};
}

bool cipher_open(const CipherKey *key, uint64_t serial, Bytes sealed, uint8_t *storage,
                 Bytes *plain) {
    uint8_t nonce[crypto_aead_chacha20poly1305_IETF_NPUBBYTES] = {0};
    store_u64(nonce, serial);
    if (sealed.size < SEAL_SIZE ||
        crypto_aead_chacha20poly1305_ietf_decrypt(storage, NULL, NULL, sealed.data, sealed.size,
                                                  NULL, 0, nonce, key->bytes) != 0)
        return false;
    *plain = (Bytes){storage, sealed.size - SEAL_SIZE};
    return true;
}
