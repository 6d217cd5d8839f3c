// What is the same on every platform.
#include "os/file.h"

#include <inttypes.h>
#include <string.h>

#include "base/str.h"
#include "os/file_native.h"
#include "os/system.h"

const char *os_free_name(const char *path, const char *suffix, Arena *arena) {
    const char *name = arena_format(arena, "%s%s", path, suffix);
    for (int number = 2; os_path_kind(name) != PATH_MISSING; number++)
        name = arena_format(arena, "%s%s%d", path, suffix, number);
    return name;
}

bool os_user_folder(char out[OS_MAX_PATH], Error *error) {
    static const char *const PLACES[][2] = {
        {"PODBAY_HOME", ""},
#ifdef _WIN32
        {"APPDATA", "/Podbay"},
#else
        {"XDG_CONFIG_HOME", "/podbay"},
        {"HOME", "/.config/podbay"},
#endif
    };
    Arena scratch = {0};
    const char *base = NULL;
    int place = 0;
    for (; place < COUNT_OF(PLACES); place++) {
        base = os_variable(PLACES[place][0], &scratch);
        if (base && str_after(PLACES[place][0], "XDG_") && *base != '/') // Its standard says so.
            base = NULL;
        if (base)
            break;
    }
    out[0] = '\0';
    bool ok = base ? str_append(out, OS_MAX_PATH, "%s%s", base, PLACES[place][1]) ||
                         FAIL(error, "$%s is too long", PLACES[place][0])
                   : FAIL(error, "there is no folder for settings; set PODBAY_HOME");
    arena_free(&scratch);
    return ok;
}

bool os_file_read(const OsFile *file, uint64_t offset, void *out, size_t size, Error *error) {
    if (!file->memory)
        return os_file_read_handle(file, offset, out, size, error);
    if (offset > file->size || size > file->size - offset)
        return FAIL(error, "%s: it is cut off", file->path);
    memcpy(out, file->memory + offset, size);
    return true;
}

TemporaryName os_temporary_name(void) {
    TemporaryName name = {""};
    str_append(name.text, sizeof name.text, ".%016" PRIx64 ".tmp", os_random());
    return name;
}

bool os_replace_file(const char *path, Bytes bytes, Error *error) {
    if (os_path_kind(path) != PATH_MISSING && !os_path_facts(path).is_regular)
        return os_write_to_device(path, bytes, error);
    OsOutput output;
    bool ok = os_output_open(&output, path, error) &&
              os_file_write(&output.file, 0, bytes, error) &&
              os_output_commit(&output, NULL, error);
    os_output_close(&output);
    return ok;
}

bool os_create_file(const char *path, Bytes bytes, FileReaders readers, Error *error) {
    OsOutput output;
    bool ok = os_output_open(&output, path, error);
    if (ok && readers == READERS_OWNER_ONLY)
        os_output_hide_from_others(&output);
    ok = ok && os_file_write(&output.file, 0, bytes, error) && os_output_commit_new(&output, error);
    os_output_close(&output);
    return ok;
}

bool os_check_room(const char *folder, size_t size, Error *error) {
    Arena scratch = {0};
    uint8_t *filling = ARENA_NEW(&scratch, uint8_t, size);
    memset(filling, '.', size); // Zeros would take no room.
    const char *path = arena_format(&scratch, "%s/%s", folder, os_temporary_name().text);
    OsOutput output;
    bool ok = os_output_open(&output, path, error) &&
              os_file_write(&output.file, 0, (Bytes){filling, size}, error);
    os_output_close(&output);
    const char *cause = ok ? NULL : str_after(error->text, path);
    if (cause)
        error_set(error, "%s%s", folder, cause);
    arena_free(&scratch);
    return ok;
}

typedef struct {
    void (*work)(int worker, void *context);
    void *context;
    int number;
} Worker;

static void run_worker(void *argument) {
    const Worker *worker = argument;
    worker->work(worker->number, worker->context);
}

void os_run_workers(int count, void (*work)(int worker, void *context), void *context) {
    Worker workers[OS_MAX_WORKERS];
    OsThread *threads[OS_MAX_WORKERS];
    for (int i = 0; i < count; i++) {
        workers[i] = (Worker){.work = work, .context = context, .number = i};
        threads[i] = i > 0 ? os_thread_start(run_worker, &workers[i], &(Error){""}) : NULL;
    }
    for (int i = 0; i < count; i++) {
        if (threads[i])
            os_thread_join(threads[i]);
        else
            run_worker(&workers[i]);
    }
}
