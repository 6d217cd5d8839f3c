// os/system.h: threads, shared libraries and the terminal.
#pragma once

#include "base/error.h"

enum { OS_MAX_WORKERS = 8 };

// The cores that this program may use, up to OS_MAX_WORKERS.
int os_worker_count(void);

// Runs work(0) here and the rest of `count` on threads of their own, and waits for them all.
void os_run_workers(int count, void (*work)(int worker, void *context), void *context);

typedef void OsFunction(void);

// A name with no folder is sought only where the system keeps libraries. NULL on failure.
// It stays loaded until the program ends.
void *os_library_open(const char *path, Error *error);
OsFunction *os_library_function(void *library, const char *name);

bool os_errors_go_to_terminal(void);
