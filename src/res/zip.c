#include "res/zip.h"

#include <stb/stb_image.h>
#include <string.h>

#include "base/bytes.h"

// The sizes of the records, without the names and comments that follow them.
enum { END_SIZE = 22, LOCATOR_SIZE = 20, END64_SIZE = 56, ENTRY_SIZE = 46, HEADER_SIZE = 30 };
enum { LONGEST_COMMENT = 0xFFFF, LARGEST_DIRECTORY = 16 << 20, LONGEST_NAME = 1000 };
enum { METHOD_STORED = 0, METHOD_DEFLATED = 8, FLAG_ENCRYPTED = 1, EXTRA_ZIP64 = 1 };
enum { BEST_DEFLATE_RATIO = 1032 };
enum { INFLATE_SLACK = 8 }; // stb reads past a stream's end, where zlib would have a checksum.

typedef struct {
    uint64_t offset, size;
} Directory;

static size_t load_u16(const uint8_t *at) {
    return at[0] | (size_t)at[1] << 8;
}

static bool is_inside(uint64_t offset, uint64_t size, uint64_t whole) {
    return offset <= whole && size <= whole - offset;
}

static bool find_directory(const OsFile *file, Arena *scratch, Directory *out, Error *error) {
    size_t most = LOCATOR_SIZE + END_SIZE + LONGEST_COMMENT;
    size_t size = file->size < most ? (size_t)file->size : most;
    uint8_t *tail = arena_alloc(scratch, size, 1);
    if (!os_file_read(file, file->size - size, tail, size, error))
        return false;
    int at = (int)size - END_SIZE;
    while (at >= 0 && memcmp(tail + at, "PK\5\6", 4) != 0)
        at--;
    if (at < 0)
        return FAIL(error, "it is not a zip file, or its end is cut off; fetch it again");
    *out = (Directory){.offset = load_u32(tail + at + 16), .size = load_u32(tail + at + 12)};
    if (at >= LOCATOR_SIZE && memcmp(tail + at - LOCATOR_SIZE, "PK\6\7", 4) == 0) {
        uint8_t end[END64_SIZE];
        uint64_t offset = load_u64(tail + at - LOCATOR_SIZE + 8);
        if (!is_inside(offset, sizeof end, file->size) ||
            !os_file_read(file, offset, end, sizeof end, error))
            return FAIL(error, "it is damaged: its last record lies outside it");
        *out = (Directory){.offset = load_u64(end + 48), .size = load_u64(end + 40)};
    }
    if (!is_inside(out->offset, out->size, file->size))
        return FAIL(error, "it is damaged: its list of files lies outside it");
    return out->size <= LARGEST_DIRECTORY ||
           FAIL(error, "its list of files is larger than the limit of %d MiB",
                LARGEST_DIRECTORY >> 20);
}

// A number that is all ones in the record is given in full among its extra fields.
static void read_large_numbers(Bytes extra, ZipEntry *entry) {
    for (size_t at = 0; at + 4 <= extra.size; at += 4 + load_u16(extra.data + at + 2)) {
        if (load_u16(extra.data + at) != EXTRA_ZIP64)
            continue;
        Reader reader = {.bytes = extra, .offset = at + 4};
        uint64_t *numbers[] = {&entry->size, &entry->packed_size, &entry->header_offset};
        for (int i = 0; i < COUNT_OF(numbers); i++)
            if (*numbers[i] == UINT32_MAX)
                *numbers[i] = read_u64(&reader);
    }
}

static bool read_name(Bytes bytes, Arena *arena, const char **out, Error *error) {
    if (bytes.size > LONGEST_NAME)
        return FAIL(error, "a path in it is longer than the limit of %d bytes", LONGEST_NAME);
    char *name = arena_text(arena, bytes.data, bytes.size);
    for (char *slash = name; (slash = strchr(slash, '\\')) != NULL;) // As PowerShell writes them.
        *slash = '/';
    if (strlen(name) != bytes.size || name[0] == '/' || (name[0] && name[1] == ':') ||
        strstr(arena_format(arena, "/%s/", name), "/../"))
        return FAIL(error, "the path '%s' leads outside it", name);
    while (name[0] == '.' && name[1] == '/')
        name += 2;
    *out = name;
    return true;
}

static bool read_entry(const uint8_t *record, Arena *arena, ZipEntry *out, Error *error) {
    size_t method = load_u16(record + 10);
    Bytes name = {record + ENTRY_SIZE, load_u16(record + 28)};
    *out = (ZipEntry){.crc = load_u32(record + 16),
                      .packed_size = load_u32(record + 20),
                      .size = load_u32(record + 24),
                      .header_offset = load_u32(record + 42),
                      .is_deflated = method == METHOD_DEFLATED};
    read_large_numbers((Bytes){name.data + name.size, load_u16(record + 30)}, out);
    if (!read_name(name, arena, &out->name, error))
        return false;
    if (load_u16(record + 8) & FLAG_ENCRYPTED)
        return FAIL(error, "it has a password; unzip it into a folder");
    return method == METHOD_STORED || method == METHOD_DEFLATED ||
           FAIL(error, "it is packed by method %d, not by deflate; unzip it into a folder",
                (int)method);
}

