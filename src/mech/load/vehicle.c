// Reads content/vehicle/*.txt.
#include "mech/defs.h"

#include "mech/load/fittings.h"
#include "mech/panel.h"

typedef struct {
    Content *content;
    MechDefs *defs;
    MechDef *def;
    int kind_counts[SYSTEM_WEAPON + 1];
    int declared_count;
    bool has_stream[STREAM_COUNT];

    // The files that gave each, as another file may replace it.
    const char *weapon_paths[MECH_MAX_WEAPONS], *zone_paths[MECH_ZONES];
    int bins[MECH_MAX_WEAPONS]; // UserFile while a beam has the slot. Subsystem 0 is never one.
} Loader;

// How many of each kind a mech has, and so how it is known in MechDef. 0 is any number.
static const struct {
    const char *name;
    int needed;
    size_t indexes;
} KINDS[] = {
    [SYSTEM_PLAIN] = {"plain", 0, 0},
    [SYSTEM_GENERATOR] = {"generator", GENERATOR_COUNT, offsetof(MechDef, generators)},
    [SYSTEM_CONDENSER] = {"condenser", LOOP_COUNT, offsetof(MechDef, condensers)},
    [SYSTEM_BANK] = {"bank", 1, offsetof(MechDef, bank)},
    [SYSTEM_RESERVOIR] = {"reservoir", 1, offsetof(MechDef, reservoir)},
    [SYSTEM_SENSORS] = {"sensors", 1, offsetof(MechDef, sensors)},
    [SYSTEM_MYOMERS] = {"myomers", 1, offsetof(MechDef, myomers)},
};

static bool parse_title(Line *line, void *context) {
    Loader *loader = context;
    return content_title(loader->content, line, &loader->def->title, &loader->def->about);
}

static bool parse_game(Line *line, void *context MAYBE_UNUSED) {
    return line_expect(line, GAME_NAMES[GAME_MECH]);
}

static bool parse_model(Line *line, void *context) {
    Loader *loader = context;
    return content_reference(loader->content, line, "model", &loader->def->model);
}

static bool parse_canopy(Line *line, void *context) {
    Loader *loader = context;
    return content_reference(loader->content, line, "canopy", &loader->def->canopy);
}

