// mech/state.h: the mech game's part of a world, and ways to look at it.
#pragma once

#include "mech/defs.h"
#include "sim/panel_settings.h"
#include "view/mech/pose.h"

// All kinds share one struct. Each leaves alone what it has no use for.
typedef struct {
    float level; // Of damage; destroyed at 1.
    float temperature_k;
    int32_t loop;
    int32_t generator; // 0 to 3, or NONE.
    Flag is_auto;      // Finds another generator when its own fails.
    Flag is_cooled;
    Flag is_switched_on;
    Flag has_cut_out; // From heat, until it has cooled.
    Flag is_online, is_active;
    int32_t status;

    int32_t valve; // A condenser's.
    float charge;  // A weapon's progress to ready, or what is left in the reservoir.

    float volts;
    int32_t seek;
    Flag is_ready;
    int32_t shots, ammo;
    int32_t discharge_ticks;
    int32_t triggers_held; // How many buttons are asking it to fire.
    Flag was_triggered;    // In this tick, even if already let go.
} MechSubsystem;

typedef struct {
    float level;
} Zone;

// What the pilot has set. It outlasts the mech.
typedef struct {
    // Written by mappings. A button leaves a positive number while it is held.
    float throttle, left_pedal, right_pedal, stick_x, stick_y;
    int32_t reverse, flush, eject;
    int32_t glance_up, glance_back, glance_left, glance_right;

    int32_t mode;
    int32_t radar_zoom; // Each step halves the radar's range.
    int32_t view_zoom;  // Each step doubles the magnification.
    Flag has_plain_reticle;
    int32_t picked;           // The pilot chosen as target, or NONE for the best aligned.
    int32_t selected_weapon;  // Into MechDef.weapons, for the keyboard's weapon keys.
    int32_t selected_loop;    // For the valve key, from 1; 0 follows the hottest.
    int32_t configuring;      // The subsystem being regrouped, or NONE.
    int32_t configure_source; // What is held to do that.
    int32_t selector_count;   // Of the target screen's buttons that have been given a pilot.
    int32_t selector[SELECTOR_SLOTS];
    int32_t next_vehicle; // To drop in, after a death.
    int32_t knockdowns;   // In the whole mission.
    PanelMemory panels;   // The first is this mech's.
} MechCockpit;

// The last hit from an enemy.
typedef struct {
    int32_t pilot; // NONE once it is too long ago to count.
    int32_t age_ticks;
    Vec3 from;
} Attack;

// How a mech ended.
typedef struct {
    int32_t cause;        // Harm
    int32_t killer;       // Who got the kill, or NONE.
    int32_t weapon, zone; // Of the last hit, or NONE.
} Death;

typedef struct {
    MechPose stance;
    float speed_demand_kmh, turn_deg_s, fall_m_s;
    Vec3 sway_m_s;
    float sway_m;
    int32_t gait;
    Flag wants_crouch;
    float balance;      // 1 is steady, and at 0 it falls.
    int32_t down_ticks; // Until it is up again.
    Flag falls_forward;
    int32_t steady_ticks; // Until it can be knocked down again.
    int32_t lost_leg_zones;
    float reactor_heat; // An expert's, from 0 to 1.
    Flag is_shut_down, is_overridden;
    Attack attack;
    Death death;
    int32_t ram_ticks;   // Until it can ram again.
    int32_t eject_ticks; // For how long the button has been held.
    Flag is_ejecting, has_ejected;
    Flag is_centering;
    int32_t prop; // A building's, on the map; or NONE.
    int32_t protected_ticks;
    int32_t target; // The pilot whom the instruments follow, or NONE.
    int32_t lock;   // The pilot under the crosshair, or NONE.
    MechCockpit cockpit;
    Zone zones[MECH_ZONES];
    int32_t subsystem_count;
    MechSubsystem subsystems[MECH_MAX_SUBSYSTEMS];
} Mech;

// A shell, or a whole salvo of missiles.
typedef struct {
    int32_t weapon, owner;
    int32_t quarry; // The pilot whom it steers for, or NONE.
    Vec3 origin, position, direction;
    float damage, range_left_m;
} MechProjectile;

typedef struct {
    int32_t vehicle, age_ticks;
    uint32_t lost_zones;
    MechPose stance;
} Wreck;

// What a game type keeps track of. See mech/rules/.
typedef struct {
    Vec3 place;          // Of the hill, or of the beacon.
    int32_t holder;      // The pilot who scores by it, or NONE.
    int32_t round;       // Or wave, from 1; 0 before the first.
    int32_t ticks;       // Since the round began, or the beacon fell.
    int32_t pause_ticks; // Until the next round or wave.
    int32_t held_ticks;  // Toward the next point.
} Contest;

typedef struct {
    Contest contest;
    Flag has_simple_damage; // Advanced damage is off: harm to the legs does not slow a mech.
    int32_t first_spawn;    // Counted round the map's spawn points.
    int32_t mech_count;     // One for each pilot, by the same index.
    Mech mechs[MAX_PILOTS];
    int32_t projectile_count;
    MechProjectile projectiles[MECH_MAX_PROJECTILES];
    int32_t wreck_count;
    Wreck wrecks[MAX_WRECKS];
} MechWorld;

extern const FieldTable MECH_FIELDS, MECH_WORLD_FIELDS;

// A whole battle, to be read.
typedef struct {
    const SimState *sim;
    const MechWorld *world;
    const MechDefs *defs;
    const Map *map;
} Battle;

static inline const MechDef *battle_def(const Battle *battle, int pilot) {
    return &battle->defs->mechs[battle->sim->pilots[pilot].vehicle];
}

static inline const MappingStream *battle_stream(const Battle *battle, int pilot) {
    return &battle_def(battle, pilot)->streams[battle->sim->pilots[pilot].stream];
}

// Checks what a field table cannot: that each index names something that exists.
bool battle_validate(const Battle *battle, Error *error);

// Finds `speed`, `ppc1.temperature` or `left_leg.level` within a Mech.
bool mech_find_attribute(const MechDef *def, const char *name, Attribute *out, Error *error);

// How far from its feet, on the level, any of it can be.
static inline float mech_pose_reach_m(const MechPose *stance, const MechDef *def) {
    return real_max(def->zones_reach_m, def->body.radius_m) +
           (stance->tilt_deg == 0 ? 0 : def->body.height_m);
}

// A bit for each.
uint32_t mech_lost_zones(const Mech *mech);

static inline Vec3 battle_chest(const Battle *battle, int pilot) {
    return mech_pose_chest(&battle->world->mechs[pilot].stance, battle_def(battle, pilot)->body);
}

static inline Vec3 battle_position(const Battle *battle, int pilot) {
    return battle->world->mechs[pilot].stance.position;
}

// A building that is a machine does not hide a point within itself.
bool battle_can_see(const Battle *battle, Vec3 from, Vec3 to);

// A mech or a machine as it is built, but for its cockpit and its subsystems.
Mech mech_unharmed(Spawn place, const MechDef *def);
