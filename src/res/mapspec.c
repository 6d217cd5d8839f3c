#include "res/mapspec.h"

#include <cjson/cJSON.h>
#include <string.h>

#include "base/scalar.h"
#include "base/str.h"
#include "base/text.h"
#include "os/os.h"

enum { LARGEST_NUMBER = 999999 };

// A missing or null one leaves *out alone. Chunks use -1 for none.
static bool read_number(const cJSON *item, const char *what, int least, int *out, Error *error) {
    if (!item || cJSON_IsNull(item))
        return true;
    if (!cJSON_IsNumber(item) || item->valuedouble != (double)item->valueint ||
        item->valueint < least || item->valueint > LARGEST_NUMBER)
        return FAIL(error, "%s must be a whole number from %d to %d", what, least, LARGEST_NUMBER);
    *out = item->valueint;
    return true;
}

static bool read_list(const cJSON *object, const char *name, const cJSON **first, Error *error) {
    const cJSON *list = cJSON_GetObjectItem(object, name);
    *first = list ? list->child : NULL;
    return !list || cJSON_IsNull(list) || cJSON_IsArray(list) ||
           FAIL(error, "%s must be a list", name);
}

static bool read_map(const cJSON *item, Arena *arena, MapChunks *out, Error *error) {
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(item, "name"));
    if (!name)
        return FAIL(error, "it needs a name");
    *out = (MapChunks){.name = arena_string(arena, name),
                       .chunk = NONE,
                       .base_chunk = NONE,
                       .referenced_count = 0};
    const cJSON *chunk = NULL;
    bool ok =
        read_number(cJSON_GetObjectItem(item, "chunkid"), "chunkid", NONE, &out->chunk, error) &&
        read_number(cJSON_GetObjectItem(item, "basechunkid"), "basechunkid", NONE, &out->base_chunk,
                    error) &&
        read_list(item, "refchunks", &chunk, error);
    for (; ok && chunk; chunk = chunk->next)
        ok = read_number(chunk, "each of refchunks", NONE,
                         ARENA_PUSH(arena, out->referenced, out->referenced_count), error);
    return ok;
}

static const cJSON *find_level(const cJSON *root) {
    return cJSON_GetObjectItem(cJSON_GetObjectItem(root, "patchinfo"), "patchlevel");
}

static bool read_root(const cJSON *root, Arena *arena, MapSpec *out, Error *error) {
    const cJSON *info = cJSON_GetObjectItem(root, "patchinfo");
    if (!cJSON_IsObject(root) || (info && !cJSON_IsObject(info)))
        return FAIL(error, "the file and its patchinfo must be JSON objects");
    const cJSON *map = NULL;
    if (!read_number(find_level(root), "patchinfo.patchlevel", 0, &out->patch_level, error) ||
        !read_list(root, "maps", &map, error))
        return false;
    for (; map; map = map->next)
        if (!read_map(map, arena, ARENA_PUSH(arena, out->maps, out->map_count), error))
            return FAIL(error, "maps[%d]: %s", out->map_count - 1, error->text);
    return true;
}

#define SPACES " \t\r\n"

static bool closes_after_comma(const char *text, const char *at) {
    bool closes = *at == ']' || *at == '}';
    while (at > text && strchr(SPACES, at[-1]))
        at--;
    return closes && at > text && at[-1] == ',';
}

// Or NULL. The parser stops at the mistake, or a byte after it.
static const char *likely_cause(const char *text, const char *stop) {
    const char *before = stop > text ? stop - 1 : stop;
    if (!text[strspn(text, SPACES)])
        return "the file is empty";
    if ((uint8_t)*text >= 0xFE)
        return "it is UTF-16; save it as UTF-8";
    if (*stop == '/' || *before == '/')
        return "JSON has no comments";
    if (closes_after_comma(text, stop) || closes_after_comma(text, before))
        return "a comma follows the last item";
    return *stop ? NULL : "it ends too soon";
}

