#include "store/write_behind.h"

#include <string.h>

#include "os/os.h"

static PendingFile *find(const PendingFiles *pending, const char *path) {
    FOR_EACH(PendingFile, file, pending->files, pending->count)
        if (strcmp(file->path, path) == 0)
            return file;
    return NULL;
}

void write_behind_put(WriteBehind *writer, const char *path, Bytes bytes) {
    PendingFiles *waiting = &writer->waiting;
    PendingFile *file = find(waiting, path);
    if (!file) {
        file = ARENA_PUSH(&waiting->arena, waiting->files, waiting->count);
        file->path = arena_string(&waiting->arena, path);
    }
    file->bytes =
        (Bytes){(const uint8_t *)arena_text(&waiting->arena, bytes.data, bytes.size), bytes.size};
}

bool write_behind_peek(const WriteBehind *writer, const char *path, Bytes *out) {
    const PendingFile *file = find(&writer->waiting, path);
    file = file ? file : find(&writer->writing, path);
    if (file)
        *out = file->bytes;
    return file;
}

static bool write_file(const PendingFile *file, Error *error) {
    if (file->bytes.size == 0)
        return os_remove_file(file->path, error);
    Arena scratch = {0};
    size_t folder_length = (size_t)(strrchr(file->path, '/') - file->path);
    bool ok = os_make_folder(arena_text(&scratch, file->path, folder_length), error) &&
              os_replace_file(file->path, file->bytes, error);
    arena_free(&scratch);
    return ok;
}

static void write_all(void *context) {
    WriteBehind *writer = context;
    Error error;
    FOR_EACH(const PendingFile, file, writer->writing.files, writer->writing.count)
        if (!write_file(file, &error))
            writer->failure = error;
}

bool write_behind_update(WriteBehind *writer, Error *error) {
    if ((writer->waiting.count == 0 && writer->writing.count == 0) ||
        os_job_is_running(&writer->job))
        return true;
    os_job_wait(&writer->job);
    *error = writer->failure;
    writer->failure.text[0] = '\0';
    arena_free(&writer->writing.arena);
    writer->writing = writer->waiting;
    writer->waiting = (PendingFiles){0};
    if (writer->writing.count > 0)
        os_job_start(&writer->job, write_all, writer);
    return !*error->text;
}

bool write_behind_finish(WriteBehind *writer, Error *error) {
    bool ok = true;
    Error cause;
    while (writer->waiting.count > 0 || writer->writing.count > 0) {
        os_job_wait(&writer->job);
        if (!write_behind_update(writer, &cause))
            ok = FAIL(error, "%s", cause.text);
    }
    return ok;
}
