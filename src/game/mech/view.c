// The mech game's share of a Catalog and of a View.
#include "game/view_filler.h"

#include <string.h>

#include "base/str.h"
#include "game/mech/contest_view.h"
#include "game/mission_view.h"
#include "mech/damage.h"
#include "mech/gyro.h"
#include "mech/heat.h"
#include "mech/panel.h"
#include "mech/power.h"
#include "mech/sensors.h"
#include "mech/spawn.h"
#include "mech/trace.h"
#include "mech/weapons.h"

static void describe_weapons(const MechDefs *defs, Arena *arena, Catalog *out) {
    out->weapon_count = defs->weapon_count;
    out->weapons = ARENA_NEW(arena, WeaponSpec, defs->weapon_count);
    for (int i = 0; i < defs->weapon_count; i++) {
        const WeaponDef *def = &defs->weapons[i];
        WeaponSpec *spec = &out->weapons[i];
        spec->mech = (MechWeaponSpec){.kind = def->kind,
                                      .recharge_s = def->recharge_s,
                                      .discharge_s = def->discharge_s,
                                      .speed_m_s = def->speed_m_s,
                                      .salvo = def->salvo,
                                      .spread_m = def->spread_m};
        str_copy(spec->name, sizeof spec->name, def->name);
        str_copy(spec->mech.effect, sizeof spec->mech.effect, def->effect);
    }
}

bool catalog_load_weapons(const Mounts *mounts, Arena *arena, Catalog *out, Error *error) {
    Content content = {.cache = cache_open(mounts, arena), .arena = arena};
    MechDefs defs;
    *out = (Catalog){.cache = content.cache};
    if (!mech_defs_load(&content, &defs, error))
        return false;
    Names machines = mounts_list(mounts, "machine", arena);
    for (int i = 0; i < machines.count; i++)
        if (!machine_def_load(&content, &defs, names_at(machines, i), &(int){0}, error))
            return false;
    describe_weapons(&defs, arena, out);
    return true;
}

static void describe(const Defs *defs, Arena *arena, Catalog *out) {
    out->map = &defs->map;
    describe_weapons(&defs->mech, arena, out);
}

static void describe_subsystem(const MechDefs *defs, const MechDef *def, int index,
                               SubsystemSpec *out) {
    const MechSubsystemDef *part = &def->subsystems[index];
    const Seeks *seeks = mech_seeks(defs, def, index);
    str_copy(out->label, sizeof out->label, part->label);
    out->is_weapon = part->kind == SYSTEM_WEAPON;
    out->has_ammo = part->ammo > 0;
    out->mech = (MechSubsystemSpec){.weapon = part->weapon,
                                    .bin = part->bin,
                                    .muzzle = part->muzzle,
                                    .heat_limit_k = mech_heat_limit_k(defs, def, index)};
    if (!seeks)
        return;
    out->mech.seek_count = seeks->count;
    out->mech.recommended_seek = seeks->recommended;
    memcpy(out->mech.seek_volts, seeks->volts, sizeof seeks->volts);
}

static void describe_vehicle(const Defs *defs, int vehicle, VehicleSpec *out) {
    const MechDef *def = &defs->mech.mechs[vehicle];
    out->tons = (float)def->tons;
    out->eye = def->eye;
    out->mech = (MechSpec){.machine = def->machine.kind,
                           .body = def->body,
                           .top_kmh = def->top_kmh,
                           .run_kmh = def->run_kmh,
                           .cadence_hz = {def->cadence_hz[0], def->cadence_hz[1]},
                           .twist_limit_deg = def->twist_limit_deg,
                           .elevation_limit_deg = def->elevation_limit_deg,
                           .gyro_travel_m = defs->mech.tuning.gyro_travel_m,
                           .weapon_count = def->weapon_count,
                           .reservoir = def->reservoir,
                           .myomers = def->myomers,
                           .sensors = def->sensors,
                           .hud = def->hud,
                           .thermal = def->thermal};
    memcpy(out->mech.weapons, def->weapons, sizeof def->weapons);
    memcpy(out->mech.generators, def->generators, sizeof def->generators);
    memcpy(out->mech.condensers, def->condensers, sizeof def->condensers);
    for (int i = 0; i < def->zone_count; i++)
        out->zones[i].mech = (MechZoneSpec){.center = def->zones[i].center,
                                            .half_size = def->zones[i].half_size,
                                            .is_leg = def->zones[i].is_leg,
                                            .is_outer = def->zones[i].inner != NONE};
    for (int i = 0; i < def->subsystem_count; i++)
        describe_subsystem(&defs->mech, def, i, &out->subsystems[i]);
}

