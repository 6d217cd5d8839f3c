// mech/defs.h: what mechs and their weapons are, as read from content. Nothing here changes in
// play.
#pragma once

#include "sim/collide.h"
#include "sim/pilots.h"

enum {
    MECH_MAX_SUBSYSTEMS = 32,
    MECH_MAX_WEAPONS = 8,
    MECH_ZONES = 19,
    MECH_LAYERS = 7,
    MECH_MAX_LAYER_CELLS = 12,
    GENERATOR_COUNT = 4,
    LOOP_COUNT = 6,
    MAX_SEEKS = 6,
    MAX_WEAPON_DEFS = 256,
    MAX_SALVO = 20,
};

#define AMBIENT_K 300.0f
#define HOTTEST_K 20000.0f
#define RATED_VOLTS 10000.0f

typedef enum { WEAPON_BEAM, WEAPON_SHELL, WEAPON_MISSILE } WeaponKind;

typedef struct {
    const char *name;
    const char *effect;
    int kind;     // WeaponKind
    float damage; // Of a whole salvo, at the recommended voltage.
    float recharge_s, discharge_s, range_m;

    float seek_volts[MAX_SEEKS];
    int seek_count, recommended_seek;
    float tau_s; // Of the charging curve, on a cold generator.

    float shot_heat;
    float charge_heat; // What one charge to the recommended voltage puts into the generator.
    float thermal_mass, conductance, failure_k;

    float speed_m_s;
    int salvo;
    float spread_m;   // A salvo hits a mech that it passes this close to.
    float turn_deg_s; // Toward a lock; 0 is unguided.
} WeaponDef;

typedef enum {
    SYSTEM_PLAIN,
    SYSTEM_GENERATOR,
    SYSTEM_CONDENSER,
    SYSTEM_BANK,
    SYSTEM_RESERVOIR,
    SYSTEM_SENSORS,
    SYSTEM_MYOMERS,
    SYSTEM_WEAPON,
} SystemKind;

typedef struct {
    const char *name;
    const char *label;
    int kind;      // SystemKind
    int loop;      // 0 is none.
    int generator; // At the start, or NONE if it needs no power.
    float thermal_mass, conductance;
    bool is_vital;

    int weapon; // Into MechDefs.weapons.
    int ammo;
    Vec3 muzzle; // In the torso's frame.
} SubsystemDef;

typedef struct {
    const char *name;
    float armor;
    Vec3 center, half_size;
    bool is_leg;    // Takes half damage.
    bool is_torso;  // Turns with the twist.
    int inner;      // The zone that takes what this one cannot, or NONE.
    uint32_t holds; // A bit for each subsystem that is destroyed with it.
} ZoneDef;

// One height of the cylinder table. Cell 0 is dead ahead, and the rest go round to the left.
typedef struct {
    int zones[MECH_MAX_LAYER_CELLS];
    int count;
} LayerDef;

// What a mapping's target number stands for: a message or an attribute.
typedef struct {
    int message; // Or NONE.
    int subsystem;
    Attribute attribute; // Within a Mech.
} MechTarget;

typedef struct {
    const char *name, *title, *about;
    const char *model, *canopy;
    int tons;
    Body body;
    Vec3 eye; // In the torso's frame.

    float top_kmh, walk_kmh, run_kmh, reverse_kmh;
    float acceleration_kmh_s, braking_kmh_s;
    float turn_deg_s[2]; // Standing, and at top speed.
    float cadence_hz[2]; // Pairs of steps a second, the same way.
    float twist_limit_deg, twist_deg_s, elevation_limit_deg, elevation_deg_s;
    float sensor_range_m;

    int heat_sinks;
    float sink_conductance, pump_limit, pump_conductance;
    float reservoir_s, flush_conductance;
    float movement_heat; // A second, at top speed.

    SubsystemDef subsystems[MECH_MAX_SUBSYSTEMS];
    int subsystem_count;
    int weapons[MECH_MAX_WEAPONS], weapon_count;
    int generators[GENERATOR_COUNT], condensers[LOOP_COUNT];
    int bank, reservoir, sensors, myomers;

    ZoneDef zones[MECH_ZONES];
    int zone_count;
    float zones_reach_m;          // No zone is farther than this from the mech's axis.
    LayerDef layers[MECH_LAYERS]; // From the ground up.
    int layer_count;

    MappingStream streams[STREAM_COUNT];
    MechTarget *targets;
    int target_count;
} MechDef;

// The numbers that hold for every mech.
typedef struct {
    Scoring scoring;
    float respawn_s, protection_s, drop_height_m;
    float blast_damage, blast_radius_m;
    float generator_slow_k, generator_slowing; // T0 and k of the charging curve.
    float generator_degraded_k, generator_trip_k;
    float restart_margin_k; // How far something that cut out must cool.
    float hot_range; // The share of its range that a weapon keeps at its failure temperature.
} MechTuning;

typedef struct {
    MechTuning tuning;
    MechDef *mechs;
    WeaponDef *weapons;
    int mech_count, weapon_count;
} MechDefs;

extern const char *const GENERATOR_WORDS[1 + GENERATOR_COUNT]; // "none", then "a" to "d".

// Loads every mech that is mounted.
bool mech_defs_load(Content *content, MechDefs *out, Error *error);

// Gives the weapon's index, and loads it if it is new.
bool weapon_def_load(Content *content, MechDefs *defs, const char *name, int *index, Error *error);

bool mech_def_load(Content *content, MechDefs *defs, const char *name, MechDef *out, Error *error);

static inline Names mech_subsystem_names(const MechDef *def) {
    return NAMES_IN(def->subsystems, def->subsystem_count);
}

static inline Names mech_zone_names(const MechDef *def) {
    return NAMES_IN(def->zones, def->zone_count);
}
