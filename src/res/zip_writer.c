#include "res/zip_writer.h"

#include <string.h>
#include <time.h>

#include "res/deflate.h"

enum { VERSION_NEEDED = 20, FLAG_UTF8 = 1 << 11, METHOD_STORED = 0, METHOD_DEFLATED = 8 };
enum { HEAD_SIZE = 2, TAIL_SIZE = 4 }; // Of zlib, round the stream that a zip holds bare.
enum { MADE_ON_UNIX = 3 << 8, UNIX_PLAIN_FILE = 0100644 };

static void write_u16(Writer *out, size_t value) {
    write_bytes(out, (uint8_t[]){(uint8_t)value, (uint8_t)(value >> 8)}, 2);
}

// As MS-DOS kept it: in local time, from 1980 on.
static uint32_t dos_time(uint64_t unix_s) {
    const struct tm *at = unix_s ? localtime(&(time_t){(time_t)unix_s}) : NULL;
    if (!at || at->tm_year < 80)
        return 1u << 21 | 1u << 16;
    return (uint32_t)(at->tm_year - 80) << 25 |
           (uint32_t)((at->tm_mon + 1) << 21 | at->tm_mday << 16 | at->tm_hour << 11 |
                      at->tm_min << 5 | at->tm_sec / 2);
}

// What a file's own header and its record in the directory both say.
static void write_facts(Writer *out, const ZipEntry *entry, uint32_t time) {
    write_u16(out, VERSION_NEEDED);
    write_u16(out, FLAG_UTF8);
    write_u16(out, entry->is_deflated ? METHOD_DEFLATED : METHOD_STORED);
    write_u32(out, time);
    write_u32(out, entry->crc);
    write_u32(out, (uint32_t)entry->packed_size);
    write_u32(out, (uint32_t)entry->size);
    write_u16(out, strlen(entry->name));
    write_u16(out, 0); // No extra fields.
}

ZipWriter zip_writer_start(Arena *arena) {
    return (ZipWriter){.files = {.arena = arena}, .directory = {.arena = arena}};
}

void zip_writer_add(ZipWriter *zip, const char *name, Bytes bytes, uint64_t modified_unix_s) {
    Arena scratch = {0};
    Writer stream = {.arena = &scratch};
    deflate_bytes(bytes, &stream);
    Bytes deflated = {stream.data + HEAD_SIZE, stream.size - HEAD_SIZE - TAIL_SIZE};
    Bytes packed = deflated.size < bytes.size ? deflated : bytes;
    ZipEntry entry = {.name = name,
                      .header_offset = zip->files.size,
                      .packed_size = packed.size,
                      .size = bytes.size,
                      .crc = zip_crc(bytes),
                      .is_deflated = packed.size < bytes.size};
    uint32_t time = dos_time(modified_unix_s);

    write_text(&zip->files, "PK\3\4");
    write_facts(&zip->files, &entry, time);
    write_text(&zip->files, name);
    write_bytes(&zip->files, packed.data, packed.size);

    write_text(&zip->directory, "PK\1\2");
    write_u16(&zip->directory, MADE_ON_UNIX | VERSION_NEEDED);
    write_facts(&zip->directory, &entry, time);
    write_room(&zip->directory, 6); // No comment, the first disk, and nothing said of its content.
    write_u32(&zip->directory, (uint32_t)UNIX_PLAIN_FILE << 16);
    write_u32(&zip->directory, (uint32_t)entry.header_offset);
    write_text(&zip->directory, name);
    zip->count++;
    arena_free(&scratch);
}

Bytes zip_writer_finish(ZipWriter *zip) {
    Writer *out = &zip->files;
    size_t directory_offset = out->size;
    write_bytes(out, zip->directory.data, zip->directory.size);
    write_text(out, "PK\5\6");
    write_u32(out, 0);                  // There is one disk,
    write_u16(out, (size_t)zip->count); // which has all the files.
    write_u16(out, (size_t)zip->count);
    write_u32(out, (uint32_t)zip->directory.size);
    write_u32(out, (uint32_t)directory_offset);
    write_u16(out, 0); // No comment.
    return writer_bytes(out);
}
