#include "game/games.h"

const char *const EXPERIENCE_TITLES[] = {"Rookie", "Standard", "Veteran", "Expert"};

const char *game_manifest_name(GameId game, const char *map, Arena *arena) {
    return arena_format(arena, "%s%s", game_of(game)->manifest_prefix, map);
}

static bool refuse_other_game(const char *what, const char *word, int own, Error *error) {
    return FAIL(error, "the %s '%.60s' is of the %s game, and this is the %s game", what, word,
                GAME_NAMES[own], GAME_NAMES[!own]);
}

static bool choose_word(const Names lists[GAME_COUNT], const char *what, const char *word,
                        int *game, int *index, Error *error) {
    for (int own = 0; own < GAME_COUNT; own++) {
        *index = names_find(lists[own], word);
        if (*index == NONE)
            continue;
        *game = *game == NONE ? own : *game;
        return *game == own || refuse_other_game(what, word, own, error);
    }
    names_explain(lists + int_max(*game, 0), *game == NONE ? GAME_COUNT : 1, what, word, error);
    return false;
}

bool game_choose_rules(const char *word, int *game, int *rules, Error *error) {
    return choose_word((Names[]){MECH_GAME.rules, VTV_GAME.rules}, "rules", word, game, rules,
                       error);
}

bool game_choose_mode(const char *word, int *game, int *mode, Error *error) {
    return choose_word((Names[]){MECH_GAME.modes, VTV_GAME.modes}, "mode", word, game, mode, error);
}

bool game_choose_map(const Mounts *mounts, const char *map, int *game, Error *error) {
    Place place;
    Error unused;
    int first = int_max(*game, 0);
    bool is_own = mounts_find(mounts, game_of((GameId)first)->map_type, map, &place, error);
    bool is_other =
        !is_own && mounts_find(mounts, game_of((GameId)!first)->map_type, map, &place, &unused);
    if (is_other && *game != NONE)
        return refuse_other_game("map", map, !first, error);
    *game = is_other ? !first : first;
    return is_own || is_other;
}

int setup_team_count(const WorldSetup *setup) {
    const Game *game = game_of(setup->game);
    if (*setup->mission)
        return 0;
    if (setup->rules == game->team_rules)
        return 2;
    return game_may_have_teams(game, setup->rules) ? setup->teams : 0;
}

bool setup_read_teams(Line *line, int *teams) {
    return line_int(line, "teams", 0, MAX_TEAMS, teams) &&
           (*teams != 1 || LINE_FAIL(line, "there are 2 to %d teams, or 0 for none", MAX_TEAMS));
}

bool setup_check_teams(const WorldSetup *setup, Error *error) {
    return setup->teams == 0 || setup->teams == setup_team_count(setup) ||
           FAIL(error,
                "the rules '%s' take no number of teams; kills, hill, beacon and survival do",
                names_at(game_of(setup->game)->rules, setup->rules));
}
