#include "res/payload.h"

#include <inttypes.h>

enum { FRAME_PREFIX = 12 };

bool payload_relay(Bytes piece, uint64_t offset, void *context, Error *error) {
    PayloadRelay *relay = context;
    if (relay->hasher)
        hasher_feed(relay->hasher, piece);
    relay->has_sink_failed = relay->sink && !relay->sink(piece, offset, relay->context, error);
    return !relay->has_sink_failed;
}

bool payload_stream_range(const OsFile *file, uint64_t offset, uint64_t size, PayloadSink *sink,
                          void *context, Error *error) {
    uint8_t buffer[PAYLOAD_PIECE];
    for (uint64_t done = 0; done < size; done += sizeof buffer) {
        Bytes piece = {buffer, size - done < sizeof buffer ? (size_t)(size - done) : sizeof buffer};
        if (!os_file_read(file, offset + done, buffer, piece.size, error) ||
            !sink(piece, done, context, error))
            return false;
    }
    return true;
}

// Fails for an entry that is not packed in a mode that we know.
static bool find_frame(const Container *container, const Entry *entry, KrakenFrame *out,
                       Error *error) {
    uint64_t mode = entry_get(entry, ROW_MODE);
    bool has_prefix = mode == MODE_PREFIXED_KRAKEN || mode == MODE_PREFIXED_OODLE;
    if (!has_prefix && mode != MODE_KRAKEN && mode != MODE_OODLE)
        return FAIL(error, "compression mode %" PRIu64 " is unknown", mode);
    uint64_t stored = entry_get(entry, ROW_STORED_SIZE);
    uint64_t prefix = has_prefix ? FRAME_PREFIX : 0;
    *out = (KrakenFrame){.file = &container->file,
                         .offset = entry_get(entry, ROW_OFFSET) + prefix,
                         .stored_size = stored > prefix ? stored - prefix : 0,
                         .size = entry_get(entry, ROW_UNPACKED_SIZE)};
    return true;
}

bool payload_is_readable(const Container *container, const Entry *entry, const Kraken *kraken,
                         Error *error) {
    KrakenFrame frame;
    if (entry_get(entry, ROW_MODE) == MODE_STORED)
        return true;
    return (find_frame(container, entry, &frame, error) &&
            (kraken_is_open(kraken) || !kraken_frame_needs_decoder(&frame) ||
             kraken_refuse_missing(error))) ||
           entry_blame(container, entry, ROW_MODE, error);
}

static bool stream_unchecked(const Container *container, const Entry *entry, const Kraken *kraken,
                             PayloadRelay *relay, Error *error) {
    if (entry_get(entry, ROW_MODE) == MODE_STORED)
        return payload_stream_range(&container->file, entry_get(entry, ROW_OFFSET),
                                    entry_get(entry, ROW_STORED_SIZE), payload_relay, relay, error);
    KrakenFrame frame;
    if (!payload_is_readable(container, entry, kraken, error) ||
        !find_frame(container, entry, &frame, error))
        return false;
    return kraken_frame_stream(&frame, kraken, payload_relay, relay, error) ||
           (!relay->has_sink_failed && entry_blame(container, entry, ROW_UNPACKED_SIZE, error));
}

bool payload_stream(const Container *container, const Entry *entry, const Kraken *kraken,
                    PayloadSink *sink, void *context, Error *error) {
    bool is_farm = container->header.layout == LAYOUT_GREAT_CIRCLE &&
                   entry_get(entry, ROW_FLAGS) & FLAG_FARM_HASH;
    Hasher hasher =
        hasher_start(is_farm ? HASH_FARM : HASH_MURMUR, entry_get(entry, ROW_UNPACKED_SIZE));
    PayloadRelay relay = {.sink = sink, .context = context, .hasher = &hasher};
    if (!stream_unchecked(container, entry, kraken, &relay, error))
        return false;
    uint64_t hash = hasher_finish(&hasher);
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
