// Reads content/weapon/*.txt.
#include "mech/defs.h"

typedef struct {
    Content *content;
    WeaponDef *def;
} Loader;

static bool parse_fires(Line *line, void *context) {
    WeaponDef *def = ((Loader *)context)->def;
    Option options[] = {
        required(option_real("damage", &def->damage, 0, 1000)),
        required(option_real("recharge", &def->recharge_s, 0.1f, 600)),
        required(option_real("range", &def->range_m, 1, 3000)),
        option_real("discharge", &def->discharge_s, 0.02f, 3),
    };
    return line_choice(line, "kind", NAMES(WEAPON_KIND_NAMES), &def->kind) &&
           LINE_OPTIONS(line, options);
}

static bool parse_heat(Line *line, void *context) {
    WeaponDef *def = ((Loader *)context)->def;
    Option options[] = {
        required(option_real("shot", &def->shot_heat, 0, 1e10f)),
        required(option_real("charge", &def->charge_heat, 0, 1e10f)),
        required(option_real("mass", &def->thermal_mass, 1e4f, 1e9f)),
        required(option_real("conductance", &def->conductance, 0, 1e8f)),
        required(option_real("failure", &def->failure_k, 500, HOTTEST_K)),
    };
    return LINE_OPTIONS(line, options);
}

bool seeks_read(Line *line, Seeks *out) {
    float fraction = 0;
    for (out->count = 0; !line_take(line, "recommended"); out->count++) {
        if (out->count == MAX_SEEKS || !line_more(line))
            return LINE_FAIL(line, "give up to %d voltages, then 'recommended' and its place",
                             MAX_SEEKS);
        if (!line_real(line, "a rising seek voltage", fraction + 0.01f, 0.99f, &fraction))
            return false;
        out->volts[out->count] = fraction * RATED_VOLTS;
    }
    if (out->count == 0)
        return LINE_FAIL(line, "give at least one voltage");
    if (!line_int(line, "recommended", 1, out->count, &out->recommended))
        return false;
    out->recommended--;
    return true;
}

static bool parse_seek(Line *line, void *context) {
    return seeks_read(line, &((Loader *)context)->def->seeks);
}

static bool parse_flight(Line *line, void *context) {
    WeaponDef *def = ((Loader *)context)->def;
    Option options[] = {
        required(option_real("speed", &def->speed_m_s, 10, 3000)),
        option_int("salvo", &def->salvo, 1, MAX_SALVO),
        option_real("spread", &def->spread_m, 0, 20),
        option_real("turn", &def->turn_deg_s, 0, 720),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_effect(Line *line, void *context) {
    Loader *loader = context;
    return content_reference(loader->content, line, "effect", &loader->def->effect);
}

static bool finish(void *context, Error *error) {
    WeaponDef *def = ((Loader *)context)->def;
    if (def->recharge_s == 0 || def->thermal_mass == 0 || !def->effect)
        return FAIL(error, "a weapon needs a 'fires', a 'heat' and an 'effect' line");
    if (def->kind != WEAPON_BEAM && def->speed_m_s == 0)
        return FAIL(error, "shells and missiles need a 'flight' line");
    for (int i = 0; i < def->seeks.count; i++)
        def->taus_to_seek[i] = -real_log(1 - def->seeks.volts[i] / RATED_VOLTS);
    def->tau_s = def->recharge_s / def->taus_to_seek[def->seeks.recommended];
    def->gap_kept = real_exp(-TICK_S / def->tau_s);
    return true;
}

bool weapon_def_load(Content *content, MechDefs *defs, const char *name, int *index, Error *error) {
    static const Statement STATEMENTS[] = {{"fires", parse_fires},
                                           {"heat", parse_heat},
                                           {"seek", parse_seek},
                                           {"flight", parse_flight},
                                           {"effect", parse_effect}};
    static const Grammar GRAMMAR = {.type = "weapon",
                                    .statements = STATEMENTS,
                                    .statement_count = COUNT_OF(STATEMENTS),
                                    .finish = finish};
    *index = names_find(NAMES_IN(defs->weapons, defs->weapon_count), name);
    if (*index != NONE)
        return true;
    if (defs->weapon_count == MAX_WEAPON_DEFS)
        return FAIL(error, "more than %d kinds of weapon", MAX_WEAPON_DEFS);
    *index = defs->weapon_count;
    WeaponDef *def = ARENA_PUSH(content->arena, defs->weapons, defs->weapon_count);
    *def = (WeaponDef){.name = arena_string(content->arena, name),
                       .discharge_s = 0.1f,
                       .seeks.volts = {0.8f * RATED_VOLTS},
                       .seeks.count = 1,
                       .salvo = 1};
    return content_parse(content, &GRAMMAR, name, &(Loader){.content = content, .def = def}, error);
}
