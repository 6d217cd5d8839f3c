// scene/model.h: shaped parts on a joint tree, from a text recipe or from a mesh's file.
//
// A model is written as it stands at rest, in its own frame: x right, y forward, z up.
#pragma once

#include "scene/finish.h"

enum { MODEL_MAX_JOINTS = 24, MODEL_LEVELS = 2, MODEL_MAX_LAMPS = 16 };

typedef struct {
    const char *name;
    int parent; // An earlier joint, or NONE.
    Vec3 pivot;
} Joint;

// A material that came with a mesh's file.
typedef struct {
    Bitmap *picture, *glow; // Either may be NULL.
    float gloss;
    bool cuts_out;
} OwnMaterial;

// How a shape is painted, and what it belongs to.
typedef struct {
    uint32_t color;
    Finish finish;
    const OwnMaterial *own; // In place of the finish's; or NULL.
    float tile_m;           // In place of the finish's; or 0.
    bool is_team;           // The pilot's colour multiplies its own.
    bool is_number;         // A decal that shows the pilot's.
    bool is_fine;           // It is left out at the lower levels of detail.
    int joint, zone;        // Either may be NONE.
} Skin;

typedef struct {
    Vec3 corners[3], normal;
    Vec3 normals[3]; // For lighting, at each corner.
    uint32_t colors[3];
    float uv[3][2];
    float edges_m[3][4]; // See GfxMeshVertex.
    Skin skin;
} Face;

typedef struct {
    Face *faces;
    int count;
} FaceList;

// A plain box, big enough to hide other things: the body of a building.
typedef struct {
    Vec3 foot; // The middle of its underside.
    Vec3 size;
} Bulk;

// It lights what is round it, in a fine world.
typedef struct {
    Vec3 at;
    uint32_t color;
    float reach_m;
    bool is_fire; // It flickers, and burns by day too.
} ModelLamp;

typedef struct {
    Joint joints[MODEL_MAX_JOINTS];
    int joint_count;
    FaceList levels[MODEL_LEVELS];  // Near, then far: no bevels, fewer sides and no `detail` parts.
    FaceList wrecked[MODEL_LEVELS]; // A mech's: see scene/mech/wreckage.h.
    Bulk *bulks;
    int bulk_count;
    ModelLamp *lamps;
    int lamp_count;
    enum { SHADOW_ON, SHADOW_FINE, SHADOW_OFF } shadow; // The second needs a shadow map.
    float radius_m;                                     // About its origin.
    float spread_m, height_m;                           // Of an upright drum round it.
    float mesh_extent;          // For mesh_check_size; 0 if it is from a recipe.
    struct ModelMeshes *meshes; // Once it has been drawn: see scene/model_meshes.h.
} Model;

// For one that is built by hand: works out its size from its nearest level.
void model_measure(Model *model);

// `zones` are those that its parts may belong to.
bool model_load(Content *content, const char *name, Names zones, Model *out, Error *error);
