#include "audio/radio_lines.h"

#include <string.h>

#include "base/str.h"

enum { LONGEST_NAME = RESOURCE_MAX_NAME - 1 };

static void append_words(RadioName *name, const char *text) {
    size_t length = strlen(name->text);
    size_t start = length;
    bool has_gap = false;
    for (const char *c = text; *c; c++) {
        bool is_plain = strchr("abcdefghijklmnopqrstuvwxyz0123456789", str_lower(*c));
        if (is_plain && length + has_gap >= LONGEST_NAME)
            return;
        if (is_plain && has_gap)
            name->text[length++] = '_';
        if (is_plain)
            name->text[length++] = str_lower(*c);
        has_gap = *c == '\'' ? has_gap : !is_plain && length > start;
    }
}

RadioName radio_name(const char *speaker, const char *text) {
    RadioName name = {RADIO_FOLDER};
    append_words(&name, speaker);
    str_append(name.text, sizeof name.text, "/");
    append_words(&name, text);
    return name;
}

typedef struct {
    Content *content;
    RadioLines *lines;
} Lister;

static bool parse_say(Line *line, void *context) {
    Lister *lister = context;
    Content *content = lister->content;
    RadioLine *said = ARENA_PUSH(content->arena, lister->lines->items, lister->lines->count);
    said->where = content_where(content, line);
    return content_word(content, line, "speaker", &said->speaker) &&
           content_word(content, line, "text", &said->text);
}

bool radio_lines_list(Content *content, RadioLines *out, Error *error) {
    static const Statement STATEMENTS[] = {{"say", parse_say}};
    static const Grammar GRAMMAR = {
        .type = "mission", .statements = STATEMENTS, .statement_count = COUNT_OF(STATEMENTS)};
    Content skimming = {.cache = content->cache, .arena = content->arena, .skips_unknown = true};
    Names missions = mounts_list(&content->cache->mounts, "mission", content->arena);
    *out = (RadioLines){0};
    for (int i = 0; i < missions.count; i++)
        if (!content_parse(&skimming, &GRAMMAR, names_at(missions, i),
                           &(Lister){.content = &skimming, .lines = out}, error))
            return false;
    return true;
}

bool radio_is_said(Content *content, const char *name, Error *error) {
    RadioLines lines;
    if (!radio_lines_list(content, &lines, error))
        return false;
    const char **names = ARENA_NEW(content->arena, const char *, lines.count);
    for (int i = 0; i < lines.count; i++)
        names[i] = arena_string(content->arena,
                                radio_name(lines.items[i].speaker, lines.items[i].text).text);
    return names_choose(NAMES_IN(names, lines.count), "line's recording", name, &(int){0}, error);
}
