#include "reports/json.h"

#include <string.h>

#include "base/bytes.h"

static const char *finish(cJSON *json, char *printed, Arena *arena) {
    const char *text = arena_string(arena, printed ? printed : "{}");
    cJSON_free(printed);
    cJSON_Delete(json);
    return text;
}

const char *json_finish(cJSON *json, Arena *arena) {
    return finish(json, cJSON_Print(json), arena);
}

const char *json_finish_line(cJSON *json, Arena *arena) {
    return finish(json, cJSON_PrintBuffered(json, 16 << 10, false), arena);
}

cJSON *json_add_item(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

void json_add_int(cJSON *object, const char *name, int value) {
    uint8_t digits[32] = {0};
    write_decimal(&(Writer){.data = digits, .capacity = sizeof digits}, value);
    cJSON_AddItemToObjectCS(object, name, cJSON_CreateRaw((const char *)digits));
}

void json_add_flag(cJSON *object, const char *name, bool value) {
    cJSON_AddItemToObjectCS(object, name, cJSON_CreateBool(value));
}

void json_add_text(cJSON *object, const char *name, const char *text) {
    cJSON_AddItemToObjectCS(object, name,
                            text ? cJSON_CreateStringReference(text) : cJSON_CreateNull());
}

// These give the offset that follows what starts at `at`, or more than the size if that never ends.
static size_t skip_string(Bytes text, size_t at) {
    for (at++; at < text.size && text.data[at] != '"'; at++)
        at += text.data[at] == '\\';
    return at + 1;
}

static size_t skip_container(Bytes text, size_t at) {
    for (int open = 0; at < text.size;) {
        uint8_t c = text.data[at];
        at = c == '"' ? skip_string(text, at) : at + 1;
        open += (c == '[' || c == '{') - (c == ']' || c == '}');
        if (open == 0)
            return at;
    }
    return text.size + 1;
}

static bool is_quoted_name(const uint8_t *string, size_t size, const char *name) {
    return name && size == strlen(name) + 2 && memcmp(string + 1, name, size - 2) == 0;
}

// Most of a score sheet is figures that a league has no use for, and cJSON would allocate for each.
cJSON *json_parse_outline(Bytes text, int depth, const char *skipped) {
    Arena scratch = {0};
    Writer outline = {.arena = &scratch};
    size_t copied = 0;
    size_t at = 0;
    bool follows_skipped = false;
    for (int open = 0; at < text.size;) {
        size_t start = at;
        uint8_t c = text.data[at++];
        if (c == '"') {
            at = skip_string(text, start);
            follows_skipped =
                at <= text.size && is_quoted_name(text.data + start, at - start, skipped);
        } else if ((c == '[' || c == '{') && (open >= depth || follows_skipped)) {
            write_bytes(&outline, text.data + copied, start - copied);
            write_text(&outline, "null");
            copied = at = skip_container(text, start);
        } else {
            open += (c == '[' || c == '{') - (open > 0 && (c == ']' || c == '}'));
        }
    }
    cJSON *json = NULL;
    if (at == text.size && at > 0) {
        write_bytes(&outline, text.data + copied, at - copied);
        write_string(&outline, "");
        json = cJSON_ParseWithLengthOpts((const char *)outline.data, outline.size, NULL, true);
    }
    arena_free(&scratch);
    return json;
}
