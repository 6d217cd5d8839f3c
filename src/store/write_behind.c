#include "store/write_behind.h"

#include <string.h>

#include "os/os.h"

#define RETRY_S 5.0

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
    FOR_EACH(PendingFile, file, writer->writing.files, writer->writing.count) {
        file->is_written = write_file(file, &error);
        if (!file->is_written)
            writer->failure = error;
    }
}

// What could not be written waits again, unless there is something newer. False if there was any.
static bool end_round(WriteBehind *writer, Error *error) {
    os_job_wait(&writer->job);
    FOR_EACH(const PendingFile, file, writer->writing.files, writer->writing.count)
        if (!file->is_written && !find(&writer->waiting, file->path))
            write_behind_put(writer, file->path, file->bytes);
    arena_free(&writer->writing.arena);
    writer->writing = (PendingFiles){0};
    *error = writer->failure;
    writer->failure.text[0] = '\0';
    return !*error->text;
}

static void begin_round(WriteBehind *writer) {
    writer->writing = writer->waiting;
    writer->waiting = (PendingFiles){0};
    if (writer->writing.count > 0)
        os_job_start(&writer->job, write_all, writer);
}

bool write_behind_update(WriteBehind *writer, Error *error) {
    if (writer->writing.count > 0 && !os_job_is_running(&writer->job)) {
        bool was_failing = writer->retry_at_s > 0;
        writer->retry_at_s = end_round(writer, error) ? 0 : os_clock_s() + RETRY_S;
        return was_failing || writer->retry_at_s == 0;
    }
    if (writer->writing.count == 0 && writer->waiting.count > 0 &&
        os_clock_s() >= writer->retry_at_s)
        begin_round(writer);
    return true;
}

bool write_behind_finish(WriteBehind *writer, Error *error) {
    end_round(writer, error);
    begin_round(writer);
    bool ok = end_round(writer, error);
    arena_free(&writer->waiting.arena);
    *writer = (WriteBehind){0};
    return ok;
}
