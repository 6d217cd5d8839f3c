// Reads content/tuning/*.txt.
#include "mech/defs.h"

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

static bool parse_myomers(Line *line, void *context) {
    return line_expect(line, "seek") && seeks_read(line, &((MechTuning *)context)->myomer_seeks);
}

static bool parse_supercharge(Line *line, void *context) {
    MechTuning *tuning = context;
    Option options[] = {
        required(option_real("heat", &tuning->supercharge_heat, 0, 1e10f)),
        required(option_reals("slow", tuning->myomers_slow_k, 2, AMBIENT_K + 1, HOTTEST_K)),
        required(option_real("hot_speed", &tuning->hot_speed, 0, 1)),
    };
    return LINE_OPTIONS(line, options) && (tuning->myomers_slow_k[0] < tuning->myomers_slow_k[1] ||
                                           LINE_FAIL(line, "the two temperatures must rise"));
}

static bool parse_cut_out(Line *line, void *context) {
    MechTuning *tuning = context;
    Option options[] = {
        required(option_real("cooling", &tuning->cut_out_cooling, 0.01f, 1)),
        required(option_real("drain", &tuning->cut_out_drain, 0, 1)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_bins(Line *line, void *context) {
    MechTuning *tuning = context;
    Option options[] = {
        required(option_real("mass", &tuning->bin_mass, 1e4f, 1e9f)),
        required(option_real("soak", &tuning->bin_soak, 0, 1e8f)),
        required(option_real("conductance", &tuning->bin_conductance, 0, 1e8f)),
        required(option_real("cook_off", &tuning->cook_off_k, 500, HOTTEST_K)),
        required(option_real("damage", &tuning->cook_off_damage, 0, 1e4f)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_criticals(Line *line, void *context) {
    MechTuning *tuning = context;
    Option options[] = {
        required(option_real("from", &tuning->critical_from, 0, 1)),
        required(option_real("chance", &tuning->critical_chance, 0, 1)),
        required(option_real("share", &tuning->critical_share, 0, 100)),
        required(option_real("most", &tuning->critical_most, 0, 1)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_knockdown(Line *line, void *context) {
    MechTuning *tuning = context;
    Option options[] = {
        required(option_real("damage", &tuning->topple_damage, 1, 1e6f)),
        required(option_real("per_ton", &tuning->topple_damage_per_ton, 0, 1000)),
        required(option_real("steadying", &tuning->steadying_s, 0.1f, 60)),
        required(option_real("down", &tuning->down_s, 1, 60)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_crouch(Line *line, void *context) {
    MechTuning *tuning = context;
    Option options[] = {
        required(option_real("depth", &tuning->crouch_depth, 0, 0.3f)),
        required(option_real("seconds", &tuning->crouch_s, 0.1f, 10)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_gyro(Line *line, void *context) {
    MechTuning *tuning = context;
    Option options[] = {
        required(option_real("hz", &tuning->gyro_hz, 0.1f, 5)),
        required(option_real("damping", &tuning->gyro_damping, 0.05f, 1)),
        required(option_real("travel", &tuning->gyro_travel_m, 0, 0.5f)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_ramming(Line *line, void *context) {
    MechTuning *tuning = context;
    Option options[] = {
        required(option_real("from", &tuning->ram_kmh, 1, 500)),
        required(option_real("damage", &tuning->ram_damage, 0, 1)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_eject(Line *line, void *context) {
    MechTuning *tuning = context;
    Option options[] = {
        required(option_real("hold", &tuning->eject_s, 0.1f, 10)),
        required(option_int("score", &tuning->eject_score, -10000, 10000)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_reactor(Line *line, void *context) {
    MechTuning *tuning = context;
    Option options[] = {
        required(option_real("build", &tuning->reactor_build_s, 0.1f, 1e4f)),
        required(option_real("cool", &tuning->reactor_cool_s, 0.1f, 1e4f)),
        required(option_real("restart", &tuning->reactor_restart, 0, 0.99f)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_overload(Line *line, void *context) {
    MechTuning *tuning = context;
    Option options[] = {
        required(option_real("rate", &tuning->overload_per_s, 0, TICKS_PER_SECOND)),
        required(option_real("damage", &tuning->overload_damage, 0, 1e4f)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_recovery(Line *line, void *context) {
    return line_real(line, "seconds", 0, 600, &((MechTuning *)context)->steady_s);
}

static bool parse_hobble(Line *line, void *context) {
    float *pace = ((MechTuning *)context)->hobble_pace;
    return line_real(line, "share", 0.05f, 1, &pace[0]) &&
           line_real(line, "share", 0.05f, 1, &pace[1]);
}

static bool parse_rebound(Line *line, void *context) {
    return line_real(line, "share", 0, 10, &((MechTuning *)context)->ram_rebound);
}

static bool parse_credit(Line *line, void *context) {
    return line_real(line, "seconds", 0, 600, &((MechTuning *)context)->credit_s);
}

static bool parse_hill(Line *line, void *context) {
    MechTuning *tuning = context;
    Option options[] = {
        required(option_real("radius", &tuning->hill_radius_m, 10, 500)),
        required(option_real("moves", &tuning->hill_move_s, 10, MAX_MISSION_S)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_beacon(Line *line, void *context) {
    MechTuning *tuning = context;
    Option options[] = {
        required(option_real("reach", &tuning->beacon_reach_m, 5, 100)),
        required(option_real("returns", &tuning->beacon_return_s, 1, 3600)),
        required(option_real("speed", &tuning->beacon_kmh, 1, 300)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_survival(Line *line, void *context) {
    MechTuning *tuning = context;
    Option options[] = {
        required(option_real("reveal", &tuning->round_reveal_s, 0, 3600)),
        required(option_real("longest", &tuning->round_longest_s, 10, 3600)),
        required(option_real("pause", &tuning->round_pause_s, 1, 60)),
        required(option_int("points", &tuning->round_points, 0, 10000)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_waves(Line *line, void *context) {
    MechTuning *tuning = context;
    Option options[] = {
        required(option_real("pause", &tuning->wave_pause_s, 1, 600)),
        required(option_real("growth", &tuning->wave_growth, 0, 10)),
        required(option_int("points", &tuning->wave_points, 0, 10000)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_machines(Line *line, void *context) {
    return line_real(line, "share", 0, 10, &((MechTuning *)context)->machine_points);
}

static bool parse_difficulty(Line *line, void *context) {
    float *damage = ((MechTuning *)context)->difficulty_damage;
    Option options[DIFFICULTIES];
    for (int i = 0; i < DIFFICULTIES; i++)
        options[i] = required(option_real(DIFFICULTY_NAMES[i], &damage[i], 0.01f, 10));
    return LINE_OPTIONS(line, options);
}

static bool finish(void *context, Error *error) {
    const MechTuning *tuning = context;
    const struct {
        const char *line;
        float value;
    } NEEDS[] = {
        {"death", tuning->respawn_s},
        {"heat", tuning->hot_range},
        {"myomers", (float)tuning->myomer_seeks.count},
        {"supercharge", tuning->myomers_slow_k[0]},
        {"cut_out", tuning->cut_out_cooling},
        {"bins", tuning->bin_mass},
        {"knockdown", tuning->down_s},
        {"crouch", tuning->crouch_s},
        {"gyro", tuning->gyro_hz},
        {"ramming", tuning->ram_kmh},
        {"eject", tuning->eject_s},
        {"reactor", tuning->reactor_build_s},
        {"hobble", tuning->hobble_pace[0]},
        {"hill", tuning->hill_radius_m},
        {"beacon", tuning->beacon_reach_m},
        {"survival", tuning->round_pause_s},
        {"waves", tuning->wave_pause_s},
        {"difficulty", tuning->difficulty_damage[0]},
    };
    for (int i = 0; i < COUNT_OF(NEEDS); i++)
        if (NEEDS[i].value == 0)
            return FAIL(error, "the tuning needs a '%s' line", NEEDS[i].line);
    return true;
}

bool mech_tuning_load(Content *content, MechTuning *out, Error *error) {
    static const Statement STATEMENTS[] = {
        {"score", parse_score},
        {"death", parse_death},
        {"heat", parse_heat},
        {"myomers", parse_myomers},
        {"supercharge", parse_supercharge},
        {"cut_out", parse_cut_out},
        {"bins", parse_bins},
        {"criticals", parse_criticals},
        {"knockdown", parse_knockdown},
        {"crouch", parse_crouch},
        {"gyro", parse_gyro},
        {"ramming", parse_ramming},
        {"eject", parse_eject},
        {"reactor", parse_reactor},
        {"overload", parse_overload},
        {"recovery", parse_recovery},
        {"hobble", parse_hobble},
        {"rebound", parse_rebound},
        {"credit", parse_credit},
        {"hill", parse_hill},
        {"beacon", parse_beacon},
        {"survival", parse_survival},
        {"waves", parse_waves},
        {"machines", parse_machines},
        {"difficulty", parse_difficulty},
    };
    static const Grammar FIRST = {
        .type = "tuning", .statements = STATEMENTS, .statement_count = COUNT_OF(STATEMENTS)};
    static const Grammar LAST = {.type = "tuning",
                                 .statements = STATEMENTS,
                                 .statement_count = COUNT_OF(STATEMENTS),
                                 .finish = finish};
    return content_parse(content, &FIRST, "rules", out, error) &&
           content_parse(content, &FIRST, "combat", out, error) &&
           content_parse(content, &FIRST, "chassis", out, error) &&
           content_parse(content, &LAST, "mech", out, error);
}
