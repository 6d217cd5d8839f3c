// sim/gltf.h: reading a glTF 2.0 file, as JSON (.gltf) or packed (.glb). It has y up and z forward.
//
// The mesh has the file's main scene as it stands at rest. What the file has beyond that is listed
// in the mesh's `unsupported`, and what it cannot be drawn without is an error.
#pragma once

#include "sim/mesh.h"

// Files that it names are read through the cache. An error begins with the place's path.
bool gltf_parse(ResourceCache *cache, const Place *place, Bytes bytes, Arena *arena, Mesh *out,
                Error *error);
