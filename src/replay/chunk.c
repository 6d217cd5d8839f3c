#include "replay/chunk.h"

#include "res/deflate.h"
#include "res/hashes.h"

enum { CHECKED_SIZE = CHUNK_HEADER_SIZE - 4, SEARCH_SIZE = 16 << 10 };

static uint32_t checksum(Bytes bytes) {
    return (uint32_t)hash_murmur(bytes);
}

void chunk_write(Writer *out, ChunkHeader header, Bytes body) {
    size_t start = out->size;
    write_u32(out, header.kind);
    write_u32(out, (uint32_t)header.first_tick);
    write_u32(out, (uint32_t)header.last_tick);
    write_u32(out, (uint32_t)body.size);
    write_u32(out, checksum(body));
    write_u32(out, checksum((Bytes){out->data + start, CHECKED_SIZE}));
    write_bytes(out, body.data, body.size);
}

void chunk_write_packed(Writer *out, ChunkKind kind, Bytes body) {
    Arena scratch = {0};
    Writer packed = {.arena = &scratch};
    write_u32(&packed, (uint32_t)body.size);
    deflate_bytes(body, &packed);
    chunk_write(out, (ChunkHeader){.kind = kind}, writer_bytes(&packed));
    arena_free(&scratch);
}

// Every kind is four capitals, which spares a search most of its checksums.
static bool is_header(const uint8_t *at) {
    for (int i = 0; i < 4; i++)
        if (at[i] < 'A' || at[i] > 'Z')
            return false;
    return load_u32(at + CHECKED_SIZE) == checksum((Bytes){at, CHECKED_SIZE});
}

bool chunk_read_header(const OsFile *file, uint64_t offset, ChunkHeader *out) {
    uint8_t bytes[CHUNK_HEADER_SIZE];
    if (offset + sizeof bytes > file->size ||
        !os_file_read(file, offset, bytes, sizeof bytes, &(Error){""}) || !is_header(bytes))
        return false;
    *out = (ChunkHeader){.kind = load_u32(bytes),
                         .first_tick = (int32_t)load_u32(bytes + 4),
                         .last_tick = (int32_t)load_u32(bytes + 8),
                         .size = load_u32(bytes + 12),
                         .checksum = load_u32(bytes + 16)};
    return out->size <= CHUNK_MAX_SIZE && offset + sizeof bytes + out->size <= file->size;
}

bool chunk_read_body(const OsFile *file, uint64_t offset, const ChunkHeader *header,
                     Writer *buffer) {
    buffer->size = 0;
    uint8_t *body = write_room(buffer, header->size);
    return os_file_read(file, offset + CHUNK_HEADER_SIZE, body, header->size, &(Error){""}) &&
           checksum(writer_bytes(buffer)) == header->checksum;
}

bool chunk_unpack(Bytes body, size_t *room, Arena *arena, Bytes *out, Error *error) {
    size_t size = body.size < 4 ? 0 : load_u32(body.data);
    if (size > *room || size > CHUNK_MAX_SIZE)
        return FAIL(error, "it carries more than a replay may");
    *room -= size;
    uint8_t *bytes = ARENA_NEW(arena, uint8_t, size);
    *out = (Bytes){bytes, size};
    return (body.size > 4 && inflate_bytes((Bytes){body.data + 4, body.size - 4}, bytes, size)) ||
           FAIL(error, "a part of it cannot be unpacked");
}

uint64_t chunk_find_next(const OsFile *file, uint64_t offset) {
    uint8_t bytes[SEARCH_SIZE + CHUNK_HEADER_SIZE];
    uint64_t farthest = offset + CHUNK_HEADER_SIZE + CHUNK_MAX_SIZE;
    for (offset++; offset + CHUNK_HEADER_SIZE <= file->size && offset <= farthest;
         offset += SEARCH_SIZE) {
        size_t size =
            file->size - offset < sizeof bytes ? (size_t)(file->size - offset) : sizeof bytes;
        if (!os_file_read(file, offset, bytes, size, &(Error){""}))
            break;
        for (size_t at = 0; at + CHUNK_HEADER_SIZE <= size; at++)
            if (is_header(bytes + at))
                return offset + at;
    }
    return file->size;
}

Bytes block_find_piece(Bytes block, int track) {
    for (size_t at = 0; at + 4 <= block.size;) {
        uint32_t word = load_u32(block.data + at);
        size_t size = word & ((1u << PIECE_SIZE_BITS) - 1);
        at += 4;
        if (size > block.size - at)
            break;
        if (word >> PIECE_SIZE_BITS == (uint32_t)track)
            return (Bytes){block.data + at, size};
        at += size;
    }
    return (Bytes){0};
}
