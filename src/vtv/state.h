// vtv/state.h: the hover game's part of a world, and ways to look at it.
#pragma once

#include "view/vtv/pose.h"
#include "vtv/defs.h"

typedef enum { RULES_RACE, RULES_FOOTBALL, RULES_TRIAL, VTV_RULES_COUNT } VtvRules;
extern const char *const VTV_RULES_NAMES[VTV_RULES_COUNT];

enum {
    VTV_MASK_FLYING = 0x001,
    VTV_MASK_CONFIG_READY = 0x002,
    VTV_MASK_CONFIG_ON = 0x004,
    VTV_MASK_FIRST_PRESET = 0x008,
    VTV_MASK_ANY_PRESET = 0x1F8,
    VTV_MASK_BASIC = 0x200,
    VTV_MASK_SKILLED = 0x400,
    VTV_MASK_INTERCOM = 0x800,
    VTV_MODE_BIT_COUNT = 12,
};
extern const char *const VTV_MODE_BIT_NAMES[VTV_MODE_BIT_COUNT];

enum { RUNNER_SPARES = 4 };

typedef struct {
    Flag is_ready, is_active, is_online;
    Flag is_held, was_pressed; // By any button; the second in this tick, even if let go.
    Flag is_armed;             // To be put on the stick.
    int32_t shots, ammo;
    int32_t busy_ticks; // Burning, open or recharging.
    float charge;       // From 0 to 1, for its gauge.
} VtvSubsystem;

// What the pilot has set. It outlasts the vehicle.
typedef struct {
    // Written by mappings. A button leaves a positive number while it is held.
    float throttle, left_pedal, right_pedal, stick_x, stick_y;
    int32_t reverse;
    int32_t glance_up, glance_back, glance_left, glance_right;

    int32_t mode;
    int32_t preset; // From 1.
    Flag is_configuring;
    int32_t armed;        // The system being put on the stick, or NONE.
    int32_t reset_source; // The lit preset's button while it is held, or NONE,
    int32_t reset_ticks;  // and for how long.
    int32_t map_zoom;     // 0 shows the whole course.
    Flag has_plain_reticle;
    Flag shows_line;       // The racing line, which a lesson may switch on.
    int32_t refusal_ticks; // For how much longer it says why CFG did nothing.
} VtvCockpit;

typedef struct {
    VtvPose attitude;
    float speed_kmh, turn_deg_s, slip_deg;
    float across_m, height_m;
    float off_line_m;                           // To the pilot's right of the racing line.
    float hover_m;                              // The height that it is trying to hold.
    float lift_share, thrust_share, turn_share; // Of its power.
    float armor, health;                        // The second from 0 to 1.
    Flag is_scraping, is_swinging, has_ejected, is_in_goal;
    int32_t ghost_ticks; // Nothing but the course can touch it.
    int32_t last_attacker, attacked_tick;
    int32_t target, horn_from; // Pilots, or NONE.

    int32_t role, spares;
    int32_t way; // 1 or -1 along the course.
    int32_t runs, run_ticks;
    float run_from_m, to_go_m, last_run_s, best_run_s;
    int32_t run_points;    // That this run has earned so far.
    int32_t unpaid_points; // Earned, and still to reach the score.
    float due_fraction;    // Of the next of those.
    Flag is_part_run;      // It began on the way, so it cannot be the best.

    // Of a trial.
    float splits_s[SPLITS]; // 0 until it is passed.
    int32_t highest_mode;   // That the run has used.
    int32_t medal;

    VtvCockpit helm;
    int32_t gear_count;
    VtvSubsystem gear[PRESET_MAX_SYSTEMS];
} Vtv;

// A shell in flight, or a demolition pack lying in wait.
typedef struct {
    int32_t kind, owner, age_ticks;
    Vec3 origin, position, velocity;
    float along_m;
} VtvProjectile;

typedef struct {
    int32_t countdown_ticks; // Until the start. Nothing moves or fires before it.
    int32_t start_tick;
    int32_t vtv_count; // One for each pilot, by the same index.
    Vtv vtvs[MAX_PILOTS];
    int32_t ordnance_count;
    VtvProjectile ordnance[VTV_MAX_PROJECTILES];
} VtvWorld;

extern const FieldTable VTV_FIELDS, VTV_WORLD_FIELDS;

// A whole race or match, to be read.
typedef struct {
    const SimState *sim;
    const VtvWorld *world;
    const VtvDefs *defs;
    const Course *course;
} Race;

static inline const VtvDef *race_def(const Race *race, int pilot) {
    return &race->defs->vtvs[race->sim->pilots[pilot].vehicle];
}

static inline const MappingStream *race_stream(const Race *race, int pilot) {
    return &race_def(race, pilot)->streams[race->sim->pilots[pilot].stream];
}

// Doors keep this time, so that they open alike after any countdown.
static inline float race_time_s(const Race *race) {
    return (float)(race->sim->tick - race->world->start_tick) * TICK_S;
}

static inline Vec3 vtv_spot(const Vtv *vtv) {
    return (Vec3){vtv->across_m, vtv->attitude.along_m, vtv->attitude.position.z};
}

// Whether rivals and their weapons can touch it: not while it is new, in a goal zone or in a trial.
bool race_is_solid(const Race *race, int pilot);

// The runner of a pilot's own team or of the other, or NONE.
int race_runner(const Race *race, int pilot, bool of_own_team);

// 1 or -1: the way along the course that a heading points.
int race_way_faced(const Course *course, float along_m, float heading_deg);

static inline int race_way_out_of_goal(const Course *course, float along_m) {
    return along_m < course->length_m / 2 ? 1 : -1;
}

// How much of its run is left at a split.
static inline float vtv_split_to_go_m(const Vtv *vtv, int split) {
    return vtv->run_from_m * (float)(SPLITS - split) / (SPLITS + 1);
}

// A crusher or a blocker, who scores no runs and goes either way.
static inline bool vtv_is_hunter(const Vtv *vtv) {
    return vtv->role == ROLE_CRUSHER || vtv->role == ROLE_BLOCKER;
}

// Whether one of its systems of this kind is working.
bool vtv_is_using(const Vtv *vtv, const VtvDef *def, GearKind kind);

// Checks what a field table cannot: that each index names something that exists.
bool race_validate(const Race *race, Error *error);

// Finds `speed` or `booster1.shots` within a Vtv.
bool vtv_find_attribute(const VtvDef *def, const char *name, Attribute *out, Error *error);
