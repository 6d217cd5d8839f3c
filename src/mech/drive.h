// mech/drive.h: from the throttle, pedals and stick to a mech's gait, heading and torso.
#pragma once

#include "controls/binder.h"
#include "mech/step.h"

void mech_drive_step(const MechUnit *unit);

// What a desktop's bindings need to know about this mech just now.
BinderVehicle mech_drive_describe(const Mech *mech, const MechDef *def);

// The rate of turn that full steering would come to just now; and where a rate gets to in one tick.
float mech_drive_full_turn_deg_s(const Mech *mech, const MechDef *def);
float mech_drive_next_turn_deg_s(const Mech *mech, const MechDef *def, float rate_deg_s,
                                 float steering);
