// vtv/defs.h: the hover game's vehicles and tuning, as loaded from content.
#pragma once

#include "sim/course.h"
#include "sim/pilots.h"
#include "view/vtv/terms.h"

// One of a VTV's systems.
typedef struct {
    const char *name, *label;
    GearKind kind;
    int ammo; // 0 for what never runs out.
} VtvSubsystemDef;

// What a mapping's target number stands for: a message, or else an attribute of a Vtv.
typedef struct {
    int message, gear; // Or NONE.
    Attribute attribute;
} VtvTarget;

typedef struct {
    const char *name, *title, *about;
    const char *family, *model, *canopy;
    float tons, radius_m, armor;
    Vec3 eye;
    float top_m_s, thrust_m_s2, brake_m_s2;
    float turn_deg_s[2]; // At rest, and at top speed.
    float grip_m_s2;     // The most that it can push sideways.
    float response_s;    // How long the nose takes to answer the stick.
    float ceiling_m;     // The highest that it can hover.
    VtvSubsystemDef gear[PRESET_MAX_SYSTEMS];
    int gear_count;
    MappingStream streams[STREAM_COUNT];
    const char *stream_names[STREAM_COUNT];
    VtvTarget *targets;
    int target_count;
} VtvDef;

// content/tuning/vtv.txt explains these.
typedef struct {
    float lift_share, lift_share_per_m, turn_share;
    struct {
        float power, turn, grip, slip_deg;
    } modes[VTV_MODE_COUNT];
    struct {
        float scrape, mend, limp;
    } levels[EXPERIENCE_COUNT];
    float booster_m_s2, booster_s;
    float chute_m_s2, chute_s;
    float horn_range_m;
    struct {
        float damage, recharge_s, range_m, speed_m_s;
    } arms[GEAR_KINDS];
    float crash_m_s, crash_deg;
    float respawn_s, eject_s, ghost_s;
    float run_points, runner_bonus, guard_m;
    int block_points;
    Scoring scoring;
} VtvTuning;

typedef struct {
    VtvTuning tuning;
    VtvDef *vtvs;
    int count;
} VtvDefs;

#define CRUISE_HEIGHT_M 3.0f

static inline Names vtv_subsystem_names(const VtvDef *def) {
    return NAMES_IN(def->gear, def->gear_count);
}

// The highest step that it can get over.
static inline float vtv_climb_m(const VtvDef *def) {
    return def->ceiling_m - 2 * VTV_HALF_HEIGHT_M;
}

static inline bool vtv_can_fly(const VtvDef *def, const Course *course) {
    return course->climb_m <= vtv_climb_m(def);
}

// The first of a kind, or NONE.
int vtv_find_gear(const VtvDef *def, GearKind kind);

// The rules that hold for every vehicle's presets. Gives the first that is broken.
bool vtv_check_presets(const VtvDef *def, StreamKind kind, Error *error);

bool vtv_tuning_load(Content *content, VtvTuning *out, Error *error);
bool vtv_def_load(Content *content, const char *name, VtvDef *out, Error *error);
bool vtv_defs_load(Content *content, VtvDefs *out, Error *error);
