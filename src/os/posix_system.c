#include "os/system.h"

#include <dlfcn.h>
#include <pthread.h>
#include <sched.h>
#include <string.h>
#include <unistd.h>

#include "base/scalar.h"

int os_worker_count(void) {
    int cores = (int)sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return int_max(int_min(cores, OS_MAX_WORKERS), 1);
}

typedef struct {
    void (*work)(int worker, void *context);
    void *context;
    int number;
    pthread_t thread;
    bool has_thread;
} Worker;

static void *run_worker(void *argument) {
    const Worker *worker = argument;
    worker->work(worker->number, worker->context);
    return NULL;
}

void os_run_workers(int count, void (*work)(int worker, void *context), void *context) {
    Worker workers[OS_MAX_WORKERS];
    for (int i = 0; i < count; i++) {
        workers[i] = (Worker){work, context, .number = i};
        workers[i].has_thread =
            i > 0 && pthread_create(&workers[i].thread, NULL, run_worker, &workers[i]) == 0;
    }
    for (int i = 0; i < count; i++) {
        if (workers[i].has_thread)
            pthread_join(workers[i].thread, NULL);
        else
            run_worker(&workers[i]);
    }
}

void *os_library_open(const char *path, Error *error) {
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        error_set(error, "cannot load the library %s", dlerror());
    return library;
}

OsFunction *os_library_function(void *library, const char *name) {
    void *address = dlsym(library, name);
    OsFunction *function; // ISO C has no cast between the two kinds of pointer.
    memcpy(&function, &address, sizeof function);
    return function;
}

bool os_errors_go_to_terminal(void) {
    return isatty(STDERR_FILENO);
}
