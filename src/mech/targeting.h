// mech/targeting.h: a pilot's lock and target, and the names on the target screen's buttons.
#pragma once

#include "mech/step.h"

void targeting_step(const MechUnit *unit);

// Gives a button to each contact that has none. A pilot keeps a button, even while dead or out of
// range, until all seven are taken and it is needed for one who is nearer.
void targeting_fill_selector(const MechUnit *unit);
