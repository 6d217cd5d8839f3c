// replay/chunk.h: the pieces of a replay's file. docs/replays.md describes the whole format.
//
// After the signature, the file is nothing but chunks. Each has a checksum, and so has its header,
// so a reader can tell what is whole, and can find the next chunk after damage.
#pragma once

#include "base/bytes.h"
#include "os/file.h"

#define REPLAY_SIGNATURE "Podbay replay\r\n\x1A" // And then the version, as a word.

enum {
    REPLAY_VERSION = 1,
    REPLAY_FIRST_CHUNK = sizeof REPLAY_SIGNATURE - 1 + 4,
    CHUNK_HEADER_SIZE = 24,
    CHUNK_MAX_SIZE = 80 << 20, // Of a body, packed or not.
    BLOCK_MAX_SIZE = 8 << 20,
};

#define CHUNK_KIND(a, b, c, d) ((a) | (b) << 8 | (c) << 16 | (d) << 24)

// A reader skips a kind that it does not know.
typedef enum {
    CHUNK_NOTE = CHUNK_KIND('N', 'O', 'T', 'E'),   // The first and the last: see replay/note.h.
    CHUNK_SCHEMA = CHUNK_KIND('N', 'A', 'M', 'E'), // These three are packed: see replay/head.h.
    CHUNK_ITEMS = CHUNK_KIND('I', 'T', 'E', 'M'),
    CHUNK_FILES = CHUNK_KIND('F', 'I', 'L', 'E'),
    CHUNK_KEYFRAME = CHUNK_KIND('K', 'E', 'Y', 'F'), // A block in which every track restarts.
    CHUNK_BLOCK = CHUNK_KIND('M', 'O', 'R', 'E'),    // One that goes on from the block before.
} ChunkKind;

// A block has a piece for each track with samples in it: a word with the track in its top byte and
// the piece's size below, and then the bits. Each sample begins with the ticks since the last, or
// since the block's first, plus 1. A 0 there ends the piece.
enum { TRACK_SHARED, TRACK_EVENTS, TRACK_MOMENTS, TRACK_FIRST_COCKPIT = 16 };
enum { PIECE_SIZE_BITS = 24 };

typedef struct {
    uint32_t kind;
    int32_t first_tick, last_tick; // Of a block.
    uint32_t size, checksum;       // Of the body.
} ChunkHeader;

// It fills in the size and the checksum.
void chunk_write(Writer *out, ChunkHeader header, Bytes body);

// Deflated, after a word with its size.
void chunk_write_packed(Writer *out, ChunkKind kind, Bytes body);

// False if no header is there, or if its body would go past the end of the file.
bool chunk_read_header(const OsFile *file, uint64_t offset, ChunkHeader *out);

// Of the header at that offset. It empties the buffer first. False if the body is damaged.
bool chunk_read_body(const OsFile *file, uint64_t offset, const ChunkHeader *header,
                     Writer *buffer);

// `room` is how much more may be unpacked, and goes down by as much.
bool chunk_unpack(Bytes body, size_t *room, Arena *arena, Bytes *out, Error *error);

// The offset of the first header after that one; or if there is none within a chunk's length, the
// size of the file.
uint64_t chunk_find_next(const OsFile *file, uint64_t offset);

// The piece of a block that is one track's; empty if it has none.
Bytes block_find_piece(Bytes block, int track);
