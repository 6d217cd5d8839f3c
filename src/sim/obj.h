// sim/obj.h: reading a Wavefront OBJ file, which has y up and -z forward.
#pragma once

#include "sim/mesh.h"

bool obj_parse(const char *path, Bytes bytes, Arena *arena, Mesh *out, Error *error);
