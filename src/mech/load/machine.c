// Reads content/machine/*.txt.
#include <string.h>

#include "mech/defs.h"
#include "sim/props.h"

enum { CREW = 0 }; // The subsystem that it dies with. Whatever a machine lacks leads here too.
#define BUILDING_SKIN_M 0.4f // Its hull stands out from its prop by this, so that shots find it.

typedef struct {
    Content *content;
    MechDefs *defs;
    MechDef *def;
} Loader;

static bool parse_title(Line *line, void *context) {
    Loader *loader = context;
    return content_title(loader->content, line, &loader->def->title, &loader->def->about);
}

static bool parse_model(Line *line, void *context) {
    Loader *loader = context;
    return content_reference(loader->content, line, "model", &loader->def->model);
}

static void set_size(MechDef *def, Vec3 size) {
    def->zones->half_size = vec3_scale(size, 0.5f);
    def->zones->center = (Vec3){0, 0, size.z / 2};
    def->zones_reach_m = vec3_length(vec3_flat(def->zones->half_size));
    def->body = (Body){.radius_m = real_min((size.x + size.y) / 4, MAP_MAX_BODY_RADIUS_M),
                       .height_m = size.z};
}

static bool parse_body(Line *line, void *context) {
    MechDef *def = ((Loader *)context)->def;
    Vec3 size = {0};
    Option options[] = {
        required(option_int("tons", &def->tons, 1, 1000)),
        required(option_real("armor", &def->zones->armor, 1, 1e5f)),
        option_vec3("size", &size, 0.5f, 60),
    };
    if (!LINE_OPTIONS(line, options))
        return false;
    if (size.z > 0)
        set_size(def, size);
    return true;
}

static bool set_kind(Line *line, MechDef *def, MachineKind kind) {
    MachineKind before = (MachineKind)def->machine.kind;
    if (before != MACHINE_FIXED && before != kind)
        return LINE_FAIL(line, "a machine has only one of 'building', 'drives' and 'flies'");
    def->machine.kind = (int)kind;
    return true;
}

static bool parse_building(Line *line, void *context) {
    Loader *loader = context;
    MechDef *def = loader->def;
    PropDef prop;
    if (!content_word(loader->content, line, "prop", &def->machine.prop) ||
        !prop_def_load(loader->content, def->machine.prop, &prop, line->error))
        return false;
    if (prop.solid_count == 0 || prop.armor > 0)
        return LINE_FAIL(line, "a building's prop needs a 'solid' line, and no 'breaks' line");
    Vec3 half = {0};
    FOR_EACH(const Solid, solid, prop.solids, prop.solid_count) {
        bool is_turned = solid->forward.y < 1;
        half.x = real_max(half.x, fabsf(solid->center.x) +
                                      (is_turned ? solid->reach_m : solid->half_size.x));
        half.y = real_max(half.y, fabsf(solid->center.y) +
                                      (is_turned ? solid->reach_m : solid->half_size.y));
        half.z = real_max(half.z, solid->center.z + solid->half_size.z);
    }
    set_size(def, (Vec3){2 * (half.x + BUILDING_SKIN_M), 2 * (half.y + BUILDING_SKIN_M),
                         half.z + BUILDING_SKIN_M});
    def->model = prop.model;
    return set_kind(line, def, MACHINE_BUILDING);
}

static bool parse_drives(Line *line, void *context) {
    MechDef *def = ((Loader *)context)->def;
    Option options[] = {
        required(option_real("speed", &def->top_kmh, 1, 150)),
        required(option_real("turn", &def->turn_deg_s[0], 1, 180)),
    };
    return set_kind(line, def, MACHINE_GROUND) && LINE_OPTIONS(line, options);
}

static bool parse_flies(Line *line, void *context) {
    MechDef *def = ((Loader *)context)->def;
    Option options[] = {
        required(option_real("speed", &def->top_kmh, 1, 450)),
        required(option_real("turn", &def->turn_deg_s[0], 1, 180)),
        required(option_real("height", &def->machine.altitude_m, 15, 300)),
        option_flag("hovers", &def->machine.hovers),
    };
    return set_kind(line, def, MACHINE_AIRCRAFT) && LINE_OPTIONS(line, options);
}

