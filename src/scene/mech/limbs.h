// scene/mech/limbs.h: a limb that has been shot off, from its place on the mech to the ground.
#pragma once

#include "scene/pose.h"
#include "view/view.h"

typedef struct {
    int vehicle, zone;
    uint32_t team;
    int tick;
    MechPose stance; // Of the mech, as it lost it.
    uint8_t level;
} Limb;

// Whether a zone hangs on the rest, so that it can fall.
bool limb_can_fall(const MechZoneSpec *zone);

// `pose` comes as the mech's was then, and is thrown clear and tumbled.
void limb_throw(const Limb *limb, const MechZoneSpec *zone, const Terrain *terrain, float age_s,
                int joint_count, Pose *pose);
