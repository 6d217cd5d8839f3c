// vtv/death.h: the end of a VTV: crashing or ejecting.
#pragma once

#include "vtv/step.h"

// A rival who hit it in the last moments gets the credit.
void vtv_death_kill(const VtvUnit *unit);

// It costs half of a crash, or it would be a free way to new boosters. Under fire it is a crash.
void vtv_death_eject(const VtvUnit *unit);
