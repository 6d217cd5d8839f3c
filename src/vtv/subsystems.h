// vtv/subsystems.h: boosters, chute, lift cut, sideslip, horn and eject, and when a weapon may
// fire.
#pragma once

#include "vtv/step.h"

// Unless `can_work`, presses are dropped.
void vtv_subsystems_step(const VtvUnit *unit, bool can_work);
