// app/network/endpoint.h: a UDP socket as the command line has it set up: on --bind, and behind the
// bad line that --net-lag and its kin ask for.
#pragma once

#include "app/cli/options.h"
#include "net/discovery.h"

// It must not move while it is open. A zeroed one is closed, and closing twice is safe.
typedef struct {
    Address own;
    UdpTransport udp;
    ImpairedTransport impaired;
    Transport *transport; // To send and receive by; NULL while it is closed.
} Endpoint;

// A `port` of 0 is any that is free.
bool endpoint_open(Endpoint *endpoint, const Options *options, int port, Error *error);
void endpoint_close(Endpoint *endpoint);

// Opens one for a search for hosts, which asks on each network that it is on.
bool endpoint_open_search(Endpoint *endpoint, Discovery *discovery, const Options *options,
                          Error *error);
