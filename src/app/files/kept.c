#include "app/files/kept.h"

#include <string.h>

#include "base/bytes.h"
#include "base/str.h"

#define PATIENCE_S 5.0 // Another copy holds the lock only while it saves.

const char *kept_path(const char *name, Arena *arena, Error *error) {
    char folder[OS_MAX_PATH];
    return os_user_folder(folder, error) ? arena_format(arena, "%s/%s", folder, name) : NULL;
}

static void locate(Kept *kept, const char *name, Arena *arena) {
    Error error;
    *kept = (Kept){.arena = arena, .path = kept_path(name, arena, &error)};
    if (!kept->path)
        kept->obstacle = arena_string(arena, error.text);
}

static void read_lines(Kept *kept, LineHandler *read, void *context) {
    Arena *arena = kept->arena;
    Error error;
    Bytes text;
    if (!kept->path || os_path_kind(kept->path) == PATH_MISSING)
        return;
    if (!os_read_file(kept->path, TEXT_MAX_FILE, arena, &text, &error)) {
        kept->obstacle = arena_format(arena, "%s, so it is neither used nor changed", error.text);
        return;
    }
    text = text_decode(text, arena);
    for (size_t offset = 0; offset < text.size;) {
        KeptLine *line = ARENA_PUSH(arena, kept->lines, kept->count);
        line->text = text_next_line(text, &offset);
        line->is_bad = !text_parse_line(line->text, kept->count, read, context, &error);
        if (line->is_bad && kept->fault_count++ < KEPT_FAULTS_TOLD)
            kept->faults[kept->fault_count - 1] = arena_format(
                arena, "%s:%d: %s; that line is ignored", kept->path, kept->count, error.text);
    }
}

void kept_read(Kept *kept, const char *name, LineHandler *read, void *context, Arena *arena) {
    locate(kept, name, arena);
    read_lines(kept, read, context);
}

void kept_report(const Kept *kept, Error *news) {
    if (!kept->path)
        return;
    if (kept->obstacle) {
        log_line("podbay: %s", kept->obstacle);
        error_set(news, "%s", kept->obstacle);
    }
    for (int i = 0; i < int_min(kept->fault_count, KEPT_FAULTS_TOLD); i++)
        log_line("podbay: %s", kept->faults[i]);
    if (kept->fault_count > KEPT_FAULTS_TOLD)
        log_line("podbay: %s: %d more lines are ignored", kept->path,
                 kept->fault_count - KEPT_FAULTS_TOLD);
    if (kept->fault_count > 0) // The screen has no room for the folder.
        error_set(news, "In %s", kept->faults[0] + (strrchr(kept->path, '/') + 1 - kept->path));
}

static bool lock(Kept *kept, Error *error) {
    size_t folder_length = (size_t)(strrchr(kept->path, '/') - kept->path);
    const char *folder = arena_text(kept->arena, kept->path, folder_length);
    return os_make_folder(folder, error) &&
           os_lock_take(&kept->lock, arena_format(kept->arena, "%s/.lock", folder), PATIENCE_S,
                        error);
}

void kept_begin_change(Kept *kept, const char *name, LineHandler *read, void *context,
                       Arena *arena) {
    Error error;
    locate(kept, name, arena);
    if (kept->path && !lock(kept, &error))
        kept->obstacle = arena_format(arena, "%s was not saved: %s", name, error.text);
    read_lines(kept, read, context);
    if (kept->count == 0)
        kept_add(kept, "version 1");
}

typedef struct {
    LineHandler *matches;
    void *context;
    bool is_match;
} Search;

static bool test_line(Line *line, void *context) {
    Search *search = context;
    search->is_match = search->matches(line, search->context);
    return true;
}

void kept_remove(Kept *kept, LineHandler *matches, void *context) {
    KeptLine *old_lines = kept->lines;
    int old_count = kept->count;
    kept->lines = NULL;
    kept->count = 0;
    FOR_EACH(const KeptLine, line, old_lines, old_count) {
        Search search = {.matches = matches, .context = context};
        Error unused;
        if (!line->is_bad)
            text_parse_line(line->text, 0, test_line, &search, &unused);
        if (!search.is_match)
            *ARENA_PUSH(kept->arena, kept->lines, kept->count) = *line;
    }
}

void kept_add(Kept *kept, const char *line) {
    int place = 0;
    while (place < kept->count && !kept->lines[place].is_bad)
        place++;
    ARENA_PUSH(kept->arena, kept->lines, kept->count);
    for (int i = kept->count - 1; i > place; i--)
        kept->lines[i] = kept->lines[i - 1];
    kept->lines[place] = (KeptLine){.text = str_bytes(line)};
}

bool kept_finish_change(Kept *kept, Error *error) {
    Writer writer = {.arena = kept->arena};
    FOR_EACH(const KeptLine, line, kept->lines, kept->count) {
        write_bytes(&writer, line->text.data, line->text.size);
        write_text(&writer, "\n");
    }
    bool ok = kept->obstacle ? FAIL(error, "%s", kept->obstacle)
                             : os_replace_file(kept->path, writer_bytes(&writer), error);
    os_lock_release(&kept->lock);
    return ok;
}
