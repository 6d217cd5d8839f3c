#include "os/file_native.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/str.h"

enum { SMALLEST_HOLE = 64 << 10, COPY_PIECE = 8 << 20 };

static bool cannot(const char *verb, const char *path, Error *error) {
    return FAIL(error, "%s: cannot %s: %s", path, verb, strerror(errno));
}

bool os_file_open(OsFile *file, const char *path, Error *error) {
    int handle = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK); // A pipe must not block it.
    *file = (OsFile){.path = path, .handle = handle, .is_open = handle >= 0};
    struct stat status;
    if (handle < 0)
        return cannot("open", path, error);
    if (fstat(handle, &status) != 0 || !S_ISREG(status.st_mode)) {
        os_file_close(file);
        return FAIL(error, "%s: cannot open: it is %s", path,
                    os_path_kind(path) == PATH_FOLDER ? "a folder" : "not a regular file");
    }
    file->size = (uint64_t)status.st_size;
    return true;
}

bool os_file_create(OsFile *file, const char *path, Error *error) {
    int handle = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NONBLOCK, 0666);
    *file = (OsFile){.path = path, .handle = handle, .is_open = handle >= 0};
    return file->is_open || cannot("write", path, error);
}

bool os_file_sync(const OsFile *file, Error *error) {
    return fsync((int)file->handle) == 0 || errno == EINVAL || cannot("write", file->path, error);
}

uint64_t os_free_space(const char *path) {
    struct statvfs disk;
    bool is_known = statvfs(path, &disk) == 0 && disk.f_blocks > 0;
    return is_known ? (uint64_t)disk.f_bavail * disk.f_frsize : UINT64_MAX;
}

void os_file_close(OsFile *file) {
    if (file->is_open)
        close((int)file->handle);
    file->is_open = false;
}

bool os_file_read_handle(const OsFile *file, uint64_t offset, void *out, size_t size,
                         Error *error) {
    for (size_t done = 0; done < size;) {
        ssize_t got =
            pread((int)file->handle, (uint8_t *)out + done, size - done, (off_t)(offset + done));
        if (got == 0)
            return FAIL(error, "%s: the file shrank while it was being read", file->path);
        if (got < 0 && errno != EINTR)
            return cannot("read", file->path, error);
        done += got > 0 ? (size_t)got : 0;
    }
    return true;
}

bool os_file_extend(OsFile *file, uint64_t size, Error *error) {
    if (size <= file->size)
        return true;
    file->size = size;
    return ftruncate((int)file->handle, (off_t)size) == 0 || cannot("write", file->path, error);
}

bool os_file_write(OsFile *file, uint64_t offset, Bytes bytes, Error *error) {
    if (bytes.size >= SMALLEST_HOLE && bytes.data[0] == 0 &&
        memcmp(bytes.data, bytes.data + 1, bytes.size - 1) == 0)
        return os_file_extend(file, offset + bytes.size, error);
    for (size_t done = 0; done < bytes.size;) {
        ssize_t put =
            pwrite((int)file->handle, bytes.data + done, bytes.size - done, (off_t)(offset + done));
        if (put < 0 && errno != EINTR)
            return cannot("write", file->path, error);
        done += put > 0 ? (size_t)put : 0;
        if (offset + done > file->size)
            file->size = offset + done;
    }
    return true;
}

// Copies or skips some of the range inside the kernel, and gives how much; 0 if it cannot.
static uint64_t copy_quickly(const OsFile *file, uint64_t offset, const OsFile *source,
                             uint64_t source_offset, uint64_t size) {
#ifdef __linux__
    off_t from = (off_t)source_offset;
    off_t to = (off_t)offset;
    if (size >= SMALLEST_HOLE) {
        off_t data = lseek((int)source->handle, from, SEEK_DATA);
        if (data > from || (data < 0 && errno == ENXIO))
            return data < 0 || (uint64_t)(data - from) > size ? size : (uint64_t)(data - from);
        off_t hole = lseek((int)source->handle, from, SEEK_HOLE);
        if (hole > from && (uint64_t)(hole - from) < size)
            size = (uint64_t)(hole - from);
    }
    ssize_t copied = copy_file_range((int)source->handle, &from, (int)file->handle, &to,
                                     size < COPY_PIECE ? (size_t)size : COPY_PIECE, 0);
    if (copied >= SMALLEST_HOLE) // The disk works while the rest is copied.
        sync_file_range((int)file->handle, (off_t)offset, copied, SYNC_FILE_RANGE_WRITE);
    return copied > 0 ? (uint64_t)copied : 0;
#else
    (void)file, (void)offset, (void)source, (void)source_offset, (void)size;
    return 0;
#endif
}

