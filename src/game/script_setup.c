#include "game/script_state.h"

#include "base/str.h"

static bool before_start(Line *line, const Script *script) {
    return !script->mission ||
           LINE_FAIL(line, "'%s' is set-up, and must come before the first pilot or step",
                     line->words[0]);
}

bool script_game(Line *line, void *context) {
    Script *script = context;
    int game;
    if (!before_start(line, script) || !line_choice(line, "game", NAMES(GAME_NAMES), &game))
        return false;
    if (script->game != NONE && script->game != game)
        return LINE_FAIL(line, "an earlier line is for the %s game", GAME_NAMES[script->game]);
    script->game = game;
    return true;
}

// It may come before the `game` line.
bool script_map(Line *line, void *context) {
    Script *script = context;
    const char *name;
    if (!before_start(line, script) || !line_word(line, "map", &name))
        return false;
    script->map = arena_string(&script->arena, name);
    return game_choose_map(&script->mounts, name, &(int){script->game}, line->error);
}

bool script_seed(Line *line, void *context) {
    Script *script = context;
    return before_start(line, script) && line_u32(line, "seed", &script->setup.seed);
}

bool script_time(Line *line, void *context) {
    Script *script = context;
    return before_start(line, script) &&
           line_real(line, "time limit", 0, MAX_MISSION_S, &script->setup.time_s);
}

bool script_rules(Line *line, void *context) {
    Script *script = context;
    const char *word;
    return before_start(line, script) && line_word(line, "rules", &word) &&
           game_choose_rules(word, &script->game, &script->setup.rules, line->error);
}

bool script_light(Line *line, void *context) {
    Script *script = context;
    return before_start(line, script) &&
           line_choice(line, "light", NAMES(DAYLIGHT_NAMES), &script->setup.light);
}

bool script_advanced_damage(Line *line, void *context) {
    Script *script = context;
    return before_start(line, script) &&
           setup_read_advanced_damage(line, &script->setup.has_simple_damage);
}

bool script_set(Line *line, void *context) {
    Script *script = context;
    return before_start(line, script) && line_expect(line, LATE_LOAD_SETTING) &&
           cache_read_late_load(line, &script->mounts.late_load);
}

bool script_start(Line *line, Script *script) {
    if (script->mission)
        return true;
    script->setup.game = script->game == NONE ? USUAL_GAME : (GameId)script->game;
    script->bindings =
        bindings_for_game(script->host->bindings, script->setup.game, &script->arena);
    script->mission = mission_open(&script->mounts, script->map, &script->setup, line->error);
    return script->mission;
}

static bool read_callsign(Line *line, const SimState *sim, char callsign[CALLSIGN_SIZE]) {
    const char *name;
    int other;
    if (!line_word(line, "pilot's name", &name) || !callsign_check(name, line->error))
        return false;
    str_copy(callsign, CALLSIGN_SIZE, name);
    return !pilots_find(sim, name, &other, line->error) ||
           LINE_FAIL(line, "there is already a pilot named '%s'", name);
}

bool script_pilot(Line *line, void *context) {
    Script *script = context;
    if (!script_start(line, script))
        return false;
    const Defs *defs = &script->mission->defs;
    const float unset = WORLD_LIMIT_M;
    const Game *game = game_of(defs->game);
    float limit_m = game->join_limit_m(defs);
    Join join = {.experience = STANDARD, .x = unset, .y = unset, .heading_deg = unset};
    const char *team = "none";
    const char *vehicle;
    int skill = 0;
    int ignores_heat = 0;
    static const char *const HEAT_HABITS[] = {"manage", "ignore"};
    Option options[] = {
        option_real("x", &join.x, -limit_m, limit_m),
        option_real("y", &join.y, -limit_m, limit_m),
        option_real("heading", &join.heading_deg, -360, 360),
        option_choice("mode", &join.mode, game->modes),
        option_choice("experience", &join.experience, NAMES(EXPERIENCE_NAMES)),
        option_choice("controls", &join.stream, NAMES(STREAM_NAMES)),
        option_int("bot", &skill, 1, BOT_SKILLS),
        option_choice("heat", &ignores_heat, NAMES(HEAT_HABITS)),
        option_choice("temperament", &join.temperament, NAMES(TEMPERAMENT_NAMES)),
        option_word("team", &team),
        option_choice("role", &join.role, NAMES(ROLE_NAMES)),
    };
    if (!read_callsign(line, &script->mission->world.sim, join.callsign) ||
        !line_word(line, "vehicle", &vehicle) ||
        !defs_find_vehicle(defs, vehicle, &join.vehicle, line->error) ||
        !LINE_OPTIONS(line, options) ||
        !script_memory_find_team(script->memory, team, &join.team, line->error) ||
        !game->check_join(&script->mission->world, defs, &join, line->error))
        return false;
    const SimState *sim = &script->mission->world.sim;
    bool has_temperament = skill > 0 && game->bots->has_temperaments;
    if (!has_temperament && join.temperament != TEMPERAMENT_NONE)
        return LINE_FAIL(line, "only a bot in a mech has a temperament");
    if (has_temperament && join.temperament == TEMPERAMENT_NONE)
        join.temperament = (int)temperament_in_turn(sim->seed + (uint32_t)sim->pilot_count);
    join.has_x = join.x != unset;
    join.has_y = join.y != unset;
    join.has_heading = join.heading_deg != unset;
    int pilot = mission_join(script->mission, &join, skill);
    if (pilot == NONE)
        return sim_is_over(sim) ? LINE_FAIL(line, "the mission's time is up")
                                : LINE_FAIL(line, "more than %d pilots", MAX_PILOTS);
    if (ignores_heat && game->bots->ignore_heat)
        game->bots->ignore_heat(&script->mission->bots[pilot]);
    binder_init(&script->binders[pilot], script->bindings);
    return true;
}
