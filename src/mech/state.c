#include "mech/state.h"

#include "base/str.h"

static const Field SUBSYSTEM[] = {
    {AS_REAL(MechSubsystem, level, 0, 1), .name = "level"},
    {AS_REAL(MechSubsystem, temperature_k, 0, HOTTEST_K), .name = "temperature",
     .is_settable = true},
    {AS_INT(MechSubsystem, loop, 0, LOOP_COUNT), .name = "loop"},
    {AS_INT(MechSubsystem, generator, NONE, GENERATOR_COUNT - 1), .name = "generator",
     .words = GENERATOR_WORDS, .is_settable = true},
    {AS_FLAG(MechSubsystem, is_auto), .name = "auto", .is_settable = true},
    {AS_FLAG(MechSubsystem, is_cooled), .name = "cooled", .is_settable = true},
    {AS_FLAG(MechSubsystem, is_switched_on), .name = "switched_on", .is_settable = true},
    {AS_FLAG(MechSubsystem, has_cut_out)},
    {AS_FLAG(MechSubsystem, is_online), .name = "online"},
    {AS_FLAG(MechSubsystem, is_active), .name = "active"},
    {AS_WORD(MechSubsystem, status, STATUS_NAMES), .name = "status"},
    {AS_INT(MechSubsystem, valve, VALVE_LEAST, VALVE_MOST), .name = "valve", .is_settable = true},
    {AS_REAL(MechSubsystem, charge, 0, 1), .name = "charge", .is_settable = true},
    {AS_REAL(MechSubsystem, volts, 0, RATED_VOLTS), .name = "voltage"},
    {AS_INT(MechSubsystem, seek, 0, MAX_SEEKS - 1), .name = "seek"},
    {AS_FLAG(MechSubsystem, is_ready), .name = "ready"},
    {AS_COUNT(MechSubsystem, shots), .name = "shots"},
    {AS_COUNT(MechSubsystem, ammo), .name = "ammo", .is_settable = true},
    {AS_COUNT(MechSubsystem, discharge_ticks)},
    {AS_INT(MechSubsystem, triggers_held, 0, STREAM_MAX_MAPPINGS)},
    {AS_FLAG(MechSubsystem, was_triggered)},
};
static const FieldTable SUBSYSTEM_FIELDS = FIELD_TABLE(MechSubsystem, SUBSYSTEM);

static const Field ZONE[] = {{AS_REAL(Zone, level, 0, 1), .name = "level"}};
static const FieldTable ZONE_FIELDS = FIELD_TABLE(Zone, ZONE);

#define AXIS_INPUT(member) AS_REAL(Mech, cockpit.member, -1, 1), .name = #member, .is_input = true
#define BUTTON_INPUT(member)                                                                       \
    AS_INT(Mech, cockpit.member, -SOURCE_COUNT, SOURCE_COUNT), .name = #member, .is_input = true

