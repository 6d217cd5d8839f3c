// Orders as they are typed, which is not as a bay file has them: a # is only text, and most take
// the whole rest of the line as their one value.
#include "net/host_state.h"

#include <string.h>

#include "base/str.h"

static const char BLANKS[] = " \t";

// Of "a ""b""", a "b". Anything that is not wholly in quotes stays as it is.
static const char *unquote(const char *text, Arena *arena) {
    size_t length = strlen(text);
    if (length < 2 || text[0] != '"' || text[length - 1] != '"')
        return text;
    char *plain = ARENA_NEW(arena, char, length);
    for (size_t from = 1, to = 0; from < length - 1; from++) {
        plain[to++] = text[from];
        from += text[from] == '"' && text[from + 1] == '"';
    }
    return plain;
}

// The length of the word that the text begins with. A quote that is never closed is only text.
static size_t word_length(const char *text) {
    size_t end = 1;
    while (*text == '"' && text[end] && (text[end] != '"' || text[end + 1] == '"'))
        end += text[end] == '"' ? 2 : 1;
    bool is_quoted = *text == '"' && text[end] && strchr(BLANKS, text[end + 1]);
    return is_quoted ? end + 1 : strcspn(text, BLANKS);
}

static bool add_words(Line *line, const char *text, Arena *arena) {
    while (*text) {
        if (line->count == LINE_MAX_WORDS)
            return LINE_FAIL(line, "the line has more than %d words", LINE_MAX_WORDS);
        size_t length = word_length(text);
        const char *typed = arena_text(arena, text, length);
        line->words[line->count] = unquote(typed, arena);
        line->is_quoted[line->count] = line->words[line->count] != typed;
        line->count++;
        text += length + strspn(text + length, BLANKS);
    }
    return true;
}

static bool add_value(Line *line, const char *text, Arena *arena) {
    static const char *const WITH_WORDS[] = {"seat", "queue", "rotation"};
    if (names_find(NAMES(WITH_WORDS), line->words[0]) != NONE)
        return add_words(line, text, arena);
    if (*text)
        line->words[line->count++] = unquote(text, arena);
    return true;
}

bool order_carry_out_typed(OrderSender sender, Bytes typed, Error *error) {
    if (typed.size > TEXT_MAX_LINE)
        return FAIL(error, "the line is longer than the limit of %d bytes", TEXT_MAX_LINE);
    Arena scratch = {0};
    char *name = arena_text(&scratch, typed.data, typed.size);
    name += str_after(name, "\xEF\xBB\xBF") ? 3 : 0; // PowerShell starts a pipe with a BOM.
    name += strspn(name, BLANKS);
    for (size_t length = strlen(name); length > 0 && strchr(BLANKS, name[length - 1]);)
        name[--length] = '\0';
    char *name_end = name + strcspn(name, BLANKS);
    sender.typed = name_end + strspn(name_end, BLANKS);
    *name_end = '\0';
    Line line = {.words = {name}, .count = 1, .error = error};
    bool ok = !*name || *name == '#' ||
              (add_value(&line, sender.typed, &scratch) && order_carry_out(&line, &sender));
    arena_free(&scratch);
    return ok;
}

bool host_order(Host *host, Bytes text, Error *error) {
    for (size_t offset = 0; offset < text.size;)
        if (!order_carry_out_typed((OrderSender){.host = host}, text_next_line(text, &offset),
                                   error))
            return false;
    return true;
}

bool host_order_for_answer(Host *host, const char *order, Writer *answer, Error *error) {
    return order_carry_out_typed((OrderSender){.host = host, .answer = answer}, str_bytes(order),
                                 error);
}
