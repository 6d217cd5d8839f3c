// res/payload.h: reading an entry's payload, unpacked and checked against its hash.
//
// A stored payload passes through a small buffer. A packed one is held whole, as Kraken needs.
// `kraken` may be NULL. Threads may share a container.
#pragma once

#include "res/container.h"
#include "res/kraken.h"

enum { PAYLOAD_PIECE = 128 << 10 };

typedef bool PayloadSink(Bytes piece, uint64_t offset, void *context, Error *error);

// Fails, and says what is needed, for an entry that is packed in a way that cannot be undone.
bool payload_is_readable(const Container *container, const Entry *entry, const Kraken *kraken,
                         Error *error);

// Gives the pieces in order to `sink`, which may be NULL. A wrong hash shows only after them.
bool payload_stream(const Container *container, const Entry *entry, const Kraken *kraken,
                    PayloadSink *sink, void *context, Error *error);

// Refuses more than `limit` bytes, a whole number of MiB.
bool payload_load(const Container *container, const Entry *entry, const Kraken *kraken,
                  size_t limit, Arena *arena, Bytes *out, Error *error);
