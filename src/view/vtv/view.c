#include "view/vtv/view.h"

static const Field WEAPON_SPEC[] = {{AS_WORD(VtvWeaponSpec, kind, GEAR_NAMES)}};
const FieldTable VTV_WEAPON_SPEC_FIELDS = FIELD_TABLE(VtvWeaponSpec, WEAPON_SPEC);

static const Field SUBSYSTEM_SPEC[] = {{AS_WORD(VtvSubsystemSpec, kind, GEAR_NAMES)}};
const FieldTable VTV_SUBSYSTEM_SPEC_FIELDS = FIELD_TABLE(VtvSubsystemSpec, SUBSYSTEM_SPEC);

static const Field SPEC[] = {
    {AS_METRES(VtvSpec, radius_m)},
    {AS_AMOUNT(VtvSpec, top_m_s)},
    {AS_AMOUNT(VtvSpec, grip_m_s2)},
    {AS_METRES(VtvSpec, ceiling_m)},
};
const FieldTable VTV_SPEC_FIELDS = FIELD_TABLE(VtvSpec, SPEC);

static const Field VTV[] = {
    VTV_POSE_FIELDS(VtvView, pose),
    {AS_AMOUNT(VtvView, speed_kmh), .name = "speed", .step = 0.1f},
    {AS_METRES(VtvView, across_m), .name = "across"},
    {AS_METRES(VtvView, height_m), .name = "height"},
    {AS_SHARE(VtvView, thrust_share), .name = "thrust_power"},
    {AS_REAL(VtvView, throttle, -1, 1)},
    {AS_SHARE(VtvView, health), .name = "health"},
    {AS_FLAG(VtvView, is_scraping), .name = "scraping"},
    {AS_FLAG(VtvView, is_boosting)},
    {AS_FLAG(VtvView, has_chute_open)},
    {AS_FLAG(VtvView, is_sounding_horn)},
    {AS_COUNT(VtvView, ghost_ticks)},
    {AS_WORD(VtvView, role, ROLE_NAMES), .name = "role"},
    {AS_INT(VtvView, way, -1, 1), .name = "way"},
    {AS_COUNT(VtvView, runs), .name = "runs"},
    {AS_AMOUNT(VtvView, trial_s)},
};
const FieldTable VTV_VIEW_FIELDS = FIELD_TABLE(VtvView, VTV);

static const Field PROJECTILE[] = {
    {AS_WORD(VtvProjectileView, kind, GEAR_NAMES)},
    {AS_STRUCT(VtvProjectileView, position, VEC3_FIELDS)},
    {AS_STRUCT(VtvProjectileView, velocity, VEC3_FIELDS)},
    {AS_METRES(VtvProjectileView, along_m)},
};
static const FieldTable PROJECTILE_FIELDS = FIELD_TABLE(VtvProjectileView, PROJECTILE);

static const Field GHOST[] = {
    {AS_TEXT(GhostView, callsign)},
    {AS_AMOUNT(GhostView, seconds)},
    {AS_INT(GhostView, vehicle, 0, MAX_VEHICLES - 1)},
    {AS_FLAG(GhostView, is_seen)},
    VTV_POSE_FIELDS(GhostView, pose),
};
static const FieldTable GHOST_FIELDS = FIELD_TABLE(GhostView, GHOST);

static const Field WORLD[] = {
    {AS_COUNT(VtvWorldView, start_tick)},
    {AS_FLAG(VtvWorldView, is_trial)},
    {AS_STRUCT(VtvWorldView, ghost, GHOST_FIELDS)},
    {AS_INT(VtvWorldView, vtv_count, 0, MAX_PILOTS)},
    {AS_LIST(VtvWorldView, vtvs, VTV_VIEW_FIELDS)},
    {AS_INT(VtvWorldView, projectile_count, 0, VTV_MAX_PROJECTILES)},
    {AS_LIST(VtvWorldView, projectiles, PROJECTILE_FIELDS)},
};
const FieldTable VTV_WORLD_VIEW_FIELDS = FIELD_TABLE(VtvWorldView, WORLD);

