#include "os/job.h"

static void run(void *context) {
    OsJob *job = context;
    job->work(job->context);
    job->is_running = false;
}

void os_job_start(OsJob *job, void (*work)(void *context), void *context) {
    os_job_wait(job);
    job->work = work;
    job->context = context;
    job->is_running = true;
    job->thread = os_thread_start(run, job, &(Error){""});
    if (!job->thread)
        run(job);
}

bool os_job_is_running(OsJob *job) {
    return job->is_running;
}

void os_job_wait(OsJob *job) {
    os_thread_join(job->thread);
    job->thread = NULL;
}
