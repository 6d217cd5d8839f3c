// res/idcl.h: the byte layout of a container, which is little-endian throughout.
//
// In order: header, entries, string table, meta entries, dependencies, special hashes, dependency
// indexes, string indexes, "IDCL" again, zeros, payloads.
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum {
    ROW_SIZE = 144, // An entry's record.
    DEPENDENCY_SIZE = 32,
    LONGEST_HEADER = 0x88,
    DATA_ALIGNMENT = 64 << 10,
    MAX_TABLES = 1 << 30, // The retail game's largest are 14 MiB.
};

// A field of a record: its offset, and above that its width in bytes.
#define CELL(offset, width) ((offset) | (width) << 8)

typedef enum {
    ROW_TYPE_PLACE = CELL(0x00, 8), // In the entry's run of strings.
    ROW_NAME_PLACE = CELL(0x08, 8),
    ROW_DESCRIPTION_PLACE = CELL(0x10, 8), // Or -1.
    ROW_FIRST_DEPENDENCY = CELL(0x18, 8),
    ROW_FIRST_STRING = CELL(0x20, 8),
    ROW_OFFSET = CELL(0x38, 8),
    ROW_STORED_SIZE = CELL(0x40, 8),
    ROW_UNPACKED_SIZE = CELL(0x48, 8),
    ROW_HASH = CELL(0x50, 8),
    ROW_TIME_US = CELL(0x58, 8),
    ROW_SECOND_HASH = CELL(0x60, 8),
    ROW_REVISION = CELL(0x68, 4),
    ROW_FLAGS = CELL(0x6C, 4),
    ROW_MODE = CELL(0x70, 1),
    ROW_VARIATION = CELL(0x72, 2),
    ROW_STRING_COUNT = CELL(0x80, 2),
    ROW_DEPENDENCY_COUNT = CELL(0x84, 2),

    DEPENDENCY_TYPE = CELL(0x00, 8), // String numbers.
    DEPENDENCY_NAME = CELL(0x08, 8),
    DEPENDENCY_KIND = CELL(0x10, 4),
    DEPENDENCY_SUBKIND = CELL(0x14, 4),
    DEPENDENCY_STAMP = CELL(0x18, 8), // Often its target's second hash.
} Cell;

enum { FLAG_HAS_VARIATION = 2, FLAG_FARM_HASH = 4 };

// All but the first hold a frame (res/kraken_frame.h), in two of them after a prefix of 12 bytes.
enum {
    MODE_STORED = 0,
    MODE_KRAKEN = 2,
    MODE_PREFIXED_KRAKEN = 4,
    MODE_OODLE = 5,
    MODE_PREFIXED_OODLE = 6
};

static inline size_t cell_offset(Cell cell) {
    return (size_t)cell & 0xFF;
}

static inline uint64_t cell_get(const uint8_t *record, Cell cell) {
    uint64_t word = load_u64(record + cell_offset(cell)); // No cell is that near its record's end.
    return word & UINT64_MAX >> (64 - 8 * (cell >> 8));
}

static inline void store_number(uint8_t *at, size_t width, uint64_t value) {
    for (size_t i = 0; i < width; i++)
        at[i] = (uint8_t)(value >> 8 * i);
}

static inline void cell_set(uint8_t *record, Cell cell, uint64_t value) {
    store_number(record + cell_offset(cell), (size_t)cell >> 8, value);
}

static inline uint64_t align_up(uint64_t offset, uint64_t alignment) {
    return (offset + alignment - 1) / alignment * alignment;
}

typedef enum {
    LAYOUT_WOLFENSTEIN2,
    LAYOUT_ETERNAL,
    LAYOUT_DARK_AGES,
    LAYOUT_GREAT_CIRCLE,
    LAYOUT_YOUNGBLOOD,
    LAYOUTS
} LayoutId;

// Where one game's header keeps things. A hash that it lacks is at 0.
typedef struct {
    const char *name;
    uint32_t version;
    size_t header_hash_at, flags_at, metadata_hash_at, counts_at, offsets_at, length;
} HeaderLayout;

extern const HeaderLayout HEADER_LAYOUTS[LAYOUTS];

// Only of these do we know the header's two hashes, and that the file ends with its last payload.
static inline bool layout_is_wolfenstein(LayoutId layout) {
    return layout == LAYOUT_WOLFENSTEIN2 || layout == LAYOUT_YOUNGBLOOD;
}

// In the header's order.
typedef enum {
    COUNT_ENTRIES,
    COUNT_DEPENDENCIES,
    COUNT_DEPENDENCY_INDEXES,
    COUNT_STRING_INDEXES,
    COUNT_SPECIAL_HASHES,
    COUNT_META_ENTRIES,
    COUNT_STRING_BYTES,
    COUNT_META_BYTES,
    HEADER_COUNTS
} HeaderCount;

// In the file's order.
typedef enum {
    SECTION_ENTRIES,
    SECTION_STRINGS,
    SECTION_META,
    SECTION_DEPENDENCIES,
    SECTION_SPECIAL_HASHES,
    SECTION_DEPENDENCY_INDEXES,
    SECTION_STRING_INDEXES,
    SECTION_CLOSING,
    SECTION_ZEROS,
    SECTION_DATA,
    SECTIONS
} Section;

typedef struct {
    LayoutId layout;
    uint32_t counts[HEADER_COUNTS];
    uint64_t starts[SECTIONS];
    uint64_t header_hash, metadata_hash;
} Header;

// Works out where each section starts from the counts. The data starts at the next 64 KiB.
void header_lay_out(Header *header);

// Reads the first bytes of a file of `file_size`, and checks that every count and offset agrees
// with the others and fits the file. The error has the offset, and no path.
bool header_read(Bytes start, uint64_t file_size, Header *out, Error *error);

// Fills in a Wolfenstein II header, hashes too, at the start of the finished tables. It leaves
// the flags and segments that are there, or sets them if there is no header yet.
void header_write(const Header *header, uint8_t *tables);

// Fills the error with "offset 0x...: " and the cause, and is false.
#define FAIL_AT(error, offset, ...)                                                                \
    (error_set(error, __VA_ARGS__),                                                                \
     FAIL(error, "offset 0x%llX: %s", (unsigned long long)(offset), (error)->text))