static const Field MECH[] = {
    MECH_POSE_FIELDS(Mech, stance),
    {AS_REAL(Mech, speed_demand_kmh, -500, 500), .name = "speed_demand"},
    {AS_ANGLE(Mech, turn_deg_s), .name = "turn_rate"},
    {AS_REAL(Mech, fall_m_s, 0, 500)},
    {AS_REAL(Mech, sway_m_s, -100, 100)},
    {AS_REAL(Mech, sway_m, 0, 1), .name = "sway"},
    {AS_WORD(Mech, gait, GAIT_NAMES), .name = "gait"},
    {AS_FLAG(Mech, wants_crouch), .name = "crouching"},
    {AS_REAL(Mech, balance, 0, 1), .name = "balance"},
    {AS_COUNT(Mech, down_ticks)},
    {AS_FLAG(Mech, falls_forward)},
    {AS_COUNT(Mech, steady_ticks)},
    {AS_INT(Mech, lost_leg_zones, 0, MECH_ZONES)},
    {AS_REAL(Mech, reactor_heat, 0, 1), .name = "reactor_heat", .is_settable = true},
    {AS_FLAG(Mech, is_shut_down), .name = "shut_down"},
    {AS_FLAG(Mech, is_overridden), .name = "override"},
    {AS_PILOT(Mech, attack.pilot), .name = "attacker"},
    {AS_COUNT(Mech, attack.age_ticks)},
    {AS_STRUCT(Mech, attack.from, VEC3_FIELDS)},
    {AS_WORD(Mech, death.cause, HARM_NAMES), .name = "death_cause"},
    {AS_PILOT(Mech, death.killer), .name = "killer"},
    {AS_INT(Mech, death.weapon, NONE, MAX_WEAPON_DEFS - 1)},
    {AS_INT(Mech, death.zone, NONE, MECH_ZONES - 1)},
    {AS_COUNT(Mech, ram_ticks)},
    {AS_COUNT(Mech, eject_ticks)},
    {AS_FLAG(Mech, is_ejecting), .name = "ejecting"},
    {AS_FLAG(Mech, has_ejected), .name = "ejected"},
    {AS_FLAG(Mech, is_centering)},
    {AS_INT(Mech, prop, NONE, MAX_PROPS - 1)},
    {AS_COUNT(Mech, protected_ticks)},
    {AS_PILOT(Mech, target), .name = "target"},
    {AS_PILOT(Mech, lock), .name = "lock"},
    {AXIS_INPUT(throttle)},
    {AXIS_INPUT(left_pedal)},
    {AXIS_INPUT(right_pedal)},
    {AXIS_INPUT(stick_x)},
    {AXIS_INPUT(stick_y)},
    {BUTTON_INPUT(reverse)},
    {BUTTON_INPUT(flush)},
    {BUTTON_INPUT(eject)},
    {BUTTON_INPUT(glance_up)},
    {BUTTON_INPUT(glance_back)},
    {BUTTON_INPUT(glance_left)},
    {BUTTON_INPUT(glance_right)},
    {AS_WORD(Mech, cockpit.mode, MECH_MODE_NAMES), .name = "mode", .is_settable = true},
    {AS_INT(Mech, cockpit.radar_zoom, 0, RADAR_ZOOMS - 1), .name = "radar_zoom",
     .is_settable = true},
    {AS_INT(Mech, cockpit.view_zoom, 0, VIEW_ZOOMS - 1), .name = "view_zoom"},
    {AS_FLAG(Mech, cockpit.has_plain_reticle), .name = "plain_reticle"},
    {AS_PILOT(Mech, cockpit.picked), .name = "picked"},
    {AS_INT(Mech, cockpit.selected_weapon, 0, MECH_MAX_WEAPONS - 1)},
    {AS_INT(Mech, cockpit.selected_loop, 0, LOOP_COUNT)},
    {AS_INT(Mech, cockpit.configuring, NONE, MECH_MAX_SUBSYSTEMS - 1)},
    {AS_INT(Mech, cockpit.configure_source, 0, SOURCE_COUNT)},
    {AS_INT(Mech, cockpit.selector_count, 0, SELECTOR_SLOTS)},
    {AS_INT(Mech, cockpit.selector, 0, MAX_PILOTS - 1)},
    {AS_INT(Mech, cockpit.next_vehicle, 0, MAX_VEHICLES - 1)},
    {AS_COUNT(Mech, cockpit.knockdowns), .name = "knockdowns"},
    {AS_STRUCT(Mech, cockpit.panels, PANEL_MEMORY_FIELDS)},
    {AS_STRUCT(Mech, zones, ZONE_FIELDS)},
    {AS_INT(Mech, subsystem_count, 0, MECH_MAX_SUBSYSTEMS)},
    {AS_LIST(Mech, subsystems, SUBSYSTEM_FIELDS)},
};
const FieldTable MECH_FIELDS = FIELD_TABLE(Mech, MECH);

