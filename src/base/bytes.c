#include "base/bytes.h"

#include <string.h>

uint8_t *write_room(Writer *writer, size_t size) {
    if (writer->capacity - writer->size < size || !writer->data) {
        writer->capacity = 2 * (writer->size + size);
        uint8_t *larger = arena_alloc(writer->arena, writer->capacity, 1);
        if (writer->data)
            memcpy(larger, writer->data, writer->size);
        writer->data = larger;
    }
    writer->size += size;
    return writer->data + writer->size - size;
}

void write_bytes(Writer *writer, const void *data, size_t size) {
    if (size > 0)
        memcpy(write_room(writer, size), data, size);
}

void write_string(Writer *writer, const char *text) {
    write_bytes(writer, text, strlen(text) + 1);
}

void write_text(Writer *writer, const char *text) {
    write_bytes(writer, text, strlen(text));
}

void write_u32(Writer *writer, uint32_t value) {
    store_u32(write_room(writer, 4), value);
}

void write_u64(Writer *writer, uint64_t value) {
    write_u32(writer, (uint32_t)value);
    write_u32(writer, (uint32_t)(value >> 32));
}

void write_real(Writer *writer, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    write_u32(writer, bits);
}

void read_bytes(Reader *reader, void *out, size_t size) {
    if (reader->overrun || reader->bytes.size - reader->offset < size) {
        reader->overrun = true;
        memset(out, 0, size);
        return;
    }
    memcpy(out, reader->bytes.data + reader->offset, size);
    reader->offset += size;
}

uint32_t read_u32(Reader *reader) {
    uint8_t b[4];
    read_bytes(reader, b, sizeof b);
    return load_u32(b);
}

uint64_t read_u64(Reader *reader) {
    uint64_t low = read_u32(reader);
    return low | (uint64_t)read_u32(reader) << 32;
}

float read_real(Reader *reader) {
    uint32_t bits = read_u32(reader);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

Bytes read_span(Reader *reader, size_t size) {
    reader->overrun |= reader->bytes.size - reader->offset < size;
    if (reader->overrun || size == 0)
        return (Bytes){0};
    reader->offset += size;
    return (Bytes){reader->bytes.data + reader->offset - size, size};
}

const char *read_string(Reader *reader) {
    size_t left = reader->bytes.size - reader->offset;
    const uint8_t *start = left > 0 ? reader->bytes.data + reader->offset : NULL;
    const uint8_t *end = start ? memchr(start, 0, left) : NULL;
    Bytes text = read_span(reader, end ? (size_t)(end - start) + 1 : SIZE_MAX);
    return text.data ? (const char *)text.data : "";
}

void write_decimal(Writer *writer, int32_t value) {
    char digits[sizeof "-2147483648"];
    size_t first = sizeof digits;
    uint32_t rest = value < 0 ? 0 - (uint32_t)value : (uint32_t)value;
    do {
        digits[--first] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (value < 0)
        digits[--first] = '-';
    write_bytes(writer, digits + first, sizeof digits - first);
}
