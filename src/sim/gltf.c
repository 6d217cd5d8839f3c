// A glTF file's wrapping, its tree of nodes, and their triangles.
#include "sim/gltf_state.h"

#include <stdio.h>
#include <string.h>

#include "base/bytes.h"
#include "base/str.h"

enum { MOST_NODES = 4096, MOST_MEMBERS = 256, MOST_PRIMITIVES = MESH_MAX_TRIANGLES };
enum { TRIANGLES = 4, TRIANGLE_STRIP, TRIANGLE_FAN };
#define FARTHEST 1e9f

// Three axes and an origin.
typedef struct {
    Vec3 columns[4];
} Frame;

typedef struct {
    GltfAccessor positions, normals, uvs, colors, indexes; // One that is missing has no data.
    int mode, material, node;
    const GltfMapping *mapping;
    Frame frame;
} Primitive;

static Vec3 frame_direction(const Frame *frame, Vec3 v) {
    return vec3_along(vec3_along(vec3_scale(frame->columns[0], v.x), frame->columns[1], v.y),
                      frame->columns[2], v.z);
}

static Vec3 frame_point(const Frame *frame, Vec3 v) {
    return vec3_add(frame->columns[3], frame_direction(frame, v));
}

static bool is_near(Vec3 v) {
    return fabsf(v.x) < FARTHEST && fabsf(v.y) < FARTHEST && fabsf(v.z) < FARTHEST;
}

static Frame own_frame(const cJSON *node) {
    float m[16] = {[0] = 1, [5] = 1, [10] = 1};
    float turn[] = {0, 0, 0, 1};
    float scale[] = {1, 1, 1};
    Frame frame;
    gltf_reals(node, "matrix", m, COUNT_OF(m));
    gltf_reals(node, "translation", m + 12, 3);
    gltf_reals(node, "rotation", turn, COUNT_OF(turn));
    gltf_reals(node, "scale", scale, COUNT_OF(scale));
    Vec3 axis = {turn[0], turn[1], turn[2]};
    for (int i = 0; i < 4; i++) {
        Vec3 column = {m[4 * i], m[4 * i + 1], m[4 * i + 2]};
        Vec3 aside = vec3_scale(vec3_cross(axis, column), 2);
        Vec3 turned = vec3_add(vec3_along(column, aside, turn[3]), vec3_cross(axis, aside));
        frame.columns[i] = i < 3 ? vec3_scale(turned, scale[i]) : column;
    }
    return frame;
}

static Vec3 vector_at(const GltfAccessor *accessor, int item) {
    return (Vec3){(float)gltf_number(accessor, item, 0), (float)gltf_number(accessor, item, 1),
                  (float)gltf_number(accessor, item, 2)};
}

static void read_uv(const Gltf *gltf, const Primitive *primitive, int vertex, float out[2]) {
    const GltfMapping *mapping = primitive->mapping;
    for (int i = 0; i < 2; i++) {
        double share = (double)mapping->rows[i][0] * gltf_number(&primitive->uvs, vertex, 0) +
                       (double)mapping->rows[i][1] * gltf_number(&primitive->uvs, vertex, 1) +
                       (double)mapping->rows[i][2];
        if (!mapping->repeats && fabs(share - 0.5) > 0.51)
            gltf_note_unsupported(gltf, "pictures that are clamped or mirrored (they repeat)");
        out[i] = real_clamp((float)(i ? 1 - share : share), -FARTHEST, FARTHEST);
    }
}

