// vtv/goals.h: the zones at the two ends. They score a run, mend armour, and catch the VTV.
#pragma once

#include "vtv/step.h"

void goals_step(const VtvUnit *unit);

// Starts the clock of a run from where the VTV is.
void goals_begin_run(const VtvUnit *unit, int way);
