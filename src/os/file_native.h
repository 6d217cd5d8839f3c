// os/file_native.h: what os/common.c needs of the platform's files.
#pragma once

#include "os/file.h"

// os_file_read, for a file that has a handle.
bool os_file_read_handle(const OsFile *file, uint64_t offset, void *out, size_t size, Error *error);
