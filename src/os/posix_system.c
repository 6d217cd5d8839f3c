#include "os/system.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "base/scalar.h"
#include "base/str.h"
#include "os/os.h"

// NOLINTNEXTLINE(readability-non-const-parameter): Windows changes it.
void os_start(int *count MAYBE_UNUSED, char ***arguments MAYBE_UNUSED, Arena *arena MAYBE_UNUSED) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0) // Opened the wrong way round, so that using it still fails.
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    signal(SIGXFSZ, SIG_IGN); // A file that grows past a limit is an error like any other.
}

bool os_leave_own_console(void) {
    return false;
}

int os_worker_count(void) {
    int cores = (int)sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return int_max(int_min(cores, OS_MAX_WORKERS), 1);
}

struct OsThread {
    void (*work)(void *context);
    void *context;
    pthread_t thread;
};

static void *run_thread(void *argument) {
    const OsThread *thread = argument;
    thread->work(thread->context);
    return NULL;
}

OsThread *os_thread_start(void (*work)(void *context), void *context, Error *error) {
    OsThread *thread = malloc(sizeof *thread);
    if (thread) {
        *thread = (OsThread){.work = work, .context = context};
        if (pthread_create(&thread->thread, NULL, run_thread, thread) == 0)
            return thread;
    }
    free(thread);
    error_set(error, "cannot start a thread");
    return NULL;
}

void os_thread_join(OsThread *thread) {
    if (thread)
        pthread_join(thread->thread, NULL);
    free(thread);
}

// Only on Linux has each thread a niceness of its own.
void os_thread_lower_priority(void) {
#ifdef __linux__
    setpriority(PRIO_PROCESS, 0, 10);
#endif
}

struct OsMutex {
    pthread_mutex_t native;
};

OsMutex *os_mutex_open(Arena *arena) {
    OsMutex *mutex = ARENA_NEW(arena, OsMutex, 1);
    pthread_mutex_init(&mutex->native, NULL);
    return mutex;
}

void os_mutex_close(OsMutex *mutex) {
    if (mutex)
        pthread_mutex_destroy(&mutex->native);
}

void os_mutex_lock(OsMutex *mutex) {
    pthread_mutex_lock(&mutex->native);
}

bool os_mutex_try(OsMutex *mutex) {
    return pthread_mutex_trylock(&mutex->native) == 0;
}

void os_mutex_unlock(OsMutex *mutex) {
    pthread_mutex_unlock(&mutex->native);
}

void os_sleep(double seconds) {
    if (seconds > 0)
        nanosleep(&(struct timespec){(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)}, NULL);
}

uint64_t os_random(void) {
    uint64_t bits;
    if (getentropy(&bits, sizeof bits) != 0) {
        log_line("podbay: the system gives no random numbers");
        abort();
    }
    return bits;
}

static atomic_bool is_asked_to_stop;

static void note_signal(int number MAYBE_UNUSED) {
    is_asked_to_stop = true;
}

void os_catch_stop_requests(void) {
    struct sigaction action = {.sa_handler = note_signal};
    struct sigaction on_hangup;
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (sigaction(SIGHUP, NULL, &on_hangup) == 0 && on_hangup.sa_handler != SIG_IGN) // Not nohup.
        sigaction(SIGHUP, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGTTOU, SIG_IGN); // Or printing could stop a background job.
}

bool os_is_asked_to_stop(void) {
    return is_asked_to_stop;
}

void os_write_stream(OsStream stream, Bytes bytes) {
    int handle = stream == OS_STANDARD_OUTPUT ? STDOUT_FILENO : STDERR_FILENO;
    for (size_t done = 0; done < bytes.size;) {
        ssize_t put = write(handle, bytes.data + done, bytes.size - done);
        if (put >= 0)
            done += (size_t)put;
        else if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = handle, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR)
            return;
    }
}

int os_poll_standard_input(uint8_t *out, int capacity) {
    pid_t foreground = tcgetpgrp(STDIN_FILENO); // To read its terminal would stop a background job.
    if ((foreground > 0 && foreground != getpgrp()) ||
        poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN, .revents = 0}, 1, 0) <= 0)
        return 0;
    ssize_t size = read(STDIN_FILENO, out, (size_t)capacity);
    return size > 0 ? (int)size : NONE;
}

void os_device_port(const char *device_path, char *out, size_t size) {
    const char *slash = strrchr(device_path, '/');
    bool is_raw = slash && str_after(slash, "/hidraw");
    char path[256] = "";
    Arena scratch = {0};
    Bytes text;
    Error unused;
    str_append(path, sizeof path, "/sys/class/%s%s/device/uevent", is_raw ? "hidraw" : "input",
               slash ? slash : "/");
    const char *found = os_read_file(path, 1 << 20, &scratch, &text, &unused)
                            ? strstr(arena_text(&scratch, text.data, text.size), "PHYS=")
                            : NULL;
    out[0] = '\0';
    if (found) {
        found += strlen("PHYS=");
        found += *found == '"';
        str_append(out, size, "%.*s", (int)strcspn(found, "\"\n"), found);
    }
    arena_free(&scratch);
}

void os_host_name(char *out, size_t size) {
    char name[256] = "";
    gethostname(name, sizeof name - 1);
    str_copy(out, size, *name && str_is_printable(name) ? name : "Podbay");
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
