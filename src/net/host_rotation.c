// Choosing the next mission: by an order, by a vote, or by the rotation.
#include "net/host_state.h"

#include <string.h>

#include "base/str.h"

void host_choose_game(Host *host, GameId game) {
    Plan *plan = &host->next_plan;
    plan_drop_scenario(plan);
    if (game == plan->setup.game)
        return;
    plan->setup.game = game;
    plan->setup.rules = 0;
    str_copy(plan->map, sizeof plan->map, game_of(game)->usual_map);
}

// If both games have the map, it is that of `*game`.
static bool find_map(const Mounts *mounts, const char *map, GameId *game, Error *error) {
    int own = (int)*game;
    int other = !own;
    if (game_choose_map(mounts, map, &own, error))
        return true;
    if (!game_choose_map(mounts, map, &other, &(Error){""}))
        return false;
    *game = (GameId)other;
    return true;
}

// A map of the other game changes the game too.
bool host_choose_map(Host *host, const char *map, Error *error) {
    GameId game = host->next_plan.setup.game;
    if (!find_map(host->desc.mounts, map, &game, error))
        return false;
    host_choose_game(host, game);
    str_copy(host->next_plan.map, sizeof host->next_plan.map, map);
    host->revision++;
    return true;
}

bool host_choose_mission(Host *host, const char *name, Error *error) {
    if (!plan_has_scenario(&host->next_plan))
        host->plain_plan = host->next_plan;
    return plan_choose_scenario(&host->next_plan, host->desc.mounts, name, error);
}

const char *rotation_entry_word(const RotationEntry *entry, Arena *arena) {
    return entry->is_mission ? entry->name
                             : arena_format(arena, "%s:%s", entry->name,
                                            names_at(game_of(entry->game)->rules, entry->rules));
}

// MAP, MAP:RULES or MISSION. A map alone has the rules that stand now, if they are of its game.
static bool read_entry(const Host *host, const char *word, RotationEntry *entry, Error *error) {
    const Mounts *mounts = host->desc.mounts;
    const Plan *plain = plan_has_scenario(&host->next_plan) ? &host->plain_plan : &host->next_plan;
    const char *rules = str_split(word, ':', entry->name, sizeof entry->name);
    int game = NONE;
    if (rules) {
        bool ok = game_choose_rules(rules, &game, &entry->rules, error) &&
                  game_choose_map(mounts, entry->name, &game, error);
        entry->game = (GameId)int_max(game, 0);
        return ok;
    }
    entry->game = plain->setup.game;
    if (find_map(mounts, word, &entry->game, error)) {
        entry->rules = entry->game == plain->setup.game ? plain->setup.rules : 0;
        return true;
    }
    entry->is_mission = plan_choose_scenario(&(Plan){0}, mounts, word, &(Error){""});
    return entry->is_mission || FAIL(error, "no mission is called so, and %s", error->text);
}

// A plain mission has the time, the bots and the light that the last plain one had.
static void take_turn(Host *host) {
    const RotationEntry *entry = &host->rotation[host->rotation_turn];
    Plan *plan = &host->next_plan;
    Error error;
    if (entry->is_mission) {
        if (!host_choose_mission(host, entry->name, &error))
            host_log(host, "The rotation cannot go on to %s: %s", entry->name, error.text);
        return;
    }
    if (plan_has_scenario(plan)) {
        host->plain_plan.setup.seed = plan->setup.seed;
        host->plain_plan.setup.difficulty = plan->setup.difficulty;
        host->plain_plan.skill = plan->skill;
        *plan = host->plain_plan;
    }
    plan->setup.game = entry->game;
    plan->setup.rules = entry->rules;
    memcpy(plan->map, entry->name, sizeof plan->map);
}

bool rotation_set(Host *host, Line *line) {
    RotationEntry entries[MAX_ROTATION] = {0};
    int count = 0;
    for (; line_more(line); count++) {
        if (count == MAX_ROTATION)
            return LINE_FAIL(line, "a rotation has at most %d missions", MAX_ROTATION);
        if (!read_entry(host, line->words[line->next++], &entries[count], line->error))
            return false;
    }
    memcpy(host->rotation, entries, (size_t)count * sizeof *entries);
    host->rotation_count = count;
    host->rotation_turn = 0;
    if (count > 0)
        take_turn(host);
    return true;
}

void rotation_advance(Host *host) {
    if (host->rotation_count == 0)
        return;
    host->rotation_turn = (host->rotation_turn + 1) % host->rotation_count;
    take_turn(host);
}
