// mech/drive.h: from the throttle, pedals and stick to a mech's gait, heading and torso.
#pragma once

#include "controls/binder.h"
#include "mech/step.h"

void drive_step(const Unit *unit);

// What a desktop's bindings need to know about this mech just now.
BinderVehicle drive_describe(const Mech *mech, const MechDef *def);
