#include "mech/defs.h"

const char *const GENERATOR_WORDS[] = {"none", "a", "b", "c", "d"};

static bool parse_score(Line *line, void *context) {
    Scoring *scoring = &((MechTuning *)context)->scoring;
    Option options[] = {
        option_real("damage", &scoring->per_damage, 0, 100),
        option_int("kill", &scoring->per_kill, -10000, 10000),
        option_int("death", &scoring->per_death, -10000, 10000),
        option_int("team_kill", &scoring->per_team_kill, -10000, 10000),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_death(Line *line, void *context) {
    MechTuning *tuning = context;
    Option options[] = {
        required(option_real("respawn", &tuning->respawn_s, 0.1f, 600)),
        option_real("protection", &tuning->protection_s, 0, 60),
        option_real("drop", &tuning->drop_height_m, 0, 200),
        option_real("blast", &tuning->blast_damage, 0, 1000),
        option_real("blast_radius", &tuning->blast_radius_m, 0, 200),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_heat(Line *line, void *context) {
    MechTuning *tuning = context;
    Option options[] = {
        required(option_real("slow_from", &tuning->generator_slow_k, AMBIENT_K, HOTTEST_K)),
        required(option_real("slowing", &tuning->generator_slowing, 0, 1)),
        required(option_real("degraded", &tuning->generator_degraded_k, AMBIENT_K, HOTTEST_K)),
        required(option_real("trip", &tuning->generator_trip_k, AMBIENT_K, HOTTEST_K)),
        required(option_real("restart_margin", &tuning->restart_margin_k, 0, 1000)),
        required(option_real("hot_range", &tuning->hot_range, 0.1f, 1)),
    };
    return LINE_OPTIONS(line, options);
}

static bool finish(void *context, Error *error) {
    const MechTuning *tuning = context;
    return (tuning->respawn_s > 0 && tuning->hot_range > 0) ||
           FAIL(error, "the tuning needs a 'death' line and a 'heat' line");
}

bool mech_defs_load(Content *content, MechDefs *out, Error *error) {
    static const Statement STATEMENTS[] = {
        {"score", parse_score}, {"death", parse_death}, {"heat", parse_heat}};
    static const Grammar GRAMMAR = {"tuning", STATEMENTS, COUNT_OF(STATEMENTS), finish};
    *out = (MechDefs){0};
    if (!content_parse(content, &GRAMMAR, "mech", &out->tuning, error))
        return false;
    Names names = mounts_list(&content->store->mounts, "vehicle", content->arena);
    if (names.count == 0 || names.count > MAX_VEHICLES)
        return FAIL(error, "%d vehicles are mounted; there must be 1 to %d", names.count,
                    MAX_VEHICLES);
    out->mechs = ARENA_NEW(content->arena, MechDef, names.count);
    out->mech_count = names.count;
    for (int i = 0; i < names.count; i++)
        if (!mech_def_load(content, out, names_at(names, i), &out->mechs[i], error))
            return false;
    return true;
}
