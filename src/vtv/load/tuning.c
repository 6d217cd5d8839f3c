// Reads content/tuning/vtv.txt.
#include "vtv/defs.h"

static bool parse_power(Line *line, void *context) {
    VtvTuning *tuning = context;
    Option options[] = {
        required(option_real("lift", &tuning->lift_share, 0.01f, 0.5f)),
        required(option_real("per_metre", &tuning->lift_share_per_m, 0, 0.05f)),
        required(option_real("turn", &tuning->turn_share, 0, 0.9f)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_mode(Line *line, void *context) {
    VtvTuning *tuning = context;
    int mode;
    if (!line_choice(line, "mode", NAMES(VTV_MODE_NAMES), &mode))
        return false;
    Option options[] = {
        required(option_real("power", &tuning->modes[mode].power, 0.2f, 2)),
        required(option_real("turn", &tuning->modes[mode].turn, 0.2f, 2)),
        required(option_real("grip", &tuning->modes[mode].grip, 0.2f, 2)),
        required(option_real("slip", &tuning->modes[mode].slip_deg, 10, 1000)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_experience(Line *line, void *context) {
    VtvTuning *tuning = context;
    int level;
    if (!line_choice(line, "experience", NAMES(EXPERIENCE_NAMES), &level))
        return false;
    Option options[] = {
        option_real("scrape", &tuning->levels[level].scrape, 0, 10),
        option_real("mend", &tuning->levels[level].mend, 0, 1),
        option_real("limp", &tuning->levels[level].limp, 0, 0.9f),
    };
    return LINE_OPTIONS(line, options);
}

static bool read_push(Line *line, float *push_m_s2, float *seconds) {
    Option options[] = {required(option_real("push", push_m_s2, 1, 200)),
                        required(option_real("seconds", seconds, 0.1f, 20))};
    return LINE_OPTIONS(line, options);
}

static bool parse_booster(Line *line, void *context) {
    VtvTuning *tuning = context;
    return read_push(line, &tuning->booster_m_s2, &tuning->booster_s);
}

static bool parse_chute(Line *line, void *context) {
    VtvTuning *tuning = context;
    return read_push(line, &tuning->chute_m_s2, &tuning->chute_s);
}

static bool parse_horn(Line *line, void *context) {
    return line_expect(line, "range") &&
           line_real(line, "range", 1, 5000, &((VtvTuning *)context)->horn_range_m);
}

static bool parse_weapon(Line *line, void *context) {
    VtvTuning *tuning = context;
    int kind;
    if (!line_choice(line, "weapon", NAMES_IN(GEAR_NAMES + GEAR_LASER, 3), &kind))
        return false;
    kind += GEAR_LASER;
    Option options[] = {
        required(option_real("damage", &tuning->arms[kind].damage, 0, 1000)),
        required(option_real("recharge", &tuning->arms[kind].recharge_s, 0.05f, 60)),
        required(option_real("range", &tuning->arms[kind].range_m, 1, 2000)),
        required(option_real("speed", &tuning->arms[kind].speed_m_s, 50, 1000)),
    };
    return line_options(line, options, COUNT_OF(options) - (kind != GEAR_GUN));
}

static bool parse_crash(Line *line, void *context) {
    VtvTuning *tuning = context;
    Option options[] = {
        required(option_real("speed", &tuning->crash_m_s, 1, 500)),
        required(option_real("angle", &tuning->crash_deg, 1, 90)),
        required(option_real("respawn", &tuning->respawn_s, 0.1f, 60)),
        required(option_real("eject", &tuning->eject_s, 0.1f, 60)),
        required(option_real("ghost", &tuning->ghost_s, 0, 60)),
    };
    return LINE_OPTIONS(line, options);
}

static bool parse_score(Line *line, void *context) {
    VtvTuning *tuning = context;
    Option options[] = {
        required(option_real("run", &tuning->run_points, 0.01f, 100)),
        required(option_real("runner", &tuning->runner_bonus, 0.01f, 100)),
        required(option_int("kill", &tuning->scoring.per_kill, 0, 10000)),
        required(option_int("crash", &tuning->scoring.per_death, -10000, 0)),
        required(option_real("guard", &tuning->guard_m, 1, 5000)),
        option_int("block", &tuning->block_points, 0, 10000),
    };
    return LINE_OPTIONS(line, options);
}

static bool finish(void *context, Error *error) {
    const VtvTuning *tuning = context;
    bool is_whole = tuning->lift_share > 0 && tuning->booster_s > 0 && tuning->chute_s > 0 &&
                    tuning->horn_range_m > 0 && tuning->respawn_s > 0 && tuning->run_points > 0;
    for (int mode = 0; mode < VTV_MODE_COUNT; mode++)
        is_whole &= tuning->modes[mode].power > 0;
    for (int kind = GEAR_LASER; kind <= GEAR_DEMO; kind++)
        is_whole &= tuning->arms[kind].range_m > 0;
    return is_whole || FAIL(error, "it needs the lines 'power', 'booster', 'chute', 'horn', "
                                   "'crash' and 'score', four of 'mode' and three of 'weapon'");
}

bool vtv_tuning_load(Content *content, VtvTuning *out, Error *error) {
    static const Statement STATEMENTS[] = {
        {"power", parse_power}, {"mode", parse_mode},   {"booster", parse_booster},
        {"chute", parse_chute}, {"horn", parse_horn},   {"weapon", parse_weapon},
        {"crash", parse_crash}, {"score", parse_score}, {"experience", parse_experience},
    };
    static const Grammar GRAMMAR = {.type = "tuning",
                                    .statements = STATEMENTS,
                                    .statement_count = COUNT_OF(STATEMENTS),
                                    .finish = finish};
    *out = (VtvTuning){0};
    for (int level = 0; level < EXPERIENCE_COUNT; level++) {
        out->levels[level].scrape = level == ROOKIE ? 0.5f : 1;
        out->levels[level].mend = 0.5f;
    }
    return content_parse(content, &GRAMMAR, "vtv", out, error);
}