static const Field PROJECTILE[] = {
    {AS_INT(MechProjectile, weapon, 0, MAX_WEAPON_DEFS - 1)},
    {AS_INT(MechProjectile, owner, 0, MAX_PILOTS - 1)},
    {AS_PILOT(MechProjectile, quarry)},
    {AS_STRUCT(MechProjectile, origin, VEC3_FIELDS)},
    {AS_STRUCT(MechProjectile, position, VEC3_FIELDS)},
    {AS_REAL(MechProjectile, direction, -1.01, 1.01)},
    {AS_REAL(MechProjectile, damage, 0, 1e7)},
    {AS_REAL(MechProjectile, range_left_m, 0, 3000)},
};
static const FieldTable PROJECTILE_FIELDS = FIELD_TABLE(MechProjectile, PROJECTILE);

static const Field WRECK[] = {
    {AS_INT(Wreck, vehicle, 0, MAX_VEHICLES - 1)},
    {AS_INT(Wreck, age_ticks, 0, WRECK_TICKS)},
    {AS_BITS(Wreck, lost_zones)},
    MECH_POSE_FIELDS(Wreck, stance),
};
static const FieldTable WRECK_FIELDS = FIELD_TABLE(Wreck, WRECK);

static const Field MECH_WORLD[] = {
    {AS_METRES(MechWorld, contest.place.x), .name = "prize_x"},
    {AS_METRES(MechWorld, contest.place.y), .name = "prize_y"},
    {AS_METRES(MechWorld, contest.place.z)},
    {AS_PILOT(MechWorld, contest.holder), .name = "holder"},
    {AS_COUNT(MechWorld, contest.round), .name = "round"},
    {AS_COUNT(MechWorld, contest.ticks)},
    {AS_COUNT(MechWorld, contest.pause_ticks)},
    {AS_COUNT(MechWorld, contest.held_ticks)},
    {AS_FLAG(MechWorld, has_simple_damage)},
    {AS_INT(MechWorld, first_spawn, 0, UINT16_MAX)},
    {AS_INT(MechWorld, mech_count, 0, MAX_PILOTS)},
    {AS_LIST(MechWorld, mechs, MECH_FIELDS)},
    {AS_INT(MechWorld, projectile_count, 0, MECH_MAX_PROJECTILES)},
    {AS_LIST(MechWorld, projectiles, PROJECTILE_FIELDS)},
    {AS_INT(MechWorld, wreck_count, 0, MAX_WRECKS)},
    {AS_LIST(MechWorld, wrecks, WRECK_FIELDS)},
};
const FieldTable MECH_WORLD_FIELDS = FIELD_TABLE(MechWorld, MECH_WORLD);

static int last_pilot_named(const Mech *mech) {
    const MechCockpit *cockpit = &mech->cockpit;
    int last = int_max(int_max(mech->target, mech->lock), cockpit->picked);
    for (int i = 0; i < SELECTOR_SLOTS; i++)
        last = int_max(last, cockpit->selector[i]);
    return int_max(last, int_max(mech->attack.pilot, mech->death.killer));
}

static bool is_known_vehicle(const MechDefs *defs, int vehicle) {
    return vehicle < defs->mech_count + defs->machine_count;
}

static bool mech_is_valid(const Battle *battle, int pilot) {
    const Pilot *owner = &battle->sim->pilots[pilot];
    if (!is_known_vehicle(battle->defs, owner->vehicle))
        return false;
    const MechDef *def = battle_def(battle, pilot);
    const Mech *mech = &battle->world->mechs[pilot];
    const MechCockpit *cockpit = &mech->cockpit;
    if (mech->subsystem_count != def->subsystem_count ||
        int_max(last_pilot_named(mech), owner->last_victim) >= battle->sim->pilot_count ||
        owner->duty.pilot >= battle->sim->pilot_count || mech->prop >= battle->map->prop_count ||
        mech->death.weapon >= battle->defs->weapon_count)
        return false;
    if (mech_def_is_machine(def))
        return true;
    if (cockpit->selected_weapon >= def->weapon_count ||
        cockpit->configuring >= def->subsystem_count ||
        cockpit->next_vehicle >= battle->defs->mech_count || cockpit->panels.count == 0)
        return false;
    FOR_EACH(const PanelSettings, panel, cockpit->panels.panels, cockpit->panels.count)
        if (panel->vehicle >= battle->defs->mech_count)
            return false;
    for (int i = 0; i < def->subsystem_count; i++) {
        const MechSubsystemDef *part = &def->subsystems[i];
        const MechSubsystem *system = &mech->subsystems[i];
        const Seeks *seeks = mech_seeks(battle->defs, def, i);
        if ((system->generator == NONE) != (part->generator == NONE) ||
            (seeks && system->seek >= seeks->count))
            return false;
    }
    return true;
}

