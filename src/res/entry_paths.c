#include "res/entry_paths.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/names.h"
#include "base/str.h"

// File systems allow a part 255 bytes, and macOS a path 1024; suffixes and DIR need some.
enum { LONGEST_PART = 225, LONGEST_PATH = 700, DEEPEST_PATH = 40 };

static const char HEX[] = "0123456789abcdef";
static const char LONG_FOLDER[] = "@long";

static void write_code(Writer *writer, char c) {
    write_bytes(writer, (char[]){'%', HEX[(uint8_t)c >> 4], HEX[c & 15]}, 3);
}

static bool is_plain(char c) {
    return c >= ' ' && c < 0x7F && c != '%';
}

void write_escaped(Writer *writer, const char *text, const char *also) {
    for (; *text; text++) {
        if (is_plain(*text) && !strchr(also, *text))
            write_bytes(writer, text, 1);
        else
            write_code(writer, *text);
    }
}

static int hex_digit(char c) {
    const char *digit = c ? strchr(HEX, str_lower(c)) : NULL;
    return digit ? (int)(digit - HEX) : NONE;
}

char *unescape(const char *text, size_t length, Arena *arena) {
    char *plain = ARENA_NEW(arena, char, length + 1);
    for (size_t at = 0, size = 0; at < length; at++) {
        int high = text[at] == '%' && at + 2 < length ? hex_digit(text[at + 1]) : NONE;
        int low = high == NONE ? NONE : hex_digit(text[at + 2]);
        bool is_code = low != NONE && high + low > 0;
        plain[size++] = (char)(is_code ? high << 4 | low : text[at]);
        at += is_code ? 2 : 0;
    }
    return plain;
}

// Windows takes these for devices, with any extension.
static bool is_device_name(const char *part, size_t length) {
    static const char *const DEVICES[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    size_t stem = strcspn(part, "./ ");
    char name[8] = "";
    if (stem > length || stem < 3 || stem >= sizeof name)
        return false;
    memcpy(name, part, stem);
    return names_find(NAMES(DEVICES), name) != NONE ||
           (stem == 4 && (str_after(name, "com") || str_after(name, "lpt")) && name[3] >= '0' &&
            name[3] <= '9');
}

static bool is_reserved(char c) {
    switch (c) {
    case '/':
    case '\\':
    case ':':
    case '*':
    case '?':
    case '"':
    case '<':
    case '>':
    case '|':
    case '@':
    case '~': // Ours, and the mark of Windows' short names.
        return true;
    default:
        return !is_plain(c);
    }
}

// False if it comes out too long.
static bool write_part(Writer *path, const char *part, size_t length, bool keeps_capitals) {
    size_t start = path->size;
    size_t written = 0;
    for (size_t i = 0; i < length; i++) {
        char c = part[i];
        if (is_reserved(c) || (!keeps_capitals && c >= 'A' && c <= 'Z') ||
            (i == 0 && (c == '.' || is_device_name(part, length))) ||
            (i == length - 1 && (c == '.' || c == ' '))) {
            write_bytes(path, part + written, i - written);
            write_code(path, c);
            written = i + 1;
        }
    }
    write_bytes(path, part + written, length - written);
    return path->size - start <= LONGEST_PART;
}

// A slash divides two parts only if neither would be empty.
static bool write_path(Writer *path, Key key, bool keeps_capitals) {
    if (!*key.type || !*key.name || str_same(key.type, FOLDER_INDEX) ||
        strlen(key.type) + strlen(key.name) > LONGEST_PATH ||
        !write_part(path, key.type, strlen(key.type), keeps_capitals))
        return false;
    int depth = 0;
    for (const char *part = key.name; part; depth++) {
        const char *slash = strchr(part + 1, '/');
        if (slash && !slash[1])
            slash = NULL;
        write_text(path, "/");
        if (!write_part(path, part, slash ? (size_t)(slash - part) : strlen(part), false))
            return false;
        part = slash ? slash + 1 : NULL;
    }
    return path->size <= LONGEST_PATH && depth <= DEEPEST_PATH;
}

// A type keeps its capitals, unless an earlier one would then share its folder.
static bool keeps_capitals(const Container *container, int index, KeyTable *spellings) {
    const char *type = container->entries[index].key.type;
    if (strlen(type) > LONGEST_PART)
        return false;
    int first = keys_find(spellings, (Key){.type = "as is", .name = type, .variation = 0});
    if (first == NONE)
        first =
            keys_claim(spellings, (Key){.type = "as is", .name = type, .variation = 0},
                       keys_claim(spellings, text_key(arena_lower(spellings->arena, type)), index));
    return strcmp(container->entries[first].key.type, type) == 0;
}

static void claim_folders(KeyTable *folders, const char *path) {
    char folder[LONGEST_PATH + 16];
    str_copy(folder, sizeof folder, path);
    for (char *slash; (slash = strrchr(folder, '/')) != NULL;) {
        *slash = '\0';
        if (keys_find(folders, text_key(folder)) != NONE)
            return;
        keys_claim(folders, text_key(arena_string(folders->arena, folder)), 0);
    }
}

const char **entry_paths(const Container *container, Arena *arena) {
    int count = container->entry_count;
    const char **paths = ARENA_NEW(arena, const char *, count);
    Arena scratch = {0};
    KeyTable spellings = {.arena = &scratch};
    KeyTable folders = spellings;
    KeyTable files = spellings;
    Writer path = {.arena = &scratch};
    for (int i = 0; i < count;
         i++) // Those with no capitals have no other spelling to fall back on.
        if (!strpbrk(container->entries[i].key.type, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
            keeps_capitals(container, i, &spellings);
    for (int i = 0; i < count; i++) {
        Key key = container->entries[i].key;
        path.size = 0;
        if (!write_path(&path, key, keeps_capitals(container, i, &spellings)))
            paths[i] = arena_format(arena, "%s/%016" PRIx64, LONG_FOLDER, key_hash(key));
        else if (key.variation)
            paths[i] =
                arena_format(arena, "%.*s@v%" PRIu64, (int)path.size, path.data, key.variation);
        else
            paths[i] = arena_text(arena, path.data, path.size);
        claim_folders(&folders, paths[i]);
    }
    int *copies = ARENA_NEW(&scratch, int, count);
    keys_reserve(&files, count);
    for (int i = 0; i < count; i++) {
        int copy = ++copies[keys_claim(&files, text_key(paths[i]), i)];
        if (copy > 1)
            paths[i] = arena_format(arena, "%s@%d", paths[i], copy);
        else if (keys_find(&folders, text_key(paths[i])) != NONE)
            paths[i] = arena_format(arena, "%s@file", paths[i]);
    }
    arena_free(&scratch);
    return paths;
}

bool entry_path_key(const char *path, Arena *arena, Key *out) {
    const char *slash = strchr(path, '/');
    if (!slash || str_after(path, LONG_FOLDER) == slash)
        return false;
    char *name = arena_lower(arena, slash + 1);
    *out = (Key){.type = unescape(path, (size_t)(slash - path), arena), .variation = 0};
    char *suffix = strrchr(name, '@');
    if (suffix && suffix > name && suffix[-1] != '/') {
        char *end = suffix;
        unsigned long variation = suffix[1] == 'v' && suffix[2] >= '0' && suffix[2] <= '9'
                                      ? strtoul(suffix + 2, &end, 10)
                                      : 0;
        if (!*end && variation <= UINT16_MAX)
            out->variation = variation;
        if (out->variation || strcmp(suffix, "@file") == 0)
            *suffix = '\0';
    }
    out->name = unescape(name, strlen(name), arena);
    return true;
}
