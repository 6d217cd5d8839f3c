// os/process.h: another program, fed through its standard input. No shell sees its arguments.
#pragma once

#include "base/error.h"

typedef struct {
    intptr_t process, input;
} OsProcess;

typedef enum { PROCESS_STARTED, PROCESS_MISSING, PROCESS_FAILED } ProcessStart;

// The first argument is sought along the PATH, and a NULL follows the last. It shares this
// program's standard output and error. The error is filled unless it starts.
ProcessStart os_process_start(OsProcess *process, const char *const *arguments, Error *error);

// False if it has stopped reading. Call os_catch_stop_requests first, or that ends this program.
bool os_process_write(OsProcess *process, Bytes bytes);

// Ends its input and waits for it. Gives whether it says that it succeeded.
bool os_process_finish(OsProcess *process);

// The same without waiting. Call it until it gives something other than PROCESS_RUNS.
typedef enum { PROCESS_RUNS, PROCESS_SUCCEEDED, PROCESS_ENDED_BADLY } ProcessEnd;
ProcessEnd os_process_poll(OsProcess *process);
