#include "net/wire.h"

#include <string.h>

#include "base/scalar.h"
#include "base/str.h"

Wire wire_writer(uint8_t *out, size_t capacity) {
    return (Wire){.out = out, .bytes = {out, capacity}};
}

Wire wire_reader(Bytes bytes) {
    return (Wire){.bytes = bytes};
}

uint32_t wire_bits(Wire *wire, uint32_t value, int count) {
    wire->has_failed |= wire->bit + (size_t)count > 8 * wire->bytes.size;
    uint32_t found = 0;
    for (int done = 0; done < count && !wire->has_failed;) {
        int shift = (int)(wire->bit % 8);
        int width = int_min(8 - shift, count - done);
        uint32_t mask = (1u << width) - 1;
        size_t at = wire->bit / 8;
        if (wire->out)
            wire->out[at] =
                (uint8_t)((shift ? wire->out[at] : 0) | (value >> done & mask) << shift);
        found |= ((uint32_t)wire->bytes.data[at] >> shift & mask) << done;
        done += width;
        wire->bit += (size_t)width;
    }
    return found;
}

// Most of a tick is flags, so they do not go through wire_bits.
bool wire_flag(Wire *wire, bool value) {
    size_t at = wire->bit / 8;
    int shift = (int)(wire->bit % 8);
    wire->has_failed |= at >= wire->bytes.size;
    if (wire->has_failed)
        return false;
    if (wire->out)
        wire->out[at] = (uint8_t)((shift ? wire->out[at] : 0) | value << shift);
    wire->bit++;
    return wire->bytes.data[at] >> shift & 1;
}

int wire_int(Wire *wire, int value, int min, int max) {
    uint32_t span = (uint32_t)max - (uint32_t)min;
    int count = span ? 32 - __builtin_clz(span) : 0;
    wire->has_failed |= wire->out && (value < min || value > max);
    uint32_t found = wire_bits(wire, (uint32_t)value - (uint32_t)min, count);
    wire->has_failed |= found > span;
    return wire->has_failed ? min : (int)((int64_t)min + found);
}

uint64_t wire_u64(Wire *wire, uint64_t value) {
    uint64_t low = wire_bits(wire, (uint32_t)value, 32);
    return low | (uint64_t)wire_bits(wire, (uint32_t)(value >> 32), 32) << 32;
}

float wire_real(Wire *wire, float value, float min, float max) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits = wire_bits(wire, bits, 32);
    memcpy(&value, &bits, sizeof bits);
    wire->has_failed |= !(value >= min && value <= max);
    return wire->has_failed ? min : value;
}

void wire_bytes(Wire *wire, uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)wire_bits(wire, bytes[i], 8);
}

void wire_text(Wire *wire, char *text, size_t size) {
    int length = wire_int(wire, wire->out ? (int)strlen(text) : 0, 0, (int)size - 1);
    for (int i = 0; i < length; i++)
        text[i] = (char)wire_int(wire, (uint8_t)text[i], 1, 255);
    text[length] = '\0';
    wire->has_failed |= !str_is_printable(text);
    if (wire->has_failed)
        text[0] = '\0';
}

Bytes wire_rest(Wire *wire, Bytes bytes) {
    size_t start = wire_so_far(wire).size;
    size_t size = wire->out ? bytes.size : wire->bytes.size - start;
    wire->has_failed |= size > wire->bytes.size - start;
    if (wire->has_failed)
        return (Bytes){0};
    if (wire->out && size > 0)
        memcpy(wire->out + start, bytes.data, size);
    wire->bit = 8 * (start + size);
    return (Bytes){wire->bytes.data + start, size};
}

Bytes wire_so_far(const Wire *wire) {
    return (Bytes){wire->bytes.data, (wire->bit + 7) / 8};
}
