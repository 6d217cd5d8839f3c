// net/port.h: where datagrams come and go: a UDP socket, a hub within the program, or either of
// those behind a bad line. Nothing above it reads a clock, so tests can outrun real time.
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

typedef struct Port {
    void (*send)(struct Port *port, const Address *to, Bytes bytes, double now_s);
    bool (*receive)(struct Port *port, Datagram *out, double now_s);
} Port;

// udp.c. A host's port also hears the broadcasts of those who look for it.
typedef struct {
    Port port;
    OsSocket socket, broadcasts;
} UdpPort;

bool udp_open(UdpPort *udp, const Address *own, Error *error);
bool udp_hear_broadcasts(UdpPort *udp, const Address *own, Error *error);
void udp_close(UdpPort *udp);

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
    Port port;
    Port *inner;
    Impairment how;
    Random random;
    DelayLine outward, inward;
} ImpairedPort;

static inline bool impairment_is_any(Impairment how) {
    return how.lag_ms + how.jitter_ms + how.loss_percent + how.duplicate_percent > 0;
}

// Gives the port to use, which is `inner` itself if there is nothing to impair.
Port *impair_open(ImpairedPort *impaired, Port *inner, Impairment how, uint32_t seed);

// Sends at once what it still holds.
void impair_close(ImpairedPort *impaired);

// hub.c: a network within the program. A zeroed Hub has no ports.
typedef struct {
    struct HubPort *first;
} Hub;

typedef struct HubPort {
    Port port;
    Hub *hub;
    struct HubPort *next;
    Address address;
    DelayLine inbox;
    int64_t bytes_received, datagrams_received;
} HubPort;

void hub_attach(Hub *hub, HubPort *port, Address address);
void hub_detach(HubPort *port);
