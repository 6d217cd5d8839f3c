// res/wrapper.h: the wrapper inside the payload of a `compfile` or an `extkisclule`.
//
// It is an i64 unpacked size, a u64 count of the bytes that follow, and a Kraken frame. If the size
// is negative, that many plain bytes follow instead. The entry's hash covers the whole wrapper.
#pragma once

#include "res/draft.h"
#include "res/payload.h"

// WRAPPER_NONE for the types that have none.
WrapperKind wrapper_usual_kind(const char *type);

// The kind that an entry should be given when it is packed again.
WrapperKind wrapper_kind_of(const Container *container, const Entry *entry);

// Fails for an entry that should have a wrapper and has plain bytes, which the game cannot read.
bool wrapper_check_present(const Container *container, const Entry *entry, Error *error);

// As payload_is_readable and payload_stream, for what any wrapper holds.
bool wrapper_is_readable(const Container *container, const Entry *entry, const Kraken *kraken,
                         Error *error);
bool wrapper_stream(const Container *container, const Entry *entry, const Kraken *kraken,
                    PayloadSink *sink, void *context, Error *error);

// Makes a file fit to be an entry's payload, with the description's kind of wrapper or else its
// type's. A file that has one is left alone, and so is one that is unchanged since it was extracted
// raw.
bool wrapper_add(const EntryDesc *desc, PayloadSource *source, Arena *arena, Error *error);
