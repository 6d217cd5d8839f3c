// net/greeting.h: the datagrams that pass before there is a link.
//
//     pod: HELLO      host: CHALLENGE      pod: JOIN, sealed      host: a link, or REFUSAL
//     anyone: FIND    host: INFO
//
// Each starts with "PBAY", the protocol (16 bits), its kind (8) and the asker's nonce (64). That
// much never changes, so any two versions can tell that they differ. Questions are padded to be
// longer than any answer, so a host cannot be used to amplify a flood.
#pragma once

#include "net/fingerprint.h"
#include "net/messages.h"

// Raise it with any change to the wire or to what a step computes.
enum { PROTOCOL = 1 };

enum { QUESTION_SIZE = 320 };

typedef enum {
    GREETING_HELLO,
    GREETING_CHALLENGE,
    GREETING_JOIN,
    GREETING_REFUSAL,
    GREETING_FIND,
    GREETING_INFO,
    GREETING_KINDS
} GreetingKind;

typedef struct {
    int protocol; // If it is not ours, only the kind and the nonce are read.
    GreetingKind kind;
    uint64_t nonce;

    uint64_t cookie;         // CHALLENGE and JOIN. In INFO it tells one host from another.
    Fingerprint fingerprint; // CHALLENGE and JOIN.

    bool wants_password; // CHALLENGE

    char callsign[CALLSIGN_SIZE]; // JOIN. Empty leaves it to the host.
    bool is_watcher;
    uint64_t operator_key;

    char reason[REASON_SIZE]; // REFUSAL
    Lobby lobby;              // INFO
} Greeting;

// A question is sealed with the token, which only for a JOIN means anything.
void greeting_send(Port *port, const Address *to, Greeting greeting, Secret token, double now_s);

bool greeting_read(Bytes datagram, Greeting *out);