static void fill_poses(const World *world, Poses *out) {
    out->mech_count = world->mech.mech_count;
    for (int i = 0; i < out->mech_count; i++)
        out->mechs[i] = world->mech.mechs[i].stance;
}

static void fill_body(const Mech *mech, const MechDef *def, MechView *out) {
    *out = (MechView){.pose = mech->stance,
                      .is_dropping = mech->fall_m_s > 0,
                      .has_searchlight_on = mech->subsystems[def->searchlight].is_active,
                      .sink_temperature_k = mech->subsystems[def->bank].temperature_k,
                      .peril = mech_damage_peril(mech, def),
                      .lost_zones = mech_lost_zones(mech)};
    for (int i = 0; i < MECH_ZONES; i++)
        out->zones[i].level = mech->zones[i].level;
}

static void fill_shared(const World *world, const Defs *defs, SharedView *shared) {
    Battle battle = world_battle(world, defs);
    MechWorldView *out = &shared->mech;
    contest_fill_view(&battle, &shared->tasks);
    out->mech_count = world->mech.mech_count;
    for (int i = 0; i < out->mech_count; i++)
        fill_body(&world->mech.mechs[i], battle_def(&battle, i), &out->mechs[i]);
    FOR_EACH(const MechProjectile, it, world->mech.projectiles, world->mech.projectile_count)
        out->projectiles[out->projectile_count++] =
            (MechProjectileView){.weapon = it->weapon,
                                 .origin = it->origin,
                                 .position = it->position,
                                 .direction = it->direction};
    FOR_EACH(const Wreck, it, world->mech.wrecks, world->mech.wreck_count)
        out->wrecks[out->wreck_count++] = (WreckView){.vehicle = it->vehicle,
                                                      .age_ticks = it->age_ticks,
                                                      .lost_zones = it->lost_zones,
                                                      .pose = it->stance};
}

static void fill_subsystems(const Battle *battle, int pilot, MechCockpitView *out) {
    const Mech *mech = &battle->world->mechs[pilot];
    const MechDef *def = battle_def(battle, pilot);
    FOR_EACH(const MechSubsystem, it, mech->subsystems, mech->subsystem_count)
        out->subsystems[out->subsystem_count++] =
            (MechSubsystemView){.level = it->level,
                                .temperature_k = it->temperature_k,
                                .loop = it->loop,
                                .generator = it->generator,
                                .is_auto = it->is_auto,
                                .is_cooled = it->is_cooled,
                                .is_switched_on = it->is_switched_on,
                                .is_online = it->is_online,
                                .is_active = it->is_active,
                                .status = it->status,
                                .valve = it->valve,
                                .charge = it->charge,
                                .volts = it->volts,
                                .seek = it->seek,
                                .is_ready = it->is_ready,
                                .shots = it->shots,
                                .ammo = it->ammo};
    for (int i = 0; i < def->weapon_count; i++) {
        int index = def->weapons[i];
        const WeaponDef *weapon = &battle->defs->weapons[def->subsystems[index].weapon];
        MechSubsystemView *seen = &out->subsystems[index];
        seen->is_ammo_hot = mech_damage_is_ammo_hot(battle, pilot, index);
        seen->range_m = weapon_range_m(battle->defs, weapon, &mech->subsystems[index]);
        seen->tau_s = power_tau_s(mech, def, battle->defs, index);
    }
}

static void fill_sight(const Battle *battle, int pilot, MechCockpitView *out) {
    const Mech *mech = &battle->world->mechs[pilot];
    const MechDef *def = battle_def(battle, pilot);
    if (mech->lock != NONE) {
        out->has_sighted = true;
        out->sight_m = sensors_distance_m(battle, pilot, mech->lock);
        return;
    }
    Crowd crowd;
    crowd_gather(&crowd, battle);
    Trace trace = trace_all(battle, &crowd, pilot, mech_pose_boresight(&mech->stance, def->eye),
                            def->sensor_range_m, 0);
    out->has_sighted = trace.has_hit;
    out->sight_m = trace.distance_m;
}

static void fill_sensors(const Battle *battle, int pilot, MechCockpitView *out) {
    int target = battle->world->mechs[pilot].target;
    out->sensor_harm = sensors_harm(battle, pilot);
    out->target_m = target == NONE ? 0 : sensors_distance_m(battle, pilot, target);
    uint64_t team_targets = sensors_team_targets(battle, pilot);
    for (int other = 0; other < battle->sim->pilot_count; other++) {
        out->is_detected[other] = sensors_detect(battle, pilot, other);
        out->is_team_target[other] = (team_targets >> other & 1) != 0;
    }
    const MechCockpit *cockpit = &battle->world->mechs[pilot].cockpit;
    out->selector_count = cockpit->selector_count;
    memcpy(out->selector, cockpit->selector, sizeof out->selector);
    const MechProjectile *missiles = sensors_find_missiles(battle, pilot);
    out->has_missile_warning = missiles != NULL;
    if (missiles)
        out->missile_position = missiles->position;
}

