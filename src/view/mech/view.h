// view/mech/view.h: the mech game's part of a Catalog and of a View.
#pragma once

#include "view/fields.h"
#include "view/mech/pose.h"
#include "view/mech/terms.h"

typedef struct {
    char effect[MODEL_MAX_NAME];
    int32_t kind; // WeaponKind
    float recharge_s, discharge_s, speed_m_s;
    int32_t salvo;
    float spread_m;
} MechWeaponSpec;

typedef struct {
    int32_t weapon; // Into the catalog's, or NONE.
    int32_t bin;    // A launcher's subsystem for its ammunition, or NONE.
    Vec3 muzzle;    // In the torso's frame.
    float heat_limit_k;
    int32_t seek_count, recommended_seek; // Of the voltages that a pilot can step through,
    float seek_volts[MAX_SEEKS];          // rising.
} MechSubsystemSpec;

typedef struct {
    Vec3 center, half_size;
    Flag is_leg;
    Flag is_outer; // Another zone lies behind it.
} MechZoneSpec;

typedef struct {
    int32_t machine; // MachineKind. A machine has no canopy, no panel and only one zone.
    Body body;
    float top_kmh, run_kmh;
    float cadence_hz[2]; // Pairs of steps a second: standing, and at top speed.
    float twist_limit_deg, elevation_limit_deg;
    float gyro_travel_m;

    // The rest are indexes of subsystems.
    int32_t weapon_count;
    int32_t weapons[MECH_MAX_WEAPONS];
    int32_t generators[GENERATOR_COUNT], condensers[LOOP_COUNT];
    int32_t reservoir, myomers, sensors, hud, thermal;
} MechSpec;

// The loop that a condenser serves, from 0; NONE for any other subsystem.
static inline int mech_spec_loop(const MechSpec *spec, int subsystem) {
    for (int loop = 0; loop < LOOP_COUNT; loop++)
        if (spec->condensers[loop] == subsystem)
            return loop;
    return NONE;
}

extern const FieldTable MECH_WEAPON_SPEC_FIELDS, MECH_SUBSYSTEM_SPEC_FIELDS, MECH_ZONE_SPEC_FIELDS,
    MECH_SPEC_FIELDS;

typedef struct {
    float level; // Of damage; destroyed at 1.
} ZoneView;

// A mech as anyone sees it.
typedef struct {
    MechPose pose;
    Flag is_dropping; // On its jets.
    Flag has_searchlight_on;
    float sink_temperature_k;
    float peril;         // From 0 to 1: how near it is to death.
    uint32_t lost_zones; // A bit for each.
    ZoneView zones[MECH_ZONES];
} MechView;

// A shell, or a whole salvo of missiles.
typedef struct {
    int32_t weapon; // Into the catalog's.
    Vec3 origin, position, direction;
} MechProjectileView;

typedef struct {
    int32_t vehicle, age_ticks;
    uint32_t lost_zones; // A bit for each.
    MechPose pose;
} WreckView;

typedef struct {
    int32_t mech_count;
    MechView mechs[MAX_PILOTS];
    int32_t projectile_count;
    MechProjectileView projectiles[MECH_MAX_PROJECTILES];
    int32_t wreck_count;
    WreckView wrecks[MAX_WRECKS];
} MechWorldView;

typedef struct {
    float level; // Of damage; destroyed at 1.
    float temperature_k;
    int32_t loop;
    int32_t generator; // 0 to 3, or NONE.
    Flag is_auto, is_cooled, is_switched_on, is_online, is_active;
    int32_t status;
    int32_t valve;
    float charge, volts;
    int32_t seek;
    Flag is_ready;
    int32_t shots, ammo;
    float strain; // From 0, cold, to 1 at its heat limit. A condenser has its loop's worst.

    // A weapon's.
    Flag is_ammo_hot;
    float range_m; // As hot as it is.
    float tau_s;   // Of its charging curve, on its present generator.
} MechSubsystemView;

typedef struct {
    float speed_demand_kmh, turn_deg_s, sway_m;
    int32_t gait;
    Flag wants_crouch;
    float balance;
    Flag is_ejecting;
    int32_t lock; // The pilot under the crosshair, or NONE.
    int32_t flush, eject;
    int32_t mode;
    int32_t radar_zoom, view_zoom; // Each step doubles the magnification.
    int32_t picked;                // The pilot chosen as target, or NONE.
    int32_t selected;              // The subsystem that the keyboard's weapon keys act on.
    int32_t configuring;           // The subsystem being regrouped, or NONE.
    Flag is_protected, has_overheated;
    Flag is_hobbled;

    float strain;                // The worst of any subsystem.
    int32_t hottest[LOOP_COUNT]; // The subsystem that gives each loop its strain, or NONE.
    int32_t selected_loop;       // That the valve key acts on, from 1.
    float reactor_heat;          // An expert's, from 0 to 1.
    Flag is_shut_down, is_overridden;

    int32_t attacker; // The enemy who hit it last, of late; or NONE.
    int32_t knockdowns;
    Flag has_missile_warning;
    Vec3 missile_position;

    // While dead. The weapon is into the catalog's; it, the killer and the zone may be NONE.
    int32_t death_cause, killer, fatal_weapon, fatal_zone;
    int32_t next_vehicle;
    Flag may_choose_vehicle;

    float sight_m; // To the lock, or to what the crosshair is on, or as far as it sees.
    Flag has_sighted;
    float sensor_harm; // From 0 to 1.
    float target_m;    // On the level.
    Flag is_detected[MAX_PILOTS];
    Flag is_team_target[MAX_PILOTS]; // A team-mate's.
    int32_t selector_count; // Of the target screen's buttons that have a pilot, detected or not.
    int32_t selector[SELECTOR_SLOTS];

    int32_t subsystem_count;
    MechSubsystemView subsystems[MECH_MAX_SUBSYSTEMS];
} MechCockpitView;

extern const FieldTable ZONE_VIEW_FIELDS, MECH_VIEW_FIELDS, MECH_WORLD_VIEW_FIELDS,
    MECH_SUBSYSTEM_VIEW_FIELDS, MECH_COCKPIT_VIEW_FIELDS;
