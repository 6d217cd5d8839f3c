// `podbay list`: the vehicles or maps that are mounted.
#include "app/cli/commands.h"
#include "base/str.h"
#include "game/games.h"

static bool list_vehicles(Content *content, GameId game, Error *error) {
    Defs defs = {0};
    if (!defs_load_vehicles(content, game, &defs, error))
        return false;
    for (int i = 0; i < defs.vehicle_count; i++)
        printf("%-10s %-5s %s: %s\n", defs.vehicles[i].name, GAME_NAMES[game],
               defs.vehicles[i].title, defs.vehicles[i].about);
    return true;
}

static bool list_maps(Content *content, GameId game, Error *error) {
    Names names = mounts_list(&content->cache->mounts, game_of(game)->map_type, content->arena);
    for (int i = 0; i < names.count; i++) {
        Defs defs = {0};
        if (!game_of(game)->load_map(content, names_at(names, i), &defs, error))
            return false;
        printf("%-10s %-5s %s: %s\n", defs.place.name, GAME_NAMES[game], defs.place.title,
               defs.place.about);
    }
    return true;
}

bool command_list(Program *program, Error *error) {
    Content content = {.cache = cache_open(&program->mounts, program->arena),
                       .arena = program->arena};
    const Options *options = program->options;
    bool ok = true;
    for (int game = 0; ok && game < GAME_COUNT; game++)
        if (options->game == NONE || options->game == game)
            ok = (str_same(options->operands[0], "maps") ? list_maps : list_vehicles)(
                &content, (GameId)game, error);
    return ok;
}
