// view/vtv/view.h: the hover game's part of a Catalog and of a View.
#pragma once

#include "view/fields.h"
#include "view/vtv/pose.h"
#include "view/vtv/terms.h"

// The catalog has one for each kind of gear, as an event's `weapon` may be any of them.
typedef struct {
    int32_t kind; // GearKind
} VtvWeaponSpec;

typedef struct {
    int32_t kind; // GearKind
} VtvSubsystemSpec;

typedef struct {
    float radius_m;
    float top_m_s;
    float grip_m_s2; // The most that it can push sideways.
    float ceiling_m; // The highest that it can hover.
} VtvSpec;

extern const FieldTable VTV_WEAPON_SPEC_FIELDS, VTV_SUBSYSTEM_SPEC_FIELDS, VTV_SPEC_FIELDS;

// A VTV as anyone sees it.
typedef struct {
    VtvPose pose;
    float speed_kmh, across_m, height_m;
    float thrust_share; // Of its power.
    float throttle;     // Which is heard.
    float health;       // From 0 to 1.
    Flag is_scraping, is_boosting, has_chute_open, is_sounding_horn;
    int32_t ghost_ticks; // For how much longer nothing can touch it.
    int32_t role;
    int32_t way; // 1 or -1 along the course.
    int32_t runs;
    float trial_s; // Once it has finished one.
} VtvView;

// A shell in flight, or a demolition pack lying in wait.
typedef struct {
    int32_t kind; // GearKind
    Vec3 position, velocity;
    float along_m;
} VtvProjectileView;

// The run that a trial is flown against.
typedef struct {
    char callsign[CALLSIGN_SIZE];
    float seconds; // That it took; 0 if there is no ghost.
    int32_t vehicle;
    Flag is_seen; // Not while it is wrecked.
    VtvPose pose;
} GhostView;

typedef struct {
    int32_t start_tick; // Doors keep time from it.
    Flag is_trial;
    GhostView ghost;
    int32_t vtv_count;
    VtvView vtvs[MAX_PILOTS];
    int32_t projectile_count;
    VtvProjectileView projectiles[VTV_MAX_PROJECTILES];
} VtvWorldView;

typedef struct {
    Flag is_ready, is_active, is_online, is_held, is_armed;
    int32_t shots, ammo;
    float charge; // From 0 to 1.
} VtvSubsystemView;

// A gap is by how long the pilot is behind the ghost, and is negative when ahead.
typedef struct {
    float clock_s, gap_s;
    float splits_s[SPLITS], split_gaps_s[SPLITS]; // 0 until it is passed.
    float medals_s[MEDALS];                       // By Medal; 0 if there is none to be won.
    int32_t medal;
} TrialView;

typedef struct {
    float turn_deg_s, slip_deg;
    float off_line_m;             // To the pilot's right of the racing line.
    float hover_m;                // The height that it is trying to hold.
    float lift_share, turn_share; // Of its power.
    float armor;
    Flag is_swinging, is_in_goal;
    int32_t horn_from; // A pilot, or NONE.
    int32_t spares;
    int32_t run_ticks;
    float to_go_m, last_run_s, best_run_s;
    int32_t mode;
    int32_t preset;   // From 1.
    int32_t map_zoom; // 0 shows the whole course.
    Flag shows_line;
    TrialView trial;

    int32_t refusal_ticks; // For how much longer it says that the basic mode has no CFG.
    Flag is_configuring;
    int32_t armed;                   // The subsystem being put on the stick, or NONE.
    Flag is_restoring, has_restored; // The preset, while its button is held.

    int32_t subsystem_count;
    VtvSubsystemView subsystems[PRESET_MAX_SYSTEMS];
} VtvCockpitView;

extern const FieldTable VTV_VIEW_FIELDS, VTV_WORLD_VIEW_FIELDS, VTV_SUBSYSTEM_VIEW_FIELDS,
    VTV_COCKPIT_VIEW_FIELDS;