static bool refuse_text(const char *path, const char *text, const char *stop, Error *error) {
    int line = 1;
    for (const char *c = text; c < stop; c++)
        line += *c == '\n';
    const char *cause = likely_cause(text, stop);
    return cause ? FAIL(error, "%s:%d: this is not valid JSON: %s", path, line, cause)
                 : FAIL(error, "%s:%d: this is not valid JSON, at '%.*s'", path, line,
                        int_min((int)strcspn(stop, "\r\n"), 20), stop);
}

bool mapspec_read(const char *folder, Arena *arena, MapSpec *out, Error *error) {
    const char *path = arena_format(arena, "%s/" MAPSPEC_FILE, folder);
    *out = (MapSpec){0};
    Bytes bytes;
    if (os_path_kind(path) == PATH_MISSING)
        return true;
    if (!os_read_file(path, TEXT_MAX_FILE, arena, &bytes, error))
        return false;
    out->path = path;
    out->text = arena_text(arena, bytes.data, bytes.size);
    const char *stop = out->text;
    cJSON *root = cJSON_ParseWithOpts(out->text, &stop, true);
    if (!root)
        return refuse_text(path, out->text, stop, error);
    if (cJSON_IsNull(find_level(root)))
        log_line("warning: %s: patchinfo.patchlevel is null, so no patch is mounted", path);
    bool ok = read_root(root, arena, out, error);
    cJSON_Delete(root);
    return ok || FAIL(error, "%s: %s", path, error->text);
}

// Sets the level in a tree, which it then frees, and gives its text.
static const char *print_with_level(cJSON *root, int level, Arena *arena) {
    cJSON *info = cJSON_GetObjectItem(root, "patchinfo");
    if (!info)
        info = cJSON_AddObjectToObject(root, "patchinfo");
    cJSON_DeleteItemFromObject(info, "patchlevel");
    cJSON_AddNumberToObject(info, "patchlevel", level);
    char *printed = cJSON_Print(root);
    const char *text = arena_format(arena, "%s\n", printed ? printed : "");
    cJSON_free(printed);
    cJSON_Delete(root);
    return text;
}

const char *mapspec_print(const MapSpec *spec, Arena *arena) {
    cJSON *root = cJSON_CreateObject();
    cJSON *maps = cJSON_AddArrayToObject(root, "maps");
    FOR_EACH(const MapChunks, map, spec->maps, spec->map_count) {
        cJSON *item = cJSON_CreateObject();
        cJSON_AddItemToArray(maps, item);
        cJSON_AddStringToObject(item, "name", map->name);
        cJSON_AddNumberToObject(item, "chunkid", map->chunk);
        cJSON_AddNumberToObject(item, "basechunkid", map->base_chunk);
        cJSON *referenced = cJSON_AddArrayToObject(item, "refchunks");
        for (int i = 0; i < map->referenced_count; i++)
            cJSON_AddItemToArray(referenced, cJSON_CreateNumber(map->referenced[i]));
    }
    return print_with_level(root, spec->patch_level, arena);
}

const char *mapspec_with_level(const MapSpec *spec, int level, Arena *arena) {
    // The parser does not say where a value was, so each likely place is tried on it.
    static const char KEY[] = "\"patchlevel\"";
    for (const char *at = strstr(spec->text, KEY); at; at = strstr(at + 1, KEY)) {
        const char *digits = at + strlen(KEY) + strspn(at + strlen(KEY), ": \t\r\n");
        const char *text = arena_format(arena, "%.*s%d%s", (int)(digits - spec->text), spec->text,
                                        level, digits + strspn(digits, "0123456789"));
        cJSON *root = cJSON_Parse(text);
        bool is_right = cJSON_GetNumberValue(find_level(root)) == level;
        cJSON_Delete(root);
        if (is_right)
            return text;
    }
    return print_with_level(cJSON_Parse(spec->text), level, arena);
}
