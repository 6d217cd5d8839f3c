#include "view/mech/view.h"

#define AS_SUBSYSTEM(Struct, member) AS_INT(Struct, member, NONE, MECH_MAX_SUBSYSTEMS - 1)

static const Field WEAPON_SPEC[] = {
    {AS_TEXT(MechWeaponSpec, effect)},       {AS_WORD(MechWeaponSpec, kind, WEAPON_KIND_NAMES)},
    {AS_AMOUNT(MechWeaponSpec, recharge_s)}, {AS_AMOUNT(MechWeaponSpec, discharge_s)},
    {AS_AMOUNT(MechWeaponSpec, speed_m_s)},  {AS_COUNT(MechWeaponSpec, salvo)},
    {AS_METRES(MechWeaponSpec, spread_m)},
};
const FieldTable MECH_WEAPON_SPEC_FIELDS = FIELD_TABLE(MechWeaponSpec, WEAPON_SPEC);

static const Field SUBSYSTEM_SPEC[] = {
    {AS_INDEX(MechSubsystemSpec, weapon)},
    {AS_SUBSYSTEM(MechSubsystemSpec, bin)},
    {AS_STRUCT(MechSubsystemSpec, muzzle, VEC3_FIELDS)},
    {AS_AMOUNT(MechSubsystemSpec, heat_limit_k)},
    {AS_INT(MechSubsystemSpec, seek_count, 0, MAX_SEEKS)},
    {AS_INT(MechSubsystemSpec, recommended_seek, 0, MAX_SEEKS - 1)},
    {AS_AMOUNT(MechSubsystemSpec, seek_volts)},
};
const FieldTable MECH_SUBSYSTEM_SPEC_FIELDS = FIELD_TABLE(MechSubsystemSpec, SUBSYSTEM_SPEC);

static const Field ZONE_SPEC[] = {
    {AS_STRUCT(MechZoneSpec, center, VEC3_FIELDS)},
    {AS_STRUCT(MechZoneSpec, half_size, VEC3_FIELDS)},
    {AS_FLAG(MechZoneSpec, is_leg)},
    {AS_FLAG(MechZoneSpec, is_outer)},
};
const FieldTable MECH_ZONE_SPEC_FIELDS = FIELD_TABLE(MechZoneSpec, ZONE_SPEC);

static const Field SPEC[] = {
    {AS_WORD(MechSpec, machine, MACHINE_KIND_NAMES)},
    {AS_METRES(MechSpec, body.radius_m)},
    {AS_METRES(MechSpec, body.height_m)},
    {AS_AMOUNT(MechSpec, top_kmh)},
    {AS_AMOUNT(MechSpec, run_kmh)},
    {AS_AMOUNT(MechSpec, cadence_hz)},
    {AS_ANGLE(MechSpec, twist_limit_deg)},
    {AS_ANGLE(MechSpec, elevation_limit_deg)},
    {AS_METRES(MechSpec, gyro_travel_m)},
    {AS_INT(MechSpec, weapon_count, 0, MECH_MAX_WEAPONS)},
    {AS_SUBSYSTEM(MechSpec, weapons)},
    {AS_SUBSYSTEM(MechSpec, generators)},
    {AS_SUBSYSTEM(MechSpec, condensers)},
    {AS_SUBSYSTEM(MechSpec, reservoir)},
    {AS_SUBSYSTEM(MechSpec, myomers)},
    {AS_SUBSYSTEM(MechSpec, sensors)},
    {AS_SUBSYSTEM(MechSpec, hud)},
    {AS_SUBSYSTEM(MechSpec, thermal)},
};
const FieldTable MECH_SPEC_FIELDS = FIELD_TABLE(MechSpec, SPEC);

static const Field ZONE[] = {{AS_SHARE(ZoneView, level), .name = "level"}};
const FieldTable ZONE_VIEW_FIELDS = FIELD_TABLE(ZoneView, ZONE);