static bool parse_turret(Line *line, void *context) {
    MechDef *def = ((Loader *)context)->def;
    Option options[] = {
        option_real("turn", &def->twist_deg_s, 1, 720),
        option_real("arc", &def->twist_limit_deg, 1, 180),
        option_real("error", &def->machine.error_m, 0, 100),
        option_real("range", &def->sensor_range_m, 10, 3000),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_gun(Line *line, void *context) {
    Loader *loader = context;
    MechDef *def = loader->def;
    if (def->weapon_count == MECH_MAX_WEAPONS)
        return LINE_FAIL(line, "more than %d guns", MECH_MAX_WEAPONS);
    MechSubsystemDef *part = &def->subsystems[def->subsystem_count];
    MachineGun *gun = &def->machine.guns[def->weapon_count];
    *part = def->subsystems[CREW];
    if (!content_word(loader->content, line, "weapon", &part->label) ||
        !weapon_def_load(loader->content, loader->defs, part->label, &part->weapon, line->error))
        return false;
    *gun = (MachineGun){.reload_s = loader->defs->weapons[part->weapon].recharge_s, .strength = 1};
    Option options[] = {
        required(option_vec3("muzzle", &part->muzzle, -60, 60)),
        option_real("every", &gun->reload_s, 0.2f, 600),
        option_real("strength", &gun->strength, 0.01f, 1),
    };
    part->name = arena_format(loader->content->arena, "gun%d", def->weapon_count + 1);
    part->kind = SYSTEM_WEAPON;
    part->is_vital = false;
    def->weapons[def->weapon_count++] = def->subsystem_count++;
    return LINE_OPTIONS(line, options);
}

static bool finish(void *context, Error *error) {
    MechDef *def = ((Loader *)context)->def;
    if (!def->model || def->tons == 0 || def->body.height_m == 0)
        return FAIL(error, "a machine needs a 'model' line and a 'body' line with a 'size', or a "
                           "'building' line and a 'body' line");
    if (def->machine.kind == MACHINE_BUILDING && def->weapon_count > 0)
        return FAIL(error, "a building has no guns; stand a turret beside it");
    def->eye.z =
        def->weapon_count > 0 ? def->subsystems[def->weapons[0]].muzzle.z : def->body.height_m;
    def->turn_deg_s[1] = def->turn_deg_s[0];
    return true;
}

static MechDef bare_machine(const char *name) {
    MechDef def = {
        .name = name,
        .title = name,
        .about = "",
        .canopy = "",
        .machine = {.kind = MACHINE_FIXED, .error_m = 4},
        .twist_limit_deg = 180,
        .twist_deg_s = 60,
        .elevation_limit_deg = 80,
        .sensor_range_m = 400,
        .subsystems = {[CREW] = {.name = "crew",
                                 .label = "CREW",
                                 .generator = NONE,
                                 .thermal_mass = 1e9f,
                                 .is_vital = true,
                                 .weapon = NONE,
                                 .bin = NONE}},
        .subsystem_count = 1,
        .vitals = system_bit(CREW),
        .zones = {{.name = "hull", .inner = NONE, .holds = system_bit(CREW)}},
        .zone_count = 1,
        .layer_count = MECH_LAYERS,
    };
    FOR_EACH(LayerDef, layer, def.layers, MECH_LAYERS)
        layer->count = 1;
    return def;
}

bool machine_def_load(Content *content, MechDefs *defs, const char *name, int *index,
                      Error *error) {
    static const Statement STATEMENTS[] = {{"title", parse_title},   {"model", parse_model},
                                           {"body", parse_body},     {"building", parse_building},
                                           {"drives", parse_drives}, {"flies", parse_flies},
                                           {"turret", parse_turret}, {"gun", parse_gun}};
    static const Grammar GRAMMAR = {.type = "machine",
                                    .statements = STATEMENTS,
                                    .statement_count = COUNT_OF(STATEMENTS),
                                    .finish = finish};
    int count = defs->mech_count + defs->machine_count;
    for (*index = defs->mech_count; *index < count; (*index)++)
        if (names_find(NAMES_IN(&defs->mechs[*index], 1), name) != NONE)
            return true;
    if (count == MAX_VEHICLES)
        return FAIL(error, "more than %d kinds of mech and machine", MAX_VEHICLES);
    MechDef *all = ARENA_NEW(content->arena, MechDef, count + 1);
    if (count > 0)
        memcpy(all, defs->mechs, (size_t)count * sizeof *all);
    all[count] = bare_machine(arena_string(content->arena, name));
    defs->mechs = all;
    defs->machine_count++;
    return content_parse(content, &GRAMMAR, name,
                         &(Loader){.content = content, .defs = defs, .def = &all[count]}, error);
}
