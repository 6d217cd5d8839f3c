#include "game/games.h"

#include "game/scenario/forces.h"
#include "game/view_filler.h"
#include "sim/racing_line.h"
#include "vtv/drive.h"
#include "vtv/football.h"
#include "vtv/panel.h"

static const Field WORLD[] = {
    {AS_STRUCT(World, sim, SIM_FIELDS)},
    {AS_STRUCT(World, vtv, VTV_WORLD_FIELDS)},
};
static const FieldTable WORLD_FIELDS = FIELD_TABLE(World, WORLD);

static bool load_map(Content *content, const char *name, Defs *defs, Error *error) {
    const Course *course = &defs->course;
    if (!course_load(content, name, &defs->course, error))
        return false;
    racing_line_find(&defs->course);
    defs->place = (MapCard){.name = course->name,
                            .title = course->title,
                            .about = course->about,
                            .looks = course->looks};
    return true;
}

static int load_vehicles(Content *content, Defs *defs, Error *error) {
    return vtv_defs_load(content, &defs->vtv, error) ? defs->vtv.count : NONE;
}

static bool load_tuning(Content *content, Defs *defs, Error *error) {
    return vtv_tuning_load(content, &defs->vtv.tuning, error);
}

static bool load_one_vehicle(Content *content, const char *name, Defs *defs, Error *error) {
    defs->vtv.vtvs = ARENA_NEW(content->arena, VtvDef, 1);
    return vtv_def_load(content, name, defs->vtv.vtvs, error);
}

static void warn_of_vehicle(Content *content, const Defs *defs) {
    const VtvDef *def = defs->vtv.vtvs;
    for (int kind = 0; kind < STREAM_COUNT; kind++) {
        Error error;
        Place place;
        if (content_find(content, "mapping", def->stream_names[kind], &place, &error) &&
            !vtv_check_presets(def, (StreamKind)kind, &error))
            content_warn(content, "%s: %s", place.path, error.text);
    }
}

static VehicleCard card(const Defs *defs, int vehicle) {
    static const char *const ZONES[] = {"hull"};
    const VtvDef *def = &defs->vtv.vtvs[vehicle];
    return (VehicleCard){
        .name = def->name,
        .title = def->title,
        .about = def->about,
        .family = def->family,
        .model = def->model,
        .canopy = def->canopy,
        .streams = def->streams,
        .subsystems = vtv_subsystem_names(def),
        .zones = NAMES(ZONES),
    };
}

static void start(World *world, const WorldSetup *setup) {
    world->vtv.countdown_ticks = real_round(setup->countdown_s * TICKS_PER_SECOND);
    world->vtv.start_tick = world->vtv.countdown_ticks;
    if (world->sim.end_tick > 0)
        world->sim.end_tick += world->vtv.countdown_ticks;
}

static void step(World *world, const Defs *defs, const TickInput *input, EventLog *events) {
    vtv_step(&world->sim, &world->vtv, &defs->vtv, &defs->course, input, events);
}

static bool validate(const World *world, const Defs *defs, Error *error) {
    Race race = world_race(world, defs);
    return race_validate(&race, error);
}

static bool check_vehicle(const Defs *defs, int vehicle, Error *error) {
    const VtvDef *def = &defs->vtv.vtvs[vehicle];
    return vtv_can_fly(def, &defs->course) ||
           FAIL(error, "%s cannot climb the %.0f m step", def->name, (double)defs->course.climb_m);
}

static bool check_join(const World *world, const Defs *defs, const Join *join, Error *error) {
    Race race = world_race(world, defs);
    Join whole = football_fill_in(&race, *join);
    return football_check_join(&race, &whole, error);
}

// Any place will do: the vehicle starts at the nearest spot on the course.
static float join_limit_m(const Defs *defs MAYBE_UNUSED) {
    return WORLD_LIMIT_M - 1;
}

