// Reads content/cup/*.txt.
#include "game/vtv/cup.h"

#include "base/str.h"

enum { LAST_NUMBER = 999 };
#define USUAL_RACE_S 120.0f

typedef struct {
    Content *content;
    Cup *cup;
} Loader;

static bool parse_title(Line *line, void *context) {
    Loader *loader = context;
    Cup *cup = loader->cup;
    return content_title(loader->content, line, &cup->title, &cup->about) &&
           line_check_printable(line, cup->title) && line_check_printable(line, cup->about);
}

static bool parse_number(Line *line, void *context) {
    return line_int(line, "number", 1, LAST_NUMBER, &((Loader *)context)->cup->number);
}

static bool parse_race(Line *line, void *context) {
    Loader *loader = context;
    Cup *cup = loader->cup;
    CupRace race = {.time_s = USUAL_RACE_S};
    Option options[] = {option_choice("light", &race.light, NAMES(DAYLIGHT_NAMES)),
                        option_real("time", &race.time_s, 1, 3600)};
    if (cup->race_count == CUP_MOST_RACES)
        return LINE_FAIL(line, "more than %d races", CUP_MOST_RACES);
    if (!content_reference(loader->content, line, "course", &race.course) ||
        !LINE_OPTIONS(line, options))
        return false;
    cup->races[cup->race_count++] = race;
    return true;
}

static bool parse_rival(Line *line, void *context) {
    Loader *loader = context;
    Cup *cup = loader->cup;
    CupRival rival = {.about = ""};
    if (cup->rival_count == COUNT_OF(cup->rivals))
        return LINE_FAIL(line, "more than %d rivals", COUNT_OF(cup->rivals));
    if (!content_new_name(loader->content, line, "rival", NAMES_IN(cup->rivals, cup->rival_count),
                          &rival.name) ||
        !callsign_check(rival.name, line->error) ||
        !content_reference(loader->content, line, "vehicle", &rival.vehicle) ||
        (line_more(line) && !content_word(loader->content, line, "text", &rival.about)))
        return false;
    cup->rivals[cup->rival_count++] = rival;
    return line_check_printable(line, rival.about);
}

static bool finish(void *context, Error *error) {
    const Cup *cup = ((Loader *)context)->cup;
    return (cup->race_count > 0 && cup->rival_count > 0) ||
           FAIL(error, "a cup needs a 'race' and a 'rival'");
}

bool cup_load(Content *content, const char *name, Cup *out, Error *error) {
    static const Statement STATEMENTS[] = {{"title", parse_title},
                                           {"number", parse_number},
                                           {"race", parse_race},
                                           {"rival", parse_rival}};
    static const Grammar GRAMMAR = {.type = "cup",
                                    .statements = STATEMENTS,
                                    .statement_count = COUNT_OF(STATEMENTS),
                                    .finish = finish};
    name = arena_fold(content->arena, name);
    *out = (Cup){.name = name, .title = name, .about = "", .number = LAST_NUMBER};
    return content_parse(content, &GRAMMAR, name, &(Loader){.content = content, .cup = out}, error);
}