bool battle_validate(const Battle *battle, Error *error) {
    const MechWorld *world = battle->world;
    if (world->mech_count != battle->sim->pilot_count)
        return FAIL(error, "there are %d mechs for %d pilots", world->mech_count,
                    battle->sim->pilot_count);
    if (world->contest.holder >= world->mech_count)
        return FAIL(error, "a pilot who does not exist holds the hill or the beacon");
    for (int i = 0; i < world->mech_count; i++)
        if (!mech_is_valid(battle, i))
            return FAIL(error, "mech %d names something that does not exist", i);
    for (int i = 0; i < world->projectile_count; i++) {
        const MechProjectile *shot = &world->projectiles[i];
        if (shot->weapon >= battle->defs->weapon_count ||
            battle->defs->weapons[shot->weapon].kind == WEAPON_BEAM ||
            int_max(shot->owner, shot->quarry) >= world->mech_count)
            return FAIL(error, "projectile %d names something that does not exist", i);
    }
    for (int i = 0; i < world->wreck_count; i++)
        if (!is_known_vehicle(battle->defs, world->wrecks[i].vehicle))
            return FAIL(error, "wreck %d is of a vehicle that does not exist", i);
    return true;
}

bool mech_find_attribute(const MechDef *def, const char *name, Attribute *out, Error *error) {
    char part[RESOURCE_MAX_NAME];
    const char *attribute = str_split(name, '.', part, sizeof part);
    if (!attribute)
        return fields_find(&MECH_FIELDS, 0, name, out, error);
    Names parts[] = {mech_subsystem_names(def), mech_zone_names(def)};
    int system = names_find(parts[0], part);
    int zone = names_find(parts[1], part);
    if (system != NONE)
        return fields_find(&SUBSYSTEM_FIELDS,
                           offsetof(Mech, subsystems) + (size_t)system * sizeof(MechSubsystem),
                           attribute, out, error);
    if (zone != NONE)
        return fields_find(&ZONE_FIELDS, offsetof(Mech, zones) + (size_t)zone * sizeof(Zone),
                           attribute, out, error);
    names_explain(parts, COUNT_OF(parts), "subsystem", part, error);
    return false;
}

uint32_t mech_lost_zones(const Mech *mech) {
    uint32_t lost = 0;
    for (int i = 0; i < MECH_ZONES; i++)
        lost |= (uint32_t)(mech->zones[i].level >= 1) << i;
    return lost;
}

bool battle_can_see(const Battle *battle, Vec3 from, Vec3 to) {
    float distance_m = vec3_distance(from, to);
    Ray ray = {from, vec3_unit(vec3_sub(to, from))};
    float clear_m = collide_ray_map(battle->map, &battle->sim->breakage, ray, distance_m);
    if (clear_m == distance_m)
        return true;
    for (int i = 0; battle->defs->machine_count > 0 && i < battle->world->mech_count; i++)
        if (battle->world->mechs[i].prop != NONE &&
            vec3_flat_distance(battle_position(battle, i), to) < 1)
            return distance_m - clear_m <= battle_def(battle, i)->zones_reach_m;
    return false;
}

Mech mech_unharmed(Spawn place, const MechDef *def) {
    return (Mech){.stance = {.position = place.position, .heading_deg = place.heading_deg},
                  .balance = 1,
                  .attack = {.pilot = NONE},
                  .death = {.killer = NONE, .weapon = NONE, .zone = NONE},
                  .prop = NONE,
                  .target = NONE,
                  .lock = NONE,
                  .subsystem_count = def->subsystem_count};
}
