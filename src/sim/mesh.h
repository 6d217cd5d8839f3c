// sim/mesh.h: a model's triangles, from a Wavefront OBJ file or a glTF one.
//
// Each is turned from its format's own axes so that it has y forward and z up, and stays in the
// file's own units. scene/imported.h makes a model of it.
#pragma once

#include "res/content.h"

enum { MESH_MAX_TRIANGLES = 20000 };

// A file may be in any unit, so the limit is on what is placed: how far it reaches along any axis.
#define MESH_MIN_SCALE 0.0001f
#define MESH_MAX_SCALE 10000.0f
#define MESH_MAX_EXTENT_M 4000.0f

typedef struct {
    Vec3 corners[3], normals[3];
    Vec3 colors[3]; // From 0 to 1, as a display shows them.
    float uv[3][2]; // v runs up the picture.
    bool has_color, has_uv, has_normals;
    int material, node; // Either may be NONE.
} Triangle;

// Where a picture is: in the model's own file, or in one that it names.
typedef struct {
    Bytes bytes;
    const char *path;
} MeshPicture;

// A glTF file has its materials inside it.
typedef struct {
    Vec3 color, glow;
    float gloss;
    int picture, glow_picture; // Or NONE.
    bool cuts_out, has_two_sides;
} MeshPaint;

// One that emits only faintly does not.
static inline bool mesh_paint_glows(const MeshPaint *paint) {
    return real_max(paint->glow.x, real_max(paint->glow.y, paint->glow.z)) > 0.3f;
}

typedef struct {
    const char *name;
    int parent; // An earlier node, or NONE.
    Vec3 pivot;
} MeshNode;

typedef struct {
    Triangle *triangles;
    const char **materials; // Their names. In an OBJ file, of each `usemtl` that has faces.
    const char **libraries; // Each `mtllib`.
    int count, material_count, library_count;
    float extent; // The farthest that a corner lies along any axis.

    // Only from glTF.
    bool is_gltf;
    MeshPaint *paints; // By material.
    MeshPicture *pictures;
    MeshNode *nodes;
    const char **unsupported; // What the file has that is left out, such as "animations".
    int picture_count, node_count, unsupported_count;
} Mesh;

bool mesh_is_at(const Place *place);

// Whether the model of this name is such a file.
bool mesh_is_named(const Content *content, const char *model);

bool mesh_load(ResourceCache *cache, const Place *place, Arena *arena, Mesh *out, Error *error);

// A file that another names, in the places from `from_rank` down. Files get moved, so it is sought
// where the path leads, and then by its last part: beside the other, and then anywhere among the
// same mod's models. No path leads out of the mounted models.
bool mesh_find_file(const Mounts *mounts, const Place *from, const char *path, int from_rank,
                    Place *out);

// A file that a glTF model names, which must be in the same mod.
bool mesh_read_companion(ResourceCache *cache, const Place *model, const char *path, Bytes *out,
                         Error *error);

bool mesh_check_size(const char *model, float extent, float scale, Error *error);
