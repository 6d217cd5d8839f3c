#include "os/lock.h"

#include "base/str.h"
#include "os/system.h"

#define RETRY_S 0.002

bool os_lock_take(OsLock *lock, const char *path, double patience_s, Error *error) {
    lock->is_held = false;
    if (!str_copy(lock->path, sizeof lock->path, path))
        return FAIL(error, "%.100s...: the path is too long", path);
    double give_up_s = os_clock_s() + patience_s;
    LockTry outcome;
    while ((outcome = os_lock_try(lock, error)) == LOCK_BUSY && os_clock_s() < give_up_s)
        os_sleep(RETRY_S);
    lock->is_held = outcome == LOCK_TAKEN;
    return lock->is_held;
}
