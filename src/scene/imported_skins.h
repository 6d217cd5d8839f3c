// scene/imported_skins.h: the materials of an OBJ or glTF file, with their pictures.
#pragma once

#include "scene/model.h"
#include "sim/mesh.h"

typedef struct {
    Skin skin;
    uint32_t bare_color; // Of a triangle that has no place in the picture.
    bool has_two_sides;
    bool is_tinted;            // Its vertices' colours multiply its own, rather than replace it.
    float scale[2], offset[2]; // Of its picture.
} ImportedSkin;

// One for each of the mesh's materials, and a last for faces with none. Their pictures are in the
// content's arena. NULL on failure.
ImportedSkin *imported_skins_load(Content *content, const Place *model, const Mesh *mesh,
                                  Arena *scratch, Error *error);

// As names are compared: "Right Arm.001" is "right_arm".
const char *imported_name(const char *name, Arena *arena);
