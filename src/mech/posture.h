// mech/posture.h: crouching, limping, being knocked down and getting up.
#pragma once

#include "mech/step.h"

void posture_step(const MechUnit *unit);

// After damage: works out the limp, and how much of its legs it has lost.
void posture_favour_bad_leg(const MechUnit *unit);

// A blow along `direction` uses up balance, which comes back with time. With none left, it falls.
// One that is crouched, in the air, or has just got up does not.
void posture_stagger(const MechUnit *unit, float amount, Vec3 direction);
void posture_knock_down(const MechUnit *unit, Vec3 direction);

static inline bool posture_is_down(const Mech *mech) {
    return mech->down_ticks > 0;
}

// Or on its way down or up.
static inline bool posture_is_crouched(const Mech *mech) {
    return mech->wants_crouch || mech->stance.crouch_m > 0;
}
