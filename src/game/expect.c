#include "game/expect.h"

#include <string.h>

#include "base/str.h"

const char *const RELATION_NAMES[] = {"==", "!=", "<", ">", "~", "<=", ">="};

bool relation_holds(int relation, double actual, double expected, double tolerance) {
    switch (relation) {
    case EQUAL:
        return actual == expected;
    case UNEQUAL:
        return actual != expected;
    case LESS:
        return actual < expected;
    case GREATER:
        return actual > expected;
    case AT_MOST:
        return actual <= expected;
    case AT_LEAST:
        return actual >= expected;
    default:
        // The slack is for decimals that binary cannot hold: 0.4 is within 0.1 of 0.3.
        return fabs(actual - expected) <= tolerance * (1 + 1e-6) + 1e-9;
    }
}

static bool read_operand(Line *line, const World *world, const Defs *defs, Answer *out) {
    const char *word;
    double number;
    if (!line_word(line, "operand", &word))
        return false;
    if (strchr(word, '.') && !str_to_number(word, &number))
        return value_query(world, defs, word, out, line->error);
    str_copy(out->text, sizeof out->text, word);
    return true;
}

// A word that the value could never be would make `!=` a check that cannot fail.
static bool check_word(Line *line, const World *world, const Field *field, const char *word) {
    int index;
    if (field && field->words)
        return names_choose(NAMES_IN(field->words, (int)(field->max - field->min) + 1), field->name,
                            word, &index, line->error);
    return !field || str_same(word, "none") || pilots_find(&world->sim, word, &index, line->error);
}

bool expect_compare(Line *line, const World *world, const Defs *defs, bool *holds) {
    const char *name;
    int relation;
    Answer value;
    Answer operand;
    float tolerance = 0;
    if (!line_word(line, "value", &name) || !value_query(world, defs, name, &value, line->error) ||
        !line_choice(line, "operator", NAMES(RELATION_NAMES), &relation) ||
        !read_operand(line, world, defs, &operand) ||
        (relation == CLOSE_TO && !line_real(line, "tolerance", 0, 1e9f, &tolerance)) ||
        !line_end(line))
        return false;

    const char *actual = value.text;
    const char *expected = operand.text;
    const Field *field = value.field;
    double numbers[2];
    // A callsign may look like a number. So may a hash, which has more digits than a double keeps.
    bool is_numeric = !str_same(name, "world.hash") && !(field && field->is_pilot) &&
                      str_to_number(actual, &numbers[0]);
    if (is_numeric && !str_to_number(expected, &numbers[1]))
        return LINE_FAIL(line, "%s is a number (%s), and '%s' is not", name, actual, expected);
    if (!is_numeric && relation > UNEQUAL)
        return LINE_FAIL(line, "'%s' compares numbers, and %s is %s", RELATION_NAMES[relation],
                         name, actual);
    if (!is_numeric && !check_word(line, world, field, expected))
        return false;
    *holds = is_numeric ? relation_holds(relation, numbers[0], numbers[1], tolerance)
                        : str_same_folded(actual, expected) == (relation == EQUAL);
    if (*holds)
        return true;
    char written[256] = "";
    for (int i = 0; i < line->count; i++)
        str_append(written, sizeof written, "%s%s", i ? " " : "", line->words[i]);
    error_set(line->error, "failed: %s (got %s, expected %s %s)", written, actual,
              RELATION_NAMES[relation], expected);
    return true;
}
