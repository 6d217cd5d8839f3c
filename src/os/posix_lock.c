#include "os/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

// The last holder may have removed the file after we opened it.
static bool is_still_named(int handle, const char *path) {
    struct stat opened;
    struct stat named;
    return fstat(handle, &opened) == 0 && stat(path, &named) == 0 && opened.st_ino == named.st_ino;
}

LockTry os_lock_try(OsLock *lock, Error *error) {
    int handle = open(lock->path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (handle < 0) {
        error_set(error, "%s: cannot write: %s", lock->path, strerror(errno));
        return LOCK_FAILED;
    }
    // On a file system that has no locks, it is better to save without one than not at all.
    bool is_busy = flock(handle, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (is_busy || !is_still_named(handle, lock->path)) {
        close(handle);
        error_set(error, "%s: another program holds it", lock->path);
        return LOCK_BUSY;
    }
    lock->handle = handle;
    return LOCK_TAKEN;
}

void os_lock_release(OsLock *lock) {
    if (!lock->is_held)
        return;
    unlink(lock->path);
    close((int)lock->handle);
    lock->is_held = false;
}
