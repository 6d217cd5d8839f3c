#include "res/types.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/str.h"

static const ContentType TYPES[] = {
    {"canopy", .extensions = {"txt"}},
    {"controls", .companions = {"map"}},
    {"course", .extensions = {"txt"}},
    {"effect", .extensions = {"txt"}},
    {"file", .companions = {"mapresources"}},
    {"look", .extensions = {"txt"}},
    {"map", .extensions = {"txt"}},
    {"mapping", .extensions = {"txt"}},
    {"model", .extensions = {"txt", "obj"},
     .companions = {"mtl", "png", "jpg", "jpeg", "bmp", "tga"}, .takes_any_name = true},
    {"panel", .extensions = {"txt"}},
    {"prop", .extensions = {"txt"}},
    {"sound", .extensions = {"wav", "ogg", "txt"}},
    {"tuning", .extensions = {"txt"}},
    {"vehicle", .extensions = {"txt"}},
    {"weapon", .extensions = {"txt"}},
};

Names content_types(void) {
    return NAMES_OF(TYPES);
}

const ContentType *content_type(const char *name) {
    int index = names_find(NAMES_OF(TYPES), name);
    return index == NONE ? NULL : &TYPES[index];
}

const char *file_last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *file_extension(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && !strchr(dot, '/') ? dot + 1 : "";
}

const char *file_stem(const char *name, Arena *arena) {
    size_t length = strlen(file_extension(name));
    return arena_text(arena, name, strlen(name) - (length ? length + 1 : 0));
}

const char *name_fold(const char *name, Arena *arena) {
    uint8_t *folded;
    if (utf8proc_map((const uint8_t *)name, 0, &folded,
                     UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD) < 0)
        return arena_lower(arena, name);
    const char *kept = arena_string(arena, (const char *)folded);
    free(folded);
    return kept;
}

bool content_name_is_valid(const ContentType *type, const char *name) {
    size_t length = strlen(name);
    if (type->takes_any_name)
        return length > 0 && length < MODEL_MAX_NAME;
    for (const char *c = name; *c; c++)
        if (!strchr("abcdefghijklmnopqrstuvwxyz0123456789_-/", str_lower(*c)))
            return false;
    return length > 0 && length < RESOURCE_MAX_NAME;
}
