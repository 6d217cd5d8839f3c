// mech/pose.h: where a mech is and how it stands: all that is needed to draw it or to hit it.
#pragma once

#include "mech/defs.h"

typedef struct {
    Vec3 position;
    float heading_deg, twist_deg, elevation_deg;
    float speed_kmh;
    float step_phase; // 0 as the left foot lands, 0.5 as the right does.
    float step_lift;  // 0 with both feet planted, 1 when stepping.
    float limp;       // Up to 1 for the right leg, and down to -1 for the left.
    float crouch_m;   // How far the hips are lowered.
    float tilt_deg;   // The whole body, about its feet. Positive has fallen backward.
    Vec3 sway;        // The gyro's spring: the eye from its place at rest, in the world's axes.
} MechPose;

// `t` runs from 0 at `a` to 1 at `b`.
MechPose mech_pose_blend(const MechPose *a, const MechPose *b, float t);

// How far from its feet, on the level, any of it can be.
static inline float mech_pose_reach_m(const MechPose *stance, const MechDef *def) {
    return real_max(def->zones_reach_m, def->body.radius_m) +
           (stance->tilt_deg == 0 ? 0 : def->body.height_m);
}

// The place that the body tilts about. It rises with the tilt, so that the body lies on the ground.
Vec3 mech_pose_pivot(const MechPose *stance);

// A point of the torso's frame, in the world.
Vec3 mech_pose_torso_point(const MechPose *stance, Vec3 local);

// A ray in the frame of the legs as they would stand, with no tilt.
Ray mech_pose_ray_into_legs(const MechPose *stance, Ray ray);

// From the eye, through the crosshair.
Ray mech_pose_boresight(const MechPose *stance, const MechDef *def);

// The middle of the torso: what sensors track and missiles steer for.
Vec3 mech_pose_chest(const MechPose *stance, const MechDef *def);

// The ground below the chest, and how tall it is there just now.
Vec3 mech_pose_base(const MechPose *stance, const MechDef *def);
float mech_pose_height_m(const MechPose *stance, const MechDef *def);

// Pairs of steps a second.
float mech_pose_cadence_hz(const MechPose *stance, const MechDef *def);

// How much weight is on the bad leg just now, times how bad it is: from 0 to 1.
float mech_pose_lurch(const MechPose *stance);