static bool parse_body(Line *line, void *context) {
    MechDef *def = ((Loader *)context)->def;
    Option options[] = {
        required(option_int("tons", &def->tons, 1, 1000)),
        required(option_real("radius", &def->body.radius_m, 0.5f, MAP_MAX_BODY_RADIUS_M)),
        required(option_real("height", &def->body.height_m, 1, 30)),
        required(option_vec3("eye", &def->eye, -30, 30)),
        required(option_real("sensor_range", &def->sensor_range_m, 10, 10000)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_speeds(Line *line, void *context) {
    MechDef *def = ((Loader *)context)->def;
    Option options[] = {
        required(option_real("top", &def->top_kmh, 1, 300)),
        required(option_real("walk", &def->walk_kmh, 1, 300)),
        required(option_real("run", &def->run_kmh, 1, 300)),
        required(option_real("reverse", &def->reverse_kmh, 0, 300)),
    };
    return LINE_OPTIONS(line, options) &&
           ((def->walk_kmh < def->run_kmh && def->run_kmh <= def->top_kmh) ||
            LINE_FAIL(line, "the speeds must rise from walk to run to top"));
}

static bool parse_handling(Line *line, void *context) {
    MechDef *def = ((Loader *)context)->def;
    Option options[] = {
        required(option_real("acceleration", &def->acceleration_kmh_s, 0.1f, 500)),
        required(option_real("braking", &def->braking_kmh_s, 0.1f, 500)),
        required(option_reals("turn", def->turn_deg_s, 2, 1, 180)),
        required(option_reals("cadence", def->cadence_hz, 2, 0.1f, 5)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_torso(Line *line, void *context) {
    MechDef *def = ((Loader *)context)->def;
    Option options[] = {
        option_real("twist", &def->twist_limit_deg, 0, 180),
        option_real("twist_rate", &def->twist_deg_s, 0, 360),
        required(option_real("elevation", &def->elevation_limit_deg, 1, 60)),
        required(option_real("elevation_rate", &def->elevation_deg_s, 1, 360)),
    };
    return LINE_OPTIONS(line, options) &&
           (def->twist_limit_deg == 0 || def->twist_deg_s > 0 ||
            LINE_FAIL(line, "a torso that twists needs 'twist_rate'"));
}

static bool parse_cooling(Line *line, void *context) {
    MechDef *def = ((Loader *)context)->def;
    Option options[] = {
        required(option_int("sinks", &def->heat_sinks, 1, 100)),
        required(option_real("conductance", &def->sink_conductance, 0, 1e8f)),
        required(option_real("pump", &def->pump_conductance, 0, 1e8f)),
        required(option_real("pump_limit", &def->pump_limit, 0, 1e10f)),
        required(option_real("reservoir", &def->reservoir_s, 0.1f, 1000)),
        required(option_real("flush", &def->flush_conductance, 0, 1e8f)),
        option_real("movement", &def->movement_heat, 0, 1e10f),
    };
    return LINE_OPTIONS(line, options);
}

// Subsystems and zones share one set of names, as in `ppc1.level` and `left_leg.level`.
static bool read_part_name(Line *line, Loader *loader, const char **name) {
    MechDef *def = loader->def;
    if (line_more(line))
        fittings_give_way(def, line->words[line->next], loader->content->arena);
    return content_new_name(loader->content, line, "subsystem", mech_subsystem_names(def), name) &&
           (names_find(mech_zone_names(def), *name) == NONE ||
            LINE_FAIL(line, "there is already a zone named '%s'", *name));
}

// Takes the next word if it names one that another file gave, and gives its index. Or NONE.
static int take_replaced(Line *line, const Loader *loader, Names names, const char *const *paths) {
    int index = line_more(line) ? names_find(names, line->words[line->next]) : NONE;
    if (index == NONE || paths[index] == loader->content->path)
        return NONE;
    line->next++;
    return index;
}

// Reads the options that every subsystem has, after the caller's own three.
static bool read_subsystem(Line *line, Loader *loader, MechSubsystemDef *system,
                           const Option own[3]) {
    Option options[] = {
        own[0],
        own[1],
        own[2],
        option_word("label", &system->label),
        option_int("loop", &system->loop, 0, LOOP_COUNT),
        option_choice("generator", &system->generator, NAMES(GENERATOR_WORDS)),
    };
    system->label = system->name;
    if (!LINE_OPTIONS(line, options))
        return false;
    system->bin = NONE;
    system->generator--;
    system->label = arena_string(loader->content->arena, system->label);
    return true;
}

static bool add_subsystem(Line *line, Loader *loader, const MechSubsystemDef *system) {
    if (loader->declared_count++ == MECH_MAX_DECLARED)
        return LINE_FAIL(line, "more than %d subsystems", MECH_MAX_DECLARED);
    loader->def->subsystems[loader->def->subsystem_count++] = *system;
    return true;
}

static bool parse_system(Line *line, void *context) {
    Loader *loader = context;
    MechSubsystemDef system = {.thermal_mass = 1e5f, .weapon = NONE};
    Option own[] = {
        option_real("mass", &system.thermal_mass, 1e4f, 1e9f),
        option_real("conductance", &system.conductance, 0, 1e8f),
        option_flag("vital", &system.is_vital),
    };
    if (!read_part_name(line, loader, &system.name) ||
        !line_choice(line, "kind", NAMES_OF(KINDS), &system.kind) ||
        !read_subsystem(line, loader, &system, own) || !add_subsystem(line, loader, &system))
        return false;
    if (system.kind == SYSTEM_PLAIN)
        return true;
    if (system.kind <= SYSTEM_RESERVOIR &&
        (system.generator != NONE || (system.kind != SYSTEM_GENERATOR && system.loop != 0)))
        return LINE_FAIL(line, "a %s takes no power, and only a generator is on a loop",
                         KINDS[system.kind].name);
    int *count = &loader->kind_counts[system.kind];
    if (*count == KINDS[system.kind].needed)
        return LINE_FAIL(line, "a mech has only %d of kind %s", *count, KINDS[system.kind].name);
    int *indexes = (void *)((char *)loader->def + KINDS[system.kind].indexes);
    indexes[(*count)++] = loader->def->subsystem_count - 1;
    return true;
}

// A weapon that replaces another takes its slot, and with that its buttons, gauges and zone.
static bool read_weapon_slot(Line *line, Loader *loader, int *slot) {
    MechDef *def = loader->def;
    const char *names[MECH_MAX_WEAPONS];
    for (int i = 0; i < def->weapon_count; i++)
        names[i] = def->subsystems[def->weapons[i]].name;
    *slot = take_replaced(line, loader, NAMES_IN(names, def->weapon_count), loader->weapon_paths);
    if (*slot != NONE)
        return true;
    if (def->weapon_count == MECH_MAX_WEAPONS)
        return LINE_FAIL(line, "more than %d weapons", MECH_MAX_WEAPONS);
    MechSubsystemDef system = {0};
    if (!read_part_name(line, loader, &system.name) || !add_subsystem(line, loader, &system))
        return false;
    *slot = def->weapon_count++;
    def->weapons[*slot] = def->subsystem_count - 1;
    return true;
}

static bool parse_weapon(Line *line, void *context) {
    Loader *loader = context;
    MechDef *def = loader->def;
    int slot;
    const char *weapon_name;
    if (!read_weapon_slot(line, loader, &slot) || !line_word(line, "weapon", &weapon_name))
        return false;
    MechSubsystemDef *system = &def->subsystems[def->weapons[slot]];
    *system = (MechSubsystemDef){.name = system->name, .kind = SYSTEM_WEAPON};
    loader->weapon_paths[slot] = loader->content->path;
    if (!weapon_def_load(loader->content, loader->defs, weapon_name, &system->weapon, line->error))
        return false;
    const WeaponDef *weapon = &loader->defs->weapons[system->weapon];
    system->thermal_mass = weapon->thermal_mass;
    system->conductance = weapon->conductance;
    Option own[] = {
        required(option_vec3("muzzle", &system->muzzle, -30, 30)),
        option_int("ammo", &system->ammo, 1, 9999),
        option_flag("vital", &system->is_vital),
    };
    if (!read_subsystem(line, loader, system, own))
        return false;
    if (system->generator == NONE)
        return LINE_FAIL(line, "a weapon needs a 'generator'");
    if (system->ammo > 0 && !loader->bins[slot])
        loader->bins[slot] =
            fittings_add_bin(def, system, &loader->defs->tuning, loader->content->arena);
    if (system->ammo > 0) {
        system->bin = loader->bins[slot];
        def->subsystems[system->bin].label =
            arena_format(loader->content->arena, "%s BIN", system->label);
    }
    return (weapon->kind == WEAPON_BEAM) == (system->ammo == 0) ||
           LINE_FAIL(line, "shells and missiles need 'ammo', and beams take none");
}

static bool parse_zone(Line *line, void *context) {
    Loader *loader = context;
    MechDef *def = loader->def;
    int index = take_replaced(line, loader, mech_zone_names(def), loader->zone_paths);
    bool is_new = index == NONE;
    ZoneDef zone = {.inner = NONE};
    if (is_new && !read_part_name(line, loader, &zone.name))
        return false;
    if (is_new && def->zone_count == MECH_ZONES)
        return LINE_FAIL(line, "more than %d zones", MECH_ZONES);
    if (is_new) {
        index = def->zone_count;
    } else {
        zone.name = def->zones[index].name;
        zone.holds = def->zones[index].holds;
    }
    Vec3 size = {0};
    Option options[] = {
        required(option_real("armor", &zone.armor, 1, 1e5f)),
        required(option_vec3("at", &zone.center, -30, 30)),
        required(option_vec3("size", &size, 0.05f, 30)),
        option_flag("leg", &zone.is_leg),
        option_flag("torso", &zone.is_torso),
        option_choice("into", &zone.inner, NAMES_IN(def->zones, index)), // Earlier: no cycles.
    };
    if (!LINE_OPTIONS(line, options))
        return false;
    zone.half_size = vec3_scale(size, 0.5f);
    Vec3 corner = {fabsf(zone.center.x) + size.x / 2, fabsf(zone.center.y) + size.y / 2, 0};
    def->zones_reach_m = real_max(def->zones_reach_m, vec3_length(corner));
    def->zones[index] = zone;
    def->zone_count += is_new;
    loader->zone_paths[index] = loader->content->path;
    return true;
}

static bool parse_critical(Line *line, void *context) {
    Loader *loader = context;
    MechDef *def = loader->def;
    int zone;
    if (!line_choice(line, "zone", mech_zone_names(def), &zone))
        return false;
    fittings_add(def, loader->content->arena);
    do {
        int system;
        if (!line_choice(line, "subsystem", mech_subsystem_names(def), &system))
            return false;
        def->zones[zone].holds |= system_bit(system);
    } while (line_more(line));
    return true;
}

static bool parse_layer(Line *line, void *context) {
    MechDef *def = ((Loader *)context)->def;
    if (def->layer_count == MECH_LAYERS)
        return LINE_FAIL(line, "more than %d layers", MECH_LAYERS);
    LayerDef *layer = &def->layers[def->layer_count++];
    do {
        if (layer->count == MECH_MAX_LAYER_CELLS)
            return LINE_FAIL(line, "more than %d cells in a layer", MECH_MAX_LAYER_CELLS);
        if (!line_choice(line, "zone", mech_zone_names(def), &layer->zones[layer->count++]))
            return false;
    } while (line_more(line));
    return true;
}

static bool parse_mapping(Line *line, void *context) {
    Loader *loader = context;
    int kind;
    const char *name;
    if (!line_choice(line, "stream", NAMES(STREAM_NAMES), &kind) ||
        !line_word(line, "mapping", &name))
        return false;
    loader->has_stream[kind] = true;
    fittings_add(loader->def, loader->content->arena);
    return mech_panel_load_stream(loader->content, loader->def, (StreamKind)kind, name,
                                  line->error);
}

static bool finish(void *context, Error *error) {
    const Loader *loader = context;
    MechDef *def = loader->def;
    for (int i = 0; i < def->subsystem_count; i++)
        def->vitals |= def->subsystems[i].is_vital ? system_bit(i) : 0;
    const struct {
        const char *line;
        bool is_given;
    } NEEDS[] = {
        {"model", def->model},
        {"canopy", def->canopy},
        {"body", def->tons},
        {"speeds", def->top_kmh > 0},
        {"handling", def->braking_kmh_s > 0},
        {"torso", def->elevation_deg_s > 0},
        {"cooling", def->heat_sinks},
        {"weapon", def->weapon_count},
        {"mapping rio", loader->has_stream[STREAM_RIO]},
        {"mapping stick", loader->has_stream[STREAM_STICK]},
    };
    for (int i = 0; i < COUNT_OF(NEEDS); i++)
        if (!NEEDS[i].is_given)
            return FAIL(error, "a mech needs a '%s' line", NEEDS[i].line);
    for (int kind = SYSTEM_PLAIN + 1; kind < COUNT_OF(KINDS); kind++)
        if (loader->kind_counts[kind] != KINDS[kind].needed)
            return FAIL(error, "a mech needs %d of kind %s, and this has %d", KINDS[kind].needed,
                        KINDS[kind].name, loader->kind_counts[kind]);
    return (def->zone_count == MECH_ZONES && def->layer_count == MECH_LAYERS) ||
           FAIL(error, "a mech needs %d zones and %d layers, and this has %d and %d", MECH_ZONES,
                MECH_LAYERS, def->zone_count, def->layer_count);
}

bool mech_def_load(Content *content, MechDefs *defs, const char *name, MechDef *out, Error *error) {
    static const Statement STATEMENTS[] = {
        {"title", parse_title},       {"game", parse_game},   {"model", parse_model},
        {"canopy", parse_canopy},     {"body", parse_body},   {"speeds", parse_speeds},
        {"handling", parse_handling}, {"torso", parse_torso}, {"cooling", parse_cooling},
        {"system", parse_system},     {"zone", parse_zone},   {"weapon", parse_weapon},
        {"critical", parse_critical}, {"layer", parse_layer}, {"mapping", parse_mapping},
    };
    static const Grammar GRAMMAR = {.type = "vehicle",
                                    .statements = STATEMENTS,
                                    .statement_count = COUNT_OF(STATEMENTS),
                                    .finish = finish};
    *out = (MechDef){.name = name, .title = name, .about = ""};
    return content_parse(content, &GRAMMAR, name,
                         &(Loader){.content = content, .defs = defs, .def = out}, error);
}
