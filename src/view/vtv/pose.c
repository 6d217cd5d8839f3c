#include "view/vtv/pose.h"

VtvPose vtv_pose_blend(const VtvPose *from, const VtvPose *to, float t) {
    return (VtvPose){
        .position = vec3_lerp(from->position, to->position, t),
        .velocity = vec3_lerp(from->velocity, to->velocity, t),
        .heading_deg = from->heading_deg + wrap_deg(to->heading_deg - from->heading_deg) * t,
        .pitch_deg = real_lerp(from->pitch_deg, to->pitch_deg, t),
        .roll_deg = real_lerp(from->roll_deg, to->roll_deg, t),
        .along_m = real_lerp(from->along_m, to->along_m, t),
    };
}
