// replay/bits.h: signed numbers in as few bits as they need, low bit first.
//
// A number is the length of its magnitude, that magnitude without its top bit, and its sign. A
// length of up to 3 is so many ones and a zero; a longer one is four ones and five bits. So 0 takes
// one bit, 1 three, 3 five and 7 seven.
#pragma once

#include "base/bytes.h"

// A zeroed one, with an arena for its bytes, is empty.
typedef struct {
    Writer bytes;
    uint32_t waiting; // Less than a byte.
    int waiting_count;
} BitWriter;

void bits_put_numbers(BitWriter *writer, const int32_t *numbers, int count);

// Pads with zeros to a whole word. The bytes last until the writer is next used.
Bytes bits_take(BitWriter *writer);

// Past the end there are only zeros.
typedef struct {
    Bytes bytes;
    size_t offset;
    uint64_t waiting;
    int waiting_count;
} BitReader;

int32_t bits_get_number(BitReader *reader);
