#include "game/script_state.h"

#include "base/str.h"
#include "game/scenario/scenario.h"

static bool before_start(Line *line, const Script *script) {
    return !script->mission ||
           LINE_FAIL(line, "'%s' is set-up, and must come before the first pilot or step",
                     line->words[0]);
}

// For a line that sets what a mission's file sets too.
static bool before_own_start(Line *line, Script *script) {
    script->own_setting = arena_lower(&script->arena, line->words[0]);
    return before_start(line, script) &&
           (!*script->setup.mission ||
            LINE_FAIL(line, "a mission has its own %s", script->own_setting));
}

bool script_mission(Line *line, void *context) {
    Script *script = context;
    Content content = {.cache = cache_open(&script->mounts, &script->arena),
                       .arena = &script->arena};
    const char *name;
    ScenarioCard card;
    if (!before_start(line, script) || !line_word(line, "mission", &name) ||
        !scenario_card_load(&content, name, &card, line->error))
        return false;
    if (script->own_setting)
        return LINE_FAIL(line, "a mission has its own %s, so take out that line",
                         script->own_setting);
    if (script->game != NONE && script->game != (int)card.game)
        return LINE_FAIL(line, "an earlier line is for the %s game", GAME_NAMES[script->game]);
    script->game = (int)card.game;
    str_copy(script->setup.mission, sizeof script->setup.mission, card.name);
    return true;
}

bool script_difficulty(Line *line, void *context) {
    Script *script = context;
    return before_start(line, script) && difficulty_read(line, &script->setup.difficulty);
}

bool script_teams(Line *line, void *context) {
    Script *script = context;
    return before_own_start(line, script) && setup_read_teams(line, &script->setup.teams);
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
    if (!before_own_start(line, script) || !line_word(line, "map", &name))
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
    return before_own_start(line, script) && line_word(line, "rules", &word) &&
           game_choose_rules(word, &script->game, &script->setup.rules, line->error);
}

bool script_light(Line *line, void *context) {
    Script *script = context;
    return before_own_start(line, script) &&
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
    if (!setup_check_teams(&script->setup, line->error))
        return false;
    script->bindings =
        bindings_for_game(script->host->bindings, script->setup.game, &script->arena);
    script->mission = mission_open(&script->mounts, script->map, &script->setup, line->error);
    for (int i = 0; i < MAX_PILOTS; i++) // A mission or a game type brings pilots of its own.
        binder_init(&script->binders[i], script->bindings);
    return script->mission;
}

static bool read_callsign(Line *line, const SimState *sim, char callsign[CALLSIGN_SIZE]) {
    const char *name;
    int other;
    if (!line_word(line, "pilot's name", &name) || !callsign_check(name, line->error))
        return false;
    str_copy(callsign, CALLSIGN_SIZE, name);
    return !pilots_find(sim, name, &other, line->error) ||
           (sim_has_scenario(sim) && !sim->pilots[other].is_player) ||
           LINE_FAIL(line, "there is already a pilot named '%s'", name);
}

// Under rules that may have teams, naming one is enough to have them. Where there are some, a pilot
// who names none is put in the smallest.
static void settle_team(SimState *sim, const Game *game, Join *join) {
    if (!game_may_have_teams(game, sim->rules))
        return;
    if (join->team > 0)
        sim->team_count = int_max(sim->team_count, int_max(join->team, 2));
    else
        join->team = pilots_smaller_team(sim);
}

static bool refuse_pilot(Line *line, const SimState *sim) {
    if (sim_is_over(sim))
        return LINE_FAIL(line, "the mission's time is up");
    return sim_has_scenario(sim) ? LINE_FAIL(line, "the mission has no player's place left")
                                 : LINE_FAIL(line, "more than %d pilots", MAX_PILOTS);
}

bool script_pilot(Line *line, void *context) {
    Script *script = context;
    if (!script_start(line, script))
        return false;
    const Defs *defs = &script->mission->defs;
    const float unset = WORLD_LIMIT_M;
    const Game *game = game_of(defs->game);
    float limit_m = game->join_limit_m(defs);
    Join join = {
        .mode = NONE, .experience = STANDARD, .x = unset, .y = unset, .heading_deg = unset};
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
    if (join.mode == NONE)
        join.mode = game->bots->flies_any_mode ? game->bots->mode_for_skill[skill] : 0;
    settle_team(&script->mission->world.sim, game, &join);
    join.has_x = join.x != unset;
    join.has_y = join.y != unset;
    join.has_heading = join.heading_deg != unset;
    int pilot = mission_join(script->mission, &join, skill);
    if (pilot == NONE)
        return refuse_pilot(line, sim);
    if (ignores_heat && game->bots->ignore_heat)
        game->bots->ignore_heat(&script->mission->bots[pilot]);
    return true;
}
