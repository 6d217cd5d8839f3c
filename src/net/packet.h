// net/packet.h: the datagrams that pass before there is a connection. net/handshake.h has their
// use.
//
//     pod: HELLO      host: CHALLENGE
//     pod: OFFER      host: ANSWER
//     pod: JOIN       host: a connection, or REFUSAL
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
    PACKET_HELLO,
    PACKET_CHALLENGE,
    PACKET_JOIN,
    PACKET_REFUSAL,
    PACKET_FIND,
    PACKET_INFO,
    PACKET_OFFER,
    PACKET_ANSWER,
    PACKET_KINDS
} PacketKind;

typedef struct {
    int protocol; // If it is not ours, only the kind and the nonce are read.
    PacketKind kind;
    uint64_t nonce;
    uint64_t cookie; // From CHALLENGE on. In INFO it tells one host from another.

    Fingerprint fingerprint; // CHALLENGE
    Daylight light;
    BloomFilter vehicles;
    bool has_password;

    CpaceShare share;   // OFFER and ANSWER
    PublicKey host_key; // ANSWER
    Signature signature;

    // JOIN and REFUSAL. A REFUSAL without any is for a wrong password: the ends share no key.
    // After reading, it points into the datagram.
    Bytes sealed;

    Lobby lobby; // INFO
} Packet;

// The next packet of the same exchange, with nothing more filled in.
static inline Packet packet_reply_to(const Packet *before, PacketKind kind) {
    return (Packet){
        .protocol = PROTOCOL, .kind = kind, .nonce = before->nonce, .cookie = before->cookie};
}

Datagram packet_write(const Address *to, Packet packet);
void packet_send(Transport *transport, const Address *to, Packet packet, double now_s);

bool packet_read(Bytes datagram, Packet *out);
