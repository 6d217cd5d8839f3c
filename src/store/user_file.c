#include "store/user_file.h"

#include <string.h>

#include "base/bytes.h"
#include "base/str.h"

#define PATIENCE_S 5.0 // Another copy holds the lock only while it saves.

const char *user_file_path(const char *name, Arena *arena, Error *error) {
    char folder[OS_MAX_PATH];
    return os_user_folder(folder, error) ? arena_format(arena, "%s/%s", folder, name) : NULL;
}

static void locate(UserFile *file, const char *name, Arena *arena) {
    Error error;
    *file = (UserFile){.arena = arena, .path = user_file_path(name, arena, &error)};
    if (!file->path)
        file->obstacle = arena_string(arena, error.text);
}

void file_in_memory_set(FileInMemory *memory, Bytes text) {
    FileInMemory next = {.changes = memory->changes + 1};
    next.text = (Bytes){(const uint8_t *)arena_text(&next.arena, text.data, text.size), text.size};
    arena_free(&memory->arena);
    *memory = next;
}

void file_in_memory_clear(FileInMemory *memory) {
    arena_free(&memory->arena);
    *memory = (FileInMemory){0};
}

static void split_lines(UserFile *file, Bytes text, LineHandler *read, void *context) {
    Arena *arena = file->arena;
    Error error;
    text = text_decode(text, arena);
    for (size_t offset = 0; offset < text.size;) {
        UserFileLine *line = ARENA_PUSH(arena, file->lines, file->count);
        line->text = text_next_line(text, &offset);
        line->is_bad = !text_parse_line(line->text, file->count, read, context, &error);
        if (line->is_bad && file->fault_count++ < USER_FILE_FAULTS_TOLD)
            file->faults[file->fault_count - 1] = arena_format(
                arena, "%s:%d: %s; that line is ignored", file->path, file->count, error.text);
    }
}

static void read_lines(UserFile *file, LineHandler *read, void *context) {
    Error error;
    Bytes text;
    if (!file->path || os_path_kind(file->path) == PATH_MISSING)
        return;
    if (os_read_file(file->path, TEXT_MAX_FILE, file->arena, &text, &error))
        split_lines(file, text, read, context);
    else
        file->obstacle =
            arena_format(file->arena, "%s, so it is neither used nor changed", error.text);
}

static void start_if_empty(UserFile *file) {
    if (file->count == 0)
        user_file_add(file, "version 1");
}

void user_file_read_memory(UserFile *file, const char *name, FileInMemory *memory,
                           LineHandler *read, void *context, Arena *arena) {
    *file = (UserFile){.arena = arena, .path = name, .memory = memory};
    split_lines(file, memory->text, read, context);
    start_if_empty(file);
}

void user_file_read(UserFile *file, const char *name, LineHandler *read, void *context,
                    Arena *arena) {
    locate(file, name, arena);
    read_lines(file, read, context);
}

void user_file_report(const UserFile *file, Error *news) {
    if (!file->path)
        return;
    if (file->obstacle) {
        log_line("podbay: %s", file->obstacle);
        error_set(news, "%s", file->obstacle);
    }
    for (int i = 0; i < int_min(file->fault_count, USER_FILE_FAULTS_TOLD); i++)
        log_line("podbay: %s", file->faults[i]);
    if (file->fault_count > USER_FILE_FAULTS_TOLD)
        log_line("podbay: %s: %d more lines are ignored", file->path,
                 file->fault_count - USER_FILE_FAULTS_TOLD);
    if (file->fault_count > 0) // The screen has no room for the folder.
        error_set(news, "In %s", file->faults[0] + (strrchr(file->path, '/') + 1 - file->path));
}

static bool lock(UserFile *file, Error *error) {
    size_t folder_length = (size_t)(strrchr(file->path, '/') - file->path);
    const char *folder = arena_text(file->arena, file->path, folder_length);
    return os_make_folder(folder, error) &&
           os_lock_take(&file->lock, arena_format(file->arena, "%s/.lock", folder), PATIENCE_S,
                        error);
}

void user_file_begin_change(UserFile *file, const char *name, LineHandler *read, void *context,
                            Arena *arena) {
    Error error;
    locate(file, name, arena);
    if (file->path && !lock(file, &error))
        file->obstacle = arena_format(arena, "%s was not saved: %s", name, error.text);
    read_lines(file, read, context);
    start_if_empty(file);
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

void user_file_remove(UserFile *file, LineHandler *matches, void *context) {
    UserFileLine *old_lines = file->lines;
    int old_count = file->count;
    file->lines = NULL;
    file->count = 0;
    FOR_EACH(const UserFileLine, line, old_lines, old_count) {
        Search search = {.matches = matches, .context = context};
        Error unused;
        if (!line->is_bad)
            text_parse_line(line->text, 0, test_line, &search, &unused);
        if (!search.is_match)
            *ARENA_PUSH(file->arena, file->lines, file->count) = *line;
    }
}

void user_file_add(UserFile *file, const char *line) {
    int place = 0;
    while (place < file->count && !file->lines[place].is_bad)
        place++;
    ARENA_PUSH(file->arena, file->lines, file->count);
    for (int i = file->count - 1; i > place; i--)
        file->lines[i] = file->lines[i - 1];
    file->lines[place] = (UserFileLine){.text = str_bytes(line)};
}

bool user_file_finish_change(UserFile *file, Error *error) {
    Writer writer = {.arena = file->arena};
    FOR_EACH(const UserFileLine, line, file->lines, file->count) {
        write_bytes(&writer, line->text.data, line->text.size);
        write_text(&writer, "\n");
    }
    if (file->memory) {
        file_in_memory_set(file->memory, writer_bytes(&writer));
        return true;
    }
    bool ok = file->obstacle ? FAIL(error, "%s", file->obstacle)
                             : os_replace_file(file->path, writer_bytes(&writer), error);
    os_lock_release(&file->lock);
    return ok;
}

bool user_line_name(Line *line, const char *what, char out[RESOURCE_MAX_NAME]) {
    const char *word;
    return line_word(line, what, &word) &&
           (str_copy(out, RESOURCE_MAX_NAME, word) ||
            LINE_FAIL(line, "the %s is longer than %d bytes", what, RESOURCE_MAX_NAME - 1));
}

bool user_name_is_device(const char *name) {
    static const char *const DEVICES[] = {"con", "prn", "aux", "nul"};
    bool is_port = strlen(name) == 4 && (str_after(name, "com") || str_after(name, "lpt")) &&
                   strspn(name + 3, "0123456789") == 1;
    return is_port || names_find(NAMES(DEVICES), name) != NONE;
}

const char *user_plain_name(const char *text, Arena *arena) {
    char name[3 * RESOURCE_MAX_NAME] = "";
    for (const char *c = text; *c; c++) {
        bool is_plain = strchr("abcdefghijklmnopqrstuvwxyz0123456789_-", str_lower(*c)) &&
                        !(c == text && user_name_is_device(text));
        str_append(name, sizeof name, is_plain ? "%c" : "%%%02x", (unsigned char)str_lower(*c));
    }
    return arena_string(arena, name);
}
