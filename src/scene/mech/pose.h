// scene/mech/pose.h: where each joint of a walking mech is, from its stance alone.
//
// It looks for the joints `hips`, `torso`, and on each side (`left_`, `right_`) `arm`, `thigh`,
// `shin` and `foot`. A model may lack any of them, and other joints just follow their parents.
#pragma once

#include "scene/pose.h"
#include "view/mech/view.h"

typedef struct {
    int arm, thigh, shin, foot;
} RigSide;

// The joints that move, or NONE.
typedef struct {
    int hips, torso;
    RigSide sides[2]; // Left, then right.
} Rig;

Rig rig_find(const Model *model);

// A foot on the ground stays where it is while the body moves over it. `slump` runs from 0 to 1 as
// a wreck's legs give way.
void pose_mech(Pose *pose, const Model *model, const Rig *rig, const MechSpec *spec,
               const MechPose *stance, const Terrain *terrain, float slump);

// A gun at `muzzle` throws back the arm that it is on, or else rocks the torso.
void pose_recoil(Pose *pose, const Model *model, const Rig *rig, Vec3 muzzle, float kick_m);

// How far the body has dipped into its stride, in metres.
float pose_dip_m(const MechPose *stance, const MechSpec *spec);

// It moves the joints `turret` and `guns`, and spins those whose names begin with `rotor`.
void pose_machine(Pose *pose, const Model *model, const MechSpec *spec, const MechPose *stance,
                  const Terrain *terrain, float time_s);
