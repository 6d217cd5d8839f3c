// net/transport.h: where datagrams come and go: a UDP socket, a hub within the program, or either
// of those behind a bad line. Nothing above it reads a clock, so tests can outrun real time.
//
// Open one of the three kinds, and give its `base` to a host, a pod or a Discovery. They call
// `send`, and `receive` until it gives false. Neither blocks.
#pragma once

#include "base/random.h"
#include "os/socket.h"

enum { DATAGRAM_MAX = 1200, USUAL_PORT = 19950, FIND_PORT = 19949 };

typedef struct {
    Address peer; // Where it came from, or where it is going.
    int size;
    uint8_t data[DATAGRAM_MAX + 1]; // A datagram that fills this is too large.
} Datagram;

static inline Bytes datagram_bytes(const Datagram *datagram) {
    return (Bytes){datagram->data, (size_t)datagram->size};
}

Datagram datagram_make(const Address *peer, Bytes bytes);

typedef struct Transport {
    void (*send)(struct Transport *transport, const Address *to, Bytes bytes, double now_s);
    bool (*receive)(struct Transport *transport, Datagram *out, double now_s);
} Transport;

// udp.c. A host's transport also hears the broadcasts of those who look for it.
typedef struct {
    Transport base;
    OsSocket socket, broadcasts;
} UdpTransport;

bool udp_open(UdpTransport *udp, const Address *own, Error *error);
bool udp_listen_for_broadcasts(UdpTransport *udp, const Address *own, Error *error);
void udp_close(UdpTransport *udp);

// Datagrams in the order that they fall due. A zeroed one is empty.
typedef struct {
    struct Delayed *first, *last;
    int count;
} DelayLine;

// A full line drops what is added.
void delay_add(DelayLine *line, const Datagram *datagram, double due_s);
bool delay_take(DelayLine *line, double now_s, Datagram *out);
void delay_clear(DelayLine *line);

// impair.c. Each applies both to what is sent and to what is received.
typedef struct {
    float lag_ms;
    float jitter_ms; // Up to this much more or less, which also reorders.
    float loss_percent, duplicate_percent;
} Impairment;

typedef struct {
    Transport base;
    Transport *inner;
    Impairment how;
    Random random;
    DelayLine outward, inward;
} ImpairedTransport;

static inline bool impairment_is_any(Impairment how) {
    return how.lag_ms + how.jitter_ms + how.loss_percent + how.duplicate_percent > 0;
}

// Gives the transport to use, which is `inner` itself if there is nothing to impair.
Transport *impair_open(ImpairedTransport *impaired, Transport *inner, Impairment how,
                       uint32_t seed);

// Sends at once what it still holds.
void impair_close(ImpairedTransport *impaired);

// hub.c: a network within the program. A zeroed Hub has nothing attached.
typedef struct {
    struct HubTransport *first;
} Hub;

typedef struct HubTransport {
    Transport base;
    Hub *hub;
    struct HubTransport *next;
    Address address;
    DelayLine inbox;
    int64_t bytes_received, datagrams_received;
} HubTransport;

void hub_attach(Hub *hub, HubTransport *transport, Address address);
void hub_detach(HubTransport *transport);
