// os/read_all.h: reads a file or a pipe to its end, for each platform's os_read_file.
#pragma once

#include "os/os.h"

typedef struct {
    const char *path;
    intptr_t handle;
    // Reads what has come, up to `*size` bytes, and sets `*size`: to 0 at the end.
    bool (*read)(intptr_t handle, const char *path, void *out, size_t *size, Error *error);
} InputStream;

bool os_read_all(InputStream stream, size_t limit, Arena *arena, Bytes *out, Error *error);
