// net/finder.h: the hosts on the local network, which answer a broadcast.
#pragma once

#include "net/greeting.h"

enum { MAX_FOUND = 32 };

typedef struct {
    Address address;
    int protocol;
    uint64_t identity;
    Lobby lobby; // Zeroed if the protocol is not ours.
    double heard_s;
} Found;

typedef struct {
    Port *port;
    Addresses asked;
    uint64_t nonce;
    double next_ask_s;
    Found found[MAX_FOUND];
    int count;
} Finder;

// Asks again now and then, hears the answers, and forgets the hosts that have stopped answering.
void finder_update(Finder *finder, double now_s);

// One line, without the address.
void found_describe(const Found *found, char *out, size_t size);
