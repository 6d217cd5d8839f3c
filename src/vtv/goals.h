// vtv/goals.h: runs, and the zones at the two ends. A run earns its points as it is flown. A zone
// ends the run, restocks and mends the VTV, and catches it.
#pragma once

#include "vtv/step.h"

void goals_step(const VtvUnit *unit);

// Starts the clock of a run from where the VTV is.
void goals_begin_run(const VtvUnit *unit, int way);

// Refills the boosters and the chute, and mends this share of the armour.
void goals_restock(const VtvUnit *unit, float mended_share);

// Once every pilot has finished a trial, it soon ends.
void goals_watch_trial(VtvStep *step);