// A normal goes by the cofactors, as a node may be stretched. A mirror turns it inside out.
static bool read_corner(const Gltf *gltf, const Primitive *primitive, int number, bool is_mirrored,
                        Triangle *out, int corner) {
    const Vec3 *axes = primitive->frame.columns;
    int vertex =
        primitive->indexes.data ? (int)gltf_number(&primitive->indexes, number, 0) : number;
    if (vertex < 0 || vertex >= primitive->positions.count)
        return FAIL(gltf->error, "a triangle has the vertex %d, of only %d", vertex,
                    primitive->positions.count);
    Vec3 at = out->corners[corner] =
        frame_point(&primitive->frame, vector_at(&primitive->positions, vertex));
    if (!is_near(at))
        return FAIL(gltf->error, "a vertex is at no finite place");
    gltf->mesh->extent =
        real_max(real_max(gltf->mesh->extent, fabsf(at.x)), real_max(fabsf(at.y), fabsf(at.z)));
    if (out->has_normals) {
        Frame cofactors = {{vec3_cross(axes[1], axes[2]), vec3_cross(axes[2], axes[0]),
                            vec3_cross(axes[0], axes[1])}};
        Vec3 normal = vec3_no_longer_than(vector_at(&primitive->normals, vertex), 1);
        out->normals[corner] =
            vec3_scale(frame_direction(&cofactors, normal), is_mirrored ? -1 : 1);
    }
    if (out->has_color)
        out->colors[corner] = gltf_shown_color(vector_at(&primitive->colors, vertex));
    if (out->has_uv)
        read_uv(gltf, primitive, vertex, out->uv[corner]);
    return true;
}

static bool read_triangles(const Gltf *gltf, const Primitive *primitive) {
    Mesh *mesh = gltf->mesh;
    const Vec3 *axes = primitive->frame.columns;
    bool is_mirrored = vec3_dot(vec3_cross(axes[0], axes[1]), axes[2]) < 0;
    int corners = primitive->indexes.data ? primitive->indexes.count : primitive->positions.count;
    int count = primitive->mode == TRIANGLES ? corners / 3 : corners - 2;
    if (mesh->count + count > MESH_MAX_TRIANGLES)
        return FAIL(gltf->error, "more than %d triangles", MESH_MAX_TRIANGLES);
    for (int i = 0; i < count; i++) {
        Triangle *triangle = ARENA_PUSH(gltf->arena, mesh->triangles, mesh->count);
        int first = primitive->mode == TRIANGLES ? 3 * i : i;
        int swaps = is_mirrored != (primitive->mode == TRIANGLE_STRIP && i % 2);
        int numbers[] = {primitive->mode == TRIANGLE_FAN ? 0 : first, first + 1 + swaps,
                         first + 2 - swaps};
        *triangle = (Triangle){.has_color = primitive->colors.data != NULL,
                               .has_uv = primitive->uvs.data != NULL,
                               .has_normals = primitive->normals.data != NULL,
                               .material = primitive->material,
                               .node = primitive->node};
        for (int corner = 0; corner < 3; corner++)
            if (!read_corner(gltf, primitive, numbers[corner], is_mirrored, triangle, corner))
                return false;
    }
    return true;
}

static bool open_attribute(const Gltf *gltf, const cJSON *number, int width, int count,
                           GltfAccessor *out) {
    return !number ||
           (gltf_open_accessor(gltf, number, width, out) &&
            (out->count >= count ||
             FAIL(gltf->error, "a mesh has more positions than normals, colours or uv")));
}

static bool read_primitive(const Gltf *gltf, const cJSON *json, Primitive it) {
    const cJSON *attributes = gltf_member(json, "attributes");
    const cJSON *material = gltf_member(json, "material");
    char uv_name[32];
    it.mode = (int)gltf_real(gltf_member(json, "mode"), TRIANGLES);
    it.material = NONE;
    if (it.mode < TRIANGLES || it.mode > TRIANGLE_FAN) {
        gltf_note_unsupported(gltf, "points and lines");
        return true;
    }
    if (gltf_member(json, "targets"))
        gltf_note_unsupported(gltf, "shape keys");
    if (material && !gltf_find(gltf, GLTF_MATERIALS, material, &it.material))
        return false;
    it.mapping = &gltf->mappings[material ? it.material : gltf->mesh->material_count];
    snprintf(uv_name, sizeof uv_name, "TEXCOORD_%d", it.mapping->set);
    if (!gltf_open_accessor(gltf, gltf_member(attributes, "POSITION"), 3, &it.positions))
        return false;
    if (material && gltf->mesh->paints[it.material].picture != NONE &&
        !gltf_member(attributes, uv_name))
        gltf_note_unsupported(gltf, "pictures on a mesh that is not unwrapped");
    int count = it.positions.count;
    return open_attribute(gltf, gltf_member(attributes, "NORMAL"), 3, count, &it.normals) &&
           open_attribute(gltf, gltf_member(attributes, uv_name), 2, count, &it.uvs) &&
           open_attribute(gltf, gltf_member(attributes, "COLOR_0"), 3, count, &it.colors) &&
           open_attribute(gltf, gltf_member(json, "indices"), 1, 0, &it.indexes) &&
           read_triangles(gltf, &it);
}

