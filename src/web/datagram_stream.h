// web/datagram_stream.h: datagrams as the messages of a WebSocket (RFC 6455), at the server's end.
//
// It only keeps the bytes, in a fixed room, so the caller's socket need never block:
//
// - Coming in: read into stream_room, say how much with stream_fill, and stream_take each message.
// - Going out: stream_put each datagram, write stream_unsent, and say how much with stream_sent.
#pragma once

#include "net/transport.h"

enum { STREAM_IN_SIZE = 4096, STREAM_OUT_SIZE = 4096 };

// A zeroed one is new.
typedef struct {
    uint8_t in[STREAM_IN_SIZE], out[STREAM_OUT_SIZE];
    int in_size, out_size;
    bool has_ended; // The browser has said goodbye, or has sent what no pod would.
} DatagramStream;

uint8_t *stream_room(DatagramStream *stream, int *size);
void stream_fill(DatagramStream *stream, int size);

// Reads one frame. False if none has all come, or if it was a ping, which it answers. The peer is
// left to the caller.
bool stream_take(DatagramStream *stream, Datagram *out);

// With no room it is lost, as it might be on any line.
void stream_put(DatagramStream *stream, Bytes datagram);
Bytes stream_unsent(const DatagramStream *stream);
void stream_sent(DatagramStream *stream, int size);
