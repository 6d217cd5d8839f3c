// res/zip.h: reading files out of a zip archive, stored or deflated.
//
// Opening checks the whole directory, so an archive whose paths lead out of it, or whose sizes
// cannot be true, is refused before anything is unpacked. Threads may share an open one.
#pragma once

#include "os/file.h"

enum { ZIP_MAX_FILES = 20000, ZIP_MAX_UNPACKED = 1 << 30 };

typedef struct {
    const char *name; // With forward slashes, in whatever encoding it was saved.
    uint64_t header_offset, packed_size, size;
    uint32_t crc;
    bool is_deflated;
} ZipEntry;

typedef struct {
    OsFile file;
    ZipEntry *entries; // Files only.
    int count;
} Zip;

// One that fails to open is left closed. The path must outlive it.
bool zip_open(Zip *zip, const char *path, Arena *arena, Error *error);
void zip_close(Zip *zip);

// The checksum that an archive keeps of each file.
uint32_t zip_crc(Bytes bytes);

// Refuses more than `limit` bytes, a whole number of MiB.
bool zip_load(const Zip *zip, const ZipEntry *entry, size_t limit, Arena *arena, Bytes *out,
              Error *error);
