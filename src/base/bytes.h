// base/bytes.h: little-endian readers and writers.
#pragma once

#include "base/arena.h"

// Grows in its arena as it is written.
typedef struct {
    Arena *arena;
    uint8_t *data;
    size_t size, capacity;
} Writer;

void write_bytes(Writer *writer, const void *data, size_t size);
void write_u32(Writer *writer, uint32_t value);
void write_u64(Writer *writer, uint64_t value);

static inline Bytes writer_bytes(const Writer *writer) {
    return (Bytes){writer->data, writer->size};
}

// Reading past the end gives zeros and sets `overrun`, so a caller can check once, afterwards.
typedef struct {
    Bytes bytes;
    size_t offset;
    bool overrun;
} Reader;

void read_bytes(Reader *reader, void *out, size_t size);
uint32_t read_u32(Reader *reader);
uint64_t read_u64(Reader *reader);
