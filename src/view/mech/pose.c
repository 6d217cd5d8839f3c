#include "view/mech/pose.h"

#define LYING_LIFT_M 1.6f

MechPose mech_pose_blend(const MechPose *a, const MechPose *b, float t) {
    float phase_step = real_cycle(b->step_phase - a->step_phase);
    return (MechPose){
        .position = vec3_lerp(a->position, b->position, t),
        .heading_deg = wrap_deg(a->heading_deg + wrap_deg(b->heading_deg - a->heading_deg) * t),
        .twist_deg = real_lerp(a->twist_deg, b->twist_deg, t),
        .elevation_deg = real_lerp(a->elevation_deg, b->elevation_deg, t),
        .speed_kmh = real_lerp(a->speed_kmh, b->speed_kmh, t),
        .step_phase = real_cycle(a->step_phase + phase_step * t),
        .step_lift = real_lerp(a->step_lift, b->step_lift, t),
        .limp = real_lerp(a->limp, b->limp, t),
        .crouch_m = real_lerp(a->crouch_m, b->crouch_m, t),
        .tilt_deg = real_lerp(a->tilt_deg, b->tilt_deg, t),
        .sway = vec3_lerp(a->sway, b->sway, t),
    };
}

// Raises what is ahead.
static Vec3 tilted(Vec3 v, float degrees) {
    if (degrees == 0)
        return v;
    float sine = sin_deg(degrees);
    float cosine = cos_deg(degrees);
    return (Vec3){v.x, v.y * cosine - v.z * sine, v.y * sine + v.z * cosine};
}

Vec3 mech_pose_pivot(const MechPose *stance) {
    return vec3_raise(stance->position, LYING_LIFT_M * fabsf(stance->tilt_deg) / 90);
}

static Vec3 torso_direction(const MechPose *stance, Vec3 local) {
    if (stance->tilt_deg == 0)
        return vec3_turn(local, stance->heading_deg + stance->twist_deg);
    return vec3_turn(tilted(vec3_turn(local, stance->twist_deg), stance->tilt_deg),
                     stance->heading_deg);
}

Vec3 mech_pose_torso_point(const MechPose *stance, Vec3 local) {
    return vec3_add(mech_pose_pivot(stance),
                    torso_direction(stance, vec3_raise(local, -stance->crouch_m)));
}

Ray mech_pose_ray_into_legs(const MechPose *stance, Ray ray) {
    Vec3 forward = vec3_from_heading(stance->heading_deg);
    return (Ray){tilted(vec3_into_frame(vec3_sub(ray.from, mech_pose_pivot(stance)), forward),
                        -stance->tilt_deg),
                 tilted(vec3_into_frame(ray.direction, forward), -stance->tilt_deg)};
}

Ray mech_pose_boresight(const MechPose *stance, Vec3 eye) {
    return (Ray){mech_pose_torso_point(stance, eye),
                 torso_direction(stance, vec3_from_angles(0, stance->elevation_deg))};
}

Vec3 mech_pose_chest(const MechPose *stance, Body body) {
    Vec3 up = {0, 0, 0.72f * body.height_m - stance->crouch_m};
    return vec3_add(mech_pose_pivot(stance),
                    stance->tilt_deg == 0 ? up : torso_direction(stance, up));
}

Vec3 mech_pose_base(const MechPose *stance, Body body) {
    Vec3 chest = mech_pose_chest(stance, body);
    return (Vec3){chest.x, chest.y, stance->position.z};
}

float mech_pose_height_m(const MechPose *stance, Body body) {
    return real_lerp(body.height_m - stance->crouch_m, body.height_m / 2,
                     fabsf(stance->tilt_deg) / 90);
}

float mech_pose_cadence_hz(const MechPose *stance, const float cadence_hz[2], float top_kmh) {
    return real_lerp(cadence_hz[0], cadence_hz[1], fabsf(stance->speed_kmh) / top_kmh);
}

float mech_pose_lurch(const MechPose *stance) {
    return stance->step_lift * real_max(-stance->limp * sin_deg(360 * stance->step_phase), 0);
}

float wreck_sink_m(float age_s) {
    return 0.025f * age_s * age_s;
}
