#include "os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

ProcessStart os_process_start(OsProcess *process, const char *const *arguments, Error *error) {
    int ends[2];
    pid_t id = 0;
    int cause = pipe2(ends, O_CLOEXEC) == 0 ? 0 : errno;
    if (cause == 0) {
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
        cause = posix_spawnp(&id, arguments[0], &actions, NULL, (char *const *)arguments, environ);
        posix_spawn_file_actions_destroy(&actions);
        close(ends[0]);
        *process = (OsProcess){.process = id, .input = ends[1]};
        if (cause == 0)
            return PROCESS_STARTED;
        close(ends[1]);
    }
    error_set(error, "cannot run %s: %s", arguments[0], strerror(cause));
    return cause == ENOENT ? PROCESS_MISSING : PROCESS_FAILED;
}

bool os_process_write(OsProcess *process, Bytes bytes) {
    for (size_t done = 0; done < bytes.size;) {
        ssize_t put = write((int)process->input, bytes.data + done, bytes.size - done);
        if (put < 0 && errno != EINTR)
            return false;
        done += put > 0 ? (size_t)put : 0;
    }
    return true;
}

static ProcessEnd wait_for(OsProcess *process, int options) {
    int status = 0;
    pid_t ended;
    if (process->input != NONE)
        close((int)process->input);
    process->input = NONE;
    while ((ended = waitpid((pid_t)process->process, &status, options)) < 0)
        if (errno != EINTR)
            return PROCESS_ENDED_BADLY;
    if (ended == 0)
        return PROCESS_RUNS;
    return WIFEXITED(status) && WEXITSTATUS(status) == 0 ? PROCESS_SUCCEEDED : PROCESS_ENDED_BADLY;
}

bool os_process_finish(OsProcess *process) {
    return wait_for(process, 0) == PROCESS_SUCCEEDED;
}

ProcessEnd os_process_poll(OsProcess *process) {
    return wait_for(process, WNOHANG);
}
