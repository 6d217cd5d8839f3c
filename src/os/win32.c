#include "os/win32.h"

#include <psapi.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "base/str.h"
#include "os/read_all.h"

enum { LONGEST_PLAIN_PATH = 240 };
enum { LARGEST_READ = 16 << 10 }; // A console refuses a large one.
#define TICKS_PER_S 10000000u
#define UNIX_EPOCH_S UINT64_C(11644473600)

WidePath win32_path(const char *path) {
    WidePath given;
    WidePath full;
    DWORD length =
        MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given.text, OS_MAX_PATH)
            ? GetFullPathNameW(given.text, OS_MAX_PATH, full.text, NULL)
            : 0;
    if (length == 0 || length >= OS_MAX_PATH)
        return (WidePath){L""};
    bool is_share = full.text[0] == L'\\';
    if (length < LONGEST_PLAIN_PATH || (is_share && (full.text[2] == L'?' || full.text[2] == L'.')))
        return full;
    const wchar_t *prefix = is_share ? L"\\\\?\\UNC" : L"\\\\?\\";
    wmemcpy(given.text, prefix, wcslen(prefix));
    wmemcpy(given.text + wcslen(prefix), full.text + is_share, length + 1 - is_share);
    return given;
}

bool win32_narrow(const wchar_t *text, char *out, size_t size) {
    bool fits = WideCharToMultiByte(CP_UTF8, 0, text, -1, out, (int)size, NULL, NULL) > 0;
    if (!fits)
        out[0] = '\0';
    return fits;
}

void win32_explain(DWORD cause, Error *out) {
    wchar_t words[256];
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                                      FORMAT_MESSAGE_MAX_WIDTH_MASK,
                                  NULL, cause, 0, words, COUNT_OF(words), NULL);
    while (length > 0 && wcschr(L". \r\n", words[length - 1]))
        words[--length] = L'\0';
    if (length == 0 || !win32_narrow(words, out->text, sizeof out->text))
        error_set(out, "error %lu", cause);
}

bool win32_cannot(const char *verb, const char *path, Error *error) {
    Error cause;
    win32_explain(GetLastError(), &cause);
    return FAIL(error, "%s: cannot %s: %s", path, verb, cause.text);
}

HANDLE win32_open(const char *path, DWORD access, DWORD disposition, DWORD flags) {
    return CreateFileW(win32_path(path).text, access,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, disposition,
                       flags, NULL);
}

PathKind os_path_kind(const char *path) {
    DWORD attributes = GetFileAttributesW(win32_path(path).text);
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return PATH_MISSING;
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
}

bool os_is_link(const char *path) {
    DWORD attributes = GetFileAttributesW(win32_path(path).text);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT;
}

static bool inspect(const char *path, BY_HANDLE_FILE_INFORMATION *out) {
    HANDLE file = win32_open(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (!win32_is_valid(file))
        return false;
    bool ok = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, out);
    CloseHandle(file);
    return ok;
}

