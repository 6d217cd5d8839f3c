// store/write_behind.h: files that are replaced by a thread, for a program that must keep time.
//
// write_behind_put, and call write_behind_update often. End with write_behind_finish. All of these
// are for one thread.
#pragma once

#include "os/job.h"

typedef struct {
    const char *path;
    Bytes bytes; // Empty to remove the file.
    bool is_written;
} PendingFile;

typedef struct {
    Arena arena;
    PendingFile *files;
    int count;
} PendingFiles;

// A zeroed one is idle. It must not move.
typedef struct {
    PendingFiles waiting, writing;
    OsJob job;
    Error failure;     // The job's.
    double retry_at_s; // Or 0, unless the last round failed.
} WriteBehind;

// It keeps copies, and makes the file's folder. Empty bytes remove the file.
void write_behind_put(WriteBehind *writer, const char *path, Bytes bytes);

// What a file will hold, if that is not yet on the disk. The bytes last until the next call.
bool write_behind_peek(const WriteBehind *writer, const char *path, Bytes *out);

// False once when writing begins to fail. It keeps what it could not write, and tries again.
bool write_behind_update(WriteBehind *writer, Error *error);

// Waits, and is false if anything is left unwritten.
bool write_behind_finish(WriteBehind *writer, Error *error);
