// A glTF file's lists, buffers and accessors. No number in it is trusted.
#include "sim/gltf_state.h"

#include <sodium.h>
#include <string.h>

#include "base/bytes.h"
#include "base/str.h"

enum { BYTE = 5120, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, UNSIGNED_INT = 5125, FLOAT };
enum { MOST_UNSUPPORTED = 32 };
#define LARGEST_NUMBER 1e9

static const char *const LIST_NAMES[GLTF_LISTS] = {
    "scenes",  "nodes",     "meshes",   "accessors", "bufferViews",
    "buffers", "materials", "textures", "images",    "samplers"};

const cJSON *gltf_member(const cJSON *object, const char *name) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, name) : NULL;
}

const char *gltf_text(const cJSON *object, const char *name) {
    const char *text = cJSON_GetStringValue(gltf_member(object, name));
    return text ? text : "";
}

static double bounded(double number) {
    return fmax(fmin(number, LARGEST_NUMBER), -LARGEST_NUMBER);
}

float gltf_real(const cJSON *number, float usual) {
    return cJSON_IsNumber(number) ? (float)bounded(number->valuedouble) : usual;
}

void gltf_reals(const cJSON *object, const char *name, float *out, int count) {
    const cJSON *list = gltf_member(object, name);
    const cJSON *item = cJSON_IsArray(list) ? list->child : NULL;
    for (int i = 0; item && i < count; i++, item = item->next)
        out[i] = gltf_real(item, out[i]);
}

// A count or an offset. One that is negative becomes too large for anything.
static size_t size_of(const cJSON *object, const char *name) {
    const cJSON *number = gltf_member(object, name);
    double size = cJSON_IsNumber(number) ? bounded(number->valuedouble) : 0;
    return (size_t)(size < 0 ? LARGEST_NUMBER : size);
}

void gltf_index_lists(Gltf *gltf, const cJSON *root) {
    for (int list = 0; list < GLTF_LISTS; list++) {
        const cJSON *items = gltf_member(root, LIST_NAMES[list]);
        const cJSON *item;
        cJSON_ArrayForEach(item, items) {
            // NOLINTNEXTLINE(bugprone-sizeof-expression): it is a list of pointers.
            *ARENA_PUSH(gltf->arena, gltf->items[list], gltf->counts[list]) = item;
        }
    }
    gltf->buffers = ARENA_NEW(gltf->arena, Bytes, gltf->counts[GLTF_BUFFERS]);
}

bool gltf_find(const Gltf *gltf, GltfList list, const cJSON *number, int *out) {
    *out = (int)gltf_real(number, NONE);
    return (*out >= 0 && *out < gltf->counts[list]) ||
           FAIL(gltf->error, "it refers to one of its '%s' that it does not have",
                LIST_NAMES[list]);
}

void gltf_note_unsupported(const Gltf *gltf, const char *what) {
    Mesh *mesh = gltf->mesh;
    if (mesh->unsupported_count < MOST_UNSUPPORTED &&
        names_find(NAMES_IN(mesh->unsupported, mesh->unsupported_count), what) == NONE)
        *ARENA_PUSH(gltf->arena, mesh->unsupported, mesh->unsupported_count) =
            arena_string(gltf->arena, what);
}

// "a%20b" is "a b".
static const char *unescape(const char *uri, Arena *arena) {
    char *path = arena_string(arena, uri);
    size_t length = 0;
    for (; *uri; uri++) {
        uint8_t byte = (uint8_t)*uri;
        if (*uri == '%' && uri[1] && sodium_hex2bin(&byte, 1, uri + 1, 2, NULL, NULL, NULL) == 0)
            uri += 2;
        path[length++] = (char)byte;
    }
    path[length] = '\0';
    return path;
}

bool gltf_open_uri(const Gltf *gltf, const char *uri, MeshPicture *out) {
    *out = (MeshPicture){0};
    if (!str_after(uri, "data:")) {
        out->path = unescape(uri, gltf->arena);
        return true;
    }
    const char *comma = strchr(uri, ',');
    size_t length = comma ? strlen(comma + 1) : 0;
    uint8_t *data = arena_alloc(gltf->arena, length, 1);
    out->bytes.data = data;
    return (comma && sodium_base642bin(data, length, comma + 1, length, NULL, &out->bytes.size,
                                       NULL, sodium_base64_VARIANT_ORIGINAL) == 0) ||
           FAIL(gltf->error, "the data inside it is not Base64; export it again");
}

