#include "res/types.h"

#include <string.h>

#include "base/str.h"

static const ContentType TYPES[] = {
    {.name = "canopy", .extensions = {"txt"}},
    {.name = "controls", .companions = {"map"}},
    {.name = "course", .extensions = {"txt"}},
    {.name = "cup", .extensions = {"txt"}},
    {.name = "effect", .extensions = {"txt"}, .companions = {"png"}},
    {.name = "file", .companions = {"mapresources"}},
    {.name = "look", .extensions = {"txt"}},
    {.name = "machine", .extensions = {"txt"}},
    {.name = "map", .extensions = {"txt"}},
    {.name = "mapping", .extensions = {"txt"}},
    {.name = "mission", .extensions = {"txt"}},
    {.name = "model",
     .extensions = {"txt", "obj", "glb", "gltf"},
     .companions = {"mtl", "bin", "png", "jpg", "jpeg", "bmp", "tga"},
     .takes_any_name = true},
    {.name = "music", .extensions = {"wav", "ogg", "txt"}},
    {.name = "panel", .extensions = {"txt"}},
    {.name = "prop", .extensions = {"txt"}},
    {.name = "sound", .extensions = {"wav", "ogg", "txt"}},
    {.name = "tuning", .extensions = {"txt"}},
    {.name = "vehicle", .extensions = {"txt"}},
    {.name = "voice", .extensions = {"txt"}},
    {.name = "weapon", .extensions = {"txt"}},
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

bool content_name_is_valid(const ContentType *type, const char *name) {
    size_t length = strlen(name);
    if (type->takes_any_name)
        return length > 0 && length < MODEL_MAX_NAME;
    for (const char *c = name; *c; c++)
        if (!strchr("abcdefghijklmnopqrstuvwxyz0123456789_-/", str_lower(*c)))
            return false;
    return length > 0 && length < RESOURCE_MAX_NAME;
}
