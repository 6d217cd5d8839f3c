// replay/bits.h: signed numbers in as few bits as they need, low bit first.
//
// A number is the length of its magnitude, that magnitude without its top bit, and its sign. A
// length of up to 3 is so many ones and a zero; a longer one is four ones and five bits. So 0 takes
// one bit, 1 three, 3 five and 7 seven.
#pragma once

#include "base/bytes.h"

enum { BITS_SHORT_LENGTHS = 4, BITS_OF_LENGTH = 5 };

// A zeroed one, with an arena for its bytes, is empty.
typedef struct {
    Writer bytes;
    uint64_t waiting;
    int waiting_count;
} BitWriter;

// At most 32 bits.
static inline void bits_put(BitWriter *writer, uint32_t bits, int count) {
    writer->waiting |= (uint64_t)bits << writer->waiting_count;
    writer->waiting_count += count;
    if (writer->waiting_count < 32)
        return;
    write_u32(&writer->bytes, (uint32_t)writer->waiting);
    writer->waiting >>= 32;
    writer->waiting_count -= 32;
}

// Short numbers are most, and come in no order, so they are coded with no branch.
static inline void bits_put_number(BitWriter *writer, int32_t number) {
    uint32_t magnitude = number < 0 ? 0 - (uint32_t)number : (uint32_t)number;
    int length = 63 - __builtin_clzll((uint64_t)magnitude << 1 | 1);
    uint32_t mask = (uint32_t)((UINT64_C(1) << length) - 1);
    uint32_t rest = (magnitude << 1 | (number < 0)) & mask;
    if (length < BITS_SHORT_LENGTHS) {
        bits_put(writer, rest << (length + 1) | mask, 2 * length + 1);
        return;
    }
    bits_put(writer, (uint32_t)(length - 1) << BITS_SHORT_LENGTHS | 0xF,
             BITS_SHORT_LENGTHS + BITS_OF_LENGTH);
    bits_put(writer, rest, length);
}

// Pads with zeros to a whole word. The bytes last until the writer is next used.
static inline Bytes bits_take(BitWriter *writer) {
    bits_put(writer, 0, -writer->waiting_count & 31);
    Bytes bytes = writer_bytes(&writer->bytes);
    writer->bytes.size = 0;
    return bytes;
}

// Past the end there are only zeros.
typedef struct {
    Bytes bytes;
    size_t offset;
    uint64_t waiting;
    int waiting_count;
} BitReader;

static inline uint32_t bits_get(BitReader *reader, int count) {
    if (reader->waiting_count < count) {
        if (reader->offset + 4 <= reader->bytes.size)
            reader->waiting |= (uint64_t)load_u32(reader->bytes.data + reader->offset)
                               << reader->waiting_count;
        reader->offset += 4;
        reader->waiting_count += 32;
    }
    uint32_t bits = (uint32_t)(reader->waiting & ((UINT64_C(1) << count) - 1));
    reader->waiting >>= count;
    reader->waiting_count -= count;
    return bits;
}

static inline int32_t bits_get_number(BitReader *reader) {
    int length = 0;
    while (length < BITS_SHORT_LENGTHS && bits_get(reader, 1))
        length++;
    if (length == 0)
        return 0;
    if (length == BITS_SHORT_LENGTHS)
        length = 1 + (int)bits_get(reader, BITS_OF_LENGTH);
    uint32_t rest = bits_get(reader, length);
    uint32_t magnitude = 1u << (length - 1) | rest >> 1;
    return (int32_t)(rest & 1 ? 0 - magnitude : magnitude);
}
