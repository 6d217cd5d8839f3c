#include "res/payload.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "res/hashes.h"

enum {
    KRAKEN_PREFIX = 12,
    KRAKEN_BLOCK = 256 << 10,                  // Each takes more than a byte of its stream.
    KRAKEN_LARGEST = INT32_MAX - KRAKEN_SPARE, // Decoders count in an int.
};

typedef struct {
    const Container *container;
    const Entry *entry;
    PayloadSink *sink;
    void *context;
    Hasher hasher;
} Stream;

static bool pass_on(Stream *stream, Bytes piece, Error *error) {
    uint64_t offset = stream->hasher.done;
    hasher_feed(&stream->hasher, piece);
    return !stream->sink || stream->sink(piece, offset, stream->context, error);
}

static bool stream_stored(Stream *stream, Error *error) {
    uint8_t buffer[PAYLOAD_PIECE];
    uint64_t offset = entry_get(stream->entry, ROW_OFFSET);
    for (uint64_t left = stream->hasher.size; left > 0;) {
        size_t size = left < sizeof buffer ? (size_t)left : sizeof buffer;
        if (!os_file_read(&stream->container->file, offset, buffer, size, error) ||
            !pass_on(stream, (Bytes){buffer, size}, error))
            return false;
        offset += size;
        left -= size;
    }
    return true;
}

static bool stream_packed(Stream *stream, const Kraken *kraken, Error *error) {
    const Entry *entry = stream->entry;
    uint64_t prefix = entry_get(entry, ROW_MODE) == MODE_PREFIXED_KRAKEN ? KRAKEN_PREFIX : 0;
    uint64_t stored = entry_get(entry, ROW_STORED_SIZE);
    uint64_t size = stream->hasher.size;
    if (size == 0)
        return true;
    if (stored > KRAKEN_LARGEST || size > KRAKEN_LARGEST) {
        error_set(error, "a packed entry must be smaller than 2 GiB");
        return entry_blame(stream->container, entry, ROW_UNPACKED_SIZE, error);
    }
    if (stored <= prefix || size / KRAKEN_BLOCK > stored - prefix) {
        error_set(error, "%" PRIu64 " packed bytes cannot unpack to its size of %" PRIu64, stored,
                  size);
        return entry_blame(stream->container, entry, ROW_UNPACKED_SIZE, error);
    }
    size_t packed_size = (size_t)(stored - prefix);
    uint8_t *packed = calloc(packed_size + KRAKEN_SPARE, 1);
    uint8_t *unpacked = calloc((size_t)size + KRAKEN_SPARE, 1);
    bool ok = (packed && unpacked) || FAIL(error, "there is not enough memory to unpack it");
    ok = ok && os_file_read(&stream->container->file, entry_get(entry, ROW_OFFSET) + prefix, packed,
                            packed_size, error);
    int written =
        ok ? kraken_unpack(kraken, (Bytes){packed, packed_size}, unpacked, (size_t)size) : 0;
    if (ok && written != (int)size)
        ok = FAIL(error, "the decoder gave %d for its unpacked size of %" PRIu64, written, size);
    ok = (ok || entry_blame(stream->container, entry, ROW_UNPACKED_SIZE, error)) &&
         pass_on(stream, (Bytes){unpacked, (size_t)size}, error);
    free(packed);
    free(unpacked);
    return ok;
}

bool payload_is_readable(const Container *container, const Entry *entry, const Kraken *kraken,
                         Error *error) {
    uint64_t mode = entry_get(entry, ROW_MODE);
    bool is_kraken = mode == MODE_KRAKEN || mode == MODE_PREFIXED_KRAKEN;
    if (mode == MODE_STORED || (is_kraken && kraken_is_open(kraken)))
        return true;
    if (is_kraken)
        error_set(error, "it is packed with Oodle Kraken; podres unpacks it if you name a decoder "
                         "with --oodle LIBRARY or PODRES_OODLE");
    else
        error_set(error, "compression mode %" PRIu64 " is unknown", mode);
    return entry_blame(container, entry, ROW_MODE, error);
}

bool payload_stream(const Container *container, const Entry *entry, const Kraken *kraken,
                    PayloadSink *sink, void *context, Error *error) {
    bool is_farm = container->header.layout == LAYOUT_GREAT_CIRCLE &&
                   entry_get(entry, ROW_FLAGS) & FLAG_FARM_HASH;
    Stream stream = {
        container, entry, sink, context,
        hasher_start(is_farm ? HASH_FARM : HASH_MURMUR, entry_get(entry, ROW_UNPACKED_SIZE))};
    if (!payload_is_readable(container, entry, kraken, error) ||
        !(entry_get(entry, ROW_MODE) == MODE_STORED ? stream_stored(&stream, error)
                                                    : stream_packed(&stream, kraken, error)))
        return false;
    uint64_t hash = hasher_finish(&stream.hasher);
    if (hash == entry_get(entry, ROW_HASH))
        return true;
    error_set(error,
              "its data hash is 0x%016" PRIX64 ", but the payload at offset 0x%" PRIX64
              " has 0x%016" PRIX64,
              entry_get(entry, ROW_HASH), entry_get(entry, ROW_OFFSET), hash);
    return entry_blame(container, entry, ROW_HASH, error);
}

static bool collect(Bytes piece, uint64_t offset MAYBE_UNUSED, void *writer,
                    Error *error MAYBE_UNUSED) {
    write_bytes(writer, piece.data, piece.size);
    return true;
}

bool payload_load(const Container *container, const Entry *entry, const Kraken *kraken,
                  size_t limit, Arena *arena, Bytes *out, Error *error) {
    if (entry_get(entry, ROW_UNPACKED_SIZE) > limit) {
        error_set(error, "larger than the limit of %zu MiB", limit >> 20);
        return entry_blame(container, entry, ROW_UNPACKED_SIZE, error);
    }
    size_t size = (size_t)entry_get(entry, ROW_UNPACKED_SIZE);
    Writer writer = {.arena = arena, .data = arena_alloc(arena, size, 1), .capacity = size};
    bool ok = payload_stream(container, entry, kraken, collect, &writer, error);
    *out = writer_bytes(&writer);
    return ok;
}
