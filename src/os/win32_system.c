#include "os/system.h"

#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "base/str.h"
#include "os/win32.h"

#include <mmsystem.h>
#include <ntsecapi.h>
#include <shellapi.h>

void os_start(int *count, char ***arguments, Arena *arena) {
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    *arguments = ARENA_NEW(arena, char *, *count + 1);
    for (int i = 0; wide && i < *count; i++) {
        size_t size = 3 * wcslen(wide[i]) + 1;
        win32_narrow(wide[i], (*arguments)[i] = ARENA_NEW(arena, char, size), size);
    }
    LocalFree(wide);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    timeBeginPeriod(1); // Or a sleep takes 15 ms.
}

bool os_leave_own_console(void) {
    DWORD users[2];
    return _isatty(_fileno(stderr)) && GetConsoleProcessList(users, 2) == 1 && FreeConsole();
}

int os_worker_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return int_clamp((int)system.dwNumberOfProcessors, 1, OS_MAX_WORKERS);
}

struct OsThread {
    void (*work)(void *context);
    void *context;
    uintptr_t handle;
};

static unsigned __stdcall run_thread(void *argument) {
    const OsThread *thread = argument;
    thread->work(thread->context);
    return 0;
}

OsThread *os_thread_start(void (*work)(void *context), void *context, Error *error) {
    OsThread *thread = malloc(sizeof *thread);
    if (thread) {
        *thread = (OsThread){.work = work, .context = context};
        thread->handle = _beginthreadex(NULL, 0, run_thread, thread, 0, NULL);
        if (thread->handle)
            return thread;
    }
    free(thread);
    error_set(error, "cannot start a thread");
    return NULL;
}

void os_thread_join(OsThread *thread) {
    if (!thread)
        return;
    WaitForSingleObject(win32_handle((intptr_t)thread->handle), INFINITE);
    CloseHandle(win32_handle((intptr_t)thread->handle));
    free(thread);
}

void os_thread_lower_priority(void) {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

struct OsMutex {
    CRITICAL_SECTION native;
};

OsMutex *os_mutex_open(Arena *arena) {
    OsMutex *mutex = ARENA_NEW(arena, OsMutex, 1);
    InitializeCriticalSection(&mutex->native);
    return mutex;
}

void os_mutex_close(OsMutex *mutex) {
    if (mutex)
        DeleteCriticalSection(&mutex->native);
}

void os_mutex_lock(OsMutex *mutex) {
    EnterCriticalSection(&mutex->native);
}

bool os_mutex_try(OsMutex *mutex) {
    return TryEnterCriticalSection(&mutex->native);
}

void os_mutex_unlock(OsMutex *mutex) {
    LeaveCriticalSection(&mutex->native);
}

void os_sleep(double seconds) {
    if (seconds > 0)
        Sleep((DWORD)ceil(seconds * 1000));
}

uint64_t os_random(void) {
    uint64_t bits;
    if (!RtlGenRandom(&bits, sizeof bits)) {
        log_line("podbay: the system gives no random numbers");
        abort();
    }
    return bits;
}

static volatile LONG is_asked_to_stop;

// When its console closes, Windows ends the program as soon as this returns, or in five seconds.
static BOOL WINAPI note_signal(DWORD kind) {
    is_asked_to_stop = true;
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

void os_catch_stop_requests(void) {
    SetConsoleCtrlHandler(note_signal, TRUE);
}

bool os_is_asked_to_stop(void) {
    return is_asked_to_stop;
}

void os_write_stream(OsStream stream, Bytes bytes) {
    enum { LARGEST_WRITE = 16 << 10 }; // An old console refuses a large one.
    HANDLE handle =
        GetStdHandle(stream == OS_STANDARD_OUTPUT ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    DWORD put = 0;
    for (size_t done = 0; done < bytes.size; done += put) {
        size_t left = bytes.size - done;
        DWORD piece = left < LARGEST_WRITE ? (DWORD)left : LARGEST_WRITE;
        if (!WriteFile(handle, bytes.data + done, piece, &put, NULL) || put == 0)
            return;
    }
}

// Nothing on Windows tells whether a console has a whole line, so a thread waits on it, and copies
// it into a pipe, which can be asked.
static void copy_input(void *pipe) {
    uint8_t chunk[256];
    DWORD size;
    while (ReadFile(GetStdHandle(STD_INPUT_HANDLE), chunk, sizeof chunk, &size, NULL) && size > 0)
        WriteFile(pipe, chunk, size, &size, NULL);
    CloseHandle(pipe);
}

int os_poll_standard_input(uint8_t *out, int capacity) {
    static HANDLE pipe;
    static OsThread *copier;
    HANDLE writing;
    DWORD size;
    if (!copier && CreatePipe(&pipe, &writing, NULL, 0))
        copier = os_thread_start(copy_input, writing, &(Error){""});
    if (!PeekNamedPipe(pipe, NULL, 0, NULL, &size, NULL))
        return NONE;
    return size > 0 && ReadFile(pipe, out, (DWORD)capacity, &size, NULL) ? (int)size : 0;
}

// A device's path already stays the same for its socket, but is long.
void os_device_port(const char *device_path, char *out, size_t size) {
    snprintf(out, size, "%08x", (unsigned)hash_bytes(HASH_START, device_path, strlen(device_path)));
}

void os_host_name(char *out, size_t size) {
    wchar_t name[MAX_COMPUTERNAME_LENGTH + 1];
    DWORD length = COUNT_OF(name);
    if (!GetComputerNameW(name, &length) || !win32_narrow(name, out, size))
        str_copy(out, size, "Podbay");
}

void *os_library_open(const char *path, Error *error) {
    WidePath wide = win32_path(path);
    if (!strpbrk(path, "/\\")) { // Never the current folder.
        UINT length = GetSystemDirectoryW(wide.text, MAX_PATH);
        wide.text[length] = L'\\';
        MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text + length + 1, OS_MAX_PATH - MAX_PATH);
    }
    HMODULE library = LoadLibraryExW(wide.text, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    if (!library)
        win32_cannot("load the library", path, error);
    return library;
}

OsFunction *os_library_function(void *library, const char *name) {
    return (OsFunction *)GetProcAddress(library, name);
}

bool os_errors_go_to_terminal(void) {
    return _isatty(_fileno(stderr));
}
