#include "replay/bits.h"

#include <string.h>

enum { SHORT_LENGTHS = 4, LENGTH_BITS = 5, MOST_BYTES = 6 };

// A host spends much of its recording here, and lengths come in no order, so it has no branch. It
// stores eight bytes each time, as every system that the game runs on is little-endian.
void bits_put_numbers(BitWriter *writer, const int32_t *numbers, int count) {
    uint8_t *next = write_room(&writer->bytes, MOST_BYTES * (size_t)count + sizeof(uint64_t));
    uint64_t waiting = writer->waiting;
    unsigned waiting_count = (unsigned)writer->waiting_count;
    for (int i = 0; i < count; i++) {
        uint64_t is_negative = (uint32_t)numbers[i] >> 31;
        uint64_t magnitude = (((uint64_t)numbers[i] ^ -is_negative) + is_negative);
        unsigned length = 63 - (unsigned)__builtin_clzll(magnitude << 1 | 1);
        uint64_t ones = (UINT64_C(1) << length) - 1;
        uint64_t is_long = -(uint64_t)(length >= SHORT_LENGTHS);
        uint64_t prefix = (ones & 0xF) | ((uint64_t)(length - 1) << SHORT_LENGTHS & is_long);
        unsigned prefix_count = is_long ? SHORT_LENGTHS + LENGTH_BITS : length + 1;
        waiting |= (((magnitude << 1 | is_negative) & ones) << prefix_count | prefix)
                   << waiting_count;
        waiting_count += prefix_count + length;
        memcpy(next, &waiting, sizeof waiting);
        next += waiting_count / 8;
        waiting >>= waiting_count & ~7u;
        waiting_count %= 8;
    }
    writer->bytes.size = (size_t)(next - writer->bytes.data);
    writer->waiting = (uint32_t)waiting;
    writer->waiting_count = (int)waiting_count;
}

Bytes bits_take(BitWriter *writer) {
    size_t size = writer->bytes.size + (writer->waiting_count > 0);
    write_u32(&writer->bytes, writer->waiting);
    writer->bytes.size = 0;
    writer->waiting = 0;
    writer->waiting_count = 0;
    return (Bytes){writer->bytes.data, (size + 3) / 4 * 4};
}

static uint32_t bits_get(BitReader *reader, int count) {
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

int32_t bits_get_number(BitReader *reader) {
    int length = 0;
    while (length < SHORT_LENGTHS && bits_get(reader, 1))
        length++;
    if (length == 0)
        return 0;
    if (length == SHORT_LENGTHS)
        length = 1 + (int)bits_get(reader, LENGTH_BITS);
    uint32_t rest = bits_get(reader, length);
    uint32_t magnitude = 1u << (length - 1) | rest >> 1;
    return (int32_t)(rest & 1 ? 0 - magnitude : magnitude);
}
