#include "base/text.h"

#include <string.h>

#include "base/bytes.h"
#include "base/str.h"

static bool starts_with(Bytes bytes, const char *mark) {
    return bytes.size >= strlen(mark) && memcmp(bytes.data, mark, strlen(mark)) == 0;
}

static uint32_t utf16_unit(Bytes bytes, size_t offset) {
    size_t high = bytes.data[0] == 0xFF; // The BOM says which byte comes first.
    return (uint32_t)bytes.data[offset + high] << 8 | bytes.data[offset + 1 - high];
}

static Bytes utf8_from_utf16(Bytes bytes, Arena *arena) {
    Writer writer = {.arena = arena};
    for (size_t at = 2; at + 1 < bytes.size; at += 2) {
        uint32_t character = utf16_unit(bytes, at);
        if (character >> 10 == 0x36 && at + 3 < bytes.size &&
            utf16_unit(bytes, at + 2) >> 10 == 0x37) {
            at += 2;
            character = 0x10000 + ((character & 0x3FF) << 10 | (utf16_unit(bytes, at) & 0x3FF));
        }
        char encoded[4];
        write_bytes(&writer, encoded, (size_t)utf8_encode(character, encoded));
    }
    if (bytes.size % 2) // Half a character: let its line be refused.
        write_bytes(&writer, "\xFF", 1);
    return writer_bytes(&writer);
}

// With no-break and zero-width spaces, a BOM, and the end-of-file mark of DOS editors.
static bool is_space(uint32_t c) {
    return c == ' ' || c == '\t' || c == '\v' || c == '\f' || c == 0x1A || c == 0xA0 ||
           (c >= 0x2000 && c <= 0x200B) || c == 0x202F || c == 0x3000 || c == 0xFEFF;
}

static bool is_quote(uint32_t c) {
    return c == '"' || c == 0x201C || c == 0x201D;
}

// `storage` is at least as long as `text`.
static bool split_words(Line *line, const char *text, char *storage) {
    bool in_word = false;
    bool in_quotes = false;
    bool is_straight = false; // The mark that opened them.
    while (*text && (in_quotes || *text != '#')) {
        uint32_t c = utf8_next(&text);
        if (c == UTF8_INVALID)
            return LINE_FAIL(line, "this line is not valid UTF-8; save the file as UTF-8");
        if (is_space(c) && !in_quotes) {
            if (in_word)
                *storage++ = '\0';
            in_word = false;
            continue;
        }
        if (utf8_is_control(c))
            return LINE_FAIL(line, "control character 0x%02X; is this a text file?", c);
        if (!in_word) {
            if (line->count == LINE_MAX_WORDS)
                return LINE_FAIL(line, "more than %d words on one line", LINE_MAX_WORDS);
            line->is_quoted[line->count] = is_quote(c);
            line->words[line->count++] = storage;
            in_word = true;
        }
        bool is_text = !is_quote(c) || (c != '"' && in_quotes && is_straight && strchr(text, '"'));
        if (is_text) {
            storage += utf8_encode(c, storage);
        } else if (in_quotes && c == '"' && *text == '"') {
            *storage++ = *text++;
        } else {
            in_quotes = !in_quotes;
            is_straight = c == '"';
        }
    }
    *storage = '\0';
    return !in_quotes || LINE_FAIL(line, "a quotation mark is never closed");
}

bool text_parse_line(Bytes bytes, int number, LineHandler *handler, void *context, Error *error) {
    if (bytes.size > TEXT_MAX_LINE)
        return FAIL(error, "the line is longer than the limit of %d bytes", TEXT_MAX_LINE);
    if (memchr(bytes.data, 0, bytes.size))
        return FAIL(error, "a NUL byte; save the file as UTF-8 text");
    char text[TEXT_MAX_LINE + 1];
    char storage[TEXT_MAX_LINE + 1];
    memcpy(text, bytes.data, bytes.size);
    text[bytes.size] = '\0';
    Line line = {.number = number, .error = error};
    return split_words(&line, text, storage) && (line.count == 0 || handler(&line, context));
}

bool text_parse(const char *path, Bytes bytes, LineHandler *handler, void *context, Error *error) {
    if (bytes.size > TEXT_MAX_FILE)
        return FAIL(error, "%s: larger than the limit of %d MiB", path, TEXT_MAX_FILE >> 20);
    return text_parse_large(path, bytes, handler, context, error);
}

Bytes text_decode(Bytes bytes, Arena *arena) {
    return starts_with(bytes, "\xFF\xFE") || starts_with(bytes, "\xFE\xFF")
               ? utf8_from_utf16(bytes, arena)
               : bytes;
}

Bytes text_next_line(Bytes bytes, size_t *offset) {
    size_t start = *offset;
    size_t end = start;
    while (end < bytes.size && bytes.data[end] != '\n' && bytes.data[end] != '\r')
        end++;
    bool is_pair = end + 1 < bytes.size && bytes.data[end] == '\r' && bytes.data[end + 1] == '\n';
    *offset = end + 1 + is_pair;
    return (Bytes){bytes.data + start, end - start};
}

bool text_parse_large(const char *path, Bytes bytes, LineHandler *handler, void *context,
                      Error *error) {
    Arena arena = {0};
    bytes = text_decode(bytes, &arena);
    int number = 0;
    bool ok = true;
    for (size_t offset = 0; ok && offset < bytes.size;)
        ok = text_parse_line(text_next_line(bytes, &offset), ++number, handler, context, error);
    arena_free(&arena);
    return ok || FAIL(error, "%s:%d: %s", path, number, error->text);
}

const char *text_quote(const char *word, Arena *arena) {
    Writer inside = {.arena = arena};
    for (const char *c = word; *c; c++)
        write_bytes(&inside, *c == '"' ? "\"\"" : c, *c == '"' ? 2 : 1);
    write_bytes(&inside, "", 1);
    return arena_format(arena, "\"%s\"", (const char *)inside.data);
}

const char *text_word(const char *word, Arena *arena) {
    bool is_plain = *word;
    for (const char *next = word; *next;) {
        uint32_t c = utf8_next(&next);
        is_plain &= !is_space(c) && !is_quote(c) && c != '#';
    }
    return is_plain ? word : text_quote(word, arena);
}
