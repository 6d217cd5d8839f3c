// res/payload.h: reading an entry's payload, unpacked and checked against its hash.
//
// A stored payload passes through a small buffer. `kraken` may be NULL. Threads may share a
// container. What a wrapped payload holds comes from res/wrapper.h.
#pragma once

#include "res/container.h"
#include "res/hashes.h"
#include "res/kraken_frame.h"

enum { PAYLOAD_PIECE = 128 << 10 };

// Stands between a reader and a sink, and remembers which of the two failed.
typedef struct {
    PayloadSink *sink; // Or NULL.
    void *context;
    Hasher *hasher;       // Optional: it is fed every piece.
    bool has_sink_failed; // So what was being read is not to blame.
} PayloadRelay;

// A sink whose context is a PayloadRelay.
PayloadSink payload_relay;

// Any stretch of a file, in pieces.
bool payload_stream_range(const OsFile *file, uint64_t offset, uint64_t size, PayloadSink *sink,
                          void *context, Error *error);

// Fails, and says what is needed, for an entry that is packed in a way that cannot be undone.
bool payload_is_readable(const Container *container, const Entry *entry, const Kraken *kraken,
                         Error *error);

// Gives the pieces in order to `sink`, which may be NULL. A wrong hash shows only after them.
bool payload_stream(const Container *container, const Entry *entry, const Kraken *kraken,
                    PayloadSink *sink, void *context, Error *error);

// Refuses more than `limit` bytes, a whole number of MiB.
bool payload_load(const Container *container, const Entry *entry, const Kraken *kraken,
                  size_t limit, Arena *arena, Bytes *out, Error *error);
