#include "sim/mesh.h"

#include <string.h>

#include "base/random.h"
#include "base/scalar.h"
#include "base/str.h"

enum { MAX_MATERIALS = 256 };
#define LIMIT_M 200.0f
#define PLAIN_COLOR 0xFFB4B0A8u

typedef struct {
    const char *name;
    uint32_t color;
} Material;

typedef struct {
    Content *content;
    Arena *scratch;
    Mesh *mesh;
    Vec3 *vertices;
    int vertex_count;
    Material *materials;
    int material_count;
    uint32_t color;
    bool is_in_object;
} Loader;

static bool skip(Line *line, void *context MAYBE_UNUSED) {
    line->next = line->count;
    return true;
}

// Names may have spaces.
static const char *rest_of(Line *line, Arena *arena) {
    const char *text = line_more(line) ? line->words[line->next++] : "";
    while (line_more(line))
        text = arena_format(arena, "%s %s", text, line->words[line->next++]);
    return arena_string(arena, text);
}

static bool parse_material_line(Line *line, void *context) {
    Loader *loader = context;
    if (line_take(line, "newmtl")) {
        *ARENA_PUSH(loader->scratch, loader->materials, loader->material_count) =
            (Material){rest_of(line, loader->scratch), PLAIN_COLOR};
        return loader->material_count <= MAX_MATERIALS ||
               LINE_FAIL(line, "more than %d materials", MAX_MATERIALS);
    }
    if (loader->material_count == 0 || !line_take(line, "Kd"))
        return true;
    uint32_t color = 0xFF;
    float share = 0;
    for (int i = 0; i < 3; i++) { // One number is a grey.
        if ((i == 0 || line_more(line)) && !line_real(line, "colour", 0, 1000, &share))
            return false;
        color = color << 8 | (uint32_t)real_round(255 * real_min(share, 1));
    }
    loader->materials[loader->material_count - 1].color = color;
    return true;
}

// A library that is not mounted leaves the mesh plain.
static bool parse_library(Line *line, void *context) {
    Loader *loader = context;
    Store *store = loader->content->store;
    const char *name = arena_lower(loader->scratch, rest_of(line, loader->scratch));
    Key key = {"model", str_after(name, "./") ? name + 2 : name, 0};
    Place place;
    Bytes text;
    return !mounts_locate(&store->mounts, key, 0, loader->scratch, &place) ||
           (store_read(store, &place, &text, line->error) &&
            text_parse(place.path, text, parse_material_line, loader, line->error));
}

static bool parse_use(Line *line, void *context) {
    Loader *loader = context;
    int material = names_find(NAMES_IN(loader->materials, loader->material_count),
                              rest_of(line, loader->scratch));
    loader->color = material == NONE ? PLAIN_COLOR : loader->materials[material].color;
    return true;
}

static bool parse_object(Line *line, void *context) {
    ((Loader *)context)->is_in_object = false;
    return skip(line, context);
}

static bool parse_vertex(Line *line, void *context) {
    Loader *loader = context;
    Vec3 at;
    if (!line_vec3(line, "position", LIMIT_M, &at))
        return false;
    *ARENA_PUSH(loader->scratch, loader->vertices, loader->vertex_count) =
        (Vec3){at.x, -at.z, at.y};
    return skip(line, context);
}

// "7", "7/2" or "7//3". Vertices count from 1, or back from -1.
static bool read_corner(Line *line, const Loader *loader, Vec3 *out) {
    const char *word;
    char digits[32];
    double number;
    if (!line_word(line, "a face's corner", &word))
        return false;
    str_split(word, '/', digits, sizeof digits);
    int count = loader->vertex_count;
    if (!str_to_number(digits, &number) || fabs(number) > count || fabs(number) < 1 ||
        number != (int)number)
        return LINE_FAIL(line, "'%s' is not one of the %d vertices so far", word, count);
    *out = loader->vertices[number > 0 ? (int)number - 1 : count + (int)number];
    return true;
}

// A polygon becomes a fan, so it must be convex.
static bool parse_face(Line *line, void *context) {
    Loader *loader = context;
    Mesh *mesh = loader->mesh;
    mesh->object_count += !loader->is_in_object;
    loader->is_in_object = true;
    Triangle triangle = {.color = loader->color, .object = mesh->object_count - 1};
    if (!read_corner(line, loader, &triangle.corners[0]) ||
        !read_corner(line, loader, &triangle.corners[2]))
        return false;
    do {
        triangle.corners[1] = triangle.corners[2];
        if (!read_corner(line, loader, &triangle.corners[2]))
            return false;
        if (mesh->count == MESH_MAX_TRIANGLES)
            return LINE_FAIL(line, "more than %d triangles", MESH_MAX_TRIANGLES);
        *ARENA_PUSH(loader->content->arena, mesh->triangles, mesh->count) = triangle;
    } while (line_more(line));
    return true;
}

static bool parse_line(Line *line, void *context) {
    static const Statement STATEMENTS[] = {
        {"v", parse_vertex},   {"f", parse_face}, {"o", parse_object}, {"mtllib", parse_library},
        {"usemtl", parse_use}, {"vt", skip},      {"vn", skip},        {"vp", skip},
        {"g", skip},           {"s", skip},       {"l", skip},         {"p", skip}};
    return line_dispatch(line, STATEMENTS, COUNT_OF(STATEMENTS), context);
}

bool mesh_is_at(const Place *place) {
    return str_ends_with(place->key.name, ".obj");
}

bool mesh_load(Content *content, const Place *place, Mesh *out, Error *error) {
    Arena scratch = {0};
    Bytes text;
    *out = (Mesh){0};
    bool ok = store_read(content->store, place, &text, error) &&
              text_parse(place->path, text, parse_line,
                         &(Loader){content, &scratch, out, .color = PLAIN_COLOR}, error) &&
              (out->count > 0 || FAIL(error, "%s: it has no faces", place->path));
    for (int i = 0; ok && i < out->count; i++)
        content->digest = hash_bytes(content->digest, out->triangles[i].corners, 3 * sizeof(Vec3));
    arena_free(&scratch);
    return ok;
}
