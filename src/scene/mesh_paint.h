// scene/mesh_paint.h: one colour for each triangle of an OBJ model.
//
// It is the mean of the material's picture over the triangle; or else that of its vertices'
// colours; or else the material's Kd.
#pragma once

#include "sim/mesh.h"

// `model` is where the mesh is.
bool mesh_paint(Content *content, const Place *model, const Mesh *mesh, Arena *arena,
                uint32_t **out, Error *error);