static const Field SUBSYSTEM[] = {
    {AS_FLAG(VtvSubsystemView, is_ready), .name = "ready"},
    {AS_FLAG(VtvSubsystemView, is_active), .name = "active"},
    {AS_FLAG(VtvSubsystemView, is_online), .name = "online"},
    {AS_FLAG(VtvSubsystemView, is_held), .name = "held"},
    {AS_FLAG(VtvSubsystemView, is_armed), .name = "armed"},
    {AS_COUNT(VtvSubsystemView, shots), .name = "shots"},
    {AS_COUNT(VtvSubsystemView, ammo), .name = "ammo"},
    {AS_SHARE(VtvSubsystemView, charge), .name = "charge"},
};
const FieldTable VTV_SUBSYSTEM_VIEW_FIELDS = FIELD_TABLE(VtvSubsystemView, SUBSYSTEM);

static const Field COCKPIT[] = {
    {AS_AMOUNT(VtvCockpitView, turn_deg_s), .name = "turn_rate", .step = 0.1f},
    {AS_ANGLE(VtvCockpitView, slip_deg), .name = "slip"},
    {AS_METRES(VtvCockpitView, off_line_m), .name = "off_line"},
    {AS_METRES(VtvCockpitView, hover_m), .name = "hover"},
    {AS_SHARE(VtvCockpitView, lift_share), .name = "lift_power"},
    {AS_SHARE(VtvCockpitView, turn_share), .name = "turn_power"},
    {AS_AMOUNT(VtvCockpitView, armor), .name = "armor"},
    {AS_FLAG(VtvCockpitView, is_swinging), .name = "swinging"},
    {AS_FLAG(VtvCockpitView, is_in_goal), .name = "in_goal"},
    {AS_PILOT(VtvCockpitView, horn_from), .name = "hears_horn"},
    {AS_COUNT(VtvCockpitView, spares), .name = "spare_boosters"},
    {AS_COUNT(VtvCockpitView, run_ticks)},
    {AS_METRES(VtvCockpitView, to_go_m), .name = "to_go"},
    {AS_AMOUNT(VtvCockpitView, last_run_s), .name = "last_run"},
    {AS_AMOUNT(VtvCockpitView, best_run_s), .name = "best_run"},
    {AS_WORD(VtvCockpitView, mode, VTV_MODE_NAMES), .name = "mode"},
    {AS_INT(VtvCockpitView, preset, 0, PRESET_COUNT), .name = "preset"},
    {AS_INT(VtvCockpitView, map_zoom, 0, MAP_ZOOMS - 1), .name = "map_zoom"},
    {AS_FLAG(VtvCockpitView, shows_line), .name = "shows_line"},
    {AS_AMOUNT(VtvCockpitView, trial.clock_s)},
    {AS_AMOUNT(VtvCockpitView, trial.gap_s)},
    {AS_AMOUNT(VtvCockpitView, trial.splits_s[0]), .name = "split1"},
    {AS_AMOUNT(VtvCockpitView, trial.splits_s[1]), .name = "split2"},
    {AS_AMOUNT(VtvCockpitView, trial.splits_s[2]), .name = "split3"},
    {AS_AMOUNT(VtvCockpitView, trial.split_gaps_s)},
    {AS_AMOUNT(VtvCockpitView, trial.medals_s)},
    {AS_WORD(VtvCockpitView, trial.medal, MEDAL_NAMES), .name = "medal"},
    {AS_COUNT(VtvCockpitView, refusal_ticks), .name = "cfg_refused"},
    {AS_FLAG(VtvCockpitView, is_configuring), .name = "configuring"},
    {AS_INT(VtvCockpitView, armed, NONE, PRESET_MAX_SYSTEMS - 1)},
    {AS_FLAG(VtvCockpitView, is_restoring)},
    {AS_FLAG(VtvCockpitView, has_restored)},
    {AS_INT(VtvCockpitView, subsystem_count, 0, PRESET_MAX_SYSTEMS)},
    {AS_LIST(VtvCockpitView, subsystems, VTV_SUBSYSTEM_VIEW_FIELDS)},
};
const FieldTable VTV_COCKPIT_VIEW_FIELDS = FIELD_TABLE(VtvCockpitView, COCKPIT);
