// mech/defs.h: what mechs and their weapons are, as read from content. Nothing here changes in
// play.
#pragma once

#include "sim/collide.h"
#include "sim/pilots.h"
#include "view/mech/terms.h"

enum {
    MECH_MAX_DECLARED = 32, // Subsystems that a file names; see also mech/load/fittings.h.
    MECH_LAYERS = 7,
    MECH_MAX_LAYER_CELLS = 12,
    MAX_WEAPON_DEFS = 256,
    MAX_SALVO = 20,
};

#define HOTTEST_K 20000.0f

// A bit for each subsystem of a mech.
typedef uint64_t SystemSet;

static inline SystemSet system_bit(int subsystem) {
    return (SystemSet)1 << subsystem;
}

// The voltages that a pilot can step through, rising.
typedef struct {
    float volts[MAX_SEEKS];
    int count, recommended;
} Seeks;

// A voltage as a share of the recommended one.
static inline float seeks_ratio(const Seeks *seeks, float volts) {
    return volts / seeks->volts[seeks->recommended];
}

typedef struct {
    const char *name;
    const char *effect;
    int kind;     // WeaponKind
    float damage; // Of a whole salvo, at the recommended voltage.
    float recharge_s, discharge_s, range_m;

    Seeks seeks;
    float tau_s;                   // Of the charging curve, on a cold generator,
    float gap_kept;                // and how much of the way that leaves after a tick.
    float taus_to_seek[MAX_SEEKS]; // How many time constants a charge to each voltage takes.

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
    SYSTEM_BIN,
    SYSTEM_SWITCHED, // Starts off.
} SystemKind;

typedef struct {
    const char *name;
    const char *label;
    int kind;      // SystemKind
    int loop;      // 0 is none.
    int generator; // At the start, or NONE if it needs no power.
    float thermal_mass, conductance;
    bool is_vital;
    bool is_fitting; // Its file did not declare it.

    int weapon; // Into MechDefs.weapons.
    int ammo;
    int bin;     // A launcher's subsystem for its ammunition, or NONE.
    Vec3 muzzle; // In the torso's frame.
} MechSubsystemDef;

typedef struct {
    const char *name;
    float armor;
    Vec3 center, half_size;
    bool is_leg;     // Takes half damage.
    bool is_torso;   // Turns with the twist.
    int inner;       // The zone that takes what this one cannot, or NONE.
    SystemSet holds; // Its critical subsystems, which are destroyed with it.
} ZoneDef;

// One height of the cylinder table. Cell 0 is dead ahead, and the rest go round to the left.
typedef struct {
    int zones[MECH_MAX_LAYER_CELLS];
    int count;
} LayerDef;

// What a mapping's target number stands for: a message or an attribute.
typedef struct {
    const char *name;
    int message; // Or NONE.
    int subsystem;
    Attribute attribute; // Within a Mech.
} MechTarget;

typedef struct {
    float reload_s;
    float strength; // As a share of the weapon's own damage.
} MachineGun;

// A machine's MechDef has one zone, a subsystem for its crew and one for each gun. Of the rest it
// uses only the body, the top speed, the rates of turn and twist, and the sensors' range.
typedef struct {
    int kind;         // MachineKind
    const char *prop; // A building's.
    float altitude_m; // An aircraft's.
    bool hovers;      // Otherwise it never slows below half its speed.
    float error_m;    // Of its aim, at 150 m.
    MachineGun guns[MECH_MAX_WEAPONS];
} MachineDef;

typedef struct {
    const char *name, *title, *about;
    const char *model, *canopy;
    MachineDef machine; // Zeroed in a mech.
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

    MechSubsystemDef subsystems[MECH_MAX_SUBSYSTEMS];
    int subsystem_count;
    int weapons[MECH_MAX_WEAPONS], weapon_count;
    int generators[GENERATOR_COUNT], condensers[LOOP_COUNT];
    int bank, reservoir, sensors, myomers;
    int gyro, torso, hud, searchlight, thermal;
    bool has_fittings;
    SystemSet vitals; // Losing any of these kills it.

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

    // content/tuning/chassis.txt explains the rest.
    Seeks myomer_seeks;
    float supercharge_heat, myomers_slow_k[2], hot_speed;
    float cut_out_cooling, cut_out_drain;
    float bin_mass, bin_soak, bin_conductance, cook_off_k, cook_off_damage;
    float critical_from, critical_chance, critical_share, critical_most;
    float topple_damage, topple_damage_per_ton, steadying_s, down_s;
    float crouch_depth, crouch_s;
    float gyro_hz, gyro_damping, gyro_travel_m;
    float ram_kmh, ram_damage;
    float eject_s;
    int eject_score;

    // And content/tuning/combat.txt these.
    float reactor_build_s, reactor_cool_s, reactor_restart;
    float overload_per_s, overload_damage;
    float steady_s;
    float hobble_pace[2];
    float ram_rebound;
    float credit_s;

    // And content/tuning/rules.txt these.
    float hill_radius_m, hill_move_s;
    float beacon_reach_m, beacon_return_s, beacon_kmh;
    float round_reveal_s, round_longest_s, round_pause_s;
    int round_points;
    float wave_pause_s, wave_growth;
    int wave_points;
    float machine_points;                  // Of those for a mech, for each ton of 100.
    float difficulty_damage[DIFFICULTIES]; // What the enemy's shots are worth, from the easiest.
} MechTuning;

typedef struct {
    MechTuning tuning;
    MechDef *mechs; // Those that pilots can choose, and then a mission's machines.
    WeaponDef *weapons;
    int mech_count, machine_count, weapon_count;
} MechDefs;

// Loads every mech that is mounted.
bool mech_defs_load(Content *content, MechDefs *out, Error *error);

bool mech_tuning_load(Content *content, MechTuning *out, Error *error);

// Reads `FRACTION... recommended N`.
bool seeks_read(Line *line, Seeks *out);

// Where a weapon cuts out or a generator trips; for the rest, where the myomers are slowest.
float mech_heat_limit_k(const MechDefs *defs, const MechDef *def, int subsystem);

// The first zone that holds any of these subsystems, or NONE.
int mech_zone_holding(const MechDef *def, SystemSet subsystems);

// A weapon's or the myomers'; NULL for the rest.
const Seeks *mech_seeks(const MechDefs *defs, const MechDef *def, int subsystem);

// Gives the weapon's index, and loads it if it is new.
bool weapon_def_load(Content *content, MechDefs *defs, const char *name, int *index, Error *error);

bool mech_def_load(Content *content, MechDefs *defs, const char *name, MechDef *out, Error *error);

// Gives the machine's index among `mechs`, and loads it if it is new. That moves the others.
bool machine_def_load(Content *content, MechDefs *defs, const char *name, int *index, Error *error);

static inline bool mech_def_is_machine(const MechDef *def) {
    return def->machine.kind != MACHINE_NONE;
}

static inline Names mech_subsystem_names(const MechDef *def) {
    return NAMES_IN(def->subsystems, def->subsystem_count);
}

static inline Names mech_zone_names(const MechDef *def) {
    return NAMES_IN(def->zones, def->zone_count);
}
