// Replacing a file so that a kill, a full disk or a power cut leaves the old one or the new one.
#include "os/file.h"

#include "base/str.h"
#include "os/system.h"
#include "os/win32.h"

enum { MOVE_TRIES = 10 };

bool os_output_open(OsOutput *output, const char *path, Error *error) {
    *output = (OsOutput){0};
    if (os_path_kind(path) != PATH_MISSING && !os_path_facts(path).is_regular)
        return FAIL(error, "%s: cannot write: it is not a regular file", path);
    if (!str_copy(output->target, OS_MAX_PATH, path))
        return FAIL(error, "%.100s...: the path is too long", path);
    str_append(output->temporary, sizeof output->temporary, "%s/../%s", path,
               os_temporary_name().text);
    HANDLE handle = win32_open(output->temporary, GENERIC_READ | GENERIC_WRITE, CREATE_ALWAYS, 0);
    output->has_name = win32_is_valid(handle);
    output->file = (OsFile){.path = path, .handle = (intptr_t)handle, .is_open = output->has_name};
    return output->has_name || win32_cannot("write", path, error);
}

// A second name costs nothing. FAT has none, and gets a copy.
static bool keep_backup(const char *path, const char *backup, Error *error) {
    return CreateHardLinkW(win32_path(backup).text, win32_path(path).text, NULL) ||
           CopyFileW(win32_path(path).text, win32_path(backup).text, TRUE) ||
           win32_cannot("write", backup, error);
}

static bool move(const char *from, const char *to) {
    return MoveFileExW(win32_path(from).text, win32_path(to).text,
                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}

// A file that is open, as a container is while it is edited, can be renamed but not replaced. So it
// steps aside, and for that instant is only under its other name.
static bool move_past_readers(const OsOutput *output) {
    char aside[sizeof output->temporary + 8] = "";
    str_append(aside, sizeof aside, "%s.old", output->temporary);
    if (!move(output->target, aside))
        return false;
    bool ok = move(output->temporary, output->target);
    DWORD cause = GetLastError();
    if (ok)
        DeleteFileW(win32_path(aside).text);
    else
        move(aside, output->target);
    SetLastError(cause);
    return ok;
}

// A virus scanner may hold a new file for a moment.
bool os_output_commit(OsOutput *output, const char *backup, Error *error) {
    if (!FlushFileBuffers(win32_handle(output->file.handle)))
        return win32_cannot("write", output->file.path, error);
    if (backup && !keep_backup(output->target, backup, error))
        return false;
    for (int tries = 1; !move(output->temporary, output->target) && !move_past_readers(output);
         tries++) {
        if (tries == MOVE_TRIES)
            return win32_cannot("write", output->file.path, error);
        os_sleep(0.05);
    }
    output->has_name = false;
    return true;
}

bool os_output_commit_new(OsOutput *output, Error *error) {
    if (!FlushFileBuffers(win32_handle(output->file.handle)))
        return win32_cannot("write", output->file.path, error);
    output->has_name = !os_rename_to_free(output->temporary, output->target, error);
    return !output->has_name;
}

void os_output_hide_from_others(const OsOutput *output MAYBE_UNUSED) {
}

void os_output_close(OsOutput *output) {
    os_file_close(&output->file);
    if (output->has_name)
        DeleteFileW(win32_path(output->temporary).text);
    output->has_name = false;
}

bool os_write_to_device(const char *path, Bytes bytes, Error *error) {
    HANDLE device = win32_open(path, GENERIC_WRITE, OPEN_EXISTING, 0);
    DWORD put;
    bool ok =
        (win32_is_valid(device) && WriteFile(device, bytes.data, (DWORD)bytes.size, &put, NULL)) ||
        win32_cannot("write", path, error);
    if (win32_is_valid(device))
        CloseHandle(device);
    return ok;
}
