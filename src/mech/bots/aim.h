// mech/bots/aim.h: the sums of gunnery, with no human error in them.
#pragma once

#include "mech/state.h"

static inline Vec3 aim_velocity_m_s(const MechPose *stance) {
    return vec3_scale(vec3_from_heading(stance->heading_deg), stance->speed_kmh / KMH_PER_M_S);
}

// The middle of a pilot's zone; or for NONE, the chest.
Vec3 aim_point(const Battle *battle, int pilot, int zone);

// Where the crosshair must be, for a weapon to hit a point that is moving.
Vec3 aim_lead(const WeaponDef *weapon, Vec3 from, Vec3 point, Vec3 velocity_m_s);

// How fast the bearing of something at this offset changes.
float aim_drift_deg_s(Vec3 offset, Vec3 relative_m_s);

// What the legs, the torso and the guns are to do until the axes next move.
typedef struct {
    float course_deg, course_drift_deg_s;
    float torso_deg, torso_drift_deg_s; // A heading. A torso that cannot twist ignores it.
    float elevation_deg;
    float quickness; // The share of an angle that is closed in a second.
    int ticks;       // For how long the axes will stay where they are put.
} Steering;

// Sets the stick and the pedals.
void aim_steer(const Mech *mech, const MechDef *def, const Steering *steering, PilotInput *out);
