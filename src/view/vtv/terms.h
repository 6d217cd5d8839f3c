// view/vtv/terms.h: the hover game's limits and words, which its rules and its pictures share.
//
// A recording has these values by their words, so the numbers may change.
#pragma once

#include "base/common.h"

enum { VTV_MAX_PROJECTILES = 256, MAP_ZOOMS = 4 };
enum { SPLITS = 3 }; // They cut a run into four equal parts.

// A VTV's centre is this far above its skids, and below its roof.
#define VTV_HALF_HEIGHT_M 0.8f

typedef enum {
    GEAR_BOOSTER,
    GEAR_CHUTE,
    GEAR_LASER,
    GEAR_GUN,
    GEAR_DEMO,
    GEAR_LIFT_CUT,
    GEAR_SIDESLIP,
    GEAR_HORN,
    GEAR_EJECT,
    GEAR_KINDS,
} GearKind;
extern const char *const GEAR_NAMES[GEAR_KINDS];

static inline bool gear_is_weapon(GearKind kind) {
    return kind >= GEAR_LASER && kind <= GEAR_DEMO;
}

typedef enum {
    VTV_MODE_BASIC,
    VTV_MODE_STANDARD,
    VTV_MODE_VETERAN,
    VTV_MODE_MASTER,
    VTV_MODE_COUNT
} VtvMode;
extern const char *const VTV_MODE_NAMES[VTV_MODE_COUNT];

typedef enum { ROLE_NONE, ROLE_RUNNER, ROLE_CRUSHER, ROLE_BLOCKER, ROLE_COUNT } Role;
extern const char *const ROLE_NAMES[ROLE_COUNT];
