// mech/bots/aim.h: the sums of gunnery, with no human error in them.
#pragma once

#include "mech/state.h"

// The middle of a pilot's zone; or for NONE, the chest.
Vec3 aim_point(const Battle *battle, int pilot, int zone);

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
