// Passes a struct through the names in its field table, as a recording does: one line of text for
// each value, such as `pilots:3/score:0=250`.
#pragma once

#include "support.h"

static inline size_t item_size(const Field *field) {
    if (field->table)
        return field->table->size;
    return field->type == FIELD_TEXT ? field->size : sizeof(uint32_t);
}

static inline const char *value_as_text(const Field *field, const char *place, Arena *arena) {
    if (field->type == FIELD_TEXT)
        return place;
    double number = attribute_number((Attribute){.field = field}, place);
    if (field->type != FIELD_BITS && !(number >= field->min && number <= field->max))
        fail_msg("%s is %g, which is out of its range", field->member, number);
    return field->words ? field->words[(int)(number - field->min)]
                        : arena_format(arena, "%a", number);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the structs nest.
static inline void write_by_name(const FieldTable *table, const void *from, const char *path,
                                 Writer *out) {
    FOR_EACH(const Field, field, table->fields, table->count) {
        const char *place = (const char *)from + field->offset;
        int32_t count = (int32_t)(field->size / item_size(field));
        if (field->is_list)
            memcpy(&count, place - sizeof count, sizeof count);
        for (int i = 0; i < count; i++, place += item_size(field)) {
            const char *name = arena_format(out->arena, "%s%s:%d", path, field->member, i);
            if (field->table)
                write_by_name(field->table, place, arena_format(out->arena, "%s/", name), out);
            else
                write_text(out, arena_format(out->arena, "%s=%s\n", name,
                                             value_as_text(field, place, out->arena)));
        }
    }
}

static inline const char *as_text(const FieldTable *table, const void *from, Arena *arena) {
    Writer writer = {.arena = arena};
    write_by_name(table, from, "", &writer);
    return arena_text(arena, writer_bytes(&writer).data, writer_bytes(&writer).size);
}

static inline void read_value(const Field *field, const char *text, char *place) {
    double number = strtod(text, NULL);
    if (field->words) {
        int count = (int)(field->max - field->min) + 1;
        int word = names_find(NAMES_IN(field->words, count), text);
        number = word == NONE ? 0 : field->min + word;
    }
    if (field->type == FIELD_TEXT)
        str_copy(place, field->size, text);
    else if (field->type == FIELD_REAL)
        memcpy(place, &(float){(float)number}, sizeof(float));
    else
        memcpy(place, &(uint32_t){(uint32_t)(int64_t)number}, sizeof(uint32_t));
}

// A line with a name that the table lacks is skipped.
// NOLINTNEXTLINE(misc-no-recursion): as deep as the structs nest.
static inline void read_line_by_name(const FieldTable *table, const char *line, char *into) {
    char member[64];
    char *rest;
    size_t index = strtoul(str_split(line, ':', member, sizeof member), &rest, 10);
    FOR_EACH(const Field, field, table->fields, table->count) {
        if (strcmp(field->member, member) != 0 || index >= field->size / item_size(field))
            continue;
        char *place = into + field->offset + index * item_size(field);
        if (field->table)
            read_line_by_name(field->table, rest + 1, place);
        else
            read_value(field, rest + 1, place);
    }
}

// `into` should start zeroed.
static inline void read_by_name(const FieldTable *table, const char *text, void *into) {
    while (*text) {
        char line[512];
        text = str_split(text, '\n', line, sizeof line);
        read_line_by_name(table, line, into);
    }
}
