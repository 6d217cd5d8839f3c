// Replacing a file so that a kill, a full disk or a power cut leaves the old one or the new one.
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/str.h"
#include "os/file.h"

static bool cannot_write(const char *path, Error *error) {
    return FAIL(error, "%s: cannot write: %s", path, strerror(errno));
}

static void folder_of(const char *path, char out[OS_MAX_PATH]) {
    str_copy(out, OS_MAX_PATH, strchr(path, '/') ? path : "./");
    strrchr(out, '/')[1] = '\0';
}

// A file with no name leaves no gigabytes behind when the program is killed.
static int open_unnamed(const char *folder MAYBE_UNUSED) {
#ifdef O_TMPFILE
    if (!OS_IS_BROWSER && access("/proc/self/fd", X_OK) == 0)
        return open(folder, O_RDWR | O_TMPFILE | O_CLOEXEC, 0666);
#endif
    return -1;
}

static bool give_name(OsOutput *output) {
    char own[64];
    snprintf(own, sizeof own, "/proc/self/fd/%d", (int)output->file.handle);
    if (!output->has_name)
        output->has_name =
            linkat(AT_FDCWD, own, AT_FDCWD, output->temporary, AT_SYMLINK_FOLLOW) == 0;
    return output->has_name;
}

bool os_output_open(OsOutput *output, const char *path, Error *error) {
    *output = (OsOutput){0};
    signal(SIGXFSZ, SIG_IGN); // So that a limit on a file's size is an error like any other.
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return FAIL(error, "%s: cannot write: it is not a regular file", path);
    if (!realpath(path, output->target) && !str_copy(output->target, OS_MAX_PATH, path))
        return FAIL(error, "%.100s...: the path is too long", path);
    char folder[OS_MAX_PATH];
    folder_of(output->target, folder);
    str_append(output->temporary, sizeof output->temporary, "%s%s", folder,
               os_temporary_name().text);
    int handle = open_unnamed(folder);
    if (handle < 0) {
        handle = open(output->temporary, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        output->has_name = handle >= 0;
    }
    if (handle < 0)
        return cannot_write(path, error);
    if (exists)
        fchmod(handle, old.st_mode & 0777);
    output->file = (OsFile){.path = path, .handle = handle, .is_open = true};
    return true;
}

// A second name costs nothing. FAT has none, and gets a copy, which is removed if it is not whole.
static bool keep_backup(const char *path, const char *backup, Error *error) {
    if (link(path, backup) == 0)
        return true;
    int handle = open(backup, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (handle < 0)
        return cannot_write(backup, error);
    OsFile copy = {.path = backup, .handle = handle, .is_open = true};
    OsFile old;
    bool ok = os_file_open(&old, path, error) && os_file_copy(&copy, 0, &old, 0, old.size, error) &&
              (fsync(handle) == 0 || cannot_write(backup, error));
    os_file_close(&old);
    os_file_close(&copy);
    if (!ok)
        unlink(backup);
    return ok;
}

bool os_output_commit(OsOutput *output, const char *backup, Error *error) {
    if (fsync((int)output->file.handle) != 0)
        return cannot_write(output->file.path, error);
    if (backup && !keep_backup(output->target, backup, error))
        return false;
    if (!give_name(output) || rename(output->temporary, output->target) != 0)
        return cannot_write(output->file.path, error);
    output->has_name = false;
    return true;
}

bool os_output_commit_new(OsOutput *output, Error *error) {
    if (fsync((int)output->file.handle) != 0 || !give_name(output))
        return cannot_write(output->file.path, error);
    output->has_name = !os_rename_to_free(output->temporary, output->target, error);
    return !output->has_name;
}

void os_output_hide_from_others(const OsOutput *output) {
    fchmod((int)output->file.handle, 0600);
}

void os_output_close(OsOutput *output) {
    os_file_close(&output->file);
    if (output->has_name)
        unlink(output->temporary);
    output->has_name = false;
}

bool os_write_to_device(const char *path, Bytes bytes, Error *error) {
    FILE *device = fopen(path, "wb");
    if (!device)
        return cannot_write(path, error);
    bool is_written = bytes.size == 0 || fwrite(bytes.data, bytes.size, 1, device) == 1;
    return (fclose(device) == 0 && is_written) || cannot_write(path, error);
}
