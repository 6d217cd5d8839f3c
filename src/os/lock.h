// os/lock.h: a file that one program at a time can hold. The system frees it if that program dies.
#pragma once

#include "os/os.h"

// A zeroed one is not held, and releasing twice is safe.
typedef struct {
    char path[OS_MAX_PATH];
    intptr_t handle;
    bool is_held;
} OsLock;

// Makes the file, and waits up to `patience_s` for another holder to let go.
bool os_lock_take(OsLock *lock, const char *path, double patience_s, Error *error);

// Removes the file.
void os_lock_release(OsLock *lock);

// Each platform's part: one try at `lock->path`. It fills the error unless the lock is taken.
typedef enum { LOCK_TAKEN, LOCK_BUSY, LOCK_FAILED } LockTry;
LockTry os_lock_try(OsLock *lock, Error *error);
