// store/host_file.h: hosts/PORT.txt, where a host keeps what net/host_memory.h says it remembers.
#pragma once

#include "net/host_memory.h"
#include "store/user_file.h"
#include "store/write_behind.h"

// A zeroed one is closed, and keeps nothing.
typedef struct {
    Arena arena;
    const char *path; // NULL if it is not in use.
    OsLock lock;
    HostRecall recall;
    Writer unread; // The lines of kinds that this version does not know, which stay.
    uint64_t hash; // Of the text as it was last written.
    int revision;
} HostFile;

// Gives the host what the file has, unless it is to start afresh. If this fails the host can still
// run, but nothing is remembered.
bool host_file_open(HostFile *file, Host *host, int port, bool is_fresh, Error *error);

// Call it often. It writes only when something has changed.
void host_file_update(HostFile *file, WriteBehind *writer);

void host_file_close(HostFile *file);
