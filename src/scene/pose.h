// scene/pose.h: where each joint of a walking mech is, from its stance alone.
//
// It looks for the joints `hips`, `torso`, and on each side (`left_`, `right_`) `arm`, `thigh`,
// `shin` and `foot`. A model may lack any of them, and other joints just follow their parents.
#pragma once

#include "mech/state.h"
#include "scene/model.h"

// Takes a point of the model at rest into the world.
typedef struct {
    Vec3 right, forward, up, origin;
} Transform;

static inline Vec3 transform_direction(const Transform *t, Vec3 v) {
    return vec3_along(vec3_along(vec3_scale(t->right, v.x), t->forward, v.y), t->up, v.z);
}

static inline Vec3 transform_point(const Transform *t, Vec3 point) {
    return vec3_add(t->origin, transform_direction(t, point));
}

Transform transform_placed(Vec3 position, float heading_deg);

typedef struct {
    int arm, thigh, shin, foot;
} RigSide;

// The joints that move, or NONE.
typedef struct {
    int hips, torso;
    RigSide sides[2]; // Left, then right.
} Rig;

Rig rig_find(const Model *model);

typedef struct {
    Transform root; // For faces on no joint.
    Transform joints[MODEL_MAX_JOINTS];
} Pose;

// A foot on the ground stays where it is while the body moves over it. `slump` runs from 0 to 1 as
// a wreck's legs give way.
void pose_mech(Pose *pose, const Model *model, const Rig *rig, const MechDef *def,
               const MechPose *stance, const Terrain *terrain, float slump);

// How far the body has dipped into its stride, in metres.
float pose_dip_m(const MechPose *stance, const MechDef *def);