static const Field MECH[] = {
    MECH_POSE_FIELDS(MechView, pose),
    {AS_FLAG(MechView, is_dropping)},
    {AS_FLAG(MechView, has_searchlight_on)},
    {AS_AMOUNT(MechView, sink_temperature_k), .step = 5},
    {AS_SHARE(MechView, peril)},
    {AS_BITS(MechView, lost_zones)},
    {AS_STRUCT(MechView, zones, ZONE_VIEW_FIELDS)},
};
const FieldTable MECH_VIEW_FIELDS = FIELD_TABLE(MechView, MECH);

static const Field PROJECTILE[] = {
    {AS_COUNT(MechProjectileView, weapon)},
    {AS_STRUCT(MechProjectileView, origin, VEC3_FIELDS)},
    {AS_STRUCT(MechProjectileView, position, VEC3_FIELDS)},
    {AS_STRUCT(MechProjectileView, direction, VEC3_FIELDS)},
};
static const FieldTable PROJECTILE_FIELDS = FIELD_TABLE(MechProjectileView, PROJECTILE);

static const Field WRECK[] = {
    {AS_INT(WreckView, vehicle, 0, MAX_VEHICLES - 1)},
    {AS_COUNT(WreckView, age_ticks)},
    {AS_BITS(WreckView, lost_zones)},
    MECH_POSE_FIELDS(WreckView, pose),
};
static const FieldTable WRECK_FIELDS = FIELD_TABLE(WreckView, WRECK);

static const Field WORLD[] = {
    {AS_INT(MechWorldView, mech_count, 0, MAX_PILOTS)},
    {AS_LIST(MechWorldView, mechs, MECH_VIEW_FIELDS)},
    {AS_INT(MechWorldView, projectile_count, 0, MECH_MAX_PROJECTILES)},
    {AS_LIST(MechWorldView, projectiles, PROJECTILE_FIELDS)},
    {AS_INT(MechWorldView, wreck_count, 0, MAX_WRECKS)},
    {AS_LIST(MechWorldView, wrecks, WRECK_FIELDS)},
};
const FieldTable MECH_WORLD_VIEW_FIELDS = FIELD_TABLE(MechWorldView, WORLD);

static const Field SUBSYSTEM[] = {
    {AS_SHARE(MechSubsystemView, level), .name = "level"},
    {AS_AMOUNT(MechSubsystemView, temperature_k), .name = "temperature", .step = 1},
    {AS_COUNT(MechSubsystemView, loop), .name = "loop"},
    {AS_INT(MechSubsystemView, generator, NONE, GENERATOR_COUNT - 1), .name = "generator",
     .words = GENERATOR_WORDS},
    {AS_FLAG(MechSubsystemView, is_auto), .name = "auto"},
    {AS_FLAG(MechSubsystemView, is_cooled), .name = "cooled"},
    {AS_FLAG(MechSubsystemView, is_switched_on), .name = "switched_on"},
    {AS_FLAG(MechSubsystemView, is_online), .name = "online"},
    {AS_FLAG(MechSubsystemView, is_active), .name = "active"},
    {AS_WORD(MechSubsystemView, status, STATUS_NAMES), .name = "status"},
    {AS_COUNT(MechSubsystemView, valve), .name = "valve"},
    {AS_SHARE(MechSubsystemView, charge), .name = "charge", .step = 0.005f},
    {AS_AMOUNT(MechSubsystemView, volts), .name = "voltage", .step = 10},
    {AS_INT(MechSubsystemView, seek, 0, MAX_SEEKS - 1), .name = "seek"},
    {AS_FLAG(MechSubsystemView, is_ready), .name = "ready"},
    {AS_COUNT(MechSubsystemView, shots), .name = "shots"},
    {AS_COUNT(MechSubsystemView, ammo), .name = "ammo"},
    {AS_SHARE(MechSubsystemView, strain), .step = 0.01f},
    {AS_FLAG(MechSubsystemView, is_ammo_hot)},
    {AS_METRES(MechSubsystemView, range_m), .step = 1},
    {AS_AMOUNT(MechSubsystemView, tau_s)},
};
const FieldTable MECH_SUBSYSTEM_VIEW_FIELDS = FIELD_TABLE(MechSubsystemView, SUBSYSTEM);