// The nodes that have been reached, in the order of the mesh's.
typedef struct {
    int numbers[MOST_NODES];
    Frame frames[MOST_NODES];
    bool is_reached[MOST_NODES]; // By the file's numbers.
    int primitives;
} Walk;

static bool reach_nodes(const Gltf *gltf, Walk *walk, const cJSON *numbers, int parent) {
    static const Frame TO_OUR_AXES = {{{-1, 0, 0}, {0, 0, 1}, {0, 1, 0}}};
    Mesh *mesh = gltf->mesh;
    const Frame *outer = parent == NONE ? &TO_OUR_AXES : &walk->frames[parent];
    const cJSON *number;
    cJSON_ArrayForEach(number, numbers) {
        int index;
        if (!gltf_find(gltf, GLTF_NODES, number, &index))
            return false;
        if (walk->is_reached[index])
            return FAIL(gltf->error, "its node %d has two parents, or is inside itself", index);
        const cJSON *node = gltf->items[GLTF_NODES][index];
        Frame own = own_frame(node);
        Frame *frame = &walk->frames[mesh->node_count];
        for (int i = 0; i < 4; i++) {
            frame->columns[i] = (i < 3 ? frame_direction : frame_point)(outer, own.columns[i]);
            if (!is_near(frame->columns[i]))
                return FAIL(gltf->error, "its node %d is at no finite place", index);
        }
        walk->is_reached[index] = true;
        walk->numbers[mesh->node_count] = index;
        *ARENA_PUSH(gltf->arena, mesh->nodes, mesh->node_count) =
            (MeshNode){.name = arena_string(gltf->arena, gltf_text(node, "name")),
                       .parent = parent,
                       .pivot = frame->columns[3]};
    }
    return true;
}

static bool read_node(const Gltf *gltf, Walk *walk, int index) {
    const cJSON *node = gltf->items[GLTF_NODES][walk->numbers[index]];
    const cJSON *primitives = NULL;
    const cJSON *primitive;
    int mesh;
    if (gltf_member(node, "mesh")) {
        if (!gltf_find(gltf, GLTF_MESHES, gltf_member(node, "mesh"), &mesh))
            return false;
        primitives = gltf_member(gltf->items[GLTF_MESHES][mesh], "primitives");
    }
    cJSON_ArrayForEach(primitive, primitives) {
        if (++walk->primitives > MOST_PRIMITIVES)
            return FAIL(gltf->error, "more than %d pieces of mesh", MOST_PRIMITIVES);
        if (!read_primitive(gltf, primitive,
                            (Primitive){.node = index, .frame = walk->frames[index]}))
            return false;
    }
    return reach_nodes(gltf, walk, gltf_member(node, "children"), index);
}

static bool read_scene(const Gltf *gltf, const cJSON *root) {
    const cJSON *chosen = gltf_member(root, "scene");
    int scene = 0;
    if (gltf->counts[GLTF_NODES] > MOST_NODES)
        return FAIL(gltf->error, "more than %d nodes", MOST_NODES);
    if (gltf->counts[GLTF_SCENES] == 0)
        return FAIL(gltf->error, "it has no scene; export one");
    if (gltf->counts[GLTF_SCENES] > 1)
        gltf_note_unsupported(gltf, "scenes other than its main one");
    Walk *walk = ARENA_NEW(gltf->arena, Walk, 1);
    bool ok = (!chosen || gltf_find(gltf, GLTF_SCENES, chosen, &scene)) &&
              reach_nodes(gltf, walk, gltf_member(gltf->items[GLTF_SCENES][scene], "nodes"), NONE);
    for (int i = 0; ok && i < gltf->mesh->node_count; i++)
        ok = read_node(gltf, walk, i);
    return ok && (gltf->mesh->count > 0 ||
                  FAIL(gltf->error, "it has no faces; export it as a mesh of polygons"));
}

