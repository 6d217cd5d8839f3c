// Each tab has its own copy of the files, so a lock is a name that the tabs share.
#include "os/lock.h"

#include "os/browser.h"

LockTry os_lock_try(OsLock *lock, Error *error) {
    if (browser_lock_try(lock->path))
        return LOCK_TAKEN;
    error_set(error, "%s: another tab holds it", lock->path);
    return LOCK_BUSY;
}

void os_lock_release(OsLock *lock) {
    if (lock->is_held)
        browser_lock_release(lock->path);
    lock->is_held = false;
}
