#include "net/handshake.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

#include "base/bytes.h"
#include "base/str.h"

#define CHANNEL "Podbay bay"

// A JOIN is always this long, so its size tells nothing of the callsign.
enum { REQUEST_SIZE = 384 };

// A connection's own serial numbers start at 1.
enum { PACKET_SERIAL = 0 };

typedef enum { END_POD, END_HOST } End;

typedef struct {
    uint8_t bytes[16];
} Session;

static Session session_of(const Packet *packet) {
    Session session;
    store_u64(session.bytes, packet->nonce);
    store_u64(session.bytes + 8, packet->cookie);
    return session;
}

static CpaceShare make_share(const CpaceSecret *secret, const char *password,
                             const Packet *packet) {
    Session session = session_of(packet);
    return cpace_share(secret, str_bytes(password), str_bytes(CHANNEL),
                       (Bytes){session.bytes, sizeof session.bytes});
}

static void hash_exchange(const CpaceShare *offered, const Packet *answer,
                          uint8_t out[EXCHANGE_HASH_SIZE]) {
    Session session = session_of(answer);
    crypto_generichash_state hash;
    crypto_generichash_init(&hash, NULL, 0, EXCHANGE_HASH_SIZE);
    crypto_generichash_update(&hash, (const uint8_t *)CHANNEL, sizeof CHANNEL);
    crypto_generichash_update(&hash, session.bytes, sizeof session.bytes);
    crypto_generichash_update(&hash, offered->bytes, CPACE_SHARE_SIZE);
    crypto_generichash_update(&hash, answer->share.bytes, CPACE_SHARE_SIZE);
    crypto_generichash_update(&hash, answer->host_key.bytes, KEY_SIZE);
    crypto_generichash_final(&hash, out, EXCHANGE_HASH_SIZE);
}

// One key may serve both a host and a pod, so each end signs its part along with the hash.
static Bytes words_to_sign(const uint8_t exchange_hash[EXCHANGE_HASH_SIZE], End signer,
                           uint8_t storage[1 + EXCHANGE_HASH_SIZE]) {
    storage[0] = (uint8_t)signer;
    memcpy(storage + 1, exchange_hash, EXCHANGE_HASH_SIZE);
    return (Bytes){storage, 1 + EXCHANGE_HASH_SIZE};
}

static Signature sign(const Identity *identity, const Handshake *handshake, End signer) {
    uint8_t storage[1 + EXCHANGE_HASH_SIZE];
    return identity_sign(identity, words_to_sign(handshake->exchange_hash, signer, storage));
}

static bool has_signed(const PublicKey *key, const Handshake *handshake, End signer,
                       const Signature *signature) {
    uint8_t storage[1 + EXCHANGE_HASH_SIZE];
    return public_key_has_signed(key, words_to_sign(handshake->exchange_hash, signer, storage),
                                 signature);
}

static CipherKey key_for(End sender, const uint8_t shared[CPACE_KEY_SIZE]) {
    Bytes label = str_bytes(sender == END_POD ? "from the pod" : "from the host");
    CipherKey key;
    crypto_generichash(key.bytes, sizeof key.bytes, label.data, label.size, shared, CPACE_KEY_SIZE);
    return key;
}

// With the secret and the offer in the handshake, it fills in the rest, and forgets the secret.
static bool agree(Handshake *handshake, End own, const Packet *answer) {
    Session session = session_of(answer);
    uint8_t shared[CPACE_KEY_SIZE];
    if (!cpace_key(
            &handshake->secret, own == END_POD ? &answer->share : &handshake->offered,
            (Bytes){session.bytes, sizeof session.bytes},
            (CpaceMessage){.share = handshake->offered},
            (CpaceMessage){.share = answer->share, .data = {answer->host_key.bytes, KEY_SIZE}},
            shared))
        return false;
    handshake->keys =
        (CipherKeys){.sending = key_for(own, shared),
                     .receiving = key_for(own == END_POD ? END_HOST : END_POD, shared)};
    hash_exchange(&handshake->offered, answer, handshake->exchange_hash);
    sodium_memzero(shared, sizeof shared);
    sodium_memzero(&handshake->secret, sizeof handshake->secret);
    return true;
}

