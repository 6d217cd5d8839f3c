// sim/gltf_state.h: what the parts of the glTF reader share.
#pragma once

#include <cjson/cJSON.h>

#include "sim/gltf.h"

// The file's lists, whose items refer to each other by number.
typedef enum {
    GLTF_SCENES,
    GLTF_NODES,
    GLTF_MESHES,
    GLTF_ACCESSORS,
    GLTF_VIEWS,
    GLTF_BUFFERS,
    GLTF_MATERIALS,
    GLTF_TEXTURES,
    GLTF_IMAGES,
    GLTF_SAMPLERS,
    GLTF_LISTS,
} GltfList;

// How a material lays its picture on: the rows of a matrix for u, v and 1.
typedef struct {
    float rows[2][3];
    int set; // Of texture coordinates.
    bool repeats;
} GltfMapping;

typedef struct {
    ResourceCache *cache;
    const Place *place;
    Arena *arena;
    Mesh *mesh;
    Error *error;
    const cJSON **items[GLTF_LISTS];
    int counts[GLTF_LISTS];
    Bytes packed;          // A .glb file's own buffer.
    Bytes *buffers;        // Each is read when it is first needed.
    GltfMapping *mappings; // By material.
} Gltf;

// A row of numbers, or of vectors.
typedef struct {
    const uint8_t *data;
    size_t stride;
    int count, width; // Of its items, and of the numbers in one.
    int type;
    bool is_normalized;
} GltfAccessor;

// gltf_data.c
const cJSON *gltf_member(const cJSON *object, const char *name); // Of NULL it is NULL.
const char *gltf_text(const cJSON *object, const char *name);    // Or "".
float gltf_real(const cJSON *number, float usual);
void gltf_reals(const cJSON *object, const char *name, float *out, int count); // Those it has.
void gltf_index_lists(Gltf *gltf, const cJSON *root);
bool gltf_find(const Gltf *gltf, GltfList list, const cJSON *number, int *out);
void gltf_note_unsupported(const Gltf *gltf, const char *what);
bool gltf_open_uri(const Gltf *gltf, const char *uri, MeshPicture *out); // Data, or a path.
bool gltf_open_view(const Gltf *gltf, const cJSON *number, Bytes *out, size_t *stride);
bool gltf_open_accessor(const Gltf *gltf, const cJSON *number, int least_width, GltfAccessor *out);
double gltf_number(const GltfAccessor *accessor, int item, int part);

// gltf_paints.c
bool gltf_read_paints(Gltf *gltf);
Vec3 gltf_shown_color(Vec3 light); // A file has amounts of light.
