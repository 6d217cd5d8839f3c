#include "os/lock.h"

#include "os/win32.h"

// A file that its last holder is deleting is "denied" for a moment; a read-only folder, for good.
enum { DENIED_TRIES = 20, DENIED_WAIT_MS = 2 };

LockTry os_lock_try(OsLock *lock, Error *error) {
    const DWORD not_shared = 0;
    for (int tries = 1;; tries++) {
        HANDLE handle = CreateFileW(win32_path(lock->path).text, GENERIC_WRITE, not_shared, NULL,
                                    OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL);
        lock->handle = (intptr_t)handle;
        if (win32_is_valid(handle))
            return LOCK_TAKEN;
        DWORD cause = GetLastError();
        win32_cannot("write", lock->path, error);
        if (cause != ERROR_ACCESS_DENIED || tries == DENIED_TRIES)
            return cause == ERROR_SHARING_VIOLATION ? LOCK_BUSY : LOCK_FAILED;
        Sleep(DENIED_WAIT_MS);
    }
}

void os_lock_release(OsLock *lock) {
    if (lock->is_held)
        CloseHandle(win32_handle(lock->handle));
    lock->is_held = false;
}
