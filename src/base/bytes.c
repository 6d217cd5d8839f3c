#include "base/bytes.h"

#include <string.h>

void write_bytes(Writer *writer, const void *data, size_t size) {
    if (size == 0)
        return;
    if (writer->capacity - writer->size < size) {
        writer->capacity = 2 * (writer->size + size);
        uint8_t *larger = arena_alloc(writer->arena, writer->capacity, 1);
        if (writer->size)
            memcpy(larger, writer->data, writer->size);
        writer->data = larger;
    }
    memcpy(writer->data + writer->size, data, size);
    writer->size += size;
}

void write_text(Writer *writer, const char *text) {
    write_bytes(writer, text, strlen(text));
}

void write_u32(Writer *writer, uint32_t value) {
    uint8_t bytes[4];
    store_u32(bytes, value);
    write_bytes(writer, bytes, sizeof bytes);
}

void write_u64(Writer *writer, uint64_t value) {
    write_u32(writer, (uint32_t)value);
    write_u32(writer, (uint32_t)(value >> 32));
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
