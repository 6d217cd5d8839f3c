// scene/model.h: shaped parts on a joint tree, built from a text recipe into flat-shaded faces.
//
// A model is written as it stands at rest, in its own frame: x right, y forward, z up.
#pragma once

#include "res/content.h"

enum { MODEL_MAX_JOINTS = 24, MODEL_LEVELS = 2 };

typedef struct {
    const char *name;
    int parent; // An earlier joint, or NONE.
    Vec3 pivot;
} Joint;

typedef enum {
    FINISH_METAL,
    FINISH_STONE,
    FINISH_PLAIN,
    FINISH_FOLIAGE,
    FINISH_GLOW,
    FINISH_COUNT
} Finish;

typedef struct {
    Vec3 corners[3], normal;
    float uv[3][2];
    uint32_t color;
    Finish finish;
    bool is_team; // The pilot's colour multiplies its own.
    int joint;    // Or NONE.
    int zone;     // Or NONE.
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

typedef struct {
    Joint joints[MODEL_MAX_JOINTS];
    int joint_count;
    FaceList levels[MODEL_LEVELS];  // Near, then far: no bevels, fewer sides and no `detail` parts.
    FaceList wrecked[MODEL_LEVELS]; // A mech's: see scene/mech/wreckage.h.
    Bulk *bulks;
    int bulk_count;
    bool casts_no_shadow;
    float radius_m;           // About its origin.
    float spread_m, height_m; // Of an upright drum round it.
    float mesh_extent;        // For mesh_check_size; 0 if it is no OBJ file.
} Model;

// `zones` are those that its parts may belong to.
bool model_load(Content *content, const char *name, Names zones, Model *out, Error *error);
