#include "app/settings.h"

#include "base/line.h"
#include "base/str.h"
#include "res/store.h"

static bool parse_late_load(Line *line, void *context) {
    return store_read_late_load(line, &((Settings *)context)->late_load);
}

static const Statement SETTINGS[] = {{LATE_LOAD_SETTING, parse_late_load}};

bool settings_apply(Settings *settings, const char *assignment, Error *error) {
    char name[64];
    const char *value = str_split(assignment, '=', name, sizeof name);
    if (!value)
        return FAIL(error, "--set is NAME=VALUE, not '%s'", assignment);
    int index;
    return names_choose(NAMES_OF(SETTINGS), "setting", name, &index, error) &&
           SETTINGS[index].handle(&(Line){.words = {value}, .count = 1, .error = error}, settings);
}

// `name value`, `name=value` and `name = value` are all the same.
static bool parse_line(Line *line, void *context) {
    char name[64];
    const char *value = str_split(line->words[0], '=', name, sizeof name);
    int index = names_find(NAMES_OF(SETTINGS), name);
    if (index == NONE)
        return true;
    line->next = 1;
    if (!value && line_more(line))
        value = str_after(line->words[line->next], "=");
    else
        line->next = 0;
    if (value && *value)
        line->words[line->next] = value;
    else if (value)
        line->next++;
    return SETTINGS[index].handle(line, context) && line_end(line);
}

Settings settings_load(Arena *arena) {
    Settings settings = {0};
    char folder[OS_MAX_PATH];
    Error error;
    if (!os_user_folder(folder, &error))
        return settings;
    const char *path = arena_format(arena, "%s/settings.txt", folder);
    Bytes text;
    if (os_path_kind(path) == PATH_MISSING)
        return settings;
    bool is_read = os_read_file(path, TEXT_MAX_FILE, arena, &text, &error);
    if (is_read && text_parse(path, text, parse_line, &settings, &error))
        return settings;
    log_line("podbay: %s", error.text);
    const char *aside = os_free_name(path, ".damaged", arena);
    if (is_read && os_rename(path, aside, &error))
        log_line("podbay: the defaults are used, and that file is kept as %s", aside);
    return (Settings){0};
}