// `room` is what the files so far have left of the archive, so no two can claim the same bytes.
static bool could_be_true(const ZipEntry *entry, uint64_t data_end, uint64_t room) {
    return entry->packed_size <= room &&
           is_inside(entry->header_offset, HEADER_SIZE + entry->packed_size, data_end) &&
           (entry->is_deflated ? entry->size / BEST_DEFLATE_RATIO <= entry->packed_size
                               : entry->size == entry->packed_size);
}

static bool read_entries(Zip *zip, Bytes records, uint64_t data_end, Arena *arena, Error *error) {
    uint64_t packed = 0;
    uint64_t unpacked = 0;
    for (size_t at = 0; at < records.size;) {
        const uint8_t *record = records.data + at;
        if (records.size - at < ENTRY_SIZE || memcmp(record, "PK\1\2", 4) != 0)
            return FAIL(error, "it is damaged, in its list of files");
        at += ENTRY_SIZE + load_u16(record + 28) + load_u16(record + 30) + load_u16(record + 32);
        if (at > records.size)
            return FAIL(error, "it is damaged: its list of files is cut off");
        ZipEntry entry;
        if (!read_entry(record, arena, &entry, error))
            return false;
        if (!could_be_true(&entry, data_end, data_end - packed))
            return FAIL(error, "it is damaged: the sizes of '%s' cannot be true", entry.name);
        packed += entry.packed_size;
        unpacked += entry.size;
        if (unpacked > ZIP_MAX_UNPACKED)
            return FAIL(error, "it unpacks to more than the limit of %d MiB",
                        ZIP_MAX_UNPACKED >> 20);
        if (!*entry.name || entry.name[strlen(entry.name) - 1] == '/')
            continue;
        if (zip->count == ZIP_MAX_FILES)
            return FAIL(error, "it holds more than the limit of %d files", ZIP_MAX_FILES);
        *ARENA_PUSH(arena, zip->entries, zip->count) = entry;
    }
    return true;
}

static bool read_directory(Zip *zip, Arena *arena, Arena *scratch, Error *error) {
    Directory directory;
    if (!find_directory(&zip->file, scratch, &directory, error))
        return false;
    size_t size = (size_t)directory.size;
    uint8_t *records = arena_alloc(scratch, size, 1);
    return os_file_read(&zip->file, directory.offset, records, size, error) &&
           read_entries(zip, (Bytes){records, size}, directory.offset, arena, error);
}

bool zip_open(Zip *zip, const char *path, Arena *arena, Error *error) {
    *zip = (Zip){0};
    if (!os_file_open(&zip->file, path, error))
        return false;
    Arena scratch = {0};
    bool ok = read_directory(zip, arena, &scratch, error);
    arena_free(&scratch);
    if (!ok)
        zip_close(zip);
    return ok || FAIL(error, "%s: %s", path, error->text);
}

void zip_close(Zip *zip) {
    os_file_close(&zip->file);
}

uint32_t zip_crc(Bytes bytes) {
    uint32_t table[256];
    for (uint32_t i = 0; i < 256; i++) {
        table[i] = i;
        for (int bit = 0; bit < 8; bit++)
            table[i] = table[i] >> 1 ^ (table[i] & 1 ? 0xEDB88320U : 0);
    }
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < bytes.size; i++)
        crc = table[(crc ^ bytes.data[i]) & 0xFF] ^ crc >> 8;
    return ~crc;
}

// Never more than `entry->size` bytes, whatever the stream holds.
static bool unpack(const OsFile *file, const ZipEntry *entry, uint8_t *out, Error *error) {
    uint8_t header[HEADER_SIZE];
    if (!os_file_read(file, entry->header_offset, header, sizeof header, error) ||
        memcmp(header, "PK\3\4", 4) != 0)
        return false;
    uint64_t offset =
        entry->header_offset + HEADER_SIZE + load_u16(header + 26) + load_u16(header + 28);
    size_t packed_size = (size_t)entry->packed_size;
    if (!entry->is_deflated)
        return os_file_read(file, offset, out, packed_size, error);
    Arena scratch = {0};
    char *packed = arena_alloc(&scratch, packed_size + INFLATE_SLACK, 1);
    bool ok =
        os_file_read(file, offset, packed, packed_size, error) &&
        stbi_zlib_decode_noheader_buffer((char *)out, (int)entry->size, packed,
                                         (int)packed_size + INFLATE_SLACK) == (int)entry->size;
    arena_free(&scratch);
    return ok;
}

bool zip_load(const Zip *zip, const ZipEntry *entry, size_t limit, Arena *arena, Bytes *out,
              Error *error) {
    if (entry->size > limit || entry->packed_size > 2 * limit)
        return FAIL(error, "%s/%s: larger than the limit of %d MiB", zip->file.path, entry->name,
                    (int)(limit >> 20));
    uint8_t *bytes = arena_alloc(arena, (size_t)entry->size, 1);
    *out = (Bytes){bytes, (size_t)entry->size};
    return (unpack(&zip->file, entry, bytes, error) && zip_crc(*out) == entry->crc) ||
           FAIL(error, "%s/%s: it is damaged: it does not unpack to its stated size and checksum",
                zip->file.path, entry->name);
}
