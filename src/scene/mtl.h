// scene/mtl.h: the materials of an OBJ model, from the MTL files that it names.
//
// Whatever is missing or unreadable is told to content_warn, and leaves its faces plain.
#pragma once

#include "sim/mesh.h"

#define PLAIN_COLOR 0xFFB4B0A8u // Of a face that has no other.

typedef struct {
    Vec3 color;          // Kd, from 0 to 1.
    const char *picture; // What map_Kd names, or NULL,
    Place library;       // and where it does.
    float picture_scale[2], picture_offset[2];
} Material;

// One for each of the mesh's materials. `model` is where the mesh is.
bool materials_load(Content *content, const Place *model, const Mesh *mesh, Arena *arena,
                    Material **out, Error *error);
