#include "store/host_file.h"

#include "base/str.h"

typedef struct {
    HostRecall *recall;
    bool is_fresh;
} Reading;

static bool read_line(Line *line, void *context) {
    const Reading *reading = context;
    return reading->is_fresh || line_take(line, "version") ||
           host_recall_line(line, reading->recall);
}

static Bytes compose(const HostFile *file, Arena *arena) {
    Writer text = {.arena = arena};
    write_text(&text, "version 1\n");
    host_write_memory(&file->recall, &text);
    write_bytes(&text, file->unread.data, file->unread.size);
    return writer_bytes(&text);
}

static bool recall(HostFile *file, const char *name, bool is_fresh, Error *error) {
    UserFile stored;
    user_file_read(&stored, name, read_line,
                   &(Reading){.recall = &file->recall, .is_fresh = is_fresh}, &file->arena);
    if (stored.obstacle)
        return FAIL(error, "%s", stored.obstacle);
    user_file_report(&stored, &(Error){""});
    // A booking or an order that failed goes. If it stayed, it might come into force weeks later.
    FOR_EACH(const UserFileLine, line, stored.lines, stored.count) {
        if (line->is_bad && !host_memory_has_line(line->text)) {
            write_bytes(&file->unread, line->text.data, line->text.size);
            write_text(&file->unread, "\n");
        }
    }
    file->path = stored.path;
    return true;
}

bool host_file_open(HostFile *file, Host *host, int port, bool is_fresh, Error *error) {
    *file = (HostFile){.revision = NONE};
    file->recall = host_recall_begin(host, &file->arena);
    file->unread.arena = &file->arena;
    const char *folder = user_file_path("hosts", &file->arena, error);
    return folder && os_make_folder(folder, error) &&
           os_lock_take(&file->lock, arena_format(&file->arena, "%s/.%d.lock", folder, port), 0,
                        error) &&
           recall(file, arena_format(&file->arena, "hosts/%d.txt", port), is_fresh, error);
}

void host_file_update(HostFile *file, WriteBehind *writer) {
    if (!file->path || file->revision == host_revision(file->recall.host))
        return;
    Arena scratch = {0};
    Bytes text = compose(file, &scratch);
    uint64_t hash = hash_bytes(HASH_START, text.data, text.size);
    if (hash != file->hash)
        write_behind_put(writer, file->path, text);
    file->hash = hash;
    file->revision = host_revision(file->recall.host);
    arena_free(&scratch);
}

void host_file_close(HostFile *file) {
    os_lock_release(&file->lock);
    arena_free(&file->arena);
    *file = (HostFile){0};
}
