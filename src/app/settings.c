#include "app/settings.h"

#include "app/kept.h"
#include "base/str.h"
#include "res/store.h"

const char *const DETAIL_WORDS[] = {"auto", "lowest", "low", "medium", "high"};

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
    Kept kept;
    return kept_open(&kept, "settings.txt", parse_line, &settings, arena) ? settings
                                                                          : (Settings){0};
}
