#include "game/games.h"

#include "game/scenario/forces.h"
#include "game/view_filler.h"
#include "mech/drive.h"
#include "mech/heat.h"
#include "mech/panel.h"

static const Field WORLD[] = {
    {AS_STRUCT(World, sim, SIM_FIELDS)},
    {AS_STRUCT(World, mech, MECH_WORLD_FIELDS)},
};
static const FieldTable WORLD_FIELDS = FIELD_TABLE(World, WORLD);

static bool load_map(Content *content, const char *name, Defs *defs, Error *error) {
    const Map *map = &defs->map;
    if (!map_load(content, name, &defs->map, error))
        return false;
    defs->place =
        (MapCard){.name = map->name, .title = map->title, .about = map->about, .looks = map->looks};
    return map->game == GAME_MECH ||
           FAIL(error, "'%s' is not a map of the mech game; a hover course is a 'course'", name);
}

static int load_vehicles(Content *content, Defs *defs, Error *error) {
    return mech_defs_load(content, &defs->mech, error) ? defs->mech.mech_count : NONE;
}

static SystemSet unused_bins(const MechDef *def) {
    SystemSet unused = 0;
    for (int i = 0; i < def->subsystem_count; i++)
        unused |= def->subsystems[i].kind == SYSTEM_BIN ? system_bit(i) : 0;
    for (int i = 0; i < def->weapon_count; i++)
        if (def->subsystems[def->weapons[i]].bin != NONE)
            unused &= ~system_bit(def->subsystems[def->weapons[i]].bin);
    return unused;
}

static bool load_tuning(Content *content, Defs *defs, Error *error) {
    return mech_tuning_load(content, &defs->mech.tuning, error);
}

static bool load_one_vehicle(Content *content, const char *name, Defs *defs, Error *error) {
    defs->mech.mechs = ARENA_NEW(content->arena, MechDef, 1);
    return load_tuning(content, defs, error) &&
           mech_def_load(content, &defs->mech, name, defs->mech.mechs, error);
}

static VehicleCard card(const Defs *defs, int vehicle) {
    const MechDef *def = &defs->mech.mechs[vehicle];
    return (VehicleCard){
        .name = def->name,
        .title = def->title,
        .about = def->about,
        .model = def->model,
        .canopy = def->canopy,
        .streams = def->streams,
        .subsystems = mech_subsystem_names(def),
        .zones = mech_zone_names(def),
        .unused = unused_bins(def),
    };
}

static void start(World *world, const WorldSetup *setup) {
    world->mech.contest.holder = NONE;
    world->mech.has_simple_damage = setup->has_simple_damage;
    world->mech.first_spawn = setup->start_varies ? (int32_t)((setup->seed - 1) & UINT16_MAX) : 0;
}

static void step(World *world, const Defs *defs, const TickInput *input, EventLog *events) {
    mech_step(&world->sim, &world->mech, &defs->mech, &defs->map, input, events);
}

static bool validate(const World *world, const Defs *defs, Error *error) {
    Battle battle = world_battle(world, defs);
    return battle_validate(&battle, error);
}

static bool check_vehicle(const Defs *defs MAYBE_UNUSED, int vehicle MAYBE_UNUSED,
                          Error *error MAYBE_UNUSED) {
    return true;
}

static bool check_join(const World *world MAYBE_UNUSED, const Defs *defs MAYBE_UNUSED,
                       const Join *join, Error *error) {
    return join->role == 0 ||
           FAIL(error, "the mech game has no roles; 'role' is for the hover game");
}

static float join_limit_m(const Defs *defs) {
    return collide_limit_m(&defs->map);
}

static bool find_attribute(const Defs *defs, int vehicle, const char *name, Attribute *out,
                           Error *error) {
    return mech_find_attribute(&defs->mech.mechs[vehicle], name, out, error);
}

static const void *vehicle_state(const World *world, int pilot) {
    return &world->mech.mechs[pilot];
}