static bool check_features(const Gltf *gltf, const cJSON *root) {
    static const char *const KNOWN[] = {"KHR_texture_transform", "KHR_mesh_quantization",
                                        "KHR_materials_emissive_strength"};
    static const char *const LEFT_OUT[][2] = {
        {"animations", "animations (the game moves joints by their names)"},
        {"skins", "skins (make each part a child of its joint instead)"},
        {"cameras", "cameras"}};
    if (!str_after(gltf_text(gltf_member(root, "asset"), "version"), "2."))
        return FAIL(gltf->error, "it is not glTF 2.0; export it as that");
    for (int is_needed = 0; is_needed < 2; is_needed++) {
        const cJSON *names = gltf_member(root, is_needed ? "extensionsRequired" : "extensionsUsed");
        const cJSON *name;
        cJSON_ArrayForEach(name, names) {
            if (!cJSON_IsString(name) || names_find(NAMES(KNOWN), name->valuestring) != NONE)
                continue;
            const char *what = arena_format(gltf->arena, "the extension %.60s", name->valuestring);
            if (is_needed)
                return FAIL(gltf->error, "it needs %s, which is not supported; export it without",
                            what);
            gltf_note_unsupported(gltf, what);
        }
    }
    for (int i = 0; i < COUNT_OF(LEFT_OUT); i++)
        if (cJSON_GetArraySize(gltf_member(root, LEFT_OUT[i][0])) > 0)
            gltf_note_unsupported(gltf, LEFT_OUT[i][1]);
    return true;
}

// A packed file has a heading, and then chunks: its JSON, and perhaps a buffer.
static bool unpack(Gltf *gltf, Bytes *bytes) {
    if (bytes->size < 4 || memcmp(bytes->data, "glTF", 4) != 0)
        return true;
    Reader reader = {.bytes = *bytes, .offset = 4};
    if (read_u32(&reader) != 2)
        return FAIL(gltf->error, "it is not glTF 2.0; export it as that");
    read_u32(&reader);
    for (int chunk = 0; chunk < 2 && (chunk == 0 || reader.offset < reader.bytes.size); chunk++) {
        uint32_t size = read_u32(&reader);
        read_u32(&reader);
        *(chunk ? &gltf->packed : bytes) = read_span(&reader, size);
    }
    return !reader.overrun || FAIL(gltf->error, "it is cut off; export it again");
}

// A member is found by looking at each in turn, so a vast object would take minutes.
static bool check_sizes(const Gltf *gltf, const cJSON *root) {
    const cJSON **waiting = NULL;
    int count = 0;
    *ARENA_PUSH(gltf->arena, waiting, count) = root; // NOLINT(bugprone-sizeof-expression)
    for (int i = 0; i < count; i++) {
        const cJSON *item;
        if (cJSON_IsObject(waiting[i]) && cJSON_GetArraySize(waiting[i]) > MOST_MEMBERS)
            return FAIL(gltf->error, "an object has more than %d members", MOST_MEMBERS);
        cJSON_ArrayForEach(item, waiting[i]) {
            if (item->child && !(item->string && str_same(item->string, "extras")))
                // NOLINTNEXTLINE(bugprone-sizeof-expression): it is a list of pointers.
                *ARENA_PUSH(gltf->arena, waiting, count) = item;
        }
    }
    return true;
}

bool gltf_parse(ResourceCache *cache, const Place *place, Bytes bytes, Arena *arena, Mesh *out,
                Error *error) {
    Gltf gltf = {.cache = cache, .place = place, .arena = arena, .mesh = out, .error = error};
    cJSON *root = NULL;
    *out = (Mesh){.is_gltf = true};
    bool ok = unpack(&gltf, &bytes);
    if (ok) {
        root = cJSON_Parse(arena_text(arena, bytes.data, bytes.size));
        gltf_index_lists(&gltf, root);
        ok = (root || FAIL(error, "it is no glTF file, or is cut off; export it again")) &&
             check_sizes(&gltf, root) && check_features(&gltf, root) && gltf_read_paints(&gltf) &&
             read_scene(&gltf, root);
    }
    cJSON_Delete(root);
    return ok || FAIL(error, "%s: %s", place->path, error->text);
}
