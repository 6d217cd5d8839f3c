// scene/model_meshes.h: a model on the device. It goes there when it is first drawn.
#pragma once

#include "scene/model.h"

// Faces that move together and take the same tint.
typedef struct {
    int joint, zone;
    bool is_team, is_number, glows;
} MeshPart;

typedef struct ModelMeshes {
    MeshPart *parts; // Of all its meshes.
    int part_count;
    GfxMesh meshes[2][MODEL_LEVELS]; // Whole, and then wrecked.
    bool is_made[2][MODEL_LEVELS];
    Model *model;
    struct ModelMeshes *next;
} ModelMeshes;

// The models that are on a device. Zero all but the first two.
typedef struct {
    Textures *textures;
    bool has_trimmings;
    Arena arena;
    ModelMeshes *first;
} MeshStore;

// The model must then stay where it is until the store is emptied.
const ModelMeshes *mesh_store_parts(MeshStore *store, Model *model);

// Ask for its parts first.
GfxMesh mesh_store_get(MeshStore *store, Model *model, int level, bool is_wrecked);
void mesh_store_empty(MeshStore *store);
