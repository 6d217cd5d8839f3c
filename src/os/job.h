// os/job.h: slow work, such as writing to a disk or a terminal, done while the caller goes on.
//
// Start it, and leave its data alone until os_job_is_running is false or os_job_wait returns.
#pragma once

#include <stdatomic.h>

#include "os/system.h"

// A zeroed one is idle. It must not move while it runs.
typedef struct {
    void (*work)(void *context);
    void *context;
    OsThread *thread;
    atomic_bool is_running;
} OsJob;

// Waits for the work before it. If no thread can be had, the work is done at once.
void os_job_start(OsJob *job, void (*work)(void *context), void *context);

bool os_job_is_running(OsJob *job);

// Call it at the end too, to free the thread.
void os_job_wait(OsJob *job);
