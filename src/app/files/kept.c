#include "app/files/kept.h"

#include <string.h>

#include "base/bytes.h"
#include "base/str.h"
#include "os/os.h"

static void split_lines(Kept *kept, Bytes text) {
    text = text_decode(text, kept->arena);
    for (size_t start = 0; start < text.size;) {
        Bytes line = text_next_line(text, &start);
        kept_add(kept, arena_text(kept->arena, line.data, line.size));
    }
}

bool kept_open(Kept *kept, const char *name, LineHandler *read, void *context, Arena *arena) {
    *kept = (Kept){.arena = arena};
    char folder[OS_MAX_PATH];
    Error error;
    Bytes text = {0};
    if (!os_user_folder(folder, &error))
        return true;
    kept->path = arena_format(arena, "%s/%s", folder, name);
    bool is_read = os_path_kind(kept->path) == PATH_MISSING ||
                   os_read_file(kept->path, TEXT_MAX_FILE, arena, &text, &error);
    bool ok = is_read && text_parse(kept->path, text, read, context, &error);
    if (ok) {
        split_lines(kept, text);
    } else {
        log_line("podbay: %s", error.text);
        const char *aside = os_free_name(kept->path, ".damaged", arena);
        kept->is_locked = !is_read || !os_rename(kept->path, aside, &error);
        kept->aside = kept->is_locked ? NULL : aside;
        if (kept->aside)
            log_line("podbay: the defaults are used, and that file is kept as %s", aside);
    }
    if (kept->count == 0)
        kept_add(kept, "version 1");
    return ok;
}

void kept_tell(const Kept *kept, Error *news) {
    if (kept->aside)
        error_set(news, "A damaged file was set aside as %s", kept->aside);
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
    Kept old = *kept;
    kept->lines = NULL;
    kept->count = 0;
    for (int i = 0; i < old.count; i++) {
        Search search = {matches, context, false};
        Error unused;
        text_parse("", str_bytes(old.lines[i]), test_line, &search, &unused);
        if (!search.is_match)
            kept_add(kept, old.lines[i]);
    }
}

void kept_add(Kept *kept, const char *line) {
    *ARENA_PUSH(kept->arena, kept->lines, kept->count) = line;
}

bool kept_save(const Kept *kept, Error *error) {
    if (!kept->path)
        return FAIL(error, "there is no folder for your files; set PODBAY_HOME");
    if (kept->is_locked)
        return FAIL(error, "%s could not be read, so it is not written over", kept->path);
    Writer writer = {.arena = kept->arena};
    for (int i = 0; i < kept->count; i++) {
        write_text(&writer, kept->lines[i]);
        write_text(&writer, "\n");
    }
    size_t folder_length = (size_t)(strrchr(kept->path, '/') - kept->path);
    return os_make_folder(arena_text(kept->arena, kept->path, folder_length), error) &&
           os_replace_file(kept->path, writer_bytes(&writer), error);
}
