// view/mech/pose.h: where a mech is and how it stands: all that is needed to draw it or to hit it.
#pragma once

#include "sim/collide.h"
#include "sim/fields.h"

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

// The rows of a field table for a struct's MechPose member.
// NOLINTBEGIN(bugprone-macro-parentheses): `pose` is a member, for offsetof.
// clang-format off
#define MECH_POSE_FIELDS(Struct, pose)                                                             \
    {AS_METRES(Struct, pose.position.x), .name = "x"},                                             \
    {AS_METRES(Struct, pose.position.y), .name = "y"},                                             \
    {AS_METRES(Struct, pose.position.z), .name = "z"},                                             \
    {AS_ANGLE(Struct, pose.heading_deg), .name = "heading"},                                       \
    {AS_ANGLE(Struct, pose.twist_deg), .name = "twist"},                                           \
    {AS_ANGLE(Struct, pose.elevation_deg), .name = "elevation"},                                   \
    {AS_REAL(Struct, pose.speed_kmh, -500, 500), .name = "speed", .step = 0.1f},                                 \
    {AS_REAL(Struct, pose.step_phase, 0, 1)},                                                      \
    {AS_REAL(Struct, pose.step_lift, 0, 1)},                                                       \
    {AS_REAL(Struct, pose.limp, -1, 1), .name = "limp"},                                           \
    {AS_REAL(Struct, pose.crouch_m, 0, 10), .name = "crouch"},                                     \
    {AS_REAL(Struct, pose.tilt_deg, -90, 90), .name = "tilt"},                                     \
    {AS_REAL(Struct, pose.sway.x, -1, 1), .name = "sway_x"},                                       \
    {AS_REAL(Struct, pose.sway.y, -1, 1), .name = "sway_y"},                                       \
    {AS_REAL(Struct, pose.sway.z, -1, 1), .name = "sway_z"}
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)

// `t` runs from 0 at `a` to 1 at `b`.
MechPose mech_pose_blend(const MechPose *a, const MechPose *b, float t);

static inline Vec3 mech_pose_velocity_m_s(const MechPose *stance) {
    return vec3_scale(vec3_from_heading(stance->heading_deg), stance->speed_kmh / KMH_PER_M_S);
}

// The place that the body tilts about. It rises with the tilt, so that the body lies on the ground.
Vec3 mech_pose_pivot(const MechPose *stance);

// A point of the torso's frame, in the world.
Vec3 mech_pose_torso_point(const MechPose *stance, Vec3 local);

// A ray in the frame of the legs as they would stand, with no tilt.
Ray mech_pose_ray_into_legs(const MechPose *stance, Ray ray);

// From the eye, through the crosshair.
Ray mech_pose_boresight(const MechPose *stance, Vec3 eye);

// The middle of the torso: what sensors track and missiles steer for.
Vec3 mech_pose_chest(const MechPose *stance, Body body);

// The ground below the chest, and how tall it is there just now.
Vec3 mech_pose_base(const MechPose *stance, Body body);
float mech_pose_height_m(const MechPose *stance, Body body);

// Pairs of steps a second. `cadence_hz` is that when standing, and at top speed.
float mech_pose_cadence_hz(const MechPose *stance, const float cadence_hz[2], float top_kmh);

// How much weight is on the bad leg just now, times how bad it is: from 0 to 1.
float mech_pose_lurch(const MechPose *stance);

// How far a wreck has sunk into the ground.
float wreck_sink_m(float age_s);
