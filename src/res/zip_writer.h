// res/zip_writer.h: making a zip archive in memory, of at most ZIP_MAX_FILES and ZIP_MAX_UNPACKED.
//
//     ZipWriter zip = zip_writer_start(arena);
//     zip_writer_add(&zip, "folder/name.txt", bytes, modified_unix_s);
//     Bytes archive = zip_writer_finish(&zip);
#pragma once

#include "base/bytes.h"
#include "res/zip.h"

typedef struct {
    Writer files, directory;
    int count;
} ZipWriter;

ZipWriter zip_writer_start(Arena *arena);

// The name is UTF-8, with forward slashes. A `modified_unix_s` of 0 is no date.
void zip_writer_add(ZipWriter *zip, const char *name, Bytes bytes, uint64_t modified_unix_s);

Bytes zip_writer_finish(ZipWriter *zip);