static void lamps(const World *world, const Defs *defs, int pilot, uint8_t out[BUTTON_COUNT]) {
    Battle battle = world_battle(world, defs);
    mech_panel_lamps(&battle, pilot, out);
}

static uint64_t fired_by(const World *world, const Defs *defs, int pilot, int button) {
    Battle battle = world_battle(world, defs);
    return mech_panel_fired_by(&battle, pilot, button);
}

static BinderVehicle describe(const World *world, const Defs *defs, int pilot) {
    Battle battle = world_battle(world, defs);
    return mech_drive_describe(&world->mech.mechs[pilot], battle_def(&battle, pilot));
}

static bool is_overheated(const World *world, const Defs *defs, int pilot) {
    Battle battle = world_battle(world, defs);
    Hottest loops[LOOP_COUNT];
    return heat_find_hottest(&battle, pilot, loops) >= RED_STRAIN;
}

static int wreck_count(const World *world) {
    return world->mech.wreck_count;
}

static int mode(const World *world, int pilot) {
    return world->mech.mechs[pilot].cockpit.mode;
}

static Runs runs(const World *world MAYBE_UNUSED, int pilot MAYBE_UNUSED) {
    return (Runs){0};
}

static const char *find_label(const MechDef *def, int weapon) {
    for (int i = 0; i < def->weapon_count; i++)
        if (def->subsystems[def->weapons[i]].weapon == weapon)
            return def->subsystems[def->weapons[i]].label;
    return NULL;
}

// The pilot may have fired it from another mech than the present one.
static const char *weapon_label(const World *world, const Defs *defs, int pilot, int weapon) {
    Battle battle = world_battle(world, defs);
    const char *label = find_label(battle_def(&battle, pilot), weapon);
    for (int i = 0; !label && i < defs->mech.mech_count; i++)
        label = find_label(&defs->mech.mechs[i], weapon);
    return label;
}

const Game MECH_GAME = {
    .words = &MECH_GAME_WORDS,
    .bots = &MECH_GAME_BOTS,
    .forces = &MECH_GAME_FORCES,
    .usual_map = "basin",
    .usual_vehicle = "bhk1",
    .usual_time_s = 600,
    .usual_bots = 5,
    .rules = {MECH_RULES_NAMES, sizeof *MECH_RULES_NAMES, MECH_RULES_COUNT},
    .modes = {MECH_MODE_NAMES, sizeof *MECH_MODE_NAMES, MECH_MODE_COUNT},
    .team_rules = RULES_TEAMS,
    .rules_with_teams =
        1 << RULES_KILLS | 1 << RULES_HILL | 1 << RULES_BEACON | 1 << RULES_SURVIVAL,
    .cooperative_rules = 1 << RULES_WAVES,
    .one_life_rules = 1 << RULES_SURVIVAL | 1 << RULES_WAVES,
    .has_damage_zones = true,
    .saves_panels = true,
    .showcase = {.circle_deg = 208, .bots = 1},
    .map_type = "map",
    .manifest_prefix = "",
    .load_map = load_map,
    .load_vehicles = load_vehicles,
    .load_tuning = load_tuning,
    .load_one_vehicle = load_one_vehicle,
    .card = card,
    .data_sheet = mech_data_sheet,
    .world_fields = &WORLD_FIELDS,
    .own_world_fields = &MECH_WORLD_FIELDS,
    .start = start,
    .step = step,
    .validate = validate,
    .check_vehicle = check_vehicle,
    .check_join = check_join,
    .join_limit_m = join_limit_m,
    .vehicle_fields = &MECH_FIELDS,
    .find_attribute = find_attribute,
    .vehicle_state = vehicle_state,
    .lamps = lamps,
    .fired_by = fired_by,
    .describe = describe,
    .view = &MECH_VIEW_FILLER,
    .is_overheated = is_overheated,
    .wreck_count = wreck_count,
    .mode = mode,
    .runs = runs,
    .weapon_label = weapon_label,
};
