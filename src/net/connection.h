// net/connection.h: messages that arrive once, whole, in order and in secret, between two ends that
// have shaken hands.
//
// 1. connection_open with the keys from the handshake.
// 2. connection_post queues a message. connection_flush sends, every CONNECTION_FLUSH_S.
// 3. Give each datagram from the peer to connection_take_datagram, and then call
//    connection_next_message until it gives false.
// 4. Watch `has_ended`, and last connection_close.
//
// Each way is one stream of bytes. A datagram carries a stretch of it, and says how much of the
// other stream has arrived and which stretches are missing. Only its first five bytes can be read
// on the way:
//
//     a mark (8 bits), serial number (32),
//     encrypted: is goodbye (1), arrived (24), gaps, offset (24), the bytes,
//     seal (128)
//
// A gap is reported until it is filled, and resent whenever it is reported, so there are no timers.
//
// A loose datagram stands outside the streams. It is sent at once and only once, and nothing waits
// for one that is lost. It has another mark and serial numbers of its own, and is sealed whole.
#pragma once

#include "net/cipher.h"
#include "net/transport.h"

enum {
    MESSAGE_MAX = 4096,
    CONNECTION_RING = 32768,
    CONNECTION_GAPS = 4,
    CONNECTION_MAX_BACKLOG = 2 << 20,
    REASON_SIZE = 200,
};

// Datagrams go out this often, whether or not there is anything new.
#define CONNECTION_FLUSH_S (1.0 / 30)

typedef struct {
    int64_t start, end;
} ByteRange;

// The serial numbers that have arrived.
typedef struct {
    uint32_t newest;
    uint64_t seen; // A bit for each, counting back from the newest.
} SerialWindow;

typedef struct {
    Address peer;
    CipherKeys keys;
    bool is_host;
    double heard_s;
    bool has_ended; // The other end said goodbye or broke the rules, or the backlog overflowed.
    char reason[REASON_SIZE];

    uint32_t serial, loose_serial; // The last that were sent.
    SerialWindow serials, loose_serials;
    uint32_t datagrams_taken;

    uint8_t *backlog; // From `acknowledged` to `written`.
    size_t capacity;
    int64_t acknowledged, sent, written;
    int64_t repeat_from; // Where the last flush began.
    ByteRange missed[CONNECTION_GAPS];
    int missed_count;
    int lossy_flushes; // While this lasts, each flush repeats the one before.

    uint8_t ring[CONNECTION_RING];
    uint8_t has_byte[CONNECTION_RING / 8];
    int64_t taken, arrived, horizon; // Given to the caller; with no gap before; known to be sent.
} Connection;

void connection_open(Connection *connection, const Address *peer, CipherKeys keys, bool is_host,
                     double now_s);
void connection_close(Connection *connection);

void connection_post(Connection *connection, Bytes message);
void connection_flush(Connection *connection, Transport *transport, double now_s);
void connection_say_goodbye(Connection *connection, Transport *transport, const char *reason,
                            double now_s);

// Makes the next datagram from its plain part, which is at most DATAGRAM_MAX - 21 bytes.
Bytes connection_seal(Connection *connection, Bytes plain, uint8_t storage[DATAGRAM_MAX]);

// False, with nothing changed, unless the datagram is sealed, sound and new.
bool connection_take_datagram(Connection *connection, Bytes datagram, double now_s);

// `plain` is as for connection_seal. Taking is false unless it is a loose one, sealed and new.
void connection_send_loose(Connection *connection, Transport *transport, Bytes plain, double now_s);
bool connection_take_loose(Connection *connection, Bytes datagram, uint8_t storage[DATAGRAM_MAX],
                           Bytes *out);

// Take every message after each datagram.
bool connection_next_message(Connection *connection, uint8_t storage[MESSAGE_MAX], Bytes *out);
