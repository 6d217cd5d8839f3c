// net/discovery.h: the hosts on the local network, which answer a broadcast.
//
// Fill in `transport`, `asked` and a random `nonce`, and leave the rest zero. Call discovery_update
// in each frame, and show the first `count` of `found`.
#pragma once

#include "net/packet.h"

enum { MAX_FOUND_HOSTS = 32 };

typedef struct {
    Address address;
    int protocol;
    uint64_t identity;
    Lobby lobby; // Zeroed if the protocol is not ours.
    double heard_s;
} FoundHost;

typedef struct {
    Transport *transport;
    Addresses asked;
    uint64_t nonce;
    double next_ask_s;
    FoundHost found[MAX_FOUND_HOSTS];
    int count;
} Discovery;

// Asks again now and then, hears the answers, and forgets the hosts that have stopped answering.
void discovery_update(Discovery *discovery, double now_s);

// One line, without the address.
void found_host_describe(const FoundHost *found, char *out, size_t size);
