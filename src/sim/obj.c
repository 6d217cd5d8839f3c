#include "sim/obj.h"

#include <string.h>

#include "base/str.h"
#include "sim/obj_text.h"
#include "sim/polygon.h"

enum { MAX_LIBRARIES = 64, CUTTING_EFFORT = 300000000 };
#define LARGEST_NUMBER 1e9

typedef struct {
    Vec3 at, color;
    bool has_color;
} Vertex;

typedef struct {
    float uv[2];
} TexturePoint;

// Indexes from 0. They are checked at the end, as a face may come before its vertices.
typedef struct {
    int vertex, texture_point, normal;
} FaceCorner;

typedef struct {
    int line, material;
    int first_corner, corner_count;
} Polygon;

typedef struct {
    Arena *arena, *scratch;
    Mesh *mesh;
    Vertex *vertices;
    TexturePoint *texture_points;
    Vec3 *normals;
    FaceCorner *corners;
    Polygon *polygons;
    int vertex_count, texture_point_count, normal_count, corner_count, polygon_count;
    const char *material; // In use, or NULL.
    KeyTable materials, libraries;
    float brightest, dimmest; // Of all the vertices' colours.
    int line;                 // Being read.
    bool is_cut_off;          // That line is a face with too few corners.
} Loader;

static float to_real(double number) {
    return (float)fmax(fmin(number, LARGEST_NUMBER), -LARGEST_NUMBER);
}

// x y z, and then a weight, or red, green and blue.
static bool read_vertex(ObjLine *line, Loader *loader, Error *error) {
    double numbers[6];
    int count = obj_line_numbers(line, numbers, COUNT_OF(numbers));
    if (count < 3)
        return FAIL(error, "a vertex's position must be three numbers");
    Vertex vertex = {.at = {to_real(numbers[0]), -to_real(numbers[2]), to_real(numbers[1])},
                     .has_color = count == 6};
    if (vertex.has_color)
        vertex.color = (Vec3){to_real(numbers[3]), to_real(numbers[4]), to_real(numbers[5])};
    for (int i = 3; vertex.has_color && i < 6; i++) {
        loader->brightest = real_max(loader->brightest, to_real(numbers[i]));
        loader->dimmest = real_min(loader->dimmest, to_real(numbers[i]));
    }
    *ARENA_PUSH(loader->scratch, loader->vertices, loader->vertex_count) = vertex;
    return true;
}

// Exporters write "nan" for a point that no face shows, so what is no number is 0.
static bool read_texture_point(ObjLine *line, Loader *loader, Error *error MAYBE_UNUSED) {
    double numbers[2] = {0};
    obj_line_numbers(line, numbers, COUNT_OF(numbers));
    *ARENA_PUSH(loader->scratch, loader->texture_points, loader->texture_point_count) =
        (TexturePoint){{to_real(numbers[0]), to_real(numbers[1])}};
    return true;
}

static bool read_normal(ObjLine *line, Loader *loader, Error *error MAYBE_UNUSED) {
    double numbers[3] = {0};
    obj_line_numbers(line, numbers, COUNT_OF(numbers));
    *ARENA_PUSH(loader->scratch, loader->normals, loader->normal_count) =
        (Vec3){to_real(numbers[0]), -to_real(numbers[2]), to_real(numbers[1])};
    return true;
}

// They count from 1, or back from -1. NONE if it is no index.
static int read_index(const char *digits, int count_so_far) {
    double number;
    if (!str_to_number(digits, &number) || fabs(number) > LARGEST_NUMBER || number != (int)number)
        return NONE;
    return int_max(number < 0 ? count_so_far + (int)number : (int)number - 1, NONE);
}

// "7", "7/2", "7/2/3" or "7//3".
static bool read_corner(const char *word, Loader *loader, Error *error) {
    char digits[32];
    const char *rest = str_split(word, '/', digits, sizeof digits);
    FaceCorner corner = {.vertex = read_index(digits, loader->vertex_count)};
    rest = str_split(rest ? rest : "", '/', digits, sizeof digits);
    corner.texture_point = read_index(digits, loader->texture_point_count);
    corner.normal = read_index(rest ? rest : "", loader->normal_count);
    *ARENA_PUSH(loader->scratch, loader->corners, loader->corner_count) = corner;
    return corner.vertex != NONE ||
           FAIL(error, "'%.40s' is not one of the %d vertices", word, loader->vertex_count);
}

static int add_name(KeyTable *known, const char ***names, int *count, const char *name,
                    Arena *arena) {
    int index = keys_claim(known, text_key(name), *count);
    if (index == *count)
        *ARENA_PUSH(arena, *names, *count) = arena_string(arena, name);
    return index;
}

static bool read_face(ObjLine *line, Loader *loader, Error *error) {
    Mesh *mesh = loader->mesh;
    Polygon polygon = {
        .line = line->number, .material = NONE, .first_corner = loader->corner_count};
    for (const char *word; (word = obj_line_word(line));) {
        if (!read_corner(word, loader, error))
            return false;
        if (++polygon.corner_count >= 3 && ++mesh->count > MESH_MAX_TRIANGLES)
            return FAIL(error, "more than %d triangles", MESH_MAX_TRIANGLES);
    }
    loader->is_cut_off = polygon.corner_count < 3;
    if (loader->is_cut_off) { // A point or an edge, which shows nothing.
        loader->corner_count = polygon.first_corner;
        return true;
    }
    if (loader->material)
        polygon.material = add_name(&loader->materials, &mesh->materials, &mesh->material_count,
                                    loader->material, loader->arena);
    *ARENA_PUSH(loader->scratch, loader->polygons, loader->polygon_count) = polygon;
    return true;
}