Packet handshake_offer(Handshake *handshake, const char *password, const Packet *challenge) {
    Packet offer = packet_reply_to(challenge, PACKET_OFFER);
    *handshake = (Handshake){.secret = cpace_secret()};
    offer.share = handshake->offered = make_share(&handshake->secret, password, &offer);
    return offer;
}

bool handshake_answer(Handshake *handshake, const char *password, const Identity *identity,
                      const Packet *offer, Packet *out) {
    *handshake = (Handshake){.secret = cpace_secret(), .offered = offer->share};
    *out = packet_reply_to(offer, PACKET_ANSWER);
    out->share = make_share(&handshake->secret, password, offer);
    out->host_key = identity->key;
    if (!agree(handshake, END_HOST, out))
        return false;
    out->signature = sign(identity, handshake, END_HOST);
    return true;
}

bool handshake_take_answer(Handshake *handshake, const Packet *answer) {
    Handshake agreed = *handshake;
    if (!agree(&agreed, END_POD, answer) ||
        !has_signed(&answer->host_key, &agreed, END_HOST, &answer->signature))
        return false;
    *handshake = agreed;
    return true;
}

static void wire_request(Wire *wire, JoinRequest *request, Signature *signature) {
    wire_bytes(wire, request->key.bytes, sizeof request->key.bytes);
    wire_bytes(wire, signature->bytes, sizeof signature->bytes);
    request->run = wire_u64(wire, request->run);
    wire_text(wire, request->callsign, sizeof request->callsign);
    wire_text(wire, request->last_callsign, sizeof request->last_callsign);
    request->open_mission = wire_int(wire, request->open_mission, 0, MOST_MISSION_ID);
    request->is_watcher = wire_flag(wire, request->is_watcher);
    request->is_kiosk = wire_flag(wire, request->is_kiosk);
    request->operator_key = wire_u64(wire, request->operator_key);
    wire_fingerprint(wire, &request->fingerprint);
}

static Datagram write_sealed(const Handshake *handshake, Packet packet, Bytes plain,
                             const Address *to) {
    uint8_t sealed[REQUEST_SIZE + SEAL_SIZE];
    assert(plain.size <= REQUEST_SIZE);
    packet.sealed = cipher_seal(&handshake->keys.sending, PACKET_SERIAL, plain, sealed);
    return packet_write(to, packet);
}

Datagram handshake_join(const Handshake *handshake, const Identity *identity, JoinRequest request,
                        const Packet *answer, const Address *to) {
    uint8_t plain[REQUEST_SIZE] = {0};
    Wire wire = wire_writer(plain, sizeof plain);
    Signature signature = sign(identity, handshake, END_POD);
    request.key = identity->key;
    wire_request(&wire, &request, &signature);
    assert(!wire.has_failed);
    return write_sealed(handshake, packet_reply_to(answer, PACKET_JOIN),
                        (Bytes){plain, sizeof plain}, to);
}

JoinProof handshake_take_join(const Handshake *handshake, const Packet *join, JoinRequest *out) {
    uint8_t storage[DATAGRAM_MAX];
    Bytes plain;
    if (!cipher_open(&handshake->keys.receiving, PACKET_SERIAL, join->sealed, storage, &plain))
        return JOIN_WRONG_PASSWORD;
    Wire wire = wire_reader(plain);
    Signature signature = {0};
    *out = (JoinRequest){0};
    wire_request(&wire, out, &signature);
    return !wire.has_failed && has_signed(&out->key, handshake, END_POD, &signature) ? JOIN_PROVEN
                                                                                     : JOIN_UNSOUND;
}

Datagram handshake_refuse(const Handshake *handshake, const char *reason, const Packet *join,
                          const Address *to) {
    char plain[REASON_SIZE] = "";
    str_copy(plain, sizeof plain, reason);
    return write_sealed(handshake, packet_reply_to(join, PACKET_REFUSAL),
                        (Bytes){(const uint8_t *)plain, sizeof plain}, to);
}

bool handshake_take_refusal(const Handshake *handshake, const Packet *refusal,
                            char reason[REASON_SIZE]) {
    uint8_t storage[DATAGRAM_MAX];
    Bytes plain;
    if (!cipher_open(&handshake->keys.receiving, PACKET_SERIAL, refusal->sealed, storage, &plain) ||
        plain.size != REASON_SIZE)
        return false;
    memcpy(reason, plain.data, REASON_SIZE);
    reason[REASON_SIZE - 1] = '\0';
    return str_is_printable(reason);
}
