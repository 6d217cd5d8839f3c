#include "res/kraken_frame.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_SIZE = 256 << 10,
    LARGEST = INT32_MAX - KRAKEN_SPARE, // Decoders count in an int.
    PLAIN_BIT = 0x40,                   // Of a block's first byte,
    CHECKSUM_BIT = 0x80,                // and of its second, whose other bits are the codec.
    CODEC_KRAKEN = 6,
    REPEAT_MARK = 0x7FFFF,
    PACKED_SIZE_BITS = 0x3FFFF,
};

typedef enum { BLOCK_PLAIN, BLOCK_REPEAT, BLOCK_PACKED, BLOCK_FOREIGN } BlockKind;

typedef struct {
    BlockKind kind;
    size_t size;     // Unpacked.
    uint64_t length; // In the frame, with its header.
    uint8_t repeated;
} Block;

bool kraken_is_block_start(uint8_t byte) {
    return (byte & 0x3F) == 0x0C;
}

// The block that is `at` bytes into the frame, after those that gave `done` bytes.
static bool read_block(const KrakenFrame *frame, uint64_t at, uint64_t done, Block *out,
                       Error *error) {
    uint8_t head[6] = {0};
    uint64_t left = frame->stored_size - at;
    if (!os_file_read(frame->file, frame->offset + at, head,
                      left < sizeof head ? (size_t)left : sizeof head, error))
        return false;
    uint32_t word = (uint32_t)head[2] << 16 | (uint32_t)head[3] << 8 | head[4];
    bool is_plain = head[0] & PLAIN_BIT;
    *out =
        (Block){.size = frame->size - done < BLOCK_SIZE ? (size_t)(frame->size - done) : BLOCK_SIZE,
                .repeated = head[5]};
    if (left > 0 && (!kraken_is_block_start(head[0]) ||
                     (!is_plain && (head[1] & ~CHECKSUM_BIT) != CODEC_KRAKEN))) {
        out->kind = BLOCK_FOREIGN; // Another of Oodle's codecs: the rest is the decoder's affair.
        out->length = left;
    } else if (is_plain) {
        out->kind = BLOCK_PLAIN;
        out->length = 2 + (uint64_t)out->size;
    } else if (word == REPEAT_MARK) {
        out->kind = BLOCK_REPEAT;
        out->length = 6;
    } else {
        out->kind = BLOCK_PACKED;
        out->length = (head[1] & CHECKSUM_BIT ? 8 : 5) + (word & PACKED_SIZE_BITS) + 1;
    }
    return out->length <= left ||
           FAIL(error,
                "its %" PRIu64 " packed bytes end inside a block, short of its size of %" PRIu64,
                frame->stored_size, frame->size);
}

// Finds where the frame ends and its padding begins.
static bool measure(const KrakenFrame *frame, uint64_t *length, bool *needs_decoder, Error *error) {
    *length = 0;
    *needs_decoder = false;
    if (frame->stored_size > LARGEST || frame->size > LARGEST)
        return FAIL(error, "a packed entry must be smaller than 2 GiB");
    if (frame->size / BLOCK_SIZE > frame->stored_size)
        return FAIL(error, "%" PRIu64 " packed bytes cannot unpack to its size of %" PRIu64,
                    frame->stored_size, frame->size);
    Block block = {0};
    for (uint64_t done = 0; done < frame->size && block.kind != BLOCK_FOREIGN; done += BLOCK_SIZE) {
        if (!read_block(frame, *length, done, &block, error))
            return false;
        *length += block.length;
        *needs_decoder |= block.kind == BLOCK_PACKED || block.kind == BLOCK_FOREIGN;
    }
    return true;
}

bool kraken_frame_needs_decoder(const KrakenFrame *frame) {
    uint64_t length;
    bool needs_decoder;
    Error unread; // Streaming it will say why.
    return measure(frame, &length, &needs_decoder, &unread) && needs_decoder;
}

static bool stream_blocks(const KrakenFrame *frame, PayloadSink *sink, void *context,
                          Error *error) {
    uint8_t *buffer = malloc(BLOCK_SIZE);
    bool ok = buffer || FAIL(error, "there is not enough memory to unpack it");
    Block block = {0};
    for (uint64_t at = 0, done = 0; ok && done < frame->size;
         at += block.length, done += BLOCK_SIZE) {
        ok = read_block(frame, at, done, &block, error);
        if (ok && block.kind == BLOCK_REPEAT)
            memset(buffer, block.repeated, block.size);
        else
            ok = ok && os_file_read(frame->file, frame->offset + at + 2, buffer, block.size, error);
        ok = ok && sink((Bytes){buffer, block.size}, done, context, error);
    }
    free(buffer);
    return ok;
}

bool kraken_frame_stream(const KrakenFrame *frame, const Kraken *kraken, PayloadSink *sink,
                         void *context, Error *error) {
    uint64_t length;
    bool needs_decoder;
    if (!measure(frame, &length, &needs_decoder, error))
        return false;
    if (!needs_decoder)
        return stream_blocks(frame, sink, context, error);
    if (!kraken_is_open(kraken))
        return kraken_refuse_missing(error);
    size_t size = (size_t)frame->size;
    uint8_t *packed = calloc((size_t)length + KRAKEN_SPARE, 1);
    uint8_t *unpacked = calloc(size + KRAKEN_SPARE, 1);
    bool ok = ((packed && unpacked) || FAIL(error, "there is not enough memory to unpack it")) &&
              os_file_read(frame->file, frame->offset, packed, (size_t)length, error);
    int written = ok ? kraken_unpack(kraken, (Bytes){packed, (size_t)length}, unpacked, size) : 0;
    if (ok && written != (int)size)
        ok = FAIL(error, "the decoder gave %d for its unpacked size of %zu", written, size);
    ok = ok && sink((Bytes){unpacked, size}, 0, context, error);
    free(packed);
    free(unpacked);
    return ok;
}

void kraken_frame_write(Writer *out, Bytes plain) {
    for (size_t at = 0; at < plain.size; at += BLOCK_SIZE) {
        write_bytes(out, (uint8_t[]){0xCC, CODEC_KRAKEN}, 2);
        write_bytes(out, plain.data + at,
                    plain.size - at < BLOCK_SIZE ? plain.size - at : BLOCK_SIZE);
    }
}