static uint64_t join_halves(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

static uint64_t ticks_of(FILETIME time) {
    return join_halves(time.dwHighDateTime, time.dwLowDateTime);
}

PathFacts os_path_facts(const char *path) {
    BY_HANDLE_FILE_INFORMATION facts;
    if (!inspect(path, &facts) || facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)
        return (PathFacts){0};
    uint64_t modified_s = ticks_of(facts.ftLastWriteTime) / TICKS_PER_S;
    return (PathFacts){.is_regular = true,
                       .size = join_halves(facts.nFileSizeHigh, facts.nFileSizeLow),
                       .modified_unix_s =
                           modified_s > UNIX_EPOCH_S ? modified_s - UNIX_EPOCH_S : 0};
}

bool os_is_same_file(const char *a, const char *b) {
    BY_HANDLE_FILE_INFORMATION first;
    BY_HANDLE_FILE_INFORMATION second;
    return inspect(a, &first) && inspect(b, &second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

static bool read_some(intptr_t file, const char *path, void *out, size_t *size, Error *error) {
    DWORD got = 0;
    DWORD most = *size < LARGEST_READ ? (DWORD)*size : LARGEST_READ;
    bool ok = ReadFile(win32_handle(file), out, most, &got, NULL) ||
              GetLastError() == ERROR_BROKEN_PIPE || win32_cannot("read", path, error);
    *size = got;
    return ok;
}

bool os_read_file(const char *path, size_t limit, Arena *arena, Bytes *out, Error *error) {
    HANDLE file = win32_open(path, GENERIC_READ, OPEN_EXISTING, 0);
    if (!win32_is_valid(file))
        return win32_cannot("open", path, error);
    bool ok = os_read_all((InputStream){.path = path, .handle = (intptr_t)file, .read = read_some},
                          limit, arena, out, error);
    CloseHandle(file);
    return ok;
}

bool os_read_standard_input(size_t limit, Arena *arena, Bytes *out, Error *error) {
    InputStream stream = {
        .path = "<stdin>", .handle = (intptr_t)GetStdHandle(STD_INPUT_HANDLE), .read = read_some};
    return os_read_all(stream, limit, arena, out, error);
}

bool os_remove_file(const char *path, Error *error) {
    return os_path_kind(path) == PATH_MISSING || DeleteFileW(win32_path(path).text) ||
           win32_cannot("remove", path, error);
}

void os_remove_empty_folder(const char *path) {
    RemoveDirectoryW(win32_path(path).text);
}

bool os_rename(const char *from, const char *to, Error *error) {
    return MoveFileExW(win32_path(from).text, win32_path(to).text, MOVEFILE_REPLACE_EXISTING) ||
           win32_cannot("rename", from, error);
}

bool os_rename_to_free(const char *from, const char *to, Error *error) {
    return MoveFileExW(win32_path(from).text, win32_path(to).text, MOVEFILE_WRITE_THROUGH) ||
           win32_cannot("write", to, error);
}

bool os_make_folder(const char *path, Error *error) {
    WidePath partial = win32_path(path);
    for (wchar_t *slash = wcschr(partial.text, L'\\'); slash; slash = wcschr(slash + 1, L'\\')) {
        *slash = L'\0';
        CreateDirectoryW(partial.text, NULL); // If this fails, so does the last one.
        *slash = L'\\';
    }
    bool is_made = CreateDirectoryW(partial.text, NULL); // Another program may be making it too.
    DWORD cause = GetLastError();
    if (is_made || os_path_kind(path) == PATH_FOLDER)
        return true;
    SetLastError(cause);
    return win32_cannot("make the folder", path, error);
}

bool os_list_folder(const char *path, Arena *arena, Names *out, Error *error) {
    const char **names = NULL;
    int count = 0;
    WIN32_FIND_DATAW entry;
    *out = NAMES_IN(names, count);
    if (os_path_kind(path) != PATH_FOLDER)
        return true;
    HANDLE search = FindFirstFileW(win32_path(arena_format(arena, "%s/*", path)).text, &entry);
    if (!win32_is_valid(search))
        return GetLastError() == ERROR_FILE_NOT_FOUND || win32_cannot("list", path, error);
    do {
        char name[4 * MAX_PATH];
        if (entry.cFileName[0] != L'.' && win32_narrow(entry.cFileName, name, sizeof name))
            *ARENA_PUSH(arena, names, count) = arena_string(arena, name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    str_sort(names, count);
    *out = NAMES_IN(names, count);
    return true;
}

void os_file_url(const char *path, char *out, size_t size) {
    win32_narrow(win32_path(path).text, out, size); // The shell opens a path as well.
}

bool os_program_folder(char out[OS_MAX_PATH], Error *error) {
    WidePath path = {L""};
    wchar_t *slash =
        GetModuleFileNameW(NULL, path.text, OS_MAX_PATH) ? wcsrchr(path.text, L'\\') : NULL;
    if (slash)
        *slash = L'\0';
    return (slash && win32_narrow(path.text, out, OS_MAX_PATH)) ||
           FAIL(error, "cannot find the program's own folder");
}

const char *os_variable(const char *name, Arena *arena) {
    wchar_t wide_name[64];
    WidePath value;
    char *text = ARENA_NEW(arena, char, 3 * OS_MAX_PATH);
    DWORD length = MultiByteToWideChar(CP_UTF8, 0, name, -1, wide_name, COUNT_OF(wide_name))
                       ? GetEnvironmentVariableW(wide_name, value.text, OS_MAX_PATH)
                       : 0;
    return length > 0 && length < OS_MAX_PATH && win32_narrow(value.text, text, 3 * OS_MAX_PATH)
               ? text
               : NULL;
}

const char *os_temporary_folder(Arena *arena) {
    const char *chosen = os_variable("TEMP", arena);
    return chosen ? chosen : ".";
}

double os_clock_s(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return (double)count.QuadPart / (double)rate.QuadPart;
}

double os_thread_time_s(void) {
    FILETIME times[4];
    GetThreadTimes(GetCurrentThread(), &times[0], &times[1], &times[2], &times[3]);
    return (double)(ticks_of(times[2]) + ticks_of(times[3])) / TICKS_PER_S;
}

double os_process_time_s(void) {
    FILETIME times[4];
    GetProcessTimes(GetCurrentProcess(), &times[0], &times[1], &times[2], &times[3]);
    return (double)(ticks_of(times[2]) + ticks_of(times[3])) / TICKS_PER_S;
}

uint64_t os_peak_memory(void) {
    PROCESS_MEMORY_COUNTERS use;
    return GetProcessMemoryInfo(GetCurrentProcess(), &use, sizeof use) ? use.PeakWorkingSetSize : 0;
}
