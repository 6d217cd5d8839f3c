// net/greeting.h: the datagrams that pass before there is a link. net/handshake.h has their use.
//
//     pod: HELLO      host: CHALLENGE
//     pod: OFFER      host: ANSWER
//     pod: JOIN       host: a link, or REFUSAL
//     anyone: FIND    host: INFO
//
// Each starts with "PBAY", the protocol (16 bits), its kind (8) and the asker's nonce (64). That
// much never changes, so any two versions can tell that they differ. Questions are padded to be
// longer than any answer, so a host cannot be used to amplify a flood.
#pragma once

#include "net/cpace.h"
#include "net/fingerprint.h"
#include "net/identity.h"
#include "net/messages.h"
#include "net/protocol.h"

enum { QUESTION_SIZE = 320 }; // At the least.

typedef enum {
    GREETING_HELLO,
    GREETING_CHALLENGE,
    GREETING_JOIN,
    GREETING_REFUSAL,
    GREETING_FIND,
    GREETING_INFO,
    GREETING_OFFER,
    GREETING_ANSWER,
    GREETING_KINDS
} GreetingKind;

typedef struct {
    int protocol; // If it is not ours, only the kind and the nonce are read.
    GreetingKind kind;
    uint64_t nonce;
    uint64_t cookie; // From CHALLENGE on. In INFO it tells one host from another.

    Fingerprint fingerprint; // CHALLENGE
    Daylight light;
    Sieve vehicles;
    bool has_password;

    CpaceShare share;   // OFFER and ANSWER
    PublicKey host_key; // ANSWER
    Signature signature;

    // JOIN and REFUSAL. A REFUSAL without any is for a wrong password: the ends share no key.
    // After reading, it points into the datagram.
    Bytes sealed;

    Lobby lobby; // INFO
} Greeting;

// The next greeting of the same exchange, with nothing more filled in.
static inline Greeting greeting_after(const Greeting *before, GreetingKind kind) {
    return (Greeting){
        .protocol = PROTOCOL, .kind = kind, .nonce = before->nonce, .cookie = before->cookie};
}

Datagram greeting_write(const Address *to, Greeting greeting);
void greeting_send(Port *port, const Address *to, Greeting greeting, double now_s);

bool greeting_read(Bytes datagram, Greeting *out);
