#include "scene/mtl.h"

#include <string.h>

#include "base/str.h"
#include "gfx/color.h"
#include "sim/obj_text.h"

enum { MAX_DEFINED = 20000, MAX_FILES_ON_A_LINE = 16 };

// A name is matched as it is written, then in any letter case, and then up to any comment.
enum { AS_WRITTEN, ANY_CASE, UNCOMMENTED, SPELLINGS };

typedef struct {
    Content *content;
    Arena *arena;
    Material *defined;
    int count;
    KeyTable by_name, libraries_read;
} Loader;

static Key spelled(const char *name, int spelling, Arena *arena) {
    size_t length = spelling == UNCOMMENTED ? strcspn(name, "#") : strlen(name);
    while (length > 0 && name[length - 1] == ' ')
        length--;
    name = arena_text(arena, name, length);
    return (Key){.type = "",
                 .name = spelling == AS_WRITTEN ? name : arena_fold(arena, name),
                 .variation = (uint64_t)spelling};
}

// Its options come first. Each has up to three numbers, or else one word.
static void read_picture(ObjLine *line, Material *material) {
    while (line->rest[0] == '-' && strchr(line->rest, ' ')) {
        const char *option = obj_line_word(line);
        double numbers[3];
        int count = obj_line_numbers(line, numbers, COUNT_OF(numbers));
        if (count == 0)
            obj_line_word(line);
        float *pair = str_same(option, "-s") ? material->picture_scale : material->picture_offset;
        for (int i = 0; (str_same(option, "-s") || str_same(option, "-o")) && i < int_min(count, 2);
             i++)
            pair[i] = (float)fmax(fmin(numbers[i], 1e6), -1e6);
    }
    material->picture = *line->rest ? line->rest : NULL;
}

// One number is a grey.
static bool read_color(ObjLine *line, Material *material) {
    double numbers[3];
    float shares[3];
    int count = obj_line_numbers(line, numbers, COUNT_OF(numbers));
    for (int i = 0; count > 0 && i < 3; i++)
        shares[i] = (float)fmax(fmin(numbers[i < count ? i : 0], 1), 0);
    if (count > 0)
        material->color = (Vec3){shares[0], shares[1], shares[2]};
    return count > 0;
}

static bool read_library(Loader *loader, const Place *place, Error *error) {
    Arena *arena = loader->arena;
    Bytes bytes;
    int libraries = loader->libraries_read.count;
    if (keys_claim(&loader->libraries_read, place->file->folded, libraries) != libraries)
        return true;
    if (!cache_read(loader->content->cache, place, &bytes, error))
        return false;
    Material *material = NULL;
    ObjText text = obj_text_open(bytes, arena);
    for (ObjLine line; obj_text_next(&text, &line);) {
        if (str_same(line.keyword, "newmtl")) {
            if (loader->count == MAX_DEFINED)
                return FAIL(error, "%s:%d: more than %d materials", place->path, line.number,
                            MAX_DEFINED);
            for (int spelling = 0; spelling < SPELLINGS; spelling++)
                keys_claim(&loader->by_name, spelled(line.rest, spelling, arena), loader->count);
            material = ARENA_PUSH(arena, loader->defined, loader->count);
            *material = (Material){
                .color = color_rgb(PLAIN_COLOR), .library = *place, .picture_scale = {1, 1}};
        } else if (material && str_same(line.keyword, "map_Kd")) {
            read_picture(&line, material);
        } else if (material && str_same(line.keyword, "Kd") && !read_color(&line, material)) {
            content_warn(loader->content, "%s:%d: Kd must be red, green and blue, from 0 to 1",
                         place->path, line.number);
        }
    }
    return true;
}

// The line is one name with spaces in it, or several names.
static bool read_libraries(Loader *loader, const Place *model, const char *names, bool *is_found,
                           Error *error) {
    const Mounts *mounts = &loader->content->cache->mounts;
    Place place;
    *is_found = mesh_find_file(mounts, model, names, 0, &place);
    if (*is_found)
        return read_library(loader, &place, error);
    ObjLine line = {.rest = arena_string(loader->arena, names)};
    const char *name;
    for (int i = 0; i < MAX_FILES_ON_A_LINE && (name = obj_line_word(&line)); i++) {
        if (!mesh_find_file(mounts, model, name, 0, &place))
            continue;
        *is_found = true;
        if (!read_library(loader, &place, error))
            return false;
    }
    return true;
}

// Old models often have no library, and call their materials by their colours.
static Material undefined_material(const char *name) {
    static const struct {
        const char *name;
        uint32_t color;
    } COLORS[] = {{"black", 0xFF202020},  {"white", 0xFFF0F0F0},  {"grey", 0xFF808080},
                  {"gray", 0xFF808080},   {"red", 0xFFCC1A1A},    {"green", 0xFF1A9A1A},
                  {"blue", 0xFF1A33CC},   {"yellow", 0xFFE6D21A}, {"orange", 0xFFE6801A},
                  {"purple", 0xFF801AB3}, {"brown", 0xFF73491F},  {"silver", 0xFFC0C0C8},
                  {"gold", 0xFFD4AF37}};
    int index = names_find(NAMES_OF(COLORS), name);
    return (Material){.color = color_rgb(index == NONE ? PLAIN_COLOR : COLORS[index].color)};
}

// A model that was renamed still names its old library, so its namesake stands in for that.
static bool read_all_libraries(Loader *loader, const Place *model, const Mesh *mesh, Error *error) {
    const char *own =
        arena_format(loader->arena, "%s.mtl", file_stem(model->key.name, loader->arena));
    Place namesake;
    bool has_namesake = mounts_locate(&loader->content->cache->mounts,
                                      (Key){.type = "model", .name = own}, 0, &namesake);
    bool lacks_any = mesh->library_count == 0 && mesh->material_count > 0;
    for (int i = 0; i < mesh->library_count; i++) {
        bool is_found;
        if (!read_libraries(loader, model, mesh->libraries[i], &is_found, error))
            return false;
        lacks_any |= !is_found;
        if (!is_found && !has_namesake)
            content_warn(
                loader->content,
                "%s: its colours are in '%.200s', which is missing; put that file beside it",
                model->path, mesh->libraries[i]);
    }
    return !lacks_any || !has_namesake || read_library(loader, &namesake, error);
}

bool materials_load(Content *content, const Place *model, const Mesh *mesh, Arena *arena,
                    Material **out, Error *error) {
    static const char *const NO_MATERIAL[] = {"", "(null)", "none", "default"};
    Loader loader = {
        .content = content, .arena = arena, .by_name.arena = arena, .libraries_read.arena = arena};
    if (!read_all_libraries(&loader, model, mesh, error))
        return false;
    Material *materials = *out = ARENA_NEW(arena, Material, mesh->material_count);
    const char *unknown = NULL;
    for (int i = 0; i < mesh->material_count; i++) {
        const char *name = mesh->materials[i];
        int index = NONE;
        for (int spelling = 0; index == NONE && spelling < SPELLINGS; spelling++)
            index = keys_find(&loader.by_name, spelled(name, spelling, arena));
        materials[i] =
            loader.defined && index != NONE ? loader.defined[index] : undefined_material(name);
        if (index == NONE && !unknown && names_find(NAMES(NO_MATERIAL), name) == NONE)
            unknown = name;
    }
    if (unknown && loader.libraries_read.count > 0)
        content_warn(content, "%s: no library has its material '%.200s'; add a 'newmtl' for it",
                     model->path, unknown);
    return true;
}