static void fill_strains(const Battle *battle, int pilot, MechCockpitView *out) {
    Hottest loops[LOOP_COUNT];
    out->strain = heat_find_hottest(battle, pilot, loops);
    out->selected_loop = 1 + heat_selected_loop(battle, pilot);
    for (int i = 0; i < out->subsystem_count; i++)
        out->subsystems[i].strain = out->subsystems[i].loop ? heat_strain(battle, pilot, i) : 0;
    for (int i = 0; i < LOOP_COUNT; i++) {
        out->hottest[i] = loops[i].subsystem;
        out->subsystems[battle_def(battle, pilot)->condensers[i]].strain = loops[i].strain;
    }
}

static void fill_controls(const Battle *battle, int pilot, CockpitView *out) {
    const MechCockpit *cockpit = &battle->world->mechs[pilot].cockpit;
    COPY_LEVERS(out, cockpit);
    for (int button = 0; button < BUTTON_COUNT; button++) { // One that glows dimly is working.
        ControlView *control = &out->controls[button];
        control->is_dead = control->lamp != LAMP_DIM && control->intercom == INTERCOM_NOTHING &&
                           mech_panel_is_dark(battle, pilot, button);
    }
    for (int i = 0; i < GROUP_COUNT; i++)
        out->groups[i] = subsystem_bits(mech_panel_fired_by(battle, pilot, GROUP_BUTTONS[i]));
}

static void fill_cockpit(const World *world, const Defs *defs, int pilot, CockpitView *out) {
    Battle battle = world_battle(world, defs);
    const Mech *mech = &world->mech.mechs[pilot];
    const MechDef *def = battle_def(&battle, pilot);
    bool has_overheated;
    out->target = mech->target;
    out->has_ejected = mech->has_ejected;
    out->pace_kmh = fabsf(mech->stance.speed_kmh);
    out->heat = heat_worst_weapon(&battle, pilot, &has_overheated);
    out->rumble = gyro_rumble(mech, def);
    out->peril = mech_damage_peril(mech, def);
    out->mech =
        (MechCockpitView){.speed_demand_kmh = mech->speed_demand_kmh,
                          .turn_deg_s = mech->turn_deg_s,
                          .sway_m = mech->sway_m,
                          .gait = mech->gait,
                          .wants_crouch = mech->wants_crouch,
                          .balance = mech->balance,
                          .is_ejecting = mech->is_ejecting,
                          .lock = mech->lock,
                          .flush = mech->cockpit.flush,
                          .eject = mech->cockpit.eject,
                          .mode = mech->cockpit.mode,
                          .radar_zoom = mech->cockpit.radar_zoom,
                          .view_zoom = mech->cockpit.view_zoom,
                          .picked = mech->cockpit.picked,
                          .selected = def->weapons[mech->cockpit.selected_weapon],
                          .configuring = mech->cockpit.configuring,
                          .is_protected = mech->protected_ticks > 0,
                          .has_overheated = has_overheated,
                          .is_hobbled = mech->lost_leg_zones > 0 && !world->mech.has_simple_damage,
                          .reactor_heat = mech->reactor_heat,
                          .is_shut_down = mech->is_shut_down,
                          .is_overridden = mech->is_overridden,
                          .attacker = mech->attack.pilot,
                          .knockdowns = mech->cockpit.knockdowns,
                          .death_cause = mech->death.cause,
                          .killer = mech->death.killer,
                          .fatal_weapon = mech->death.weapon,
                          .fatal_zone = mech->death.zone,
                          .next_vehicle = mech->cockpit.next_vehicle,
                          .may_choose_vehicle = mech_spawn_may_choose(&battle, pilot)};
    fill_controls(&battle, pilot, out);
    fill_sight(&battle, pilot, &out->mech);
    fill_sensors(&battle, pilot, &out->mech);
    fill_subsystems(&battle, pilot, &out->mech);
    fill_strains(&battle, pilot, &out->mech);
}

const ViewFiller MECH_VIEW_FILLER = {
    .describe = describe,
    .describe_vehicle = describe_vehicle,
    .fill_poses = fill_poses,
    .fill_shared = fill_shared,
    .fill_cockpit = fill_cockpit,
};
