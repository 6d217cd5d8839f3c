// base/line.h: reading the words of a Line as keywords, numbers and options.
//
// To read lines such as `tower 3 height=12`, write a handler for each first word:
//
//     static bool parse_tower(Line *line, void *context) {
//         Town *town = context;
//         Option options[] = {option_real("height", &town->height_m, 1, 100)};
//         return line_int(line, "count", 0, 9, &town->towers) && LINE_OPTIONS(line, options);
//     }
//     static const Statement STATEMENTS[] = {{"tower", parse_tower}};
//
// Then give the table to line_dispatch from a text_parse handler, or put it in a Grammar
// (res/content.h). The error is the line's own, so handlers take no Error.
//
// Each reader takes the next word or words. `what` names the thing expected, for the error.
#pragma once

#include "base/names.h"
#include "base/text.h"
#include "base/vec3.h"

// Whether any word is left. The second fails if one is.
bool line_more(const Line *line);
bool line_end(Line *line);

// Of text from this line that will be shown to pilots.
bool line_check_printable(Line *line, const char *text);

// A word lasts only as long as its line. A choice gives the index of the name.
bool line_word(Line *line, const char *what, const char **out);
bool line_real(Line *line, const char *what, float min, float max, float *out);
bool line_int(Line *line, const char *what, int min, int max, int *out);
bool line_u32(Line *line, const char *what, uint32_t *out);
bool line_choice(Line *line, const char *what, Names names, int *out);

// Three reals, each within `limit` of zero.
bool line_vec3(Line *line, const char *what, float limit, Vec3 *out);

// Six hex digits, red first, as an opaque 0xAARRGGBB.
bool line_color(Line *line, const char *what, uint32_t *out);

// line_take steps over a keyword if it comes next. line_expect insists on it.
bool line_take(Line *line, const char *keyword);
bool line_expect(Line *line, const char *keyword);

// Takes the name of `name value`, `name=value` or `name = value`, and leaves the value to be read.
void line_take_name(Line *line, char *name, size_t size);

// A kind of line, known by its first word.
typedef struct {
    const char *name;
    LineHandler *handle;
} Statement;

// Runs the statement that the line names, and refuses any words that it leaves unread.
bool line_dispatch(Line *line, const Statement *statements, int count, void *context);

typedef enum {
    OPTION_FLAG,
    OPTION_WORD,
    OPTION_REALS,
    OPTION_VEC3,
    OPTION_INT,
    OPTION_CHOICE,
    OPTION_COLOR,
} OptionKind;

// Written as `name value` or `name=value`. An option that is left out leaves *out alone.
typedef struct {
    const char *name;
    OptionKind kind;
    void *out;      // Of the type that the kind reads.
    float min, max; // Of a number.
    int count;      // Of reals.
    Names names;    // Of a choice.

    bool is_required;
} Option;

// Make options with these.
Option option_flag(const char *name, bool *out);
Option option_word(const char *name, const char **out);
Option option_real(const char *name, float *out, float min, float max);
Option option_reals(const char *name, float *out, int count, float min, float max);
Option option_vec3(const char *name, Vec3 *out, float min, float max);
Option option_int(const char *name, int *out, int min, int max);
Option option_choice(const char *name, int *out, Names names);
Option option_color(const char *name, uint32_t *out);
Option required(Option option); // The line is refused without it.

// Reads the rest of the line as options, in any order, each at most once. Up to 32 options.
bool line_options(Line *line, const Option *options, int count);

#define LINE_OPTIONS(line, options) line_options(line, options, COUNT_OF(options))
