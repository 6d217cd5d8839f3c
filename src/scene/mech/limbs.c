#include "scene/mech/limbs.h"

#define GRAVITY_M_S2 14.0f
#define LEAP_M_S 5.0f

bool limb_can_fall(const MechZoneSpec *zone) {
    return zone->is_outer && !zone->is_leg && fabsf(zone->center.x) > zone->half_size.x + 0.5f;
}

static Vec3 turned(Vec3 v, Vec3 axis, float degrees) {
    Vec3 along = vec3_scale(axis, vec3_dot(v, axis));
    return vec3_along(vec3_along(along, vec3_sub(v, along), cos_deg(degrees)), vec3_cross(axis, v),
                      sin_deg(degrees));
}

// It rolls over once, and a little more, so that it lies on its side.
void limb_throw(const Limb *limb, const MechZoneSpec *zone, const Terrain *terrain, float age_s,
                int joint_count, Pose *pose) {
    const MechPose *stance = &limb->stance;
    float side = zone->center.x < 0 ? -1 : 1;
    Vec3 forward = vec3_from_heading(stance->heading_deg + stance->twist_deg);
    Vec3 start = mech_pose_torso_point(stance, zone->center);
    Vec3 velocity = vec3_along(vec3_scale(mech_pose_velocity_m_s(stance), 0.5f),
                               vec3_turn(forward, -105 * side), 5);
    float drop_m = real_max(start.z - terrain_height(terrain, start), 0);
    float flight_s =
        (LEAP_M_S + sqrtf(LEAP_M_S * LEAP_M_S + 2 * GRAVITY_M_S2 * drop_m)) / GRAVITY_M_S2;
    float share = real_fraction(age_s, 0, flight_s);
    Vec3 end = vec3_raise(terrain_drop(terrain, vec3_along(start, velocity, flight_s)),
                          0.6f * zone->half_size.x);
    Vec3 now = vec3_raise(vec3_lerp(start, end, share),
                          GRAVITY_M_S2 / 2 * flight_s * flight_s * share * (1 - share));
    Vec3 axis = vec3_unit(vec3_raise(forward, 0.06f));
    float degrees = 450 * side * share;
    for (int i = -1; i < joint_count; i++) {
        Transform *t = i < 0 ? &pose->root : &pose->joints[i];
        *t =
            (Transform){.right = turned(t->right, axis, degrees),
                        .forward = turned(t->forward, axis, degrees),
                        .up = turned(t->up, axis, degrees),
                        .origin = vec3_add(now, turned(vec3_sub(t->origin, start), axis, degrees))};
    }
}
