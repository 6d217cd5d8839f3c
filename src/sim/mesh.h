// sim/mesh.h: a static prop's triangles, from a Wavefront OBJ file and its optional MTL.
//
// The file has y up and -z forward, as modelling programs write it. The mesh has z up.
#pragma once

#include "res/content.h"

enum { MESH_MAX_TRIANGLES = 20000 };

typedef struct {
    Vec3 corners[3];
    uint32_t color;
    int object; // Counts the `o` lines that have faces.
} Triangle;

typedef struct {
    Triangle *triangles;
    int count, object_count;
} Mesh;

bool mesh_is_at(const Place *place);
bool mesh_load(Content *content, const Place *place, Mesh *out, Error *error);
