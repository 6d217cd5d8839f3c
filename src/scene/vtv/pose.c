#include "scene/vtv/pose.h"

Transform pose_vtv(const VtvPose *attitude) {
    Vec3 forward = vec3_from_angles(attitude->heading_deg, attitude->pitch_deg);
    Vec3 level_right = vec3_from_heading(attitude->heading_deg - 90);
    Vec3 right = vec3_along(vec3_scale(level_right, cos_deg(attitude->roll_deg)),
                            vec3_cross(level_right, forward), sin_deg(attitude->roll_deg));
    return (Transform){.right = right,
                       .forward = forward,
                       .up = vec3_cross(right, forward),
                       .origin = attitude->position};
}