static bool open_buffer(const Gltf *gltf, const cJSON *number, Bytes *out) {
    int index;
    if (!gltf_find(gltf, GLTF_BUFFERS, number, &index))
        return false;
    Bytes *buffer = &gltf->buffers[index];
    const char *uri = gltf_text(gltf->items[GLTF_BUFFERS][index], "uri");
    MeshPicture source = {.bytes = gltf->packed};
    if (!buffer->data) {
        if ((*uri && !gltf_open_uri(gltf, uri, &source)) ||
            (source.path && !mesh_read_companion(gltf->cache, gltf->place, source.path,
                                                 &source.bytes, gltf->error)))
            return false;
        *buffer = source.bytes;
    }
    *out = *buffer;
    return true;
}

bool gltf_open_view(const Gltf *gltf, const cJSON *number, Bytes *out, size_t *stride) {
    int index;
    Bytes buffer;
    if (!gltf_find(gltf, GLTF_VIEWS, number, &index))
        return false;
    const cJSON *view = gltf->items[GLTF_VIEWS][index];
    size_t offset = size_of(view, "byteOffset");
    size_t size = size_of(view, "byteLength");
    if (!open_buffer(gltf, gltf_member(view, "buffer"), &buffer))
        return false;
    if (size == 0 || offset + size > buffer.size)
        return FAIL(gltf->error, "its data is shorter than it says; is a file cut off?");
    *out = (Bytes){buffer.data + offset, size};
    *stride = size_of(view, "byteStride");
    return true;
}

static size_t number_size(int type) {
    if (type >= BYTE && type <= UNSIGNED_SHORT)
        return type < SHORT ? 1 : 2;
    return type == UNSIGNED_INT || type == FLOAT ? 4 : 0;
}

bool gltf_open_accessor(const Gltf *gltf, const cJSON *number, int least_width, GltfAccessor *out) {
    static const char *const WIDTHS[] = {"SCALAR", "VEC2", "VEC3", "VEC4"};
    int index;
    Bytes view;
    if (!gltf_find(gltf, GLTF_ACCESSORS, number, &index))
        return false;
    const cJSON *json = gltf->items[GLTF_ACCESSORS][index];
    *out = (GltfAccessor){.count = (int)size_of(json, "count"),
                          .width = 1 + names_find(NAMES(WIDTHS), gltf_text(json, "type")),
                          .type = (int)size_of(json, "componentType"),
                          .is_normalized = cJSON_IsTrue(gltf_member(json, "normalized"))};
    size_t item_size = number_size(out->type) * (size_t)out->width;
    size_t offset = size_of(json, "byteOffset");
    if (gltf_member(json, "sparse"))
        return FAIL(gltf->error, "sparse accessors are not supported; export it without them");
    if (item_size == 0 || out->width < least_width || out->count == 0)
        return FAIL(gltf->error, "its accessor %d is empty, or of the wrong type", index);
    if (!gltf_open_view(gltf, gltf_member(json, "bufferView"), &view, &out->stride))
        return false;
    out->stride = out->stride ? out->stride : item_size;
    if (offset + (uint64_t)out->stride * (uint64_t)(out->count - 1) + item_size > view.size)
        return FAIL(gltf->error, "its accessor %d runs past the end of its data", index);
    out->data = view.data + offset;
    return true;
}

// What is no number is taken for a large one.
double gltf_number(const GltfAccessor *accessor, int item, int part) {
    const uint8_t *at = accessor->data + (size_t)item * accessor->stride +
                        (size_t)part * number_size(accessor->type);
    if (accessor->type == FLOAT)
        return bounded((double)read_real(&(Reader){.bytes = {at, 4}}));
    if (accessor->type == UNSIGNED_INT)
        return bounded(load_u32(at));
    bool is_signed = accessor->type == BYTE || accessor->type == SHORT;
    int range = accessor->type < SHORT ? 1 << 8 : 1 << 16;
    int value = accessor->type < SHORT ? at[0] : at[0] | at[1] << 8;
    int most = is_signed ? range / 2 - 1 : range - 1;
    value -= value > most ? range : 0;
    return accessor->is_normalized ? fmax((double)value / most, -1) : value;
}