static const char *return_notice(const World *world, const Defs *defs, int pilot) {
    Race race = world_race(world, defs);
    return football_is_replaced_runner(&race, pilot)
               ? "Your team has a new runner, so you are now a crusher"
               : NULL;
}

static bool find_attribute(const Defs *defs, int vehicle, const char *name, Attribute *out,
                           Error *error) {
    return vtv_find_attribute(&defs->vtv.vtvs[vehicle], name, out, error);
}

static const void *vehicle_state(const World *world, int pilot) {
    return &world->vtv.vtvs[pilot];
}

static void lamps(const World *world, const Defs *defs, int pilot, uint8_t out[BUTTON_COUNT]) {
    Race race = world_race(world, defs);
    vtv_panel_lamps(&race, pilot, out);
}

static uint64_t fired_by(const World *world, const Defs *defs, int pilot, int button) {
    Race race = world_race(world, defs);
    return vtv_panel_fired_by(&race, pilot, button);
}

static BinderVehicle describe(const World *world, const Defs *defs, int pilot) {
    Race race = world_race(world, defs);
    float turn_deg_s = vtv_drive_turn_deg_s(race_def(&race, pilot),
                                            world->vtv.vtvs[pilot].speed_kmh / KMH_PER_M_S);
    return (BinderVehicle){.stick_steers = true,
                           .full_rate_deg_s = {turn_deg_s, 30},
                           .room_deg = {{45, 45}, {12, 12}}};
}

static int wreck_count(const World *world MAYBE_UNUSED) {
    return 0;
}

static int mode(const World *world, int pilot) {
    return world->vtv.vtvs[pilot].helm.mode;
}

static Runs runs(const World *world, int pilot) {
    const Vtv *vtv = &world->vtv.vtvs[pilot];
    return (Runs){.count = vtv->runs,
                  .last_s = vtv->last_run_s,
                  .best_s = vtv->best_run_s,
                  .mode = vtv->highest_mode,
                  .medal = (Medal)vtv->medal};
}

static int role(const World *world, int pilot) {
    return world->vtv.vtvs[pilot].role;
}

const Game VTV_GAME = {
    .words = &VTV_GAME_WORDS,
    .bots = &VTV_GAME_BOTS,
    .forces = &VTV_GAME_FORCES,
    .usual_map = "serpent",
    .usual_vehicle = "quark",
    .usual_time_s = 240,
    .usual_bots = 7,
    .rules = {VTV_RULES_NAMES, sizeof *VTV_RULES_NAMES, VTV_RULES_COUNT},
    .modes = {VTV_MODE_NAMES, sizeof *VTV_MODE_NAMES, VTV_MODE_COUNT},
    .team_rules = RULES_FOOTBALL,
    .trial_rules = 1 << RULES_TRIAL,
    .countdown_s = 3,
    .has_roles = true,
    .has_runs = true,
    .saves_presets = true,
    .showcase = {.circle_deg = 140, .bots = 5, .runs_first = true},
    .map_type = "course",
    .manifest_prefix = "vtv/",
    .load_map = load_map,
    .load_vehicles = load_vehicles,
    .load_tuning = load_tuning,
    .load_one_vehicle = load_one_vehicle,
    .warn_of_vehicle = warn_of_vehicle,
    .card = card,
    .data_sheet = vtv_data_sheet,
    .world_fields = &WORLD_FIELDS,
    .own_world_fields = &VTV_WORLD_FIELDS,
    .start = start,
    .step = step,
    .validate = validate,
    .check_vehicle = check_vehicle,
    .check_join = check_join,
    .join_limit_m = join_limit_m,
    .return_notice = return_notice,
    .vehicle_fields = &VTV_FIELDS,
    .find_attribute = find_attribute,
    .vehicle_state = vehicle_state,
    .lamps = lamps,
    .fired_by = fired_by,
    .describe = describe,
    .view = &VTV_VIEW_FILLER,
    .wreck_count = wreck_count,
    .mode = mode,
    .runs = runs,
    .role = role,
};
