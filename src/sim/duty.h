// sim/duty.h: what a pilot has been told to do, by a mission, a game type or a lance's leader.
//
// It is part of the world, so that every pod knows it. It moves nothing by itself: a bot reads it,
// and works the controls.
#pragma once

#include "base/vec3.h"
#include "sim/fields.h"

typedef enum {
    DUTY_HUNT,   // Find the enemy, anywhere.
    DUTY_GO,     // To `place`, fighting whatever is met on the way.
    DUTY_RUN,    // To `place`, stopping for nothing.
    DUTY_GUARD,  // Stay at `place`, but go out after those who come near or shoot.
    DUTY_HOLD,   // Stay within `radius_m` of `place`, whatever happens.
    DUTY_FOLLOW, // Keep near `pilot`.
    DUTY_ATTACK, // Go after `pilot`, but turn on whoever shoots.
    DUTY_STRIKE, // Go after `pilot`, and no one else.
    DUTY_WAIT,   // Touch no control.
    DUTY_KINDS
} DutyKind;
extern const char *const DUTY_NAMES[DUTY_KINDS];

// A zeroed one hunts.
typedef struct {
    int32_t kind;
    int32_t pilot;
    Vec3 place;
    float radius_m;
    float speed_kmh; // On the way to a place; 0 is as fast as it can.
    int32_t order;   // The mission's action that it comes from, plus 1; or 0.
    int32_t leg;     // Of that order's route.
} Duty;

static inline bool duty_names_pilot(const Duty *duty) {
    return duty->kind == DUTY_FOLLOW || duty->kind == DUTY_ATTACK || duty->kind == DUTY_STRIKE;
}