bool os_file_copy(OsFile *file, uint64_t offset, const OsFile *source, uint64_t source_offset,
                  uint64_t size, Error *error) {
    if (size > 0 && !os_file_extend(file, offset + size, error))
        return false;
    for (uint64_t done = 0, piece = 0; done < size; done += piece) {
        piece = copy_quickly(file, offset + done, source, source_offset + done, size - done);
        if (piece > 0)
            continue;
        uint8_t buffer[SMALLEST_HOLE];
        piece = size - done < sizeof buffer ? size - done : sizeof buffer;
        if (!os_file_read(source, source_offset + done, buffer, (size_t)piece, error) ||
            !os_file_write(file, offset + done, (Bytes){buffer, (size_t)piece}, error))
            return false;
    }
    return true;
}

bool os_tree_open(OsTree *tree, const char *path, Error *error) {
    if (!os_make_folder(path, error))
        return false;
    tree->path = path;
    tree->root = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    tree->folder = -1;
    tree->is_open = tree->root >= 0;
    return tree->is_open || cannot("open", path, error);
}

static void leave_folder(OsTree *tree) {
    if (tree->folder >= 0)
        close((int)tree->folder);
    tree->folder = -1;
}

void os_tree_close(OsTree *tree) {
    if (!tree->is_open)
        return;
    leave_folder(tree);
    close((int)tree->root);
    tree->is_open = false;
}

// The folder is the first `length` bytes of `name`, which end with a slash.
static bool enter_folder(OsTree *tree, const char *name, size_t length, Error *error) {
    char *parts = tree->folder_name;
    if (tree->folder >= 0 && strlen(parts) == length && memcmp(parts, name, length) == 0)
        return true;
    leave_folder(tree);
    memcpy(parts, name, length);
    parts[length] = '\0';
    int folder = dup((int)tree->root);
    for (char *part = parts, *slash; (slash = strchr(part, '/')) != NULL; part = slash + 1) {
        const int flags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
        *slash = '\0';
        int inner = openat(folder, part, flags);
        if (inner < 0 && errno == ENOENT && (mkdirat(folder, part, 0777) == 0 || errno == EEXIST))
            inner = openat(folder, part, flags);
        if (inner < 0)
            error_set(error, "%s/%s: cannot make the folder: %s", tree->path, parts,
                      errno == ENOTDIR || errno == ELOOP ? "a file or a link is in the way"
                                                         : strerror(errno));
        close(folder);
        if (inner < 0)
            return false;
        folder = inner;
        *slash = '/';
    }
    tree->folder = folder;
    return true;
}

bool os_tree_create(OsTree *tree, const char *name, OsFile *out, Error *error) {
    const char *slash = strrchr(name, '/');
    const char *leaf = slash ? slash + 1 : name;
    tree->file_path[0] = '\0';
    if (strlen(name) >= OS_MAX_PATH ||
        !str_append(tree->file_path, sizeof tree->file_path, "%s/%s", tree->path, name))
        return FAIL(error, "%.100s...: the path is too long", tree->file_path);
    if (!enter_folder(tree, name, (size_t)(leaf - name), error))
        return false;
    // An old file is unlinked, not written to: it may be a link to one outside.
    const int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    int handle = openat((int)tree->folder, leaf, flags, 0666);
    if (handle < 0 && errno == EEXIST && unlinkat((int)tree->folder, leaf, 0) == 0)
        handle = openat((int)tree->folder, leaf, flags, 0666);
    *out = (OsFile){.path = tree->file_path, .handle = handle, .is_open = handle >= 0};
    return handle >= 0 || cannot("write", tree->file_path, error);
}
