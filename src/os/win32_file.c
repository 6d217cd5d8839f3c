#include "os/file_native.h"

#include <string.h>

#include "base/str.h"
#include "os/win32.h"

enum { PIECE = 1 << 20, SMALLEST_HOLE = 64 << 10 };

bool os_file_open(OsFile *file, const char *path, Error *error) {
    HANDLE handle = win32_open(path, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    *file = (OsFile){.path = path, .handle = (intptr_t)handle, .is_open = win32_is_valid(handle)};
    if (!file->is_open)
        return win32_cannot("open", path, error);
    PathFacts facts = os_path_facts(path);
    file->size = facts.size;
    if (!facts.is_regular)
        os_file_close(file);
    return facts.is_regular ||
           FAIL(error, "%s: cannot open: it is %s", path,
                os_path_kind(path) == PATH_FOLDER ? "a folder" : "not a regular file");
}

bool os_file_create(OsFile *file, const char *path, Error *error) {
    HANDLE handle = win32_open(path, GENERIC_WRITE, CREATE_ALWAYS, 0);
    *file = (OsFile){.path = path, .handle = (intptr_t)handle, .is_open = win32_is_valid(handle)};
    return file->is_open || win32_cannot("write", path, error);
}

bool os_file_sync(const OsFile *file, Error *error) {
    return FlushFileBuffers(win32_handle(file->handle)) || win32_cannot("write", file->path, error);
}

uint64_t os_free_space(const char *path) {
    WidePath volume;
    ULARGE_INTEGER space;
    bool is_known = GetVolumePathNameW(win32_path(path).text, volume.text, OS_MAX_PATH) &&
                    GetDiskFreeSpaceExW(volume.text, &space, NULL, NULL);
    return is_known ? space.QuadPart : UINT64_MAX;
}

void os_file_close(OsFile *file) {
    if (file->is_open)
        CloseHandle(win32_handle(file->handle));
    file->is_open = false;
}

static OVERLAPPED at_offset(uint64_t offset) {
    return (OVERLAPPED){.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
}

static DWORD piece_of(uint64_t size) {
    return size < PIECE ? (DWORD)size : PIECE;
}

bool os_file_read_handle(const OsFile *file, uint64_t offset, void *out, size_t size,
                         Error *error) {
    for (size_t done = 0; done < size;) {
        OVERLAPPED place = at_offset(offset + done);
        DWORD got = 0;
        if (!ReadFile(win32_handle(file->handle), (uint8_t *)out + done, piece_of(size - done),
                      &got, &place) &&
            GetLastError() != ERROR_HANDLE_EOF)
            return win32_cannot("read", file->path, error);
        if (got == 0)
            return FAIL(error, "%s: the file shrank while it was being read", file->path);
        done += got;
    }
    return true;
}

bool os_file_extend(OsFile *file, uint64_t size, Error *error) {
    HANDLE handle = win32_handle(file->handle);
    DWORD unused;
    if (size <= file->size)
        return true;
    if (size - file->size >= SMALLEST_HOLE) // Where the file system has holes.
        DeviceIoControl(handle, FSCTL_SET_SPARSE, NULL, 0, NULL, 0, &unused, NULL);
    file->size = size;
    return (SetFilePointerEx(handle, (LARGE_INTEGER){.QuadPart = (LONGLONG)size}, NULL,
                             FILE_BEGIN) &&
            SetEndOfFile(handle)) ||
           win32_cannot("write", file->path, error);
}

bool os_file_write(OsFile *file, uint64_t offset, Bytes bytes, Error *error) {
    if (bytes.size >= SMALLEST_HOLE && bytes.data[0] == 0 &&
        memcmp(bytes.data, bytes.data + 1, bytes.size - 1) == 0)
        return os_file_extend(file, offset + bytes.size, error);
    for (size_t done = 0; done < bytes.size;) {
        OVERLAPPED place = at_offset(offset + done);
        DWORD put;
        if (!WriteFile(win32_handle(file->handle), bytes.data + done, piece_of(bytes.size - done),
                       &put, &place))
            return win32_cannot("write", file->path, error);
        done += put;
        if (offset + done > file->size)
            file->size = offset + done;
    }
    return true;
}

bool os_file_copy(OsFile *file, uint64_t offset, const OsFile *source, uint64_t source_offset,
                  uint64_t size, Error *error) {
    Arena scratch = {0};
    uint8_t *buffer = ARENA_NEW(&scratch, uint8_t, piece_of(size));
    bool ok = true;
    for (uint64_t done = 0; ok && done < size; done += PIECE)
        ok = os_file_read(source, source_offset + done, buffer, piece_of(size - done), error) &&
             os_file_write(file, offset + done, (Bytes){buffer, piece_of(size - done)}, error);
    arena_free(&scratch);
    return ok;
}

bool os_tree_open(OsTree *tree, const char *path, Error *error) {
    tree->path = path;
    tree->folder_name[0] = '\0';
    tree->is_open = os_make_folder(path, error);
    return tree->is_open;
}

void os_tree_close(OsTree *tree) {
    tree->is_open = false;
}

// The folder is the first `length` bytes of `name`, which end with a slash.
static bool enter_folder(OsTree *tree, const char *name, size_t length, Error *error) {
    if (strlen(tree->folder_name) == length && memcmp(tree->folder_name, name, length) == 0)
        return true;
    char *path = tree->file_path;
    for (char *slash = path + strlen(tree->path); (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        WidePath wide = win32_path(path);
        CreateDirectoryW(wide.text, NULL);
        DWORD attributes = GetFileAttributesW(wide.text);
        if (attributes == INVALID_FILE_ATTRIBUTES)
            return win32_cannot("make the folder", path, error);
        if (!(attributes & FILE_ATTRIBUTE_DIRECTORY) || attributes & FILE_ATTRIBUTE_REPARSE_POINT)
            return FAIL(error, "%s: cannot make the folder: a file or a link is in the way", path);
        *slash = '/';
    }
    str_copy(tree->folder_name, length + 1, name);
    return true;
}

bool os_tree_create(OsTree *tree, const char *name, OsFile *out, Error *error) {
    const char *slash = strrchr(name, '/');
    tree->file_path[0] = '\0';
    if (strlen(name) >= OS_MAX_PATH ||
        !str_append(tree->file_path, sizeof tree->file_path, "%s/%s", tree->path, name))
        return FAIL(error, "%.100s...: the path is too long", tree->file_path);
    if (!enter_folder(tree, name, slash ? (size_t)(slash + 1 - name) : 0, error))
        return false;
    DeleteFileW(win32_path(tree->file_path).text); // It may be a link to one outside.
    HANDLE handle = win32_open(tree->file_path, GENERIC_WRITE, CREATE_NEW, 0);
    *out = (OsFile){
        .path = tree->file_path, .handle = (intptr_t)handle, .is_open = win32_is_valid(handle)};
    return out->is_open || win32_cannot("write", tree->file_path, error);
}
