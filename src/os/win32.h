// os/win32.h: what the Windows side of this layer shares. It uses nothing newer than Windows XP.
#pragma once

#include <windows.h>

#include "os/os.h"

typedef struct {
    wchar_t text[OS_MAX_PATH + 16];
} WidePath;

// Absolute, and if it is long, in the form that escapes the limit of 260 letters. It is empty, and
// so names nothing, if the path is not UTF-8 or is too long even for that.
WidePath win32_path(const char *path);

// False if it does not fit.
bool win32_narrow(const wchar_t *text, char *out, size_t size);

// The system's words for an error.
void win32_explain(DWORD cause, Error *out);

// Fails with "PATH: cannot VERB: " and the last error.
bool win32_cannot(const char *verb, const char *path, Error *error);

// Others may read, write, rename and delete the file meanwhile, as on POSIX.
HANDLE win32_open(const char *path, DWORD access, DWORD disposition, DWORD flags);

static inline HANDLE win32_handle(intptr_t handle) {
    return (HANDLE)handle; // NOLINT(performance-no-int-to-ptr)
}

static inline bool win32_is_valid(HANDLE handle) {
    return (intptr_t)handle != NONE;
}
