#include "web/datagram_stream.h"

#include <string.h>

// A frame's first byte. A browser splits no message as small as a datagram, so each is "final".
enum { WHOLE_BINARY = 0x82, PING = 0x89, PONG = 0x8A };

// Its second: the size, or a sign that the next two bytes have it. A browser masks what it sends.
enum { IS_MASKED = 0x80, SIZE_FOLLOWS = 126, MASK_SIZE = 4 };

uint8_t *stream_room(DatagramStream *stream, int *size) {
    *size = STREAM_IN_SIZE - stream->in_size;
    return stream->in + stream->in_size;
}

void stream_fill(DatagramStream *stream, int size) {
    stream->in_size += size;
}

static void put_frame(DatagramStream *stream, uint8_t kind, Bytes body) {
    bool is_short = body.size < SIZE_FOLLOWS;
    uint8_t head[] = {kind, is_short ? (uint8_t)body.size : SIZE_FOLLOWS, (uint8_t)(body.size >> 8),
                      (uint8_t)body.size};
    size_t head_size = is_short ? 2 : 4;
    if (head_size + body.size > (size_t)(STREAM_OUT_SIZE - stream->out_size))
        return;
    memcpy(stream->out + stream->out_size, head, head_size);
    memcpy(stream->out + stream->out_size + head_size, body.data, body.size);
    stream->out_size += (int)(head_size + body.size);
}

// Gives its kind; or NONE, if it has not all come or has ended the stream.
static int take_frame(DatagramStream *stream, Datagram *out) {
    const uint8_t *in = stream->in;
    if (stream->has_ended || stream->in_size < 2 + MASK_SIZE)
        return NONE;
    int kind = in[0];
    int short_size = in[1] & ~IS_MASKED;
    int size = short_size == SIZE_FOLLOWS ? in[2] << 8 | in[3] : short_size;
    const uint8_t *mask = in + (short_size == SIZE_FOLLOWS ? 4 : 2);
    bool is_allowed =
        kind == WHOLE_BINARY || ((kind == PING || kind == PONG) && short_size < SIZE_FOLLOWS);
    stream->has_ended =
        !is_allowed || !(in[1] & IS_MASKED) || short_size > SIZE_FOLLOWS || size > DATAGRAM_MAX;
    int frame_size = (int)(mask - in) + MASK_SIZE + size;
    if (stream->has_ended || stream->in_size < frame_size)
        return NONE;
    out->size = size;
    for (int i = 0; i < size; i++)
        out->data[i] = mask[MASK_SIZE + i] ^ mask[i % MASK_SIZE];
    stream->in_size -= frame_size;
    memmove(stream->in, in + frame_size, (size_t)stream->in_size);
    return kind;
}

// One frame at a time, so that a flood of pings costs no more than one of datagrams.
bool stream_take(DatagramStream *stream, Datagram *out) {
    int kind = take_frame(stream, out);
    if (kind == PING)
        put_frame(stream, PONG, datagram_bytes(out));
    return kind == WHOLE_BINARY;
}

void stream_put(DatagramStream *stream, Bytes datagram) {
    put_frame(stream, WHOLE_BINARY, datagram);
}

Bytes stream_unsent(const DatagramStream *stream) {
    return (Bytes){stream->out, (size_t)stream->out_size};
}

void stream_sent(DatagramStream *stream, int size) {
    stream->out_size -= size;
    memmove(stream->out, stream->out + size, (size_t)stream->out_size);
}
