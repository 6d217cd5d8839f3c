#include "os/process.h"

#include "base/bytes.h"
#include "base/str.h"
#include "os/os.h"
#include "os/win32.h"

// As the C library takes a command line apart: backslashes are doubled only before a quote.
static void write_argument(Writer *line, const char *argument) {
    write_text(line, "\"");
    for (int backslashes = 0;; argument++) {
        for (int i = 0; (*argument == '"' || !*argument) && i < backslashes; i++)
            write_text(line, "\\");
        if (!*argument)
            break;
        write_text(line, *argument == '"' ? "\\" : "");
        write_bytes(line, argument, 1);
        backslashes = *argument == '\\' ? backslashes + 1 : 0;
    }
    write_text(line, "\" ");
}

static wchar_t *make_command_line(const char *const *arguments, Arena *arena) {
    Writer line = {.arena = arena};
    for (; *arguments; arguments++)
        write_argument(&line, *arguments);
    wchar_t *wide = ARENA_NEW(arena, wchar_t, line.size + 1);
    MultiByteToWideChar(CP_UTF8, 0, (const char *)line.data, (int)line.size, wide, (int)line.size);
    return wide;
}

// Left to itself, Windows would look in the current folder first, which may be a stranger's.
static bool find_program(const char *name, wchar_t out[OS_MAX_PATH], Arena *arena) {
    enum { LONGEST_VARIABLE = 32767 };
    wchar_t *folders = ARENA_NEW(arena, wchar_t, LONGEST_VARIABLE);
    wchar_t wide[OS_MAX_PATH];
    MultiByteToWideChar(CP_UTF8, 0, name, -1, wide, OS_MAX_PATH);
    GetEnvironmentVariableW(L"PATH", folders, LONGEST_VARIABLE);
    SetLastError(ERROR_FILE_NOT_FOUND);
    return *folders && SearchPathW(folders, wide, L".exe", OS_MAX_PATH, out, NULL) > 0;
}

ProcessStart os_process_start(OsProcess *process, const char *const *arguments, Error *error) {
    if (str_ends_with(arguments[0], ".bat") || str_ends_with(arguments[0], ".cmd")) {
        error_set(error, "cannot run %s: Windows would give its arguments to a shell",
                  arguments[0]);
        return PROCESS_FAILED;
    }
    Arena scratch = {0};
    HANDLE input = NULL;
    PROCESS_INFORMATION started = {0};
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    bool has_pipe = CreatePipe(&startup.hStdInput, &input, NULL, 0);
    wchar_t program[OS_MAX_PATH] = L"";
    bool ok = has_pipe && find_program(arguments[0], program, &scratch) &&
              SetHandleInformation(startup.hStdInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
              CreateProcessW(program, make_command_line(arguments, &scratch), NULL, NULL, TRUE, 0,
                             NULL, NULL, &startup, &started);
    bool is_missing = !ok && GetLastError() == ERROR_FILE_NOT_FOUND;
    if (!ok)
        win32_cannot("run it", arguments[0], error);
    if (has_pipe)
        CloseHandle(startup.hStdInput);
    if (has_pipe)
        CloseHandle(ok ? started.hThread : input);
    arena_free(&scratch);
    *process = (OsProcess){.process = (intptr_t)started.hProcess, .input = (intptr_t)input};
    return ok ? PROCESS_STARTED : (is_missing ? PROCESS_MISSING : PROCESS_FAILED);
}

bool os_process_write(OsProcess *process, Bytes bytes) {
    DWORD put;
    for (size_t done = 0; done < bytes.size; done += put)
        if (!WriteFile(win32_handle(process->input), bytes.data + done, (DWORD)(bytes.size - done),
                       &put, NULL))
            return false;
    return true;
}

static ProcessEnd wait_for(OsProcess *process, DWORD patience_ms) {
    HANDLE handle = win32_handle(process->process);
    DWORD status = 1;
    if (process->input != NONE)
        CloseHandle(win32_handle(process->input));
    process->input = NONE;
    if (WaitForSingleObject(handle, patience_ms) == WAIT_TIMEOUT)
        return PROCESS_RUNS;
    GetExitCodeProcess(handle, &status);
    CloseHandle(handle);
    return status == 0 ? PROCESS_SUCCEEDED : PROCESS_ENDED_BADLY;
}

bool os_process_finish(OsProcess *process) {
    return wait_for(process, INFINITE) == PROCESS_SUCCEEDED;
}

ProcessEnd os_process_poll(OsProcess *process) {
    return wait_for(process, 0);
}
