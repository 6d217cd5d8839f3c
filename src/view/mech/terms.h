// view/mech/terms.h: the mech game's limits and words, which its rules and its pictures share.
//
// A recording has these values by their words, so the numbers may change.
#pragma once

#include "controls/input.h"

enum {
    MECH_MAX_SUBSYSTEMS = 48,
    MECH_MAX_WEAPONS = 8,
    MECH_ZONES = 19,
    GENERATOR_COUNT = 4,
    LOOP_COUNT = 6,
    MAX_SEEKS = 6,
    MECH_MAX_PROJECTILES = 256,
    MAX_WRECKS = 64,
    SELECTOR_SLOTS = 7, // The buttons that pick a target.
};

enum { VALVE_LEAST = 1, VALVE_EVEN = 2, VALVE_MOST = 4 };
enum { RADAR_ZOOMS = 5, VIEW_ZOOMS = 6 };
enum { WRECK_TICKS = 17 * TICKS_PER_SECOND };

#define AMBIENT_K 300.0f
#define RATED_VOLTS 10000.0f

// A subsystem's strain runs from 0, cold, to 1, at its heat limit. From here it is "in the red".
#define RED_STRAIN 0.75f

extern const char *const GENERATOR_WORDS[1 + GENERATOR_COUNT]; // "none", then "a" to "d".

typedef enum { WEAPON_BEAM, WEAPON_SHELL, WEAPON_MISSILE, WEAPON_KINDS } WeaponKind;
extern const char *const WEAPON_KIND_NAMES[WEAPON_KINDS];

// What a pilot should know first about a subsystem.
typedef enum {
    STATUS_OK,
    STATUS_CHARGING,
    STATUS_DEGRADED,
    STATUS_HOT,
    STATUS_NO_POWER,
    STATUS_OFF,
    STATUS_EMPTY,
    STATUS_DESTROYED,
    STATUS_COUNT,
} Status;
extern const char *const STATUS_NAMES[STATUS_COUNT];

// What fights besides mechs, by how it gets about. A mech is none of them.
typedef enum {
    MACHINE_NONE,
    MACHINE_GROUND,
    MACHINE_AIRCRAFT,
    MACHINE_FIXED,
    MACHINE_BUILDING, // It is fixed too, and is one of the map's props.
    MACHINE_KINDS
} MachineKind;
extern const char *const MACHINE_KIND_NAMES[MACHINE_KINDS];

typedef enum { MECH_MODE_BASIC, MECH_MODE_MIDDLE, MECH_MODE_ADVANCED, MECH_MODE_COUNT } MechMode;
extern const char *const MECH_MODE_NAMES[MECH_MODE_COUNT];

typedef enum {
    GAIT_STAND,
    GAIT_WALK,
    GAIT_RUN,
    GAIT_REVERSE,
    GAIT_CROUCH,
    GAIT_DOWN,
    GAIT_COUNT
} Gait;
extern const char *const GAIT_NAMES[GAIT_COUNT];

// Where a mech's damage came from.
typedef enum {
    HARM_UNKNOWN, // A script's.
    HARM_SHOT,
    HARM_RAMMED,
    HARM_RAMMING, // It ran into another.
    HARM_BLAST,   // Another died beside it.
    HARM_COOK_OFF,
    HARM_OVERLOAD, // Its reactor's shutdown was overridden.
    HARM_EJECTION, // No damage, but it ends a mech.
    HARM_COUNT,
} Harm;
extern const char *const HARM_NAMES[HARM_COUNT];
