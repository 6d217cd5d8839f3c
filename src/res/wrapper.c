#include "res/wrapper.h"

#include <inttypes.h>

#include "base/str.h"
#include "res/hashes.h"

enum { HEADER_SIZE = 16, LARGEST_FILE = 1 << 30 };

typedef struct {
    WrapperKind kind;
    uint64_t size, length; // Unpacked, and after the header.
} Wrapper;

WrapperKind wrapper_usual_kind(const char *type) {
    if (str_same(type, "compfile"))
        return WRAPPER_FRAME;
    return str_same(type, "extkisclule") ? WRAPPER_PLAIN : WRAPPER_NONE;
}

// No text has the four zeros that end a header.
static Wrapper parse_header(const uint8_t *header) {
    uint64_t size = load_u64(header);
    bool is_plain = size >> 63;
    if (load_u32(header + 12) != 0)
        return (Wrapper){.kind = WRAPPER_NONE};
    return (Wrapper){.kind = is_plain ? WRAPPER_PLAIN : WRAPPER_FRAME,
                     .size = is_plain ? 0 - size : size,
                     .length = load_u64(header + 8)};
}

static bool should_be_wrapped(const Entry *entry) {
    return wrapper_usual_kind(entry->key.type) != WRAPPER_NONE &&
           entry_get(entry, ROW_MODE) == MODE_STORED;
}

static Wrapper read_header(const Container *container, const Entry *entry) {
    uint8_t header[HEADER_SIZE];
    Error unread; // Reading the payload will say why.
    bool has_one = should_be_wrapped(entry) && entry_get(entry, ROW_STORED_SIZE) >= sizeof header &&
                   os_file_read(&container->file, entry_get(entry, ROW_OFFSET), header,
                                sizeof header, &unread);
    return has_one ? parse_header(header) : (Wrapper){.kind = WRAPPER_NONE};
}

WrapperKind wrapper_kind_of(const Container *container, const Entry *entry) {
    Wrapper wrapper = read_header(container, entry); // An empty one is of either kind.
    return wrapper.size == 0 && should_be_wrapped(entry) ? wrapper_usual_kind(entry->key.type)
                                                         : wrapper.kind;
}

bool wrapper_check_present(const Container *container, const Entry *entry, Error *error) {
    if (!should_be_wrapped(entry) || read_header(container, entry).kind != WRAPPER_NONE)
        return true;
    error_set(error, "it has no wrapper, so the game cannot read it; extract it and pack it again");
    return entry_blame(container, entry, ROW_OFFSET, error);
}

static bool find_contents(const Container *container, const Entry *entry, Wrapper wrapper,
                          KrakenFrame *out, Error *error) {
    uint64_t room = entry_get(entry, ROW_STORED_SIZE) - HEADER_SIZE;
    *out = (KrakenFrame){.file = &container->file,
                         .offset = entry_get(entry, ROW_OFFSET) + HEADER_SIZE,
                         .stored_size = wrapper.length,
                         .size = wrapper.size};
    uint64_t needed = wrapper.kind == WRAPPER_PLAIN && wrapper.size > wrapper.length
                          ? wrapper.size
                          : wrapper.length;
    return needed <= room ||
           FAIL(error, "it counts %" PRIu64 " bytes, and %" PRIu64 " follow", needed, room);
}

bool wrapper_is_readable(const Container *container, const Entry *entry, const Kraken *kraken,
                         Error *error) {
    Wrapper wrapper = read_header(container, entry);
    KrakenFrame frame;
    if (wrapper.kind != WRAPPER_FRAME || kraken_is_open(kraken) ||
        !find_contents(container, entry, wrapper, &frame, error) ||
        !kraken_frame_needs_decoder(&frame))
        return payload_is_readable(container, entry, kraken, error);
    kraken_refuse_missing(error);
    return entry_blame(container, entry, ROW_OFFSET, error);
}

bool wrapper_stream(const Container *container, const Entry *entry, const Kraken *kraken,
                    PayloadSink *sink, void *context, Error *error) {
    Wrapper wrapper = read_header(container, entry);
    if (wrapper.kind == WRAPPER_NONE)
        return payload_stream(container, entry, kraken, sink, context, error);
    if (!wrapper_is_readable(container, entry, kraken, error) ||
        !payload_stream(container, entry, kraken, NULL, NULL, error))
        return false;
    PayloadRelay relay = {.sink = sink, .context = context};
    KrakenFrame frame;
    bool ok = find_contents(container, entry, wrapper, &frame, error) &&
              (wrapper.kind == WRAPPER_PLAIN
                   ? payload_stream_range(frame.file, frame.offset, frame.size, payload_relay,
                                          &relay, error)
                   : kraken_frame_stream(&frame, kraken, payload_relay, &relay, error));
    if (ok || relay.has_sink_failed)
        return ok;
    error_set(error, "its wrapper is damaged: %s; --raw gives it as it is", error->text);
    return entry_blame(container, entry, ROW_OFFSET, error);
}

// Stricter than reading: a file that is taken for a wrapper by mistake would be lost to the game.
static bool is_wrapped(Bytes file) {
    if (file.size < HEADER_SIZE)
        return false;
    Wrapper wrapper = parse_header(file.data);
    if (wrapper.kind == WRAPPER_NONE || wrapper.length != file.size - HEADER_SIZE)
        return false;
    if (wrapper.kind == WRAPPER_PLAIN || wrapper.length == 0)
        return wrapper.size == wrapper.length;
    return kraken_is_block_start(file.data[HEADER_SIZE]);
}

static bool is_as_extracted(const EntryDesc *desc, Bytes file) {
    uint64_t hash = cell_get(desc->row, ROW_HASH);
    return desc->has_history && (hash == hash_murmur(file) || hash == hash_farm(file));
}

bool wrapper_add(const EntryDesc *desc, PayloadSource *source, Arena *arena, Error *error) {
    bool was_unwrapped = desc->wrapper != WRAPPER_NONE;
    WrapperKind kind = was_unwrapped ? desc->wrapper : wrapper_usual_kind(desc->key.type);
    if (kind == WRAPPER_NONE)
        return true;
    Bytes file = {source->data, (size_t)source->size};
    if (source->path && !os_read_file(source->path, LARGEST_FILE, arena, &file, error))
        return false;
    if (is_wrapped(file) || (!was_unwrapped && is_as_extracted(desc, file)))
        return true;
    Writer payload = {.arena = arena};
    write_u64(&payload, kind == WRAPPER_PLAIN ? 0 - (uint64_t)file.size : file.size);
    write_u64(&payload, 0);
    if (kind == WRAPPER_PLAIN)
        write_bytes(&payload, file.data, file.size);
    else
        kraken_frame_write(&payload, file);
    store_u64(payload.data + 8, payload.size - HEADER_SIZE);
    *source = (PayloadSource){.data = payload.data, .size = payload.size};
    return true;
}
