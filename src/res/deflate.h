// res/deflate.h: zlib streams, whole and in memory.
#pragma once

#include "base/bytes.h"

// Of less than 2 GiB.
void deflate_bytes(Bytes bytes, Writer *out);

// False unless it comes to exactly `size` bytes.
bool inflate_bytes(Bytes packed, uint8_t *out, size_t size);
