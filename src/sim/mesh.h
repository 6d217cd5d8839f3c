// sim/mesh.h: a static model's triangles, from a Wavefront OBJ file.
//
// The file has y up and -z forward, as modelling programs write it. The mesh has z up, and is in
// the file's own units. Its materials are only named here: scene/mesh_paint.h makes colours of
// them.
#pragma once

#include "res/content.h"

enum { MESH_MAX_TRIANGLES = 20000 };

// A file may be in any unit, so the limit is on what is placed: how far it reaches along any axis.
#define MESH_MIN_SCALE 0.0001f
#define MESH_MAX_SCALE 10000.0f
#define MESH_MAX_EXTENT_M 4000.0f

typedef struct {
    Vec3 corners[3];
    Vec3 color; // The mean of its vertices', from 0 to 1.
    float uv[3][2];
    bool has_color, has_uv;
    int material; // Or NONE.
} Triangle;

typedef struct {
    Triangle *triangles;
    const char **materials; // What follows each `usemtl` that has faces,
    const char **libraries; // and each `mtllib`.
    int count, material_count, library_count;
    float extent; // The farthest that a corner lies along any axis.
} Mesh;

bool mesh_is_at(const Place *place);

// Whether the model of this name is an OBJ file.
bool mesh_is_named(const Content *content, const char *model);

bool mesh_parse(const char *path, Bytes bytes, Arena *arena, Mesh *out, Error *error);
bool mesh_load(ResourceCache *cache, const Place *place, Arena *arena, Mesh *out, Error *error);

bool mesh_check_size(const char *model, float extent, float scale, Error *error);
