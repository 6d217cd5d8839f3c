// view/vtv/pose.h: where a VTV is and how it lies: all that is blended between ticks.
#pragma once

#include "base/vec3.h"
#include "sim/fields.h"

typedef struct {
    Vec3 position, velocity;
    float heading_deg, pitch_deg, roll_deg; // Roll is positive into a left turn.
    float along_m;
} VtvPose;

// The rows of a field table for a struct's VtvPose member.
// NOLINTBEGIN(bugprone-macro-parentheses): `pose` is a member, for offsetof.
// clang-format off
#define VTV_POSE_FIELDS(Struct, pose)                                                              \
    {AS_METRES(Struct, pose.position.x), .name = "x"},                                             \
    {AS_METRES(Struct, pose.position.y), .name = "y"},                                             \
    {AS_METRES(Struct, pose.position.z), .name = "z"},                                             \
    {AS_REAL(Struct, pose.velocity, -2000, 2000), .step = 0.1f},                                                 \
    {AS_ANGLE(Struct, pose.heading_deg), .name = "heading"},                                       \
    {AS_ANGLE(Struct, pose.pitch_deg), .name = "pitch"},                                           \
    {AS_ANGLE(Struct, pose.roll_deg), .name = "roll"},                                             \
    {AS_METRES(Struct, pose.along_m), .name = "along"}
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)

// `t` runs from 0 at `from` to 1 at `to`.
VtvPose vtv_pose_blend(const VtvPose *from, const VtvPose *to, float t);
