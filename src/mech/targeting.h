// mech/targeting.h: a pilot's lock and target, and the names on the target screen's buttons.
#pragma once

#include "mech/step.h"

// A pilot keeps a button, even while dead or out of range, until all seven are taken and it is
// needed for one who is much nearer.
void targeting_step(const MechUnit *unit);

// For everyone, when a pilot joins. At the start, the nearest have the buttons in joining order.
void targeting_note_newcomer(const MechUnit *unit);