static const Field COCKPIT[] = {
    {AS_AMOUNT(MechCockpitView, speed_demand_kmh), .name = "speed_demand", .step = 0.1f},
    {AS_ANGLE(MechCockpitView, turn_deg_s), .name = "turn_rate", .step = 0.1f},
    {AS_METRES(MechCockpitView, sway_m), .name = "sway"},
    {AS_WORD(MechCockpitView, gait, GAIT_NAMES), .name = "gait"},
    {AS_FLAG(MechCockpitView, wants_crouch), .name = "crouching"},
    {AS_SHARE(MechCockpitView, balance), .name = "balance"},
    {AS_FLAG(MechCockpitView, is_ejecting), .name = "ejecting"},
    {AS_PILOT(MechCockpitView, lock), .name = "lock"},
    {AS_HELD(MechCockpitView, flush)},
    {AS_HELD(MechCockpitView, eject)},
    {AS_WORD(MechCockpitView, mode, MECH_MODE_NAMES), .name = "mode"},
    {AS_INT(MechCockpitView, radar_zoom, 0, RADAR_ZOOMS - 1), .name = "radar_zoom"},
    {AS_INT(MechCockpitView, view_zoom, 0, VIEW_ZOOMS - 1), .name = "view_zoom"},
    {AS_PILOT(MechCockpitView, picked), .name = "picked"},
    {AS_SUBSYSTEM(MechCockpitView, selected)},
    {AS_SUBSYSTEM(MechCockpitView, configuring)},
    {AS_FLAG(MechCockpitView, is_protected)},
    {AS_FLAG(MechCockpitView, has_overheated)},
    {AS_FLAG(MechCockpitView, is_hobbled)},
    {AS_SHARE(MechCockpitView, strain), .step = 0.01f},
    {AS_SUBSYSTEM(MechCockpitView, hottest)},
    {AS_INT(MechCockpitView, selected_loop, 0, LOOP_COUNT)},
    {AS_SHARE(MechCockpitView, reactor_heat), .name = "reactor_heat"},
    {AS_FLAG(MechCockpitView, is_shut_down), .name = "shut_down"},
    {AS_FLAG(MechCockpitView, is_overridden), .name = "override"},
    {AS_PILOT(MechCockpitView, attacker), .name = "attacker"},
    {AS_COUNT(MechCockpitView, knockdowns), .name = "knockdowns"},
    {AS_FLAG(MechCockpitView, has_missile_warning)},
    {AS_STRUCT(MechCockpitView, missile_position, VEC3_FIELDS)},
    {AS_WORD(MechCockpitView, death_cause, HARM_NAMES), .name = "death_cause"},
    {AS_PILOT(MechCockpitView, killer), .name = "killer"},
    {AS_INDEX(MechCockpitView, fatal_weapon)},
    {AS_INT(MechCockpitView, fatal_zone, NONE, MECH_ZONES - 1)},
    {AS_INT(MechCockpitView, next_vehicle, 0, MAX_VEHICLES - 1)},
    {AS_FLAG(MechCockpitView, may_choose_vehicle)},
    {AS_METRES(MechCockpitView, sight_m), .step = 1},
    {AS_FLAG(MechCockpitView, has_sighted)},
    {AS_SHARE(MechCockpitView, sensor_harm)},
    {AS_METRES(MechCockpitView, target_m), .step = 1},
    {AS_FLAG(MechCockpitView, is_detected)},
    {AS_FLAG(MechCockpitView, is_team_target)},
    {AS_INT(MechCockpitView, selector_count, 0, SELECTOR_SLOTS)},
    {AS_PILOT(MechCockpitView, selector)},
    {AS_INT(MechCockpitView, subsystem_count, 0, MECH_MAX_SUBSYSTEMS)},
    {AS_LIST(MechCockpitView, subsystems, MECH_SUBSYSTEM_VIEW_FIELDS)},
};
const FieldTable MECH_COCKPIT_VIEW_FIELDS = FIELD_TABLE(MechCockpitView, COCKPIT);
