// vtv/systems.h: boosters, chute, lift cut, sideslip, horn and eject, and when a weapon may fire.
#pragma once

#include "vtv/step.h"

// Unless `can_work`, presses are dropped.
void systems_step(const Flier *flier, bool can_work);
