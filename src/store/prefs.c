#include "store/prefs.h"

#include <string.h>

#include "base/str.h"

bool prefs_read_value(Line *line, const Field *field, void *values) {
    void *place = (char *)values + field->offset;
    const char *text;
    if (field->type == FIELD_TEXT)
        return line_word(line, field->name, &text) &&
               (str_copy(place, field->size, text) ||
                LINE_FAIL(line, "%s is longer than %d bytes", field->name, (int)field->size - 1));
    if (field->words)
        return line_choice(line, field->name, NAMES_IN(field->words, (int)field->max + 1), place);
    return line_int(line, field->name, (int)field->min, (int)field->max, place);
}

bool prefs_read_line(Line *line, const FieldTable *table, void *values) {
    char name[64];
    line_take_name(line, name, sizeof name);
    int index = names_find(fields_published(table), name);
    return index == NONE ||
           (prefs_read_value(line, &table->fields[index], values) && line_end(line));
}

static bool has_name(Line *line, void *context) {
    char name[64];
    line_take_name(line, name, sizeof name);
    return str_same(name, *(const char **)context);
}

static const char *written(const Field *field, const char *place, Arena *arena) {
    if (field->type == FIELD_TEXT)
        return text_quote(place, arena);
    int number;
    memcpy(&number, place, sizeof number);
    return field->words ? field->words[number] : arena_format(arena, "%d", number);
}

void prefs_update(UserFile *file, const FieldTable *table, const void *before, const void *now) {
    FOR_EACH(const Field, field, table->fields, table->count) {
        const char *text = written(field, (const char *)now + field->offset, file->arena);
        if (strcmp(text, written(field, (const char *)before + field->offset, file->arena)) == 0)
            continue;
        user_file_remove(file, has_name, &(const char *){field->name});
        user_file_add(file, arena_format(file->arena, "%s %s", field->name, text));
    }
}