static bool read_use(ObjLine *line, Loader *loader, Error *error MAYBE_UNUSED) {
    loader->material = line->rest;
    return true;
}

static bool read_library(ObjLine *line, Loader *loader, Error *error) {
    Mesh *mesh = loader->mesh;
    if (*line->rest)
        add_name(&loader->libraries, &mesh->libraries, &mesh->library_count, line->rest,
                 loader->arena);
    return mesh->library_count <= MAX_LIBRARIES ||
           FAIL(error, "more than %d material libraries", MAX_LIBRARIES);
}

static bool read_lines(Loader *loader, Bytes bytes, Error *error) {
    static const struct {
        const char *keyword;
        bool (*read)(ObjLine *line, Loader *loader, Error *error);
    } STATEMENTS[] = {{"v", read_vertex}, {"vt", read_texture_point}, {"vn", read_normal},
                      {"f", read_face},   {"usemtl", read_use},       {"mtllib", read_library}};
    ObjText text = obj_text_open(bytes, loader->scratch);
    for (ObjLine line; obj_text_next(&text, &line);) {
        int statement = names_find(NAMES_OF(STATEMENTS), line.keyword);
        loader->line = line.number;
        loader->is_cut_off = false;
        if (statement != NONE && !STATEMENTS[statement].read(&line, loader, error))
            return false;
    }
    return !loader->is_cut_off ||
           FAIL(error, "the last face has fewer than three corners; is the file cut off?");
}

// Vertex colours run to 1 or to 255. If all are white, they are only an exporter's default.
static Triangle make_triangle(const Loader *loader, const Polygon *polygon, Ear ear) {
    float white = loader->brightest > 2 ? 255 : 1;
    Triangle triangle = {.material = polygon->material,
                         .node = NONE,
                         .has_color = loader->dimmest < white,
                         .has_uv = true,
                         .has_normals = true};
    for (int i = 0; i < 3; i++) {
        FaceCorner corner = loader->corners[polygon->first_corner + ear.corners[i]];
        const Vertex *vertex = &loader->vertices[corner.vertex];
        triangle.corners[i] = vertex->at;
        triangle.colors[i] = vec3_scale(vertex->color, 1 / white);
        triangle.has_normals &= corner.normal != NONE && corner.normal < loader->normal_count;
        if (triangle.has_normals)
            triangle.normals[i] = loader->normals[corner.normal];
        triangle.has_color &= vertex->has_color;
        triangle.has_uv &=
            corner.texture_point != NONE && corner.texture_point < loader->texture_point_count;
        if (triangle.has_uv)
            memcpy(triangle.uv[i], loader->texture_points[corner.texture_point].uv,
                   sizeof triangle.uv[i]);
    }
    return triangle;
}

static bool cut_faces(Loader *loader, Error *error) {
    Mesh *mesh = loader->mesh;
    Triangle *next = mesh->triangles = ARENA_NEW(loader->arena, Triangle, mesh->count);
    int64_t effort = CUTTING_EFFORT;
    FOR_EACH(const Polygon, polygon, loader->polygons, loader->polygon_count) {
        loader->line = polygon->line;
        Vec3 *points = ARENA_NEW(loader->scratch, Vec3, polygon->corner_count);
        for (int i = 0; i < polygon->corner_count; i++) {
            int vertex = loader->corners[polygon->first_corner + i].vertex;
            if (vertex >= loader->vertex_count)
                return FAIL(error, "'%d' is not one of the %d vertices", vertex + 1,
                            loader->vertex_count);
            Vec3 at = points[i] = loader->vertices[vertex].at;
            mesh->extent =
                real_max(real_max(mesh->extent, fabsf(at.x)), real_max(fabsf(at.y), fabsf(at.z)));
        }
        const Ear *ears = polygon_cut(points, polygon->corner_count, &effort, loader->scratch);
        if (!ears)
            return FAIL(error, "the faces are too intricate to cut up; export them as triangles");
        for (int i = 0; i < polygon->corner_count - 2; i++)
            *next++ = make_triangle(loader, polygon, ears[i]);
    }
    return true;
}

bool obj_parse(const char *path, Bytes bytes, Arena *arena, Mesh *out, Error *error) {
    Arena scratch = {0};
    Loader loader = {.arena = arena,
                     .scratch = &scratch,
                     .mesh = out,
                     .materials.arena = &scratch,
                     .libraries.arena = &scratch,
                     .dimmest = INFINITY};
    *out = (Mesh){0};
    bool ok = (read_lines(&loader, bytes, error) && cut_faces(&loader, error)) ||
              FAIL(error, "%s:%d: %s", path, loader.line, error->text);
    arena_free(&scratch);
    return ok && (out->count > 0 ||
                  FAIL(error, "%s: it has no faces; export it as a mesh of polygons", path));
}
