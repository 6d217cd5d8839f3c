// mech/gyro.h: the damped spring that the pilot's eye hangs on.
#pragma once

#include "mech/step.h"

// `push_m_s` is added to the eye's velocity.
void gyro_push(Mech *mech, Vec3 push_m_s);

void gyro_step(const MechUnit *unit);

// From 0 to 1: how hard running shakes the seat.
float gyro_rumble(const Mech *mech, const MechDef *def);
