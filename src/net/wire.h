// net/wire.h: values packed into bits, lowest first.
//
// One function both writes and reads a message: each call takes the value to write, and gives the
// value that is on the wire. So the two directions cannot disagree, and nothing is read unchecked.
// After a value out of range or the end of the bytes, `has_failed` is set and calls give harmless
// values, so a caller checks once, at the end.
#pragma once

#include "base/common.h"

typedef struct {
    uint8_t *out; // NULL when reading.
    Bytes bytes;
    size_t bit;
    bool has_failed;
} Wire;

Wire wire_writer(uint8_t *out, size_t capacity);
Wire wire_reader(Bytes bytes);

uint32_t wire_bits(Wire *wire, uint32_t value, int count);
bool wire_flag(Wire *wire, bool value);
int wire_int(Wire *wire, int value, int min, int max);
uint64_t wire_u64(Wire *wire, uint64_t value);
float wire_real(Wire *wire, float value, float min, float max);

void wire_bytes(Wire *wire, uint8_t *bytes, size_t size);

// Printable UTF-8 that fits in `size` with its NUL.
void wire_text(Wire *wire, char *text, size_t size);

// From the next whole byte to the end. When reading, it points into the wire's bytes.
Bytes wire_rest(Wire *wire, Bytes bytes);

// What has been written or read, in whole bytes.
Bytes wire_so_far(const Wire *wire);
