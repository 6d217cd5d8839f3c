#include "os/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/str.h"
#include "os/read_all.h"

PathKind os_path_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return PATH_MISSING;
    return S_ISDIR(status.st_mode) ? PATH_FOLDER : PATH_FILE;
}

bool os_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

PathFacts os_path_facts(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return (PathFacts){0};
    return (PathFacts){.is_regular = true,
                       .size = (uint64_t)status.st_size,
                       .modified_unix_s = status.st_mtime > 0 ? (uint64_t)status.st_mtime : 0};
}

bool os_is_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static bool read_some(intptr_t file, const char *path, void *out, size_t *size, Error *error) {
    ssize_t got;
    do
        got = read((int)file, out, *size);
    while (got < 0 && errno == EINTR);
    *size = got < 0 ? 0 : (size_t)got;
    return got >= 0 || FAIL(error, "%s: cannot read: %s", path, strerror(errno));
}

bool os_read_file(const char *path, size_t limit, Arena *arena, Bytes *out, Error *error) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return FAIL(error, "%s: cannot open: %s", path, strerror(errno));
    bool ok = os_read_all((InputStream){.path = path, .handle = file, .read = read_some}, limit,
                          arena, out, error);
    close(file);
    return ok;
}

bool os_read_standard_input(size_t limit, Arena *arena, Bytes *out, Error *error) {
    return os_read_all((InputStream){.path = "<stdin>", .handle = STDIN_FILENO, .read = read_some},
                       limit, arena, out, error);
}

bool os_remove_file(const char *path, Error *error) {
    return unlink(path) == 0 || errno == ENOENT ||
           FAIL(error, "%s: cannot remove: %s", path, strerror(errno));
}

void os_remove_empty_folder(const char *path) {
    rmdir(path);
}

bool os_rename(const char *from, const char *to, Error *error) {
    return rename(from, to) == 0 || FAIL(error, "%s: cannot rename: %s", from, strerror(errno));
}

// FAT has no links, and NFS has only links. In a browser, no other program has these files.
bool os_rename_to_free(const char *from, const char *to, Error *error) {
#ifdef __EMSCRIPTEN__
    return os_path_kind(to) == PATH_MISSING
               ? os_rename(from, to, error)
               : FAIL(error, "%s: cannot write: %s", to, strerror(EEXIST));
#else
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0 ||
           (errno != EEXIST && link(from, to) == 0 && unlink(from) == 0) ||
           FAIL(error, "%s: cannot write: %s", to, strerror(errno));
#endif
}

bool os_make_folder(const char *path, Error *error) {
    char partial[OS_MAX_PATH];
    str_copy(partial, sizeof partial, path);
    for (char *slash = strchr(partial, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(partial, 0777); // If this fails, so does the last one.
        *slash = '/';
    }
    int cause = mkdir(path, 0777) == 0 ? 0 : errno; // Another program may be making it too.
    return os_path_kind(path) == PATH_FOLDER ||
           FAIL(error, "%s: cannot make the folder: %s", path, strerror(cause));
}

bool os_list_folder(const char *path, Arena *arena, Names *out, Error *error) {
    const char **names = NULL;
    int count = 0;
    *out = NAMES_IN(names, count);
    DIR *folder = opendir(path);
    if (!folder)
        return errno == ENOENT || errno == ENOTDIR ||
               FAIL(error, "%s: cannot list: %s", path, strerror(errno));
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (entry->d_name[0] != '.')
            *ARENA_PUSH(arena, names, count) = arena_string(arena, entry->d_name);
    closedir(folder);
    str_sort(names, count);
    *out = NAMES_IN(names, count);
    return true;
}

void os_file_url(const char *path, char *out, size_t size) {
    char *whole = realpath(path, NULL);
    str_copy(out, size, "file://");
    for (const char *c = whole ? whole : path; *c; c++)
        str_append(out, size, *c == '/' || *c == '.' ? "%c" : "%%%02X", (uint8_t)*c);
    free(whole);
}

bool os_program_folder(char out[OS_MAX_PATH], Error *error) {
    if (OS_IS_BROWSER)
        return str_copy(out, OS_MAX_PATH, "/game");
    ssize_t length = readlink("/proc/self/exe", out, OS_MAX_PATH - 1);
    if (length <= 0)
        return FAIL(error, "cannot find the program's own folder: %s", strerror(errno));
    while (length > 0 && out[length - 1] != '/')
        length--;
    out[length > 1 ? length - 1 : length] = '\0';
    return true;
}

const char *os_variable(const char *name, Arena *arena) {
    const char *value = getenv(name);
    return value && *value ? arena_string(arena, value) : NULL;
}

const char *os_temporary_folder(Arena *arena) {
    const char *chosen = os_variable("TMPDIR", arena);
    return chosen ? chosen : "/tmp";
}

static double seconds_of(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

double os_clock_s(void) {
    return seconds_of(CLOCK_MONOTONIC);
}

double os_thread_time_s(void) {
    return seconds_of(CLOCK_THREAD_CPUTIME_ID);
}

double os_process_time_s(void) {
    return seconds_of(CLOCK_PROCESS_CPUTIME_ID);
}

uint64_t os_peak_memory(void) {
    struct rusage use;
    return getrusage(RUSAGE_SELF, &use) == 0 ? (uint64_t)use.ru_maxrss * 1024 : 0;
}
