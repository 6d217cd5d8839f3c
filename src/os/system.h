// os/system.h: threads, shared libraries, signals and the terminal.
#pragma once

#include "base/arena.h"
#include "base/error.h"

// First thing in main. It makes the arguments UTF-8, and what is printed go out unchanged. A
// standard stream that is closed stays unusable, and no file that is opened later takes its place.
void os_start(int *count, char ***arguments, Arena *arena);

// Closes a console that Windows opened just for this program. Gives whether there was one.
bool os_leave_own_console(void);

enum { OS_MAX_WORKERS = 8 };

// The cores that this program may use, up to OS_MAX_WORKERS.
int os_worker_count(void);

// Runs work(0) here and the rest of `count` on threads of their own, and waits for them all.
void os_run_workers(int count, void (*work)(int worker, void *context), void *context);

// NULL on failure. Joining waits for it to end, and frees it; joining NULL does nothing.
typedef struct OsThread OsThread;
OsThread *os_thread_start(void (*work)(void *context), void *context, Error *error);
void os_thread_join(OsThread *thread);

// For a thread whose work can wait: it gives way to those that keep time.
void os_thread_lower_priority(void);

// Closing NULL does nothing. Trying never waits, and gives whether it took it.
typedef struct OsMutex OsMutex;
OsMutex *os_mutex_open(Arena *arena);
void os_mutex_close(OsMutex *mutex);
void os_mutex_lock(OsMutex *mutex);
bool os_mutex_try(OsMutex *mutex);
void os_mutex_unlock(OsMutex *mutex);

void os_sleep(double seconds);

// From the system, and good for secrets.
uint64_t os_random(void);

// From then on, Ctrl+C, a request to terminate and the terminal's closing only make
// os_is_asked_to_stop true; and writing to a pipe that no one reads is an error like any other.
void os_catch_stop_requests(void);
bool os_is_asked_to_stop(void);

typedef enum { OS_STANDARD_OUTPUT, OS_STANDARD_ERROR, OS_STREAMS } OsStream;

// Past the C library's buffers and locks. It blocks until all is written, or the stream fails.
void os_write_stream(OsStream stream, Bytes bytes);

// What waits on standard input, without blocking. Gives its size, or NONE once it has ended.
int os_poll_standard_input(uint8_t *out, int capacity);

// Where an input device is plugged in, in words that stay the same for that socket; or empty.
void os_device_port(const char *device_path, char *out, size_t size);

// This machine's name.
void os_host_name(char *out, size_t size);

typedef void OsFunction(void);

// A name with no folder is sought only where the system keeps libraries. NULL on failure.
// It stays loaded until the program ends.
void *os_library_open(const char *path, Error *error);
OsFunction *os_library_function(void *library, const char *name);

bool os_errors_go_to_terminal(void);
