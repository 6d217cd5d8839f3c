// base/bytes.h: little-endian readers and writers.
//
//     Writer writer = {.arena = arena};
//     write_u32(&writer, 7);
//     Reader reader = {.bytes = writer_bytes(&writer)};
//     uint32_t seven = read_u32(&reader); // Then check reader.overrun.
#pragma once

#include "base/arena.h"

static inline uint32_t load_u32(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static inline uint64_t load_u64(const uint8_t *at) {
    return load_u32(at) | (uint64_t)load_u32(at + 4) << 32;
}

static inline void store_u32(uint8_t *at, uint32_t value) {
    for (int i = 0; i < 4; i++)
        at[i] = (uint8_t)(value >> (8 * i));
}

static inline void store_u64(uint8_t *at, uint64_t value) {
    store_u32(at, (uint32_t)value);
    store_u32(at + 4, (uint32_t)(value >> 32));
}

// Grows in its arena as it is written.
typedef struct {
    Arena *arena;
    uint8_t *data;
    size_t size, capacity;
} Writer;

void write_bytes(Writer *writer, const void *data, size_t size);
void write_text(Writer *writer, const char *text);   // Without its NUL.
void write_string(Writer *writer, const char *text); // With it.
void write_decimal(Writer *writer, int32_t value);   // As text, and far quicker than printf.
void write_u32(Writer *writer, uint32_t value);
void write_u64(Writer *writer, uint64_t value);
void write_real(Writer *writer, float value);

// Adds so many bytes for the caller to fill. They are zeros, unless the writer has been emptied.
uint8_t *write_room(Writer *writer, size_t size);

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
float read_real(Reader *reader);

// These point into the reader's bytes. Past the end they are empty.
Bytes read_span(Reader *reader, size_t size);
const char *read_string(Reader *reader);
