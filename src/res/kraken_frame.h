// res/kraken_frame.h: the blocks of an Oodle Kraken frame, one for each 256 KiB that it unpacks to.
//
//   CC 06  BYTES                    plain
//   8C 06  07 FF FF  BYTE           one byte, repeated
//   8C 06  u24  [checksum]  DATA    packed: the u24 is big-endian, and its low 18 bits are the size
//                                   less one; three bytes of checksum come if the 06 is 86
//
// Only the last kind needs a decoder. Padding may follow a frame, and decoders never see it.
#pragma once

#include "base/bytes.h"
#include "os/file.h"
#include "res/kraken.h"

typedef struct {
    const OsFile *file;
    uint64_t offset, stored_size; // With any padding.
    uint64_t size;                // Unpacked.
} KrakenFrame;

// Takes a payload's pieces in order. Each but the last is a multiple of 64 bytes long.
typedef bool PayloadSink(Bytes piece, uint64_t offset, void *context, Error *error);

// False for a damaged one, which no decoder would help.
bool kraken_frame_needs_decoder(const KrakenFrame *frame);

// `kraken` may be NULL. A frame with packed blocks is held whole, as decoders need.
bool kraken_frame_stream(const KrakenFrame *frame, const Kraken *kraken, PayloadSink *sink,
                         void *context, Error *error);

// Appends a frame of plain blocks.
void kraken_frame_write(Writer *out, Bytes plain);

bool kraken_is_block_start(uint8_t byte);
