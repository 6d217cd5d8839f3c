// net/handshake.h: how a pod and a host come to share keys, and to know who the other is.
//
//     HELLO, CHALLENGE   The host's cookie shows that the pod hears at its address. Until then the
//                        host remembers nothing, and computes next to nothing.
//     OFFER, ANSWER      The two messages of CPace (net/cpace.h). Its session is the nonce and the
//                        cookie, and the responder's data is the host's public key.
//     JOIN               The first thing under the new keys. If the host can open it, the pod has
//                        the password; if the pod can open what comes back, so has the host.
//
// The lasting keys are proven as in SSH: the host signs the exchange in its ANSWER (RFC 4253,
// section 8), and the pod signs it inside the encryption (RFC 4252, section 7). What is signed does
// not depend on the password, so no guess can be tested against a signature.
#pragma once

#include "net/packet.h"

// What a pod says in its JOIN.
typedef struct {
    PublicKey key;
    uint64_t run;                      // Tells apart copies of the program that share a key.
    char callsign[CALLSIGN_SIZE];      // That it asks for. Empty leaves it to the host.
    char last_callsign[CALLSIGN_SIZE]; // That it had before it lost the host; or empty.
    int open_mission;                  // The id of one whose result it lacks; or 0.
    bool is_watcher, is_kiosk;
    uint64_t operator_key;
    Fingerprint fingerprint;
} JoinRequest;

enum { EXCHANGE_HASH_SIZE = 32 };

// One end's state.
typedef struct {
    CpaceSecret secret; // A pod's, from its OFFER until the ANSWER.
    CpaceShare offered;
    uint8_t exchange_hash[EXCHANGE_HASH_SIZE]; // What both ends sign.
    CipherKeys keys;
} Handshake;

// The pod's three steps. The second is false, with nothing changed, if the host key that the answer
// names did not sign it. Call the third once, and send its datagram as often as need be.
Packet handshake_offer(Handshake *handshake, const char *password, const Packet *challenge);
bool handshake_take_answer(Handshake *handshake, const Packet *answer);
Datagram handshake_join(const Handshake *handshake, const Identity *identity, JoinRequest request,
                        const Packet *answer, const Address *to);

// The host's two. The first is false if the offer is not valid.
bool handshake_answer(Handshake *handshake, const char *password, const Identity *identity,
                      const Packet *offer, Packet *out);

typedef enum { JOIN_PROVEN, JOIN_WRONG_PASSWORD, JOIN_UNSOUND } JoinProof;
JoinProof handshake_take_join(const Handshake *handshake, const Packet *join, JoinRequest *out);

// In place of a connection, and only once for a handshake.
Datagram handshake_refuse(const Handshake *handshake, const char *reason, const Packet *join,
                          const Address *to);
bool handshake_take_refusal(const Handshake *handshake, const Packet *refusal,
                            char reason[REASON_SIZE]);
