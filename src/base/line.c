#include "base/line.h"

#include <assert.h>
#include <string.h>

#include "base/str.h"

bool line_more(const Line *line) {
    return line->next < line->count;
}

bool line_end(Line *line) {
    return !line_more(line) ||
           LINE_FAIL(line, "unexpected '%.60s' at the end of the line", line->words[line->next]);
}

bool line_word(Line *line, const char *what, const char **out) {
    if (!line_more(line))
        return LINE_FAIL(line, "missing %s after '%.60s'", what, line->words[line->count - 1]);
    *out = line->words[line->next++];
    return true;
}

static bool read_number(Line *line, const char *what, double min, double max, double *out) {
    const char *word;
    if (!line_word(line, what, &word))
        return false;
    if (!str_to_number(word, out))
        return LINE_FAIL(line, "%s must be a number, not '%.60s'", what, word);
    // Limits such as 0.1f are floats, and the number as written must count as within them.
    bool is_limit = *out > -1e6 && *out < 1e6 && ((float)*out == min || (float)*out == max);
    if (min > max || (!is_limit && (*out < min || *out > max)))
        return LINE_FAIL(line, "%s must be from %.*g to %.*g, not %.60s", what, 6, min,
                         max > 1e9 ? 10 : 7, max, word);
    return true;
}

static bool read_whole(Line *line, const char *what, double min, double max, double *out) {
    if (!read_number(line, what, min, max, out))
        return false;
    return *out == (double)(int64_t)*out || LINE_FAIL(line, "%s must be a whole number, not %.60s",
                                                      what, line->words[line->next - 1]);
}

bool line_real(Line *line, const char *what, float min, float max, float *out) {
    double value;
    if (!read_number(line, what, min, max, &value))
        return false;
    *out = (float)value;
    return true;
}

bool line_int(Line *line, const char *what, int min, int max, int *out) {
    double value;
    if (!read_whole(line, what, min, max, &value))
        return false;
    *out = (int)value;
    return true;
}

bool line_u32(Line *line, const char *what, uint32_t *out) {
    double value;
    if (!read_whole(line, what, 0, UINT32_MAX, &value))
        return false;
    *out = (uint32_t)value;
    return true;
}

bool line_choice(Line *line, const char *what, Names names, int *out) {
    const char *word;
    return line_word(line, what, &word) && names_choose(names, what, word, out, line->error);
}

static bool read_vec3(Line *line, const char *what, float min, float max, Vec3 *out) {
    return line_real(line, what, min, max, &out->x) && line_real(line, what, min, max, &out->y) &&
           line_real(line, what, min, max, &out->z);
}

bool line_vec3(Line *line, const char *what, float limit, Vec3 *out) {
    return read_vec3(line, what, -limit, limit, out);
}

bool line_color(Line *line, const char *what, uint32_t *out) {
    const char *word;
    if (!line_word(line, what, &word))
        return false;
    char hex[16] = "0x";
    double value;
    if (strlen(word) != 6 || !str_append(hex, sizeof hex, "%s", word) ||
        !str_to_number(hex, &value))
        return LINE_FAIL(line, "%s must be six hex digits such as ff8800, not '%.60s'", what, word);
    *out = 0xFF000000u | (uint32_t)value;
    return true;
}

bool line_take(Line *line, const char *keyword) {
    if (!line_more(line) || !str_same(line->words[line->next], keyword))
        return false;
    line->next++;
    return true;
}

bool line_expect(Line *line, const char *keyword) {
    if (line_take(line, keyword))
        return true;
    if (line_more(line))
        return LINE_FAIL(line, "expected '%s', not '%.60s'", keyword, line->words[line->next]);
    return LINE_FAIL(line, "expected '%s' after '%.60s'", keyword, line->words[line->count - 1]);
}

bool line_dispatch(Line *line, const Statement *statements, int count, void *context) {
    int index;
    return line_choice(line, "keyword", NAMES_IN(statements, count), &index) &&
           statements[index].handle(line, context) && line_end(line);
}

Option option_flag(const char *name, bool *out) {
    return (Option){.name = name, .kind = OPTION_FLAG, .out = out};
}

Option option_word(const char *name, const char **out) {
    return (Option){.name = name, .kind = OPTION_WORD, .out = out};
}

Option option_real(const char *name, float *out, float min, float max) {
    return option_reals(name, out, 1, min, max);
}

Option option_reals(const char *name, float *out, int count, float min, float max) {
    return (Option){
        .name = name, .kind = OPTION_REALS, .out = out, .min = min, .max = max, .count = count};
}

Option option_vec3(const char *name, Vec3 *out, float min, float max) {
    return (Option){.name = name, .kind = OPTION_VEC3, .out = out, .min = min, .max = max};
}

Option option_int(const char *name, int *out, int min, int max) {
    return (Option){
        .name = name, .kind = OPTION_INT, .out = out, .min = (float)min, .max = (float)max};
}

Option option_choice(const char *name, int *out, Names names) {
    return (Option){.name = name, .kind = OPTION_CHOICE, .out = out, .names = names};
}

Option option_color(const char *name, uint32_t *out) {
    return (Option){.name = name, .kind = OPTION_COLOR, .out = out};
}

Option required(Option option) {
    option.is_required = true;
    return option;
}

static bool read_value(Line *line, const Option *option) {
    switch (option->kind) {
    case OPTION_FLAG:
        *(bool *)option->out = true;
        return true;
    case OPTION_WORD:
        return line_word(line, option->name, option->out);
    case OPTION_REALS:
        for (int i = 0; i < option->count; i++)
            if (!line_real(line, option->name, option->min, option->max, (float *)option->out + i))
                return false;
        return true;
    case OPTION_VEC3:
        return read_vec3(line, option->name, option->min, option->max, option->out);
    case OPTION_INT:
        return line_int(line, option->name, (int)option->min, (int)option->max, option->out);
    case OPTION_CHOICE:
        return line_choice(line, option->name, option->names, option->out);
    case OPTION_COLOR:
        return line_color(line, option->name, option->out);
    }
    return false;
}

void line_take_name(Line *line, char *name, size_t size) {
    const char *value = str_split(line->words[line->next], '=', name, size);
    int after = line->next + 1;
    if (!value && after < line->count && !line->is_quoted[after] && line->words[after][0] == '=')
        value = line->words[++line->next] + 1;
    if (value && *value)
        line->words[line->next] = value;
    else
        line->next++;
}

bool line_options(Line *line, const Option *options, int count) {
    assert(count <= 32);
    uint32_t given = 0;
    while (line_more(line)) {
        char name[64];
        int index;
        line_take_name(line, name, sizeof name);
        if (!names_choose(NAMES_IN(options, count), "option", name, &index, line->error))
            return false;
        if (given >> index & 1)
            return LINE_FAIL(line, "'%s' is given twice", options[index].name);
        given |= 1u << index;
        if (!read_value(line, &options[index]))
            return false;
    }
    for (int i = 0; i < count; i++)
        if (options[i].is_required && !(given >> i & 1))
            return LINE_FAIL(line, "'%s' needs '%s'", line->words[0], options[i].name);
    return true;
}

bool line_check_printable(Line *line, const char *text) {
    return str_is_printable(text) || LINE_FAIL(line, "that is not printable text in UTF-8");
}
